"""Play two kinds of player against each other, and give the win rate with its 95% interval.

    python -m benchmarks.match coach baseline --rules six-card-kitty --pairs 500
    python -m benchmarks.match search coach --executor processes --workers 2

Each game is played twice on the same deals with the teams swapped. Every pair of games is seeded
by itself, so one seed gives one result on any `concurrent.futures.Executor`.
"""

import argparse
import contextlib
import functools
import hashlib
import math
import random
import statistics
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

import attrs

from bidwhist import HouseRules, Seat, Team
from bidwhist.players import CoachPlayer, Player, RandomPlayer, SearchPlayer, play_game

from .baseline import BaselinePlayer

Maker = Callable[[random.Random], Player]
"""Makes a player from the rng that it may use. For other processes, it must pickle."""

_Z = statistics.NormalDist().inv_cdf(0.975)


def coach(rng: random.Random) -> Player:
    return CoachPlayer()


def baseline(rng: random.Random) -> Player:
    return BaselinePlayer()


MAKERS: dict[str, Maker] = {
    "random": RandomPlayer,
    "baseline": baseline,
    "coach": coach,
    "search": SearchPlayer,
}


@attrs.frozen
class Result:
    """For each pair of games, how many of the two the first player won."""

    wins: tuple[int, ...]

    @property
    def rate(self) -> float:
        return sum(self.wins) / (2 * len(self.wins))

    @property
    def interval(self) -> tuple[float, float]:
        """Give the 95% score interval, counting each pair as one observation.

        The two games of a pair share their deals, so they are not independent. This is Wilson's
        interval for as many independent games as would vary as much as the pairs did. One pair
        won and one lost are added to that estimate, so that a short match is never sure.
        """
        shares = [wins / 2 for wins in self.wins] + [0.0, 1.0]
        middle = statistics.fmean(shares)
        games = len(self.wins) * middle * (1 - middle) / statistics.pvariance(shares)
        rate, pull = self.rate, _Z**2 / games
        reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        low, high = ((rate + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        digest = hashlib.sha256(bytes(self.wins)).hexdigest()[:8]
        return (
            f"won {sum(self.wins)} of {2 * len(self.wins)} games: {self.rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}); pairs won, split and lost: "
            f"{self.wins.count(2)}, {self.wins.count(1)}, {self.wins.count(0)}; digest {digest}"
        )


def play_pair(first: Maker, second: Maker, rules: HouseRules, seed: str) -> int:
    """Play the same deals from both sides, and count the games that ``first`` wins."""
    wins = 0
    for team in Team:
        players = [
            (first if seat.team is team else second)(random.Random(f"{seed} {seat}"))
            for seat in Seat
        ]
        game = play_game(players, rules=rules, rng=random.Random(f"{seed} deals"))
        wins += game.outcome.winner is team
    return wins


def match(
    first: Maker,
    second: Maker,
    *,
    rules: HouseRules,
    pairs: int,
    seed: int | str,
    executor: Executor | None = None,
    progress: Callable[[Result], object] | None = None,
) -> Result:
    """Play a match, in this process unless there is an executor."""
    if pairs < 1:
        raise ValueError(f"A match needs at least one pair of games, not {pairs}.")
    play = functools.partial(play_pair, first, second, rules)
    seeds = [f"{seed}/{pair}" for pair in range(pairs)]
    wins: list[int] = []
    for won in (map if executor is None else executor.map)(play, seeds):
        wins.append(won)
        if progress is not None:
            progress(Result(tuple(wins)))
    return Result(tuple(wins))


@contextlib.contextmanager
def executor_named(name: str, workers: int) -> Iterator[Executor | None]:
    if name == "serial":
        yield None
    elif name == "processes":
        with ProcessPoolExecutor(workers) as pool:
            yield pool
    else:
        from dask.distributed import Client, LocalCluster

        cluster = LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # Even with no dashboard, the scheduler serves health checks: keep those on loopback.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        )
        with cluster, Client(cluster) as client:
            yield client.get_executor(pure=False)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("first", choices=MAKERS)
    parser.add_argument("second", choices=MAKERS)
    parser.add_argument("--rules", choices=HouseRules.presets(), default="home")
    parser.add_argument("--pairs", type=int, default=100, help="pairs of games (100)")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--executor", choices=("serial", "processes", "dask"), default="serial")
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args(arguments)
    if min(args.pairs, args.workers) < 1:
        parser.error("--pairs and --workers must be 1 or more")

    def show(so_far: Result) -> None:
        done, live = len(so_far.wins), sys.stderr.isatty()
        if live or done % math.ceil(args.pairs / 10) == 0:
            end = "\r" if live and done < args.pairs else "\n"
            print(f"{done} of {args.pairs} pairs: {so_far.rate:6.1%}", end=end, file=sys.stderr)

    with executor_named(args.executor, args.workers) as executor:
        result = match(
            MAKERS[args.first],
            MAKERS[args.second],
            rules=HouseRules.preset(args.rules),
            pairs=args.pairs,
            seed=args.seed,
            executor=executor,
            progress=show,
        )
    print(f"{args.first} against {args.second} on {args.rules}, seed {args.seed}: {result}")


if __name__ == "__main__":
    main()
