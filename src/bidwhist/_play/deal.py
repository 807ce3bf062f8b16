"""Who was dealt which cards, and their text: Portable Bridge Notation, with a kitty and jokers."""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from .._basics.errors import BidWhistError, Pairs, instance, pairs_of
from .._basics.immutable import Keyed
from .._basics.wording import counted, listed, quote
from .._rules.dealing import TABLE_BY_KITTY, cards_each, deck
from .._rules.house_rules import HOME, HouseRules, as_rules
from .._values.cards import Card, Cards, Suit, as_cards
from .._values.masks import Mask, cards_in, mask_of, one_card_masks, size_of
from .._values.moves import seat_and_rest
from .._values.seats import CLOCKWISE_FROM, SEATS, Seat
from .._values.text import as_value, unreadable

T = TypeVar("T")


def shuffle(items: Sequence[T], rng: random.Random) -> list[T]:
    """Shuffle from ``rng.random()`` alone, the one method that every Python keeps the same."""
    draws = itertools.starmap(rng.random, itertools.repeat(()))
    # Each item, in turn, draws a number to be sorted by.
    return sorted(items, key=functools.partial(next, draws))


def as_rng(rng: random.Random | None) -> random.Random:
    return random.SystemRandom() if rng is None else instance(rng, random.Random, "rng")


class Deal(Keyed):
    """Every card of a deck, shared among the four seats and any kitty.

    >>> deal = Deal.parse("S:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    >>> print(*deal.holding("West")[:3])
    AH KH QH
    """

    __slots__ = ("_holdings", "_kitty")
    _holdings: dict[Seat, Mask]
    _kitty: Mask

    def __init__(self, holdings: Pairs[Seat | str, Cards], kitty: Cards = ()) -> None:
        if isinstance(holdings, str):
            raise TypeError("Deal takes a holding for each seat. Deal.parse reads a deal's text.")
        dealt: dict[Seat, tuple[Card, ...]] = {}
        for name, cards in pairs_of(holdings, "The holdings"):
            if (seat := as_value(Seat, name)) in dealt:
                raise BidWhistError(f"{seat} is given two holdings.")
            dealt[seat] = as_cards(cards)
        kitty = as_cards(kitty)
        _check_whole_deck(dealt, kitty)
        self._holdings = {seat: mask_of(dealt[seat]) for seat in SEATS}
        self._kitty = mask_of(kitty)

    @classmethod
    def shuffled(cls, *, rules: HouseRules | str = HOME, rng: random.Random | None = None) -> Deal:
        """Shuffle and deal. One seed gives one deal, on every Python and in every release."""
        each = cards_each(rules := as_rules(rules))
        cards = shuffle(one_card_masks(len(SEATS) * each + rules.kitty), as_rng(rng))
        deal = object.__new__(cls)
        deal._holdings = {
            seat: sum(cards[place * each : (place + 1) * each]) for place, seat in enumerate(SEATS)
        }
        deal._kitty = sum(cards[len(SEATS) * each :])
        return deal

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a seat, a colon, and the holdings clockwise from that seat, then any kitty."""
        holdings, kitty = _read_deal(text)
        try:
            return cls(holdings, kitty)
        except BidWhistError as error:
            raise unreadable(text, "a deal", str(error)) from None

    def holding(self, seat: Seat | str) -> tuple[Card, ...]:
        """Return the cards dealt to a seat, in the order of the deck."""
        return cards_in(self._holdings[as_value(Seat, seat)])

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The cards dealt face down, if any."""
        return cards_in(self._kitty)

    def _key(self) -> tuple[Mask, ...]:
        return (*self._holdings.values(), self._kitty)

    def __str__(self) -> str:
        return _write_deal([cards_in(mask) for mask in self._key()])

    def __repr__(self) -> str:
        return f"Deal.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return Deal.parse, (str(self),)


