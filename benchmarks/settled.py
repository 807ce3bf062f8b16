"""Time `solver.rest_goes_to` beside a coach's move, on hands that coaches play.

    python -m benchmarks.settled [--hands 500] [--seed 1]

It is asked before the first lead and after every book but the last. Times are CPU time.
"""

import argparse
import random
import statistics
import sys

from benchmarks.timing import timed
from bidwhist import Hand, HouseRules, solver
from bidwhist.players import CoachPlayer

MOST_MOVES = 10  # The 99th percentile may take as long as this many of the coach's moves.


def measure(rules, hands, rng):
    """Give the seconds of each move and each question, and the books that were settled early."""
    coach, moves, questions, settled = CoachPlayer(), [], [], 0
    for _ in range(hands):
        hand = Hand.start(rules=rules, rng=rng)
        while hand.to_act is not None:
            if hand.book is not None and not hand.book.cards:
                team, seconds = timed(solver.rest_goes_to, hand)
                questions.append(seconds)
                settled += team is not None
            action, seconds = timed(coach, hand.view(hand.to_act))
            moves.append(seconds)
            hand = hand.apply(action)
    return moves, questions, settled


def main():
    parser = argparse.ArgumentParser(description="Time rest_goes_to beside a coach's move.")
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ratios = []
    for table in "home", "six-card-kitty":
        rng = random.Random(options.seed)
        moves, questions, settled = measure(HouseRules.preset(table), options.hands, rng)
        move, slow = statistics.fmean(moves), statistics.quantiles(questions, n=100)[-1]
        ratios.append(slow / move)
        print(
            f"{table}: median {statistics.median(questions) * 1000:.2f} ms, 99th percentile "
            f"{slow * 1000:.2f} ms, worst {max(questions) * 1000:.1f} ms. A coach's move takes "
            f"{move * 1000:.2f} ms, so the 99th percentile is {ratios[-1]:.1f} moves. "
            f"{settled / options.hands:.1f} books a hand are settled before they are led."
        )
    return 0 if max(ratios) <= MOST_MOVES else 1


if __name__ == "__main__":
    sys.exit(main())
