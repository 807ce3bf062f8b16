"""A rough count of the first team's books. A near one saves the search a tenth of its work.

``python -m benchmarks.tune_solver estimate`` fitted the weights.
"""

from typing import Final

from ._layouts import Layout

WEIGHTS: Final = [0.27, 0.91, 0.56, 0.3, 0.18, 0.34, 0.36]


def estimate(suits: list[Layout], trump: Layout, ours: int, leader: int, stake: int) -> int:
    """Guess at the books, rounded up. So either they are the most it takes, or one too many."""
    books = (stake + 1) / 2
    for weight, edge in zip(WEIGHTS, edges(suits, trump, ours, leader), strict=True):
        books += weight * edge
    return round(books)


def edges(suits: list[Layout], trump: Layout, ours: int, leader: int) -> list[int]:
    """Return the first team's edge in the lead, in each of four top ranks, and in trumps."""
    ranks = [0, 0, 0, 0]
    for suit in suits:
        for rank in range(min(len(ranks), len(suit.tops) - 1)):
            ranks[rank] += 1 if suit.tops[rank + 1] & ~suit.tops[rank] & suit.cards & ours else -1
    north, east, south, west = [int(holding.length) for holding in trump.holdings]
    longest = max(north, south) - max(east, west)
    return [-1 if leader & 1 else 1, *ranks, north + south - east - west, longest]
