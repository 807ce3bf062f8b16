"""Deals as text: Portable Bridge Notation, extended with a kitty and jokers."""

from collections.abc import Iterator, Sequence

from .._basics.wording import quote
from .._values.cards import Card, Suit
from .._values.moves import seat_and_rest
from .._values.seats import CLOCKWISE_FROM, SEATS, Seat
from .._values.text import unreadable

_SUFFIXES = (*(suit.name[0] for suit in Suit), "J")
_NOTHING = "-"  # In PBN, a hand that is not given. People write it for an empty suit too.


def _write_holding(cards: Sequence[Card]) -> str:
    texts = [str(card) for card in cards]
    *suits, jokers = ("".join(text[0] for text in texts if text[1] == end) for end in _SUFFIXES)
    return ".".join([*suits, jokers] if jokers else suits)


def write_deal(holdings: Sequence[Sequence[Card]]) -> str:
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


def read_deal(text: str) -> tuple[dict[Seat, list[Card]], list[Card]]:
    first, rest = seat_and_rest(text, "a deal", "N: before the four holdings.")
    holdings = [list(_read_holding(holding, text)) for holding in rest.rstrip("!").split()]
    if len(holdings) not in (len(SEATS), len(SEATS) + 1):
        why = f"it needs four holdings, and a fifth for any kitty, but has {len(holdings)}."
        raise unreadable(text, "a deal", why)
    kitty = holdings.pop() if len(holdings) > len(SEATS) else []
    return dict(zip(CLOCKWISE_FROM[first], holdings, strict=True)), kitty
