"""Play today's SearchPlayer against the last release's, or against the coach or the baseline.

    python -m benchmarks.search_strength released --rules home --pairs 200 --seed final

It prints the result so far as it goes. Thinking time is CPU time, taken in the same games.
"""

import argparse

from bidwhist import HouseRules
from bidwhist.players import BaselinePlayer, CoachPlayer, MatchResult, SearchPlayer, match

from . import released
from .build import is_compiled
from .coach_strength import Watched


def main() -> None:
    rivals = {
        "released": released.players().SearchPlayer,
        "coach": CoachPlayer,
        "baseline": BaselinePlayer,
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("against", choices=rivals)
    parser.add_argument("--rules", choices=HouseRules.presets(), default="home")
    parser.add_argument("--pairs", type=int, default=200, help="pairs of games (200)")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    today, rival = Watched(SearchPlayer), Watched(rivals[args.against])

    def show(result: MatchResult) -> None:
        if result.games % 20 == 0 or result.games == 2 * args.pairs:
            ours, theirs = 1000 * today.pace, 1000 * rival.pace
            times = f"{ours:.1f} ms a move against {theirs:.1f}, or {ours / theirs:.2f} times"
            print(f"It {result}, at {times}", flush=True)

    print(f"Today's SearchPlayer is {'compiled' if is_compiled() else 'pure Python'}.")
    rules = HouseRules.preset(args.rules)
    match(today, rival, rules=rules, pairs=args.pairs, seed=args.seed, progress=show)


if __name__ == "__main__":
    main()
