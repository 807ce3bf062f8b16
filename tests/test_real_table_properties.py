"""Random entries at random tables, against a scorekeeper with a pencil."""

import json
import pickle
import random
import re

from hypothesis import given, settings
from support import random_action, random_rules, seeds

from bidwhist import BidKind, Game, HandResult, Scoreboard, Team, View, legal_bids, records


def by_pencil(rules, bid, books, renege):
    """Give the bidders' points, the defenders', and whether it was made and a Boston counts."""
    if renege:
        books = max(books - 3, 0) if renege == "bidders" else min(books + 3, 13)
    extra = books - 6 - bid.number
    with_half = bid.number + abs(extra) // 2
    ours, theirs = 0, max(7 - books, 0) * rules.defenders_score
    if extra >= 0:
        ours = {"books-over-six": books - 6, "bid-number": bid.number}.get(rules.scoring, with_half)
    else:
        cost = bid.number if rules.set_amount == "bid" else with_half
        cost *= rules.failed_seven_multiplier if bid.number == 7 else 1
        ours, theirs = (
            (-cost, theirs) if rules.set_scoring == "bidders-lose" else (0, theirs + cost)
        )
    is_boston = (books, bid.number) == (13, 7) if rules.boston_must_be_bid else books in (0, 13)
    if is_boston and books:
        ours = (rules.boston_points or ours) * rules.boston_multiplier
    elif is_boston:
        theirs = (rules.boston_points or theirs) * rules.boston_multiplier
    times = rules.no_trump_multiplier if bid.kind is BidKind.NO_TRUMP else 1
    return ours * times, theirs * times, extra >= 0, is_boston


def endings_by_pencil(rules, points, sets, limits, first, boston):
    """List each ending that holds, with its winner. The one that decides comes first."""
    holding = [("boston", boston)] if boston and rules.boston_wins else []
    for team in (first, first.opponents):
        if rules.lose_at and points[team] <= rules.lose_at:
            holding.append(("sank", team.opponents))
        if rules.two_set_rule and sets[team] == 2:
            holding.append(("two-sets", team.opponents))
        if rules.win_at and points[team] >= rules.win_at:
            holding.append(("reached-target", team))
        if rules.shutout_at and points[team] >= rules.shutout_at and points[team.opponents] <= 0:
            holding.append(("shutout", team))
    if points[first] != points[first.opponents]:
        holding += [(limit, max(points, key=points.get)) for limit in limits]
    return holding


def check_the_sums_shown(result):
    words = result.explain()
    for left, sign, right, total in re.findall(r"(-?\d+) ([-+x]) (\d+) = (-?\d+)", words):
        left, right = int(left), int(right)
        assert {"+": left + right, "-": left - right, "x": left * right}[sign] == int(total)
    for side, scored in (("bidders", result.bidder_points), ("defenders", result.defender_points)):
        steps = re.findall(
            rf"^(?:The {side} (?:score|gain|lose)|.* the {side}' points).*?(-?\d+)\D*$", words, re.M
        )
        assert int(steps[-1] if steps else 0) == scored, words


@settings(max_examples=300)
@given(seeds)
def test_any_entries_add_up_undo_and_come_back_from_a_file(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    board, points, sets = Scoreboard(rules=rules), dict.fromkeys(Team, 0), dict.fromkeys(Team, 0)
    hands, time_called = 0, False

    def limits():
        return ["hand-limit"] * (hands >= (rules.hand_limit or 99)) + ["time"] * time_called

    for _ in range(12):
        before, team, draw = board, rng.choice(list(Team)), rng.random()
        holding, boston = [], None
        if draw < 0.15 and not time_called:
            board, time_called = board.call_time(), True
        elif draw < 0.3:
            change = rng.choice([rng.randint(-3, 3), points[team.opponents] - points[team]])
            board = board.adjust(team, change, note="why not")
            points[team] += change
        elif draw < 0.33:
            board, holding = board.forfeit(team), [("forfeit", team.opponents)]
        else:
            bid, books = rng.choice(legal_bids(rules=rules)[:6]), rng.randint(1, 13)
            renege = rng.choice([None] * 6 + ["bidders", "defenders"])
            offenders = {"bidders": team, "defenders": team.opponents}.get(renege)
            board = board.record(team, bid, books, renege=offenders)
            ours, theirs, made, is_boston = by_pencil(rules, bid, books, renege)
            is_unscored = limits() and rules.tie_break == "unscored-hand"
            hands += 1
            if renege and rules.renege_penalty == "loses-game":
                holding = [("renege", offenders.opponents)]
            elif is_unscored:
                holding = [(limit, team if ours > theirs else team.opponents) for limit in limits()]
            else:
                points[team] += ours
                points[team.opponents] += theirs
                sets[team] += not made
                boston = is_boston and (team if made else team.opponents)
            result = board.lines[-1].result
            check_the_sums_shown(result)
            assert HandResult.parse(str(result)) == result
        if holding := holding or endings_by_pencil(rules, points, sets, limits(), team, boston):
            _, winner = holding[0]
            endings = {ending for ending, whose in holding if whose is winner}
            assert board.outcome.winner is winner
            assert {ending.value for ending in board.outcome.endings} == endings
            if endings & {"two-sets", "renege", "forfeit"}:
                points[winner] += rules.walkover_points
        else:
            assert board.outcome is None
        assert {team: board.points(team) for team in Team} == points
        assert ({team: board.sets(team) for team in Team}, board.hands_played) == (sets, hands)
        assert board.undo().to_dict() == before.to_dict()
        if board.outcome:
            break
    for copy in (
        records.loads(records.dumps(board), Scoreboard),
        pickle.loads(pickle.dumps(board)),
    ):
        assert (copy, copy.to_dict(), str(copy.outcome)) == (
            board,
            board.to_dict(),
            str(board.outcome),
        )


@given(seeds)
def test_time_and_forfeits_in_a_game_are_undone_saved_and_seen(seed):
    rng = random.Random(seed)
    opening = Scoreboard(rules=random_rules(rng)).adjust("NS", 0, note="carried over")
    game, stops = Game.start(scoreboard=opening, rng=rng), []
    while not game.outcome and len(game.hands) < 4:
        before = game
        if rng.random() < (0.005 if game.to_act else 0.2):
            stops.append(game := game.forfeit(rng.choice("NESW")))
        elif game.to_act:
            game = game.apply(random_action(game, rng))
            continue
        elif not game.scoreboard.time_called and rng.random() < 0.5:
            stops.append(game := game.call_time())
        else:
            game = game.next_hand(rng=rng)
        assert game.undo() == before != game
    for state in [*stops, game]:
        for copy in (records.loads(records.dumps(state)), pickle.loads(pickle.dumps(state))):
            assert (copy, copy.scoreboards, copy.undo()) == (state, state.scoreboards, state.undo())
        view = state.view(rng.choice([None, *"NESW"]))
        assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
