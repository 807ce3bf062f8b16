"""Tune the figures that the coach bids by, against a mix of opponents.

    python -m benchmarks.tune_coach --hands 12000 --seed tune

Two coaches play games against coaches, the last release's, the baseline, and bolder and meeker
bidders. Each hand is played out by the coach's rules of thumb, and the weaker opponents sometimes
drop a book.

- What a call shows is fitted, by least squares, to the books really taken.
- What a lead and a set are worth is fitted to who went on to win, between coaches.
- The rest is policy. At each close call, every call in the running is tried on the true deal, and
  its score is turned into a chance of the game against that opponent. The figures are fitted,
  by least squares, to the gaps between those chances.

Each fit's gain is counted on close calls that the policy was not fitted to.

The changes are printed, to be copied into coach/_judgement.py and _tactics/stakes.py. One run's
figures are noisy, a set's worth most of all, so run it again with another seed.
"""

import argparse
import itertools
import math
import random
from collections.abc import Callable
from typing import NamedTuple

import attrs
import numpy as np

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

from . import released

TABLES = HouseRules(), HouseRules.preset("six-card-kitty")
US = Seat.NORTH.team

HINTS = [name for name in Judgement._fields if name.startswith(("partner_", "opponent_"))]
BEHIND = ["behind_partner", "behind_opponent", "per_number", "per_jump", "shared"]
POLICY = ["taken_from_opponent", "left_alone", "no_trump_edge", "stretch", "lopsided"]
POLICY += ["behind_no_trump", "shared", "per_number"]

CLOSE = 0.08  # Calls further behind than this, in the chance of the game, are not tried.
NUDGE = 0.25  # Enough to show through the rounding of a count.
CAUTION = 1.0  # How hard a figure that the games say little about is held where it is.

Played = tuple[Seat, Contract, int]  # The bidder, the contract and the bidders' books.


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


class Opponent(NamedTuple):
    bids: Player
    slips: float  # The share of hands in which its card play drops a book.


COACHES = Opponent(coach, 0.0)
OPPONENTS = (
    COACHES,
    COACHES,
    Opponent(lambda view: released.players().CoachPlayer()(view), 0.0),
    Opponent(BaselinePlayer(), 0.5),
    Opponent(counter(0.7), 0.25),
    Opponent(counter(-0.7), 0.25),
)


def books_taken(game: Game, bidder: Seat, contract: Contract) -> int:
    """Play a contract out on a hand that is still being bid."""
    hand, order, at = game.hand, order_of(contract, game.rules), list(Seat).index(bidder)
    holdings = [order.masks(hand.holding(seat)) for seat in Seat]
    seen = order.masks({*hand.holding(bidder), *hand.deal.kitty})
    holdings[at] = after_discards(order, seen, hand.rules.kitty)
    return play_whole_hand(hand.view(None), order, at, holdings, seen)


def finish(game: Game, opponent: Opponent) -> Played | None:
    """Bid a hand to its end and play it, unless it is thrown in."""
    while game.to_act and not game.hand.contract:
        player = coach if game.to_act.team is US else opponent.bids
        game = game.apply(player(game.view(game.to_act)))
    bidder, contract = game.hand.bidder, game.hand.contract
    return contract and (bidder, contract, books_taken(game, bidder, contract))


def slipped(played: Played) -> Played:
    bidder, contract, books = played
    return bidder, contract, min(books + 1, 13) if bidder.team is US else max(books - 1, 0)


def logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def chance(played: Played | None, stakes: Stakes, opponent: Opponent, edge: float) -> float:
    """Give our chance of the game after a hand. ``edge`` is our log odds at 0-0."""

    def after(played: Played | None) -> float:
        even = stakes.now
        if played:
            even = stakes.after(played[0].team is US, played[1].bid)[played[2]]
        return even if even in (0, 1) else 1 / (1 + math.exp(-logit(even) - edge))

    return (1 - opponent.slips) * after(played) + opponent.slips * after(played and slipped(played))