def _check_whole_deck(holdings: dict[Seat, tuple[Card, ...]], kitty: tuple[Card, ...]) -> None:
    if absent := [seat for seat in SEATS if seat not in holdings]:
        raise BidWhistError(f"The deal has no holding for {listed(absent)}.")
    dealt = mask_of(
        (card for cards in (*holdings.values(), kitty) for card in cards), "in the deal"
    )
    if (rules := TABLE_BY_KITTY.get(len(kitty))) is None:
        raise BidWhistError(f"A kitty has {listed(TABLE_BY_KITTY, 'or')} cards, not {len(kitty)}.")
    table = f"With {_kitty_in_words(rules.kitty)}"
    for seat in SEATS:
        if (count := len(holdings[seat])) != cards_each(rules):
            raise BidWhistError(
                f"{table} everyone is dealt {cards_each(rules)}, but {seat} has {count}."
            )
    whole_deck = mask_of(deck(rules=rules))
    if dealt != whole_deck:
        raise BidWhistError(
            f"{table} the deck has {counted(rules.jokers, 'joker')}, but the deal "
            f"has {listed(cards_in(dealt & ~whole_deck))} and lacks "
            f"{listed(cards_in(whole_deck & ~dealt))}."
        )


def _kitty_in_words(cards: int) -> str:
    return f"a kitty of {cards}" if cards else "no kitty"


def deal_for(deal: Deal | str | None, rules: HouseRules, rng: random.Random | None) -> Deal:
    """Take a caller's deal if it suits the table, or shuffle if there is none."""
    if deal is None:
        return Deal.shuffled(rules=rules, rng=rng)
    deal = as_value(Deal, deal)
    # The kitty's size settles the jokers too.
    if (kitty := size_of(deal._kitty)) != rules.kitty:
        raise BidWhistError(
            f"The deal has {_kitty_in_words(kitty)}, but this table plays with "
            f"{_kitty_in_words(rules.kitty)} and {counted(rules.jokers, 'joker')}."
        )
    return deal


_SUFFIXES = (*(suit.name[0] for suit in Suit), "J")
_NOTHING = "-"  # In PBN, a hand that is not given. People write it for an empty suit too.


def _write_holding(cards: Sequence[Card]) -> str:
    texts = [str(card) for card in cards]
    *suits, jokers = ("".join(text[0] for text in texts if text[1] == end) for end in _SUFFIXES)
    return ".".join([*suits, jokers] if jokers else suits)


def _write_deal(holdings: Sequence[Sequence[Card]]) -> str:
    """Write North's holding, the three clockwise from it, and any kitty."""
    return "N:" + " ".join(_write_holding(cards) for cards in holdings if cards)


def _read_holding(holding: str, text: str) -> Iterator[Card]:
    if holding == _NOTHING:
        why = f"a hand is not given ('{_NOTHING}'), and a deal needs every card."
        raise unreadable(text, "a deal", why)
    groups = holding.upper().replace("10", "T").split(".")
    if len(groups) not in (len(Suit), len(_SUFFIXES)):
        why = f"{quote(holding.upper())} is not spades.hearts.diamonds.clubs, with three dots."
        raise unreadable(text, "a deal", why)
    for group, suffix in zip(groups, _SUFFIXES, strict=False):
        known = "BL" if suffix == "J" else "AKQJT98765432"
        if suffix == "J":
            group = group.replace("H", "B")  # Trickster Cards calls the jokers high and low.
        for letter in "" if group == _NOTHING else group:
            if letter not in known:
                why = f"{quote(letter)} in {quote(holding.upper())} is not one of {known}."
                raise unreadable(text, "a deal", why)
            yield Card.parse(letter + suffix)


def _read_deal(text: str) -> tuple[dict[Seat, list[Card]], list[Card]]:
    first, rest = seat_and_rest(text, "a deal", "N: before the four holdings.")
    holdings = [list(_read_holding(holding, text)) for holding in rest.rstrip("!").split()]
    if len(holdings) not in (len(SEATS), len(SEATS) + 1):
        why = f"it needs four holdings, and a fifth for any kitty, but has {len(holdings)}."
        raise unreadable(text, "a deal", why)
    kitty = holdings.pop() if len(holdings) > len(SEATS) else []
    return dict(zip(CLOCKWISE_FROM[first], holdings, strict=True)), kitty
