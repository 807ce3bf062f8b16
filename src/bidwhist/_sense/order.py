"""Cards as bits, one mask to a suit, so that the better card is the larger number.

Two masks of one suit that share no card compare as their best cards do: ``mine > out`` says that
the best card left is mine.
"""

import functools
from collections.abc import Iterable
from itertools import groupby
from typing import Final

from bidwhist import Card, Contract, HouseRules, Suit, deck, sort_cards

SUITS: Final = tuple(Suit)
DEAD: Final = 4  # Jokers in No Trump are kept after the four suits.
NO_SUIT: Final = -1

Masks = list[int]  # One for each suit, then the dead jokers.


class Order:
    """The deck as one contract ranks it. The ranking itself is the library's."""

    def __init__(self, contract: Contract, cards: Iterable[Card]) -> None:
        self.trump = SUITS.index(contract.trump) if contract.trump else NO_SUIT
        self.whole: Masks = [0] * (DEAD + 1)
        self.places: dict[Card, tuple[int, int]] = {}
        for card in reversed(sort_cards(cards, contract)):
            plays_as = contract.suit_of(card)
            suit = SUITS.index(plays_as) if plays_as else DEAD
            bit = self.whole[suit] + 1
            self.places[card] = suit, bit
            self.whole[suit] |= bit
        self._cards = {place: card for card, place in self.places.items()}

    def masks(self, cards: Iterable[Card]) -> Masks:
        masks = [0] * (DEAD + 1)
        for card in cards:
            suit, bit = self.places[card]
            masks[suit] |= bit
        return masks

    def card(self, suit: int, bit: int) -> Card:
        return self._cards[suit, bit]

    def cards(self, suit: int, mask: int) -> list[Card]:
        """List a mask's cards, best first."""
        bits = (1 << place for place in reversed(range(mask.bit_length())))
        return [self._cards[suit, bit] for bit in bits if mask & bit]

    def equals(self, cards: Iterable[Card], gone: Iterable[Card]) -> list[list[Card]]:
        """Group cards that nothing still in play separates, each group from its weakest."""
        runs: list[list[Card]] = []
        for suit, (mine, past) in enumerate(zip(self.masks(cards), self.masks(gone), strict=True)):
            live = reversed(self.cards(suit, self.whole[suit] & ~past))
            held = set(self.cards(suit, mine))
            runs += [list(run) for is_mine, run in groupby(live, held.__contains__) if is_mine]
        return runs


@functools.lru_cache(maxsize=1024)
def order_of(contract: Contract, rules: HouseRules) -> Order:
    return Order(contract, deck(rules=rules))


def best(mask: int) -> int:
    return 1 << mask.bit_length() >> 1


def worst(mask: int) -> int:
    return mask & -mask


def above(mask: int, other: int) -> int:
    """Return the cards of a mask that beat every card of the other."""
    return mask & -(1 << other.bit_length())


def stopper(mine: int, whole: int) -> int:
    """Return the fewest cards that stop a suit: a top card, and a guard for each card above it."""
    over = whole.bit_length() - mine.bit_length()
    if over > 3 or mine.bit_count() <= over:
        return 0
    kept = 0
    for _ in range(over + 1):
        kept |= best(mine & ~kept)
    return kept


def suit_name(suit: int) -> str:
    return SUITS[suit].value


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
