"""Trying cards on deals that fit a view, each played to its end by the networks.

This file is never compiled. Every deal passes through it, so here Ctrl-C is heard.
"""

import functools
import math
import random
from collections.abc import Iterator, Sequence

from bidwhist._values.bids import ALL_BOOKS

from . import playing
from .knowledge import LANES, WIDTH, Knowledge, suit_of
from .networks import trained
from .order import DEAD
from .stakes import Score, stakes_of
from .table import BIDDER, HELD, PILE, SEAT, WON, Table, play


def deals(known: Knowledge, rng: random.Random) -> Iterator[Table]:
    """Deal the unseen cards without end, leaning toward what the calls and cards suggest."""
    seen, weights = known.table, trained()

    @functools.cache
    def leaning(card: int, place: int) -> float:
        if (suit := suit_of(card)) == DEAD:  # A bidder lays a dead joker down.
            return 0.001 if place == seen[BIDDER] else 1.0
        return math.exp(playing.leaning(weights, seen, suit, card >> WIDTH * suit, place))

    places = [place for place in range(PILE + 1) if known.room[place]]
    while True:
        table, layout = seen.copy(), known.layouts.draw(rng, leaning)
        for place in places:
            masks = [layout[place] >> WIDTH * suit & LANES[0] for suit in range(DEAD + 1)]
            table[HELD + 5 * place : HELD + 5 * place + 5] = masks
        yield table


def books_after(table: Table, card: int) -> int:
    """Play a card and finish the hand. Count all the books of the side that played it."""
    trial, suit = table.copy(), suit_of(card)
    play(trial, suit, card >> WIDTH * suit)
    playing.play_out(trained(), trial)
    return ALL_BOOKS - trial[WON] if (table[SEAT] ^ table[BIDDER]) & 1 else trial[WON]


def worth_of_books(known: Knowledge, a_book: float) -> list[float]:
    """Value each number of books for the side to play: the chance of the game, plus a little."""
    view = known.view
    assert view.contract is not None
    chances = stakes_of(view.rules, Score.seen_in(view)).after(known.is_bidding, view.contract.bid)
    ours = chances if known.is_bidding else chances[::-1]
    return [chance + a_book * books for books, chance in enumerate(ours)]


def lead_over(values: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """Return by how much one choice beats another on the same deals, and the standard error."""
    gaps = [value - other for value, other in zip(values, others, strict=True)]
    mean = math.fsum(gaps) / len(gaps)
    return mean, math.sqrt(math.fsum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
