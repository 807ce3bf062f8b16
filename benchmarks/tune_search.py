"""Two cheap measures for setting SearchPlayer's constants, where whole games would cost too much.

    python -m benchmarks.tune_search paces --hands 40
    python -m benchmarks.tune_search bids --hands 600 --against released coach baseline
    python -m benchmarks.tune_search bids --hands 600 --set _bidding._HOPELESS=1.5

``paces`` keeps every trial of a long race at each decision, and runs the race again at other paces.
It gives the work that each did, and what its choices lose on deals that it did not see.

``bids`` holds each auction twice, with the teams swapped, and plays the true deal out by the
coach's rules of thumb. It gives the chance of the game gained in a hand. ``--set`` changes a
constant of an uncompiled module.
"""

import argparse
import itertools
import math
import random
import statistics
from collections import defaultdict
from unittest import mock

from bidwhist import Game, Hand, HouseRules, Scoreboard, Seat, Team, players
from bidwhist._tactics.order import order_of
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist.players import BaselinePlayer, CoachPlayer, SearchPlayer, _bidding, _search
from bidwhist.players._race import Pace, race

from . import released
from .fit_search import TABLES, played_out

SAMPLES, LONG = 300, 3  # A long race has this many times the deals.


def races(hands: int, rng: random.Random) -> dict[Pace, list[list[list[float]]]]:
    """Play hands against a mix of opponents, and keep each race's results by deal and option."""
    kept = defaultdict(list)

    def keeping(options, trial, deal, samples, pace):
        deals = (deal() for _ in range(round(LONG * samples * pace.deals)))
        rows = [[trial(option, dealt) for option in options] for dealt in deals]
        kept[pace].append(rows)
        return options[again(rows, pace)[0]]

    player, rivals = SearchPlayer(rng), (CoachPlayer(), BaselinePlayer())
    with mock.patch.object(_search, "race", keeping), mock.patch.object(_bidding, "race", keeping):
        for rules, rival in itertools.islice(
            itertools.cycle(itertools.product(TABLES, rivals)), hands
        ):
            hand = Hand.start(rules=rules, rng=rng, dealer=rng.choice(list(Seat)))
            while seat := hand.to_act:
                hand = hand.apply(
                    (player if seat.team is Team.NORTH_SOUTH else rival)(hand.view(seat))
                )
    return kept


def again(rows: list[list[float]], pace: Pace) -> tuple[int, int]:
    """Give the option that a race picks, and the trials that it takes."""
    trials = itertools.count()

    def trial(option: int, row: list[float]) -> float:
        next(trials)
        return row[option]

    return race(range(len(rows[0])), trial, itertools.cycle(rows).__next__, SAMPLES, pace), next(
        trials
    )


def paces(hands: int, rng: random.Random) -> None:
    for usual, tables in races(hands, rng).items():
        changes = [
            {},
            *({"deals": usual.deals * by, "trials": usual.trials * by} for by in (0.5, 1.5)),
            *({"first_look": usual.first_look + by} for by in (-8, 16)),
            *({"behind": usual.behind + by} for by in (-0.5, 0.5)),
            *({"tie": each} for each in (0.0, 1.0)),
        ]
        print(f"{usual}, {len(tables)} races. In a hand:")
        for change in changes:
            loss = work = 0.0
            for rows, part in itertools.product(tables, range(LONG)):
                cut = part * len(rows) // LONG
                turned = rows[cut:] + rows[:cut]
                choice, trials = again(turned, usual._replace(**change))
                unseen = list(map(statistics.fmean, zip(*turned[len(rows) // 2 :], strict=True)))
                loss += (max(unseen) - unseen[choice]) / LONG / hands
                work += trials / LONG / hands
            print(f"  {change or 'As it is'}: {work:.0f} trials, {loss:.2%} lost")


def auctions(rules: HouseRules, rival: type, hands: int, seed: str) -> list[float]:
    """Give what today's SearchPlayer gains in each hand. The score runs on, as in a game."""
    board, gains = Scoreboard(rules=rules), []
    for number in range(hands):
        rng = random.Random(f"{seed} {number}")
        start = Game.start(scoreboard=board, dealer=list(Seat)[number % 4], rng=rng)
        stakes, chances = stakes_of(rules, Score.seen_in(start.view(Seat.NORTH))), []
        for ours in Team:
            game = start
            while game.to_act and not game.hand.contract:
                make = SearchPlayer if game.to_act.team is ours else rival
                game = game.apply(
                    make(random.Random(f"{seed} {number} {game.to_act}"))(game.view(game.to_act))
                )
            chances.append(stakes.now)
            if contract := (hand := game.hand).contract:
                books = played_out(hand, hand.bidder, order_of(contract, rules))
                chances[-1] = stakes.after(hand.bidder.team is Team.NORTH_SOUTH, contract.bid)[
                    books
                ]
                after = start.scoreboard.record(hand.bidder, contract, books)
                board = Scoreboard(rules=rules) if after.outcome else after
        gains.append((chances[0] - chances[1]) / 2)
    return gains


def main() -> None:
    rivals = {
        "released": released.players().SearchPlayer,
        "coach": CoachPlayer,
        "baseline": BaselinePlayer,
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=("paces", "bids"))
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--against", nargs="+", choices=rivals, default=list(rivals))
    parser.add_argument("--set", nargs="*", default=[], metavar="MODULE.NAME=NUMBER")
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    for setting in args.set:
        name, _, value = setting.partition("=")
        mock.patch(f"{players.__name__}.{name}", float(value)).start()
    if args.measure == "paces":
        paces(args.hands, random.Random(args.seed))
        return
    for name, rules in itertools.product(args.against, TABLES):
        gains = auctions(rules, rivals[name], args.hands, args.seed)
        error = statistics.stdev(gains) / math.sqrt(len(gains))
        print(
            f"{name}, kitty {rules.kitty}: {statistics.mean(gains):+.1%}, give or take {error:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
