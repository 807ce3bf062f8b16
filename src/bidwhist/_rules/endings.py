"""What each entry on a scoreboard does to the game: the new standing, and who has won."""

from collections.abc import Iterator
from typing import NamedTuple

from .._values.seats import TEAMS, Team
from .errors import IllegalAction, Reason
from .house_rules import HouseRules
from .outcome import Ending, Outcome
from .results import HandResult
from .scoring import boston_counts

_SETS_THAT_LOSE = 2

ByTeam = tuple[int, int]  # In the order of Team.


class Standing(NamedTuple):
    points: ByTeam
    sets: ByTeam
    hands_played: int
    time_called: bool = False


Judged = tuple[Standing, Outcome | None]


def for_team(numbers: ByTeam, team: Team) -> int:
    return numbers[team is TEAMS[1]]


def _plus(numbers: ByTeam, team: Team, theirs: int, the_others: int = 0) -> ByTeam:
    first, second = (theirs, the_others) if team is TEAMS[0] else (the_others, theirs)
    return numbers[0] + first, numbers[1] + second


def _limits_reached(standing: Standing, rules: HouseRules) -> tuple[Ending, ...]:
    at_the_limit = rules.hand_limit is not None and standing.hands_played >= rules.hand_limit
    return (Ending.HAND_LIMIT,) * at_the_limit + (Ending.TIME,) * standing.time_called


def next_hand_is_unscored(standing: Standing, rules: HouseRules) -> bool:
    """Say it of a game that goes on. Past a limit, such a game can only be level."""
    return rules.tie_break == "unscored-hand" and bool(_limits_reached(standing, rules))


def hand_won_by(bidders: Team, result: HandResult) -> Team | None:
    if result.loses_game:
        return None
    return bidders if result.made else bidders.opponents


def offenders(bidders: Team, result: HandResult) -> Team | None:
    if result.renege is None:
        return None
    return bidders if result.renege == "bidders" else bidders.opponents


def after_hand(before: Standing, bidders: Team, result: HandResult, rules: HouseRules) -> Judged:
    hands, gains = before.hands_played + 1, (result.bidder_points, result.defender_points)
    if result.loses_game and (loser := offenders(bidders, result)):
        return _lost_at_once(before._replace(hands_played=hands), loser, Ending.RENEGE, rules)
    if next_hand_is_unscored(before, rules):
        after = before._replace(hands_played=hands)
        winner = _leader(_plus((0, 0), bidders, *gains))
        limits = _limits_reached(after, rules)
        return after, winner and Outcome(winner, limits, rules, by_unscored_hand=True)
    points = _plus(before.points, bidders, *gains)
    after = Standing(
        points, _plus(before.sets, bidders, not result.made), hands, before.time_called
    )
    return after, judge(after, rules, bidders, result)


def after_adjustment(before: Standing, team: Team, points: int, rules: HouseRules) -> Judged:
    after = before._replace(points=_plus(before.points, team, points))
    return after, judge(after, rules, team)


def after_time(before: Standing, rules: HouseRules) -> Judged:
    if before.time_called:
        message = "Time has already been called. The teams are level, so play another hand."
        raise IllegalAction(message, Reason.WRONG_PHASE)
    after = before._replace(time_called=True)
    return after, judge(after, rules)


def after_forfeit(before: Standing, team: Team, rules: HouseRules) -> Judged:
    return _lost_at_once(before, team, Ending.FORFEIT, rules)


def _lost_at_once(standing: Standing, loser: Team, ending: Ending, rules: HouseRules) -> Judged:
    return standing, Outcome(loser.opponents, (ending,), rules)


def _leader(points: ByTeam) -> Team | None:
    return None if points[0] == points[1] else TEAMS[points[1] > points[0]]


def _endings(
    standing: Standing, rules: HouseRules, first: Team, result: HandResult | None
) -> Iterator[tuple[Ending, Team]]:
    """Give every ending that holds, with its winner. The one that decides comes first."""
    if result is not None and rules.boston_wins and boston_counts(result, rules):
        yield Ending.BOSTON, first if result.made else first.opponents
    for team in (first, first.opponents):
        points = for_team(standing.points, team)
        # Losing comes first, because a team that has both won and lost has lost.
        if rules.lose_at is not None and points <= rules.lose_at:
            yield Ending.SANK, team.opponents
        if rules.two_set_rule and for_team(standing.sets, team) >= _SETS_THAT_LOSE:
            yield Ending.TWO_SETS, team.opponents
        if rules.win_at is not None and points >= rules.win_at:
            yield Ending.REACHED_TARGET, team
    if (leader := _leader(standing.points)) is not None:
        yield from ((limit, leader) for limit in _limits_reached(standing, rules))


def judge(
    standing: Standing, rules: HouseRules, first: Team = TEAMS[0], result: HandResult | None = None
) -> Outcome | None:
    """Judge a standing, beginning with the team that has just bid or been adjusted."""
    holding = list(_endings(standing, rules, first, result))
    if not holding:
        return None
    _, winner = holding[0]
    return Outcome(winner, tuple(ending for ending in Ending if (ending, winner) in holding), rules)
