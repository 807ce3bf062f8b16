"""The lines of a scoreboard, and the standing between them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import attrs

from .._rules.endings import Outcome, judge
from .._rules.house_rules import HouseRules
from .._rules.results import HandResult
from .._values.seats import TEAMS, Seat, Team, as_team

ByTeam = tuple[int, ...]  # In the order of Team.


@attrs.frozen
class Standing:
    points: ByTeam
    sets: ByTeam
    hands_played: int

    def to_dict(self) -> dict[str, Any]:
        return {
            "points": _by_name(self.points),
            "sets": _by_name(self.sets),
            "hands_played": self.hands_played,
        }

    def judged(self, rules: HouseRules, last: ScoreLine | None = None) -> Outcome | None:
        points, sets = (dict(zip(TEAMS, each, strict=True)) for each in (self.points, self.sets))
        bidders, result = (last.bidders, last.result) if last else (TEAMS[0], None)
        return judge(points, sets, self.hands_played, bidders, result, rules)


@attrs.frozen
class ScoreLine:
    """One scored hand on a `Scoreboard`. A hand thrown in gets no line."""

    bidders: Team
    """The team that won the bid."""
    result: HandResult
    """What the hand scored."""
    _before: Standing = attrs.field(repr=False)

    def points(self, team: Team | Seat | str) -> int:
        """Give what a team gained or lost on this hand."""
        is_bidders = as_team(team) is self.bidders
        return self.result.bidder_points if is_bidders else self.result.defender_points

    def total(self, team: Team | Seat | str) -> int:
        """Give a team's score after this hand."""
        return for_team(self._before.points, team) + self.points(team)

    def _after(self) -> Standing:
        team_set = None if self.result.made else self.bidders
        return Standing(
            tuple(self.total(team) for team in TEAMS),
            tuple(for_team(self._before.sets, team) + (team is team_set) for team in TEAMS),
            self._before.hands_played + 1,
        )

    def _to_dict(self) -> dict[str, Any]:
        totals = _by_name(self.total(team) for team in TEAMS)
        return {"bidders": self.bidders.value, "result": self.result.to_dict(), "totals": totals}


def for_team(numbers: ByTeam, team: Team | Seat | str) -> int:
    return numbers[TEAMS.index(as_team(team))]


def _by_name(numbers: Iterable[int]) -> dict[str, int]:
    return {team.value: number for team, number in zip(TEAMS, numbers, strict=True)}
