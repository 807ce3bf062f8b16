"""Sets of cards as the bits of an integer, for speed.

A mask combines as a set does: ``&`` for the cards in both, ``|`` for those in either, and
``& ~`` to take cards away (``^`` is quicker where they are sure to be there).
It is true when it holds a card, and ``card._bit`` is the mask of one.
"""

from collections.abc import Iterable

from .._basics.errors import BidWhistError
from .cards import CARDS, Card, Suit

Mask = int

NO_CARDS: Mask = 0
_BITS = tuple(card._bit for card in CARDS)
ALL_CARDS: Mask = sum(_BITS)


def mask_of(cards: Iterable[Card], where: str = "among the cards") -> Mask:
    """Gather cards into a mask. There is one deck, so a card given twice is refused."""
    mask = NO_CARDS
    for card in cards:
        if mask & card._bit:
            raise BidWhistError(f"The {card.name} ({card}) appears twice {where}.")
        mask |= card._bit
    return mask


def one_card_masks(count: int) -> tuple[Mask, ...]:
    """Return the first cards of the deck as masks. Their sum is their union."""
    return _BITS[:count]


def size_of(mask: Mask) -> int:
    return mask.bit_count()


# The four suits, then the jokers. No rule of play tells apart two cards of one group.
GROUPS = tuple(mask_of(card for card in CARDS if card.suit is suit) for suit in (*Suit, None))

_SUIT_BITS = 13
_ONE_SUIT, _TWO_SUITS = (1 << _SUIT_BITS) - 1, (1 << 2 * _SUIT_BITS) - 1

# The cards in every subset of each group: 3 MB in all, so it is filled at first use, not at import.
_SUBSETS: tuple[list[tuple[Card, ...]], ...] = tuple([] for _ in GROUPS)
_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _JOKERS = _SUBSETS

# By a mask's bit length, the last group that it reaches: that group's subsets, its first bit, and
# every card outside it.
_LAST_GROUP = [
    (subsets, _SUIT_BITS * place, ALL_CARDS ^ GROUPS[place])
    for place, subsets in enumerate(_SUBSETS)
    for _ in range(size_of(GROUPS[place]))
]
_LAST_GROUP.insert(0, _LAST_GROUP[0])  # For the mask of no cards.


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """List a mask's cards in the order of the deck."""
    subsets, start, outside = _LAST_GROUP[mask.bit_length()]
    try:
        if not mask & outside:  # All of one suit, as when following.
            return subsets[mask >> start]
        low, high = mask & _TWO_SUITS, mask >> 26  # Python is quickest with numbers of 30 bits.
        cards = _SPADES[low & _ONE_SUIT] + _HEARTS[low >> 13] + _DIAMONDS[high & _ONE_SUIT]
        if high <= _TWO_SUITS:
            return cards + _CLUBS[high >> 13]
        return cards + _CLUBS[high >> 13 & _ONE_SUIT] + _JOKERS[high >> 26]
    except IndexError:
        _fill_subsets()
        return cards_in(mask)


def _fill_subsets() -> None:
    for table, group in zip(_SUBSETS, GROUPS, strict=True):
        subsets: list[tuple[Card, ...]] = [()]
        for card in CARDS:
            if card._bit & group:
                subsets += [(*cards, card) for cards in subsets]
        table[:] = subsets  # In one step, so that another thread never sees half a table.
