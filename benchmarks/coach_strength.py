"""Play the coach against the last release's coach, the baseline or the random player.

    python -m benchmarks.coach_strength released --rules home --pairs 1000 --seed final

Thinking time is CPU time, taken in the same games.
"""

import argparse
import time

from bidwhist import Action, Bid, HouseRules, Phase, View
from bidwhist.players import BaselinePlayer, CoachPlayer, Player, RandomPlayer, match

from . import released


class Watched:
    """Makes players, and keeps count of their time and their contracts."""

    def __init__(self, make: type[Player]) -> None:
        self._make = make
        self.seconds = self.moves = self.contracts = self.over_partner = 0

    def __call__(self, rng: object) -> Player:
        player = self._make(rng)

        def watched(view: View) -> Action:
            started = time.process_time()
            action = player(view)
            self.seconds += time.process_time() - started
            self.moves += 1
            if view.phase is Phase.DECLARING:
                bidders = [move.seat for move in view.auction.calls if isinstance(move.action, Bid)]
                self.contracts += 1
                self.over_partner += bidders[-2:-1] == [view.seat.partner]
            return action

        return watched

    @property
    def pace(self) -> float:
        return self.seconds / self.moves

    def __str__(self) -> str:
        return (
            f"{1000 * self.pace:.2f} ms a move; took {self.over_partner} of its {self.contracts} "
            f"contracts from its partner ({self.over_partner / max(self.contracts, 1):.1%})"
        )


def main() -> None:
    opponents = {
        "released": lambda rng: released.players().CoachPlayer(),
        "baseline": BaselinePlayer,
        "random": RandomPlayer,
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("against", choices=opponents)
    parser.add_argument("--rules", choices=HouseRules.presets(), default="home")
    parser.add_argument("--pairs", type=int, default=100, help="pairs of games (100)")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    coach, other = Watched(CoachPlayer), Watched(opponents[args.against])
    rules = HouseRules.preset(args.rules)
    print(f"The coach {match(coach, other, rules=rules, pairs=args.pairs, seed=args.seed)}")
    print(f"coach: {coach}\n{args.against}: {other}")
    print(f"The coach thinks {coach.pace / other.pace:.1f} times as long.")


if __name__ == "__main__":
    main()