class Decision(NamedTuple):
    view: View
    cards: Appraisal
    stakes: Stakes
    came_to: dict[Action, float]  # The chance of the game after each call that was tried.


@attrs.define
class Guesses:
    """Guesses at books that are linear in some figures, with the books really taken."""

    names: list[str]
    rows: list[list[float]] = attrs.Factory(list)
    misses: list[float] = attrs.Factory(list)

    def add(self, cards: Appraisal, guess: Callable[[Appraisal], float], books: int) -> None:
        now, nudge = guess(cards), 0.001
        nudged = (TUNED._replace(**{name: getattr(TUNED, name) + nudge}) for name in self.names)
        self.rows.append([(guess(cards.under(by)) - now) / nudge for by in nudged])
        self.misses.append(books - now)

    def fitted(self) -> dict[str, float]:
        changes = np.linalg.lstsq(np.array(self.rows), np.array(self.misses), rcond=None)[0]
        pairs = zip(self.names, changes.tolist(), strict=True)
        return {name: round(getattr(TUNED, name) + change, 1) + 0.0 for name, change in pairs}


@attrs.define
class Seen:
    """What the games have shown."""

    games: int = 0
    decisions: list[Decision] = attrs.Factory(list)
    own: Guesses = attrs.Factory(lambda: Guesses(HINTS))
    others: Guesses = attrs.Factory(lambda: Guesses(BEHIND))
    standings: list[tuple[Stakes, bool]] = attrs.Factory(list)  # With whether we went on to win.

    def guess_books(self, game: Game, view: View, cards: Appraisal, opponent: Opponent) -> None:
        bids = (Bid.parse(f"7 {way}") for way in ("Uptown", "Downtown"))
        contracts = (each for bid in bids for each in legal_contracts(bid, rules=view.rules))
        best = max(contracts, key=lambda each: cards.count(each).books)
        if view.auction.calls:
            self.own.add(cards, lambda each: each.books(best), books_taken(game, view.seat, best))
        if bid := view.auction.high_bid:
            while game.phase is Phase.BIDDING:
                game = game.apply(PASS)
            is_partner = view.auction.bidder is view.seat.partner
            self.others.add(
                cards, lambda each: each.behind(bid, is_partner), finish(game, opponent)[2]
            )

    def sit(self, rules: HouseRules, opponent: Opponent, hands: int, rng: random.Random) -> None:
        board, tried, standings, wins = Scoreboard(rules=rules), [], [], []
        for _ in range(hands):
            game = Game.start(dealer=rng.choice(list(Seat)), scoreboard=board, rng=rng)
            standings.append(stakes := stakes_in(game.view(Seat.NORTH)))
            while game.phase is Phase.BIDDING:
                view = game.view(game.to_act)
                if view.seat.team is not US:
                    game = game.apply(opponent.bids(view))
                    continue
                self.guess_books(game, view, cards := Appraisal(view), opponent)
                best, *others = calls(view, cards, stakes)[:4]
                if close := [each.call for each in others if each.chance > best.chance - CLOSE]:
                    ends = {
                        call: finish(game.apply(call), opponent) for call in (best.call, *close)
                    }
                    tried.append((view, cards, stakes, ends))
                game = game.apply(best.call)
            if played := finish(game, opponent):
                board = board.record(*slipped(played) if rng.random() < opponent.slips else played)
            if board.outcome:
                wins.append(board.outcome.winner is US)
                if opponent is COACHES:
                    self.standings += [(each, wins[-1]) for each in standings]
                board, standings = Scoreboard(rules=rules), []
        self.games += len(wins)
        edge = logit((sum(wins) + 1) / (len(wins) + 2))
        for view, cards, stakes, ends in tried:
            came_to = {call: chance(end, stakes, opponent, edge) for call, end in ends.items()}
            self.decisions.append(Decision(view, cards, stakes, came_to))


