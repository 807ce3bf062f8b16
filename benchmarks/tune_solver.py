"""Fit the weights that order the solver's cards, and print them for solver/_ordering.py.

    python -m benchmarks.tune_solver [--steps 5000] [--seed 1]

Each step shakes every weight at random, solves a new position with the shake and with its opposite,
and leans toward whichever played fewer books (the SPSA method). Use the compiled build.
"""

import argparse
import math
import random

from benchmarks.dds import random_hand
from bidwhist.solver._analysis import Analysis
from bidwhist.solver._ordering import DISCARDS, LEADS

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


def main():
    parser = argparse.ArgumentParser(description="Fit the solver's ordering weights.")
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    rows = LEADS + DISCARDS
    # A weight of nought is of no use in its row, and stays so.
    sizes = [
        [bool(weight) * (2.5 if "each" in name else 9) for name, weight in row._asdict().items()]
        for row in rows
    ]
    for step in range(options.steps):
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
        rows = moved(rows, shakes, gain * RATE * (1 - step / options.steps))
    use(rows)
    for row in LEADS + DISCARDS:
        print(f"{type(row).__name__}{tuple(row)}")


if __name__ == "__main__":
    main()
