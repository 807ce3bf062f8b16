"""A table and its result, a round's seats, and why a change was refused."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.wording import quote
from bidwhist._values.text import Named
from bidwhist.sheets import Problem

Pair = tuple[str, str]

TOTALS = "points", "hands_won", "bostons"


class Refusal(Named):
    """Why a tournament refused something. Later releases may add members."""

    BAD_SETTING = "bad-setting"
    BAD_NAME = "bad-name"
    NO_SUCH_TEAM = "no-such-team"
    NO_SUCH_ROUND = "no-such-round"
    NO_SUCH_TABLE = "no-such-table"
    NOT_SEATED = "not-seated"
    NOT_IN_THIS_MOVEMENT = "not-in-this-movement"
    BAD_RESULT = "bad-result"
    HAS_RESULT = "has-result"
    WITHDRAWN = "withdrawn"
    TOO_LATE = "too-late"
    NOT_OVER = "not-over"
    TIED = "tied"
    BAD_FILE = "bad-file"
    OTHER_EVENT = "other-event"
    NEEDS_CORRECT = "needs-correct"
    WOULD_OVERWRITE = "would-overwrite"


class TournamentError(BidWhistError):
    """Something that a tournament refuses.

    ``reason`` is a `Refusal`. For a results sheet, ``problems`` has a `sheets.Problem` for each bad
    row.
    """

    __module__ = "bidwhist.tournament"

    reason: Refusal
    problems: tuple[Problem, ...]

    def __init__(self, reason: Refusal, message: str, problems: tuple[Problem, ...] = ()) -> None:
        super().__init__(message)
        self.reason, self.problems = reason, problems

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason, str(self)), vars(self)


@contextmanager
def refusing(reason: Refusal) -> Iterator[None]:
    """Return a reason to whatever is refused inside without one."""
    try:
        yield
    except TournamentError:
        raise
    except BidWhistError as error:
        raise TournamentError(reason, str(error)) from None


@attrs.frozen
class Result:
    """How a game or a series ended. The numbers are in the order of the table's teams."""

    winner: str | None
    """None if both teams withdrew."""
    points: tuple[int, int] = (0, 0)
    """Each team's score, with any walkover points."""
    hands_won: tuple[int, int] = (0, 0)
    """The hands in which each made its bid, or set the other's."""
    bostons: tuple[int, int] = (0, 0)
    """The hands in which each had all 13 books."""
    forfeit: bool = False
    """Whether a withdrawal decided it, or a forfeit on its score sheet."""


@attrs.frozen
class Table:
    """Two teams that meet in a round."""

    number: int
    """Counted from 1."""
    teams: tuple[str, str]
    """In stay-and-move, the first is the team that stays."""
    result: Result | None = None
    """None until the game, or enough of the series, has been reported."""
    games: tuple[Result, ...] = attrs.field(repr=False)
    """The games reported one by one. There are none for a withdrawal, or a series entered whole."""

    @games.default
    def _the_one_game(self) -> tuple[Result, ...]:
        return (self.result,) if self.result else ()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is allowed in the `result`, but worth a second look."""
        if (result := self.result) is None or result.forfeit:
            return ()
        side = result.winner == self.teams[1]
        why = "That can happen, but check that the scores are not swapped."
        warning = f"{quote(result.winner)} won with fewer points than the losers. {why}"
        return (warning,) * (result.points[side] < result.points[not side])

    def opponent(self, team: str) -> str:
        """Return the other one of the `teams`."""
        if team not in self.teams:
            message = f"{quote(team)} is not at table {self.number}."
            raise TournamentError(Refusal.NO_SUCH_TEAM, message)
        return self.teams[team == self.teams[0]]

    def __str__(self) -> str:
        return told(self.teams, self.result)


def told(teams: Pair, result: Result | None) -> str:
    if result is None:
        return f"{' v '.join(teams)} has no result"
    if result.winner is None:
        return f"{' and '.join(teams)} both withdrew"
    side = teams.index(result.winner)
    totals = {"points": result.points, "hands": result.hands_won, "Bostons": result.bostons}
    each = (f", {what} {two[side]} to {two[1 - side]}" for what, two in totals.items() if any(two))
    return f"{result.winner} beat {teams[1 - side]}{' by forfeit' * result.forfeit}{''.join(each)}"


def added_up(winner: str | None, games: Iterable[Result], *, forfeit: bool = False) -> Result:
    totals = [(game.points, game.hands_won, game.bostons) for game in games]
    points, hands_won, bostons = (
        (sum(each[total][0] for each in totals), sum(each[total][1] for each in totals))
        for total in range(len(TOTALS))
    )
    return Result(winner, points, hands_won, bostons, forfeit)


@attrs.frozen(slots=False)
class Seating:
    """Who sits where in one round. A team that is in neither place misses the round."""

    tables: Mapping[int, Pair]  # In the order of their numbers, which may have gaps.
    byes: tuple[str, ...] = ()

    @classmethod
    def of(cls, pairs: Iterable[Pair], byes: Iterable[str]) -> "Seating":
        return cls(dict(enumerate(pairs, start=1)), tuple(byes))

    @functools.cached_property
    def numbers(self) -> Mapping[str, int]:
        return {team: number for number, pair in self.tables.items() for team in pair}

    def has(self, team: str) -> bool:
        return team in self.numbers or team in self.byes

    def without(self, *teams: str) -> tuple["Seating", list[str]]:
        """Take teams out with their tables, and list the opponents that they leave behind."""
        broken = {self.numbers[team] for team in teams if team in self.numbers}
        tables = {number: pair for number, pair in self.tables.items() if number not in broken}
        behind = [team for n in sorted(broken) for team in self.tables[n] if team not in teams]
        return Seating(tables, tuple(team for team in self.byes if team not in teams)), behind

    def with_table(self, pair: Pair, least: int = 1) -> "Seating":
        number = next(number for number in itertools.count(least) if number not in self.tables)
        return Seating(dict(sorted({**self.tables, number: pair}.items())), self.byes)

    def with_idle(self, teams: Iterable[str]) -> "Seating":
        """Let idle teams play each other or a team that has the bye. One left over takes it."""
        seating, idle = self, [*teams]
        while idle and len(idle) + len(seating.byes) > 1:
            first, second = idle.pop(0), idle.pop(0) if idle else seating.byes[0]
            seating = seating.without(second)[0].with_table((first, second))
        return Seating(seating.tables, (*seating.byes, *idle))


class Round(NamedTuple):
    tables: tuple[Table, ...]
    byes: tuple[str, ...]
    is_seated: bool = True  # A knockout may know some of a round's tables before the rest.


def described(round: int, table: Table) -> str:
    return f"round {round}, table {table.number} ({' v '.join(map(quote, table.teams))})"
