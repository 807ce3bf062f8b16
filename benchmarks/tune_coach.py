"""Tune the figures in coach/_judgement.py against a mix of opponents.

    python -m benchmarks.tune_coach --hands 12000 --seed tune

Two coaches play games against coaches, the baseline, and bolder and meeker bidders. At each close
call of theirs, every call in the running is tried on the true deal: the auction is finished, the
hand is played by the coach's rules of thumb, and the score is turned into a chance of the game.
Each figure is then tried a step up and a step down, and moves if one way is clearly the better.
The changes are printed, to be copied in. A second run starts from them.
"""

import argparse
import itertools
import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from bidwhist import (
    PASS,
    Action,
    Bid,
    Contract,
    Game,
    HouseRules,
    Phase,
    Scoreboard,
    Seat,
    View,
    legal_contracts,
)
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import order_of
from bidwhist._tactics.stakes import Score, Stakes, stakes_of
from bidwhist.coach._appraisal import Appraisal
from bidwhist.coach._bidding import calls, declarations
from bidwhist.coach._judgement import TUNED, Judgement
from bidwhist.players import BaselinePlayer, Player
from bidwhist.players._playout import play_whole_hand

TABLES = HouseRules(), HouseRules.preset("six-card-kitty")
CLOSE = 0.07  # Calls further behind than this, in the chance of the game, are not tried.
STEP = 0.3
SURE = 1.5  # Standard errors.


def stakes_in(view: View) -> Stakes:
    return stakes_of(view.rules, Score.seen_in(view))


def coach(view: View) -> Action:
    """Call or declare as the coach does, without the words."""
    weigh = calls if view.phase is Phase.BIDDING else declarations
    best = weigh(view, Appraisal(view), stakes_in(view))[0]
    return best.call if view.phase is Phase.BIDDING else best.contract


def counter(daring: float) -> Player:
    """Make a player that bids the least it can, whenever its count comes so near to the bid."""

    def player(view: View) -> Action:
        if view.phase is not Phase.BIDDING:
            return coach(view)
        legal, cards = view.legal_actions(), Appraisal(view)
        lowest = {call.kind: call for call in reversed(legal) if isinstance(call, Bid)}
        spare = {
            bid: max(cards.count(each).books for each in legal_contracts(bid, rules=view.rules))
            - bid.books_needed
            for bid in lowest.values()
        }
        bid = max(spare, key=spare.__getitem__, default=None)
        holds_back = bid is None or spare[bid] < -daring or view.auction.bidder is view.seat.partner
        return PASS if holds_back and PASS in legal else bid

    return player


OPPONENTS = coach, BaselinePlayer(), counter(0.7), counter(-0.7), coach, BaselinePlayer()


class Decision(NamedTuple):
    view: View
    cards: Appraisal
    stakes: Stakes
    came_to: dict[Action, float]  # The chance of the game after each call that was tried.


def finish(game: Game, opponent: Player) -> tuple[Seat, Contract, int] | None:
    """Give the bidder, the contract and the bidders' books, unless the hand is thrown in."""
    while game.to_act and not game.hand.contract:
        player = coach if game.to_act in (Seat.NORTH, Seat.SOUTH) else opponent
        game = game.apply(player(game.view(game.to_act)))
    if (hand := game.hand).contract is None:
        return None
    order, bidder = order_of(hand.contract, hand.rules), list(Seat).index(hand.bidder)
    holdings = [order.masks(hand.holding(seat)) for seat in Seat]
    seen, holdings[bidder] = (
        holdings[bidder],
        after_discards(order, holdings[bidder], hand.rules.kitty),
    )
    return (
        hand.bidder,
        hand.contract,
        play_whole_hand(hand.view(None), order, bidder, holdings, seen),
    )


def decisions(hands: int, rng: random.Random) -> Iterator[Decision]:
    sittings = itertools.product(TABLES, OPPONENTS)
    for rules, opponent in sittings:
        board = Scoreboard(rules=rules)
        for _ in range(hands // (len(TABLES) * len(OPPONENTS))):
            game = Game.start(dealer=rng.choice(list(Seat)), scoreboard=board, rng=rng)
            while game.phase is Phase.BIDDING:
                view = game.view(game.to_act)
                if view.seat not in (Seat.NORTH, Seat.SOUTH):
                    game = game.apply(opponent(view))
                    continue
                cards, stakes = Appraisal(view), stakes_in(view)
                best, *others = calls(view, cards, stakes)[:4]
                if close := [each for each in others if each.chance > best.chance - CLOSE]:
                    came_to = {
                        each.call: chance(finish(game.apply(each.call), opponent), stakes)
                        for each in (best, *close)
                    }
                    yield Decision(view, cards, stakes, came_to)
                game = game.apply(best.call)
            if played := finish(game, opponent):
                board = board.record(*played)
            if board.outcome:
                board = Scoreboard(rules=rules)


def chance(played: tuple[Seat, Contract, int] | None, stakes: Stakes) -> float:
    if played is None:
        return stakes.now
    bidder, contract, books = played
    return stakes.after(bidder in (Seat.NORTH, Seat.SOUTH), contract.bid)[books]


def results(tried: list[Decision], by: Judgement) -> list[float]:
    """Give what each decision comes to, under these figures."""
    return [
        next(
            (
                came_to[each.call]
                for each in calls(view, cards.under(by), stakes)
                if each.call in came_to
            ),
            next(iter(came_to.values())),
        )
        for view, cards, stakes, came_to in tried
    ]


def tune(tried: list[Decision], names: list[str]) -> Judgement:
    by, now = TUNED, results(tried, TUNED)
    for name in names:
        value, gains, errors = getattr(by, name), [], []
        for step in (-STEP, STEP):
            then = results(tried, by._replace(**{name: value + step}))
            changes = [after - before for before, after in zip(now, then, strict=True)]
            gains.append(sum(changes))
            errors.append(math.hypot(*changes))
        (down, up), error = gains, math.hypot(*errors)
        print(f"{name}: {down:+.0f} games a step down, {up:+.0f} up, give or take {error:.0f}")
        if abs(up - down) > SURE * error:
            # The top of the parabola through the three results, but no more than a step away.
            steps = (up - down) / max(-2 * (up + down), abs(up - down))
            by = by._replace(**{name: round(value + STEP * steps, 2)})
            now = results(tried, by)
    return by


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help="the figures to tune (all)")
    parser.add_argument("--hands", type=int, default=12000)
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    if unknown := set(args.names) - set(Judgement._fields):
        parser.error(f"there is no {min(unknown)}: choose from {', '.join(Judgement._fields)}")
    tried = list(decisions(args.hands, random.Random(args.seed)))
    print(f"{len(tried)} close calls")
    tuned = tune(tried, args.names or list(Judgement._fields))
    changes = {name: new for name, new in tuned._asdict().items() if new != getattr(TUNED, name)}
    print("Changes:", changes or "none")


if __name__ == "__main__":
    main()
