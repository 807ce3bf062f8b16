"""Sets of cards as the bits of an integer, for speed.

A mask combines as a set does: ``&`` for the cards in both, ``|`` for those in either, and
``& ~`` to take cards away. It is true when it holds a card, and ``card._bit`` is the mask of one.
"""

from collections.abc import Iterable

from .._basics.errors import BidWhistError
from .cards import CARDS, Card, Suit

Mask = int

NO_CARDS: Mask = 0


def mask_of(cards: Iterable[Card], where: str = "among the cards") -> Mask:
    """Gather cards into a mask. There is one deck, so a card given twice is refused."""
    mask = NO_CARDS
    for card in cards:
        if mask & card._bit:
            raise BidWhistError(f"The {card.name} ({card}) appears twice {where}.")
        mask |= card._bit
    return mask


def size_of(mask: Mask) -> int:
    return mask.bit_count()


# The four suits, then the jokers. No rule of play tells apart two cards of one group.
GROUPS = tuple(mask_of(card for card in CARDS if card.suit is suit) for suit in (*Suit, None))
_SPADES, _HEARTS, _DIAMONDS, _CLUBS, JOKERS = GROUPS


class _Spelled(dict[Mask, tuple[Card, ...]]):
    """The cards of masks within one group, filled in as they are met: 8,192 to a suit at most."""

    def __missing__(self, mask: Mask) -> tuple[Card, ...]:
        cards = self[mask] = tuple(card for card in CARDS if card._bit & mask)
        return cards


_SPELLED = _Spelled()


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """List a mask's cards in the order of the deck."""
    return _SPELLED.get(mask) or (
        _SPELLED[mask & _SPADES]
        + _SPELLED[mask & _HEARTS]
        + _SPELLED[mask & _DIAMONDS]
        + _SPELLED[mask & _CLUBS]
        + _SPELLED[mask & JOKERS]
    )
