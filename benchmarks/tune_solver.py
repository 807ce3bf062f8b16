"""Fit the solver's weights, and print them. Use the compiled build.

    python -m benchmarks.tune_solver order [--positions 12000] [--seed 1]
    python -m benchmarks.tune_solver estimate [--positions 1000] [--seed 1]

For _ordering.py, each step shakes every weight at random, solves a new position with the shake and
with its opposite, and leans toward whichever played fewer books (the SPSA method). It starts from
the weights in use. For _estimate.py, it fits the true books by least squares.
"""

import argparse
import math
import random

import numpy

from benchmarks.dds import dds_best_books, random_hand
from bidwhist._values.seats import SEATS
from bidwhist.solver._analysis import Analysis
from bidwhist.solver._estimate import edges
from bidwhist.solver._layouts import Layouts
from bidwhist.solver._ordering import DISCARDS, LEADS
from bidwhist.solver._position import Position
from bidwhist.solver._suits import DEAD, TRUMP

RATE = 0.04
MOST_BOOKS = 5_000  # A harder position costs more than it teaches.


def books_played(hand):
    def pause():
        if analysis.search.opened > MOST_BOOKS:
            raise TimeoutError

    analysis = Analysis(hand, pause)
    analysis.best_books()
    return analysis.search.opened


def use(rows):
    kinds = [type(each) for each in LEADS + DISCARDS]
    weights = [kind(*map(round, row)) for kind, row in zip(kinds, rows, strict=True)]
    LEADS[:], DISCARDS[:] = weights[: len(LEADS)], weights[len(LEADS) :]


def moved(rows, shakes, by):
    return [
        [weight + by * shake for weight, shake in zip(*pair, strict=True)]
        for pair in zip(rows, shakes, strict=True)
    ]


def fit_order(rng, steps=12_000):
    rows = LEADS + DISCARDS
    # A weight of nought is of no use in its row, and stays so.
    sizes = [
        [bool(weight) * (2.5 if "each" in name else 9) for name, weight in row._asdict().items()]
        for row in rows
    ]
    for step in range(steps):
        hand = random_hand(rng, cards_played=rng.choice([4, 8, 12]))
        shakes = [[size * rng.choice([-1, 1]) for size in row] for row in sizes]
        costs = []
        try:
            for way in 1, -1:
                use(moved(rows, shakes, way))
                costs.append(math.log(50 + books_played(hand)))
        except TimeoutError:
            continue
        gain = min(max(costs[1] - costs[0], -0.7), 0.7)
        rows = moved(rows, shakes, gain * RATE * (1 - step / steps))
    use(rows)
    for row in LEADS + DISCARDS:
        print(f"{type(row).__name__}{tuple(row)}")


def fit_estimate(rng, deals=1000):
    rows, books = [], []
    for _ in range(deals):
        hand = random_hand(rng)
        position = Position(hand)
        layouts = Layouts(position.holdings, bool(position.trumps), {})
        suits = [layouts.of(suit, position.held) for suit in range(DEAD)]
        trump = layouts.of(TRUMP, position.held & position.trumps)
        ours = position.holdings[0] | position.holdings[2]
        rows.append(edges(suits, trump, ours, position.leader))
        books.append((dds_best_books(hand) - 6.5) * (1 if hand.bidder in SEATS[::2] else -1))
    weights, [squares], *_ = numpy.linalg.lstsq(rows, books)
    print(weights.round(2).tolist(), f"miss by {math.sqrt(squares / deals):.2f} books")


def main():
    fits = {"order": fit_order, "estimate": fit_estimate}
    parser = argparse.ArgumentParser(description="Fit the solver's weights.")
    parser.add_argument("weights", choices=fits)
    parser.add_argument("--positions", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    count = [options.positions] if options.positions else []
    fits[options.weights](random.Random(options.seed), *count)


if __name__ == "__main__":
    main()
