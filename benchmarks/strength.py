"""Play one built-in player against another, and time them.

    python -m benchmarks.strength learned coach --rules home --pairs 800 --seed final

``--rules random`` draws a table for each ten pairs. Thinking time is CPU time in the same games.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable

from bidwhist import Action, HouseRules, View, players
from trainer.tables import random_table


class Timed:
    """Makes players, and keeps count of their time."""

    def __init__(self, name: str) -> None:
        self._make: Callable[..., players.Player] = getattr(players, f"{name.title()}Player")
        self.seconds = self.moves = 0.0

    def __call__(self, rng: random.Random) -> players.Player:
        player = self._make(rng)

        def timed(view: View) -> Action:
            started = time.process_time()
            action = player(view)
            self.seconds, self.moves = self.seconds + time.process_time() - started, self.moves + 1
            return action

        return timed

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.moves:.2f} ms a move"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs=2, help="such as search, learned, coach or baseline")
    parser.add_argument("--rules", choices=[*HouseRules.presets(), "random"], default="home")
    parser.add_argument("--pairs", type=int, default=100, help="pairs of games, in tens (100)")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    one, other = map(Timed, args.players)
    rng, rates = random.Random(f"strength {args.seed}"), list[float]()
    for pair in range(args.pairs):
        if pair % 10 == 0:
            rules = random_table(rng) if args.rules == "random" else args.rules
        rates.append(players.match(one, other, rules=rules, pairs=1, seed=rng.getrandbits(48)).rate)
        if pair % 10 == 9:
            mean, error = statistics.fmean(rates), statistics.stdev(rates) / math.sqrt(len(rates))
            print(
                f"{' v '.join(args.players)}, {args.rules}: {mean:.1%} +/- {196 * error:.1f} in "
                f"{2 * len(rates)} games, at {one} against {other}",
                flush=True,
            )


if __name__ == "__main__":
    main()