def fit_stakes(standings: list[tuple[Stakes, bool]]) -> tuple[float, float]:
    """Give what to multiply a lead's worth and a set's by. It is a logistic regression."""

    def edge(stakes: Stakes) -> float:
        return logit(0.5 + (stakes.now - 0.5) / 0.98)

    leads = [edge(stakes_of(each.rules, each.score._replace(sets=(0, 0)))) for each, _ in standings]
    parts = np.array([leads, np.subtract([edge(each) for each, _ in standings], leads)])
    won, factors = np.array([won for _, won in standings]), np.ones(2)
    for _ in range(10):  # Newton's method.
        chances = 1 / (1 + np.exp(-factors @ parts))
        curve = parts * chances * (1 - chances) @ parts.T
        factors += np.linalg.solve(curve, parts @ (won - chances))
    return factors[0], factors[1]


def results(tried: list[Decision], by: Judgement) -> np.ndarray:
    """Give what each decision comes to, under these figures."""
    found = []
    for view, cards, stakes, came_to in tried:
        ranked = [each.call for each in calls(view, cards.under(by), stakes)]
        found.append(next(came_to[call] for call in (*ranked, *came_to) if call in came_to))
    return np.array(found)


def gain(after: np.ndarray, before: np.ndarray) -> tuple[float, float]:
    """Give the games won by a change, and its standard error."""
    return (after - before).sum(), np.linalg.norm(after - before)


def fit_policy(tried: list[Decision], names: list[str]) -> Judgement:
    """Move the figures so that the gaps between calls are, on average, what they came to."""

    def gaps(chances: list[float]) -> np.ndarray:
        return np.subtract(chances, np.mean(chances))

    def weighed(decision: Decision, by: Judgement) -> np.ndarray:
        view, cards, stakes, came_to = decision
        chances = {each.call: each.chance for each in calls(view, cards.under(by), stakes)}
        return gaps([chances[call] for call in came_to])

    nudged = [TUNED._replace(**{name: getattr(TUNED, name) + NUDGE}) for name in names]
    slopes, misses = [], []
    for each in tried:
        now = weighed(each, TUNED)
        slopes.append(np.array([weighed(each, by) - now for by in nudged]) / NUDGE)
        misses.append(gaps(list(each.came_to.values())) - now)
    rows = np.hstack(slopes)
    curve = rows @ rows.T + CAUTION * np.eye(len(names))
    changes = np.linalg.solve(curve, rows @ np.hstack(misses)).tolist()
    pairs = zip(names, changes, strict=True)
    return TUNED._replace(**{n: round(20 * (getattr(TUNED, n) + by)) / 20 for n, by in pairs})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "names", nargs="*", help=f"the figures to fit as policy ({', '.join(POLICY)})"
    )
    parser.add_argument("--hands", type=int, default=12000)
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    if unknown := set(args.names) - set(Judgement._fields):
        parser.error(f"there is no {min(unknown)}: choose from {', '.join(Judgement._fields)}")
    seen, rng = Seen(), random.Random(args.seed)
    sittings = list(itertools.product(TABLES, OPPONENTS))
    for rules, opponent in sittings:
        seen.sit(rules, opponent, args.hands // len(sittings), rng)
    print(f"{seen.games} games, with {len(seen.decisions)} close calls")
    print("Multiply _LEAD by {:.2f}, and _SET by {:.2f}".format(*fit_stakes(seen.standings)))
    blind = np.std(seen.others.misses) / np.std(seen.own.misses)
    fitted = seen.own.fitted() | seen.others.fitted() | {"blind": round(float(blind), 2)}
    print("Fitted:", fitted, flush=True)
    held_out = seen.decisions[::3]
    tuned = fit_policy(
        [each for n, each in enumerate(seen.decisions) if n % 3], args.names or POLICY
    )
    changes = {name: new for name, new in tuned._asdict().items() if new != getattr(TUNED, name)}
    print("Policy:", changes or "no change")
    before = results(held_out, TUNED)
    for name, by in (("fitted figures", TUNED._replace(**fitted)), ("policy", tuned)):
        games, error = gain(results(held_out, by), before)
        print(f"On a third of the close calls, the {name} won {games:+.0f} ± {error:.0f} games")


if __name__ == "__main__":
    main()
