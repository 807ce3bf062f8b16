"""Counting the books in a holding, and naming the cards behind the count."""

from collections import Counter
from collections.abc import Iterable

from bidwhist import BidWhistError, Card, Contract, HouseRules, View, deck, sort_cards
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import counted, listed
from bidwhist._rules.dealing import cards_each
from bidwhist._rules.house_rules import HOME, as_rules
from bidwhist._sense import calls, seeing
from bidwhist._sense.order import DEAD, NO_SUIT, above, best, order_of, spelled, stopper, suit_name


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
    return calls.count(cards, seeing.way_of(contract), rules)


def open_suits(view: View, way: int) -> list[str]:
    """Name the suits that the other side could run from the top, if this way is No Trump."""
    if (order := seeing.orders_with(view.rules.kitty)[way]).trump != NO_SUIT:
        return []
    held = order.masks(view.holding)
    return [suit_name(suit) for suit in range(DEAD) if not stopper(held[suit], order.whole[suit])]


def in_words(contract: Contract) -> str:
    """Name a contract without its number."""
    return str(contract).partition(" ")[2]


def explain_count(contract: Contract, view: View) -> str:
    rules, kitty_to_come = view.rules, view.rules.kitty and not view.kitty
    order, books = order_of(contract, rules), count_books(view.holding, contract, rules=rules)
    held, tops, guarded = order.masks(view.holding), list[Card](), list[Card]()
    for suit in range(DEAD):
        mine, whole = held[suit], order.whole[suit]
        if suit == order.trump:
            continue
        tops += order.cards(suit, above(mine, whole & ~mine))
        if mine < whole & ~mine and mine & ~(whole >> 3):
            guarded += order.cards(suit, best(stopper(mine, whole)))
    trumps = [] if order.trump == NO_SUIT else order.cards(order.trump, held[order.trump])
    kinds = (("trump", trumps), ("top card", tops), ("guarded card", guarded))
    assets = [f"{counted(len(cards), kind)} ({spelled(cards)})" for kind, cards in kinds if cards]
    if contract.trump and not trumps:
        assets.insert(0, "no trumps")
    if not tops and not guarded:
        assets.append("no top card outside" if contract.trump else "no top card")
    helpers = "your partner and the kitty" if kitty_to_come else "your partner"
    return (
        f"Count your books: playing {in_words(contract)} you have {listed(assets)}. "
        f"With a fair share from {helpers}, that is about {books:.1f} books."
    )
