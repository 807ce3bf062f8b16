"""Finding the team that a name means, and a table's result from totals or from a score sheet."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import SupportsIndex

from bidwhist import HouseRules, NotationError, Scoreboard, Team
from bidwhist._basics.errors import Pairs, instance, pairs_of, whole_number
from bidwhist._basics.typed import name_key, plain_name
from bidwhist._basics.wording import counted, listed, printable, quote, suggestion
from bidwhist._values.seats import as_team
from bidwhist.sheets import ScoreSheet

from ._tables import Refusal, Result, Table, TournamentError, added_up, described

ByName = Pairs[str, SupportsIndex]
SideOf = Callable[[str], int]

_SPEAKERS = {"we": 0, "us": 0, "they": 1, "them": 1}
_NEVER_NAMED = "Opponents", "The Others"  # What a score sheet calls a team that it never names.


def _words(name: str) -> set[str]:
    return {*re.findall(r"\w+", plain_name(name))} - {"And", "The"}


def team_meant(name: str, by_key: Mapping[str, str], likely: Sequence[str] = ()) -> str:
    """Find the team of that name or, failing that, the only one that has all its words."""
    if team := by_key.get(name_key(instance(name, str, "A team's name"))):
        return team
    words = _words(name)
    fitting = [team for team in by_key.values() if words and words <= _words(team)]
    if len(fitting := [team for team in fitting if team in likely] or fitting) == 1:
        return fitting[0]
    if fitting:
        which = listed([*map(quote, fitting[:4]), *["others"] * (len(fitting) > 4)], "or")
        raise TournamentError(Refusal.NO_SUCH_TEAM, f"{quote(name)} could be {which}. Say which.")
    raise no_such_team(name, by_key.values())


def no_such_team(name: str, teams: Iterable[str]) -> TournamentError:
    shown = [printable(team, keep="") for team in teams]
    by_word = {word.lower(): team for team in shown for word in _words(team[:100])}
    message = f"There is no team called {quote(name)}.{suggestion(name, shown, by_word)}"
    return TournamentError(Refusal.NO_SUCH_TEAM, message)


def sides_at(round: int, table: Table, by_key: Mapping[str, str]) -> SideOf:
    def side_of(name: str) -> int:
        with suppress(TournamentError):
            if (
                team := name if name in table.teams else team_meant(name, by_key, table.teams)
            ) in table.teams:
                return table.teams.index(team)
        message = f"{quote(name)} is not a team at {described(round, table)}."
        raise TournamentError(Refusal.NO_SUCH_TEAM, message)

    return side_of


def bad_result(message: str) -> TournamentError:
    return TournamentError(Refusal.BAD_RESULT, message)


def from_totals(table: Table, side_of: SideOf, winner: str, *totals: ByName | None) -> Result:
    def in_order(numbers: ByName | None, what: str) -> tuple[int, int]:
        given: dict[int, int] = {}
        for name, number in pairs_of({} if numbers is None else numbers, what):
            if (side := side_of(name)) in given:
                raise bad_result(f"The {what} of {quote(table.teams[side])} are given twice.")
            given[side] = whole_number(number, f"A team's {what}")
            if given[side] < 0 and what != "points":
                raise bad_result(f"The {what} of {quote(name)} cannot be {given[side]}.")
        return given.get(0, 0), given.get(1, 0)

    points, hands_won, bostons = map(in_order, totals, ("points", "hands won", "Bostons"))
    return Result(table.teams[side_of(winner)], points, hands_won, bostons)


def from_sheet(
    table: Table, side_of: SideOf, sheet: ScoreSheet, ns: str | None, rules: HouseRules
) -> list[Result]:
    """Return the result of each game on a sheet."""
    if instance(sheet, ScoreSheet, "The sheet").rules != rules:
        ours, theirs = rules.to_dict(), sheet.rules.to_dict()
        keyword = next(keyword for keyword in ours if ours[keyword] != theirs[keyword])
        raise bad_result(
            f"The sheet was scored with {keyword}={quote(theirs[keyword])}, but the tournament "
            f"has {quote(ours[keyword])}. Give the sheet the tournament's rules."
        )
    first, second = (_side_on_a_sheet(name, table, side_of, ns) for name in sheet.teams)
    if first == second:
        raise bad_result("Both teams on the sheet are the same team at this table.")
    teams = [*Team][:: -1 if first == 1 or second == 0 else 1]

    def result(game: Scoreboard) -> Result:
        if game.outcome is None:
            raise bad_result("Nobody has won the game on the sheet yet. Finish it, or call time.")
        points, hands_won, bostons = (
            (count(teams[0]), count(teams[1]))
            for count in (game.points, game.hands_won, game.bostons)
        )
        winner = table.teams[teams.index(game.outcome.winner)]
        return Result(winner, points, hands_won, bostons, bool(game.outcome.forfeited_by))

    return [*map(result, [game for game in sheet.games if game.entries] or [Scoreboard()])]


def _side_on_a_sheet(name: str, table: Table, side_of: SideOf, ns: str | None) -> int | None:
    if (key := name_key(name)) not in map(name_key, table.teams):
        if name in _NEVER_NAMED:
            return None
        seat = _SPEAKERS.get(key)
        with suppress(NotationError):
            seat = [*Team].index(as_team(name))
        if seat is not None and ns is None:
            raise bad_result(
                f"The sheet says {quote(name)}. Say which team is North-South, or We, with --ns "
                "(ns= in Python)."
            )
        if seat is not None and ns is not None:
            return seat ^ side_of(ns)
    return side_of(name)


def with_games(table: Table, games: Sequence[Result], best_of: int) -> Table:
    """Return a table these games, and a result once a team has won enough of them."""
    wins, winner = Counter[str | None](), None
    for number, game in enumerate(games, start=1):
        if winner:
            most = "one game" if best_of == 1 else f"a series, which game {number - 1} decided"
            raise bad_result(
                f"That would make {counted(len(games), 'game')}, but a table reports {most}."
            )
        wins[game.winner] += 1
        winner = game.winner if wins[game.winner] > best_of // 2 else None
    result = games[0] if best_of == 1 and games else added_up(winner, games) if winner else None
    return Table(table.number, table.teams, result, tuple(games))
