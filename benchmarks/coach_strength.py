"""Play today's coach against the last release's, or both of them against the baseline.

    python -m benchmarks.coach_strength released --rules home --pairs 1000 --seed final
    python -m benchmarks.coach_strength baseline --rules six-card-kitty --pairs 300 --seed final

Thinking time is CPU time, taken in the same games.
"""

import argparse
import time

from bidwhist import Action, Bid, HouseRules, View
from bidwhist.players import BaselinePlayer, CoachPlayer, Player, match

from . import released


class Watched:
    """A player that keeps nothing, with a count of its time and its bids."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.seconds = self.moves = self.bids = self.over_partner = 0

    def __call__(self, view: View) -> Action:
        started = time.process_time()
        action = self.player(view)
        self.seconds += time.process_time() - started
        self.moves += 1
        if isinstance(action, Bid):
            self.bids += 1
            self.over_partner += view.auction.bidder is view.seat.partner
        return action

    def seat(self, rng: object) -> Player:
        return self

    def __str__(self) -> str:
        return (
            f"{1000 * self.seconds / self.moves:.2f} ms a move, and "
            f"{self.over_partner / self.bids:.0%} of its bids were over its partner's"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("against", choices=("released", "baseline"))
    parser.add_argument("--rules", choices=HouseRules.presets(), default="home")
    parser.add_argument("--pairs", type=int, default=100, help="pairs of games (100)")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    terms = {"rules": HouseRules.preset(args.rules), "pairs": args.pairs, "seed": args.seed}
    today, before = Watched(CoachPlayer()), Watched(released.players().CoachPlayer())
    if args.against == "released":
        print(f"Today's coach {match(today.seat, before.seat, **terms)}")
    else:
        print(f"Today's coach {match(today.seat, BaselinePlayer, **terms)}")
        print(f"The released coach {match(before.seat, BaselinePlayer, **terms)}")
    ratio = today.seconds / today.moves / (before.seconds / before.moves)
    print(f"Today: {today}\nReleased: {before}\nToday's thinks {ratio:.1f} times as long.")


if __name__ == "__main__":
    main()
