"""A count of books that is quick enough to make for every holding that a search deals.

Each card has points of its own, and more if it is in the main suit: trumps, or the suit to be run
in No Trump. A card here is its place in the deck.
"""

import functools
from typing import Final

from bidwhist import Contract, HouseRules, deck, legal_bids, legal_contracts
from bidwhist._basics.native import i64
from bidwhist._tactics.order import DEAD, NO_SUIT, Masks, Order, order_of

from ._fitted import POINTS

A_BOOK: Final = 100  # In points.
# A row of POINTS has the base, then the main suit's cards from the best, then another suit's.
MAIN_RANKS: Final = 7  # The last of these stands for every lower card too.
SIDE_RANKS: Final = 4

_LANE: Final = 15  # Four sums lie side by side in one number: one for each suit as the main one.
_FULL_LANE: Final = (1 << _LANE) - 1


class Ranks:
    """An `Order`, for cards that are places in the deck."""

    def __init__(self, order: Order, rules: HouseRules, number: int) -> None:
        self.order = order
        self.number = number  # No other at its table has the same.
        self.suits = [order.places[card][0] for card in deck(rules=rules)]
        self.bits = [order.places[card][1] for card in deck(rules=rules)]

    def masks(self, cards: list[int]) -> Masks:
        masks = [0, 0, 0, 0, 0]
        for card in cards:
            masks[self.suits[card]] |= self.bits[card]
        return masks

    def column(self, card: int, main: int) -> int:
        """Say which entry in a row of POINTS a card earns, or nought for none."""
        suit = self.suits[card]
        over = self.order.whole[suit].bit_length() - self.bits[card].bit_length()
        if suit == main:
            return 1 + min(over, MAIN_RANKS - 1)
        return 1 + MAIN_RANKS + over if suit != DEAD and over < SIDE_RANKS else 0


class Way:
    """Contracts that differ only in their number and their main suit."""

    def __init__(self, contract: Contract, rules: HouseRules, number: int) -> None:
        self.number = number
        self.has_trump = contract.trump is not None
        self.name = ("trump" if self.has_trump else "no trump") + (", kitty" if rules.kitty else "")
        orders = [
            order_of(each, rules)
            for each in legal_contracts(contract.bid, rules=rules)
            if way_of(each) == way_of(contract)
        ]
        ranks = [Ranks(order, rules, DEAD * number + max(order.trump, 0)) for order in orders]
        self.by_suit = [
            next(iter([each for each in ranks if each.order.trump in (suit, NO_SUIT)]))
            for suit in range(DEAD)
        ]
        self._base = POINTS[self.name][0]
        row = [0, *POINTS[self.name][1:]]
        self._points = [
            sum([row[each.column(card, at)] << _LANE * at for at, each in enumerate(self.by_suit)])
            for card in range(len(deck(rules=rules)))
        ]

    def count(self, cards: list[int]) -> int:
        """Give four times the points with the best main suit, plus that suit."""
        sums: i64 = 0
        points = self._points
        for card in cards:
            sums += points[card]
        most: i64 = 0
        for suit in range(DEAD):
            count = (sums & _FULL_LANE) << 2 | suit
            if count > most:
                most = count
            sums >>= _LANE
        return most + 4 * self._base


def way_of(contract: Contract) -> tuple[object, ...]:
    return contract.trump is None, contract.direction, contract.aces_good


@functools.lru_cache(maxsize=64)
def ways_at(rules: HouseRules) -> dict[tuple[object, ...], Way]:
    ways: dict[tuple[object, ...], Way] = {}
    for bid in legal_bids(rules=rules):
        for contract in legal_contracts(bid, rules=rules):
            if way_of(contract) not in ways:
                ways[way_of(contract)] = Way(contract, rules, len(ways))
    return ways
