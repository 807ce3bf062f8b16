"""Counting the books in a holding, with weights fitted to played-out deals."""

import functools
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bidwhist import (
    BidWhistError,
    Card,
    Contract,
    HouseRules,
    View,
    deck,
    sort_cards,
)
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import counted, listed
from bidwhist._rules.dealing import bidder_always_leads, bidders_start_with_a_book, cards_each
from bidwhist._rules.house_rules import as_rules
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import (
    DEAD,
    NO_SUIT,
    Masks,
    Order,
    above,
    best,
    order_of,
    spelled,
    stopper,
    suit_name,
)
from bidwhist._values.bids import ALL_BOOKS

from ._weights import WEIGHTS

HOME = HouseRules()
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Count(NamedTuple):
    """The books to expect from a contract, and how far off that tends to be."""

    books: float
    spread: float
    held: Masks


def suit_features(mine: int, size: int, is_trump: bool) -> dict[str, int]:
    """Describe one suit of a holding. ``size`` is how many cards the whole suit has."""
    length, whole = mine.bit_count(), (1 << size) - 1
    kind = "trump" if is_trump else "plain"
    features = {f"{kind} length {min(length, 8)}": 1} if length else {}
    for over, place in enumerate(_PLACES):
        if mine >> (size - 1 - over) & 1:
            features[f"{kind} {place}" + ("" if length > over or over > 2 else " short")] = 1
    run = above(mine, whole & ~mine).bit_count()
    features[f"{kind} run"] = max(min(run, 5) - 1, 0)
    features[f"{kind} long and strong"] = max(length - 3, 0) * (mine >> (size - 3)).bit_count()
    if not is_trump:
        features["stopped"] = int(bool(stopper(mine, whole)))
    return features


def table_features(rules: HouseRules) -> dict[str, int]:
    return {
        "base": 1,
        "kitty's book to be won": int(bool(rules.kitty) and not bidders_start_with_a_book(rules)),
        "may not lead": int(not bidder_always_leads(rules)),
    }


def model_name(rules: HouseRules, has_trump: bool, picked_up: bool) -> str:
    stage = ", picked up" if picked_up else ""
    return f"{'trump' if has_trump else 'no trump'}, kitty {rules.kitty}{stage}"


@functools.lru_cache(maxsize=1 << 16)
def _suit_books(model: str, mine: int, size: int, is_trump: bool) -> float:
    return _weighed(model, suit_features(mine, size, is_trump))


def _weighed(model: str, features: dict[str, int]) -> float:
    return sum(WEIGHTS[model].get(name, 0.0) * amount for name, amount in features.items())


@functools.lru_cache(maxsize=256)
def _table_books(model: str, rules: HouseRules) -> float:
    return _weighed(model, table_features(rules))


def count(
    holding: tuple[Card, ...], contract: Contract, rules: HouseRules, picked_up: bool = False
) -> Count:
    order = order_of(contract, rules)
    held = order.masks(holding)
    if picked_up:
        held = after_discards(order, held, len(holding) - cards_each(rules))
    model = model_name(rules, order.trump != NO_SUIT, picked_up)
    books = _table_books(model, rules) + sum(
        _suit_books(model, held[suit], order.whole[suit].bit_count(), suit == order.trump)
        for suit in range(DEAD)
    )
    books = min(max(books, 0.0), float(ALL_BOOKS))
    return Count(books, WEIGHTS[model]["spread"], held)


def count_books(
    holding: Iterable[Card | str] | str, contract: Contract | str, *, rules: HouseRules | str = HOME
) -> float:
    """Estimate the books that a team takes when the player with these cards is the bidder.

    Partner's share and the kitty's are included. The holding is as dealt, or as it stands with
    the kitty picked up. The number bid plays no part.

    >>> holding = "AS KS QS 9S 5S 3S AH KH 4H 8D 7D 9C 2C"
    >>> count_books(holding, "1 Uptown in Spades") > count_books(holding, "1 Downtown in Clubs")
    True
    """
    rules = as_rules(rules)
    if isinstance(contract, str):
        contract = Contract.parse(contract)
    cards = sort_cards(holding, instance(contract, Contract, "The contract"))
    in_deck, dealt = deck(rules=rules), cards_each(rules)
    for card, times in Counter(cards).items():
        if times > 1:
            raise BidWhistError(f"The {card.name} is in the holding more than once.")
        if card not in in_deck:
            jokers = counted(rules.jokers, "joker")
            raise BidWhistError(f"The {card.name} is not in the deck: this table has {jokers}.")
    if len(cards) not in (dealt, dealt + rules.kitty):
        with_kitty = f", or {dealt + rules.kitty} with the kitty" if rules.kitty else ""
        raise BidWhistError(
            f"A holding at this table has {dealt} cards{with_kitty}, not {len(cards)}."
        )
    return count(cards, contract, rules, picked_up=len(cards) > dealt).books


def unstopped(held: Masks, order: Order) -> list[str]:
    """Name the suits that the other side could run from the top."""
    return [suit_name(suit) for suit in range(DEAD) if not stopper(held[suit], order.whole[suit])]


def in_words(contract: Contract) -> str:
    """Name a contract without its number."""
    return str(contract).partition(" ")[2]


def explain_count(counted_books: Count, contract: Contract, view: View) -> str:
    books, _, held = counted_books
    rules, kitty_to_come = view.rules, view.rules.kitty and not view.kitty
    order = order_of(contract, rules)
    tops, guarded = list[Card](), list[Card]()
    for suit in range(DEAD):
        mine, whole = held[suit], order.whole[suit]
        if suit == order.trump:
            continue
        tops += order.cards(suit, above(mine, whole & ~mine))
        if mine < whole & ~mine and mine & order.tops(suit):
            guarded += order.cards(suit, best(stopper(mine, whole)))
    trumps = [] if order.trump == NO_SUIT else order.cards(order.trump, held[order.trump])
    kinds = (("trump", trumps), ("top card", tops), ("guarded card", guarded))
    assets = [f"{counted(len(cards), kind)} ({spelled(cards)})" for kind, cards in kinds if cards]
    if contract.trump and not trumps:
        assets.insert(0, "no trumps")
    if not tops and not guarded:
        assets.append("no top card outside" if contract.trump else "no top card")
    verb = "would keep" if view.kitty else "have"
    helpers = "your partner and the kitty" if kitty_to_come else "your partner"
    return (
        f"Count your books: playing {in_words(contract)} you {verb} {listed(assets)}. "
        f"With a fair share from {helpers}, that is about {books:.1f} books."
    )
