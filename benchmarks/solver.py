"""Time the solver beside DDS, on the same random full deals.

    python -m benchmarks.solver [--deals 100] [--seed 2] [--every-card]

Both are asked for the books that best play gives, or with --every-card for the books after each
lead. Times are CPU time. DDS solves one board on one thread, and empties its table when given an
unlike deal; the translation to its format is not timed, while ours from a `Hand` is.
"""

import argparse
import random
import statistics
import sys

from endplay.dds.solve import SolveMode, solve_board

from benchmarks.dds import bidders_books, random_hand, to_bridge
from benchmarks.timing import timed
from bidwhist import solver

TARGET = 5 if not solver._search.__file__.endswith(".py") else 20


def race(hand, every_card):
    """Give our seconds and DDS's, provided that the answers agree."""
    mode = SolveMode.Default if every_card else SolveMode.OptimalOne
    board, theirs = timed(solve_board, to_bridge(hand), mode)
    expected = sorted(bidders_books(hand, tricks) for _, tricks in board)
    if every_card:
        by_card, ours = timed(solver.solve, hand)
        agree = sorted(by_card.values()) == expected
    else:
        books, ours = timed(solver.best_books, hand)
        agree = books == expected[0]
    if not agree:
        raise SystemExit(f"The solvers disagree on {hand.deal}, {hand.contract} by {hand.bidder}.")
    return ours, theirs


def spread(values):
    deciles = statistics.quantiles(values, n=10, method="inclusive")
    return deciles[0], statistics.median(values), deciles[-1], max(values)


def main():
    parser = argparse.ArgumentParser(description="Time the solver beside DDS.")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--every-card", action="store_true", help="time solve, not best_books")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be 2 or more")

    rng = random.Random(options.seed)
    race(random_hand(rng, cards_played=32), options.every_card)  # DDS allocates on its first call.
    times = []
    for done in range(1, options.deals + 1):
        times.append(race(random_hand(rng), options.every_card))
        if sys.stderr.isatty():
            print(f"{done}/{options.deals}", end="\r", file=sys.stderr)

    ours, theirs = zip(*times, strict=True)
    ratios = [mine / dds for mine, dds in times]
    print("The pure build." if solver._search.__file__.endswith(".py") else "The compiled build.")
    print(f"{f'{options.deals} deals':14}", *(f"{h:>9}" for h in ("10%", "median", "90%", "worst")))
    for name, values, scale in (
        ("ours, ms", ours, 1000),
        ("DDS, ms", theirs, 1000),
        ("ratio by deal", ratios, 1),
    ):
        print(f"{name:14}", *(f"{value * scale:9.1f}" for value in spread(values)))
    of_medians = statistics.median(ours) / statistics.median(theirs)
    print(f"Ratio of the medians: {of_medians:.1f}. The target is at most {TARGET}.")
    return 0 if max(of_medians, statistics.median(ratios)) <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
