"""``bidwhist sheet``: the games on a score sheet."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bidwhist import Adjustment, NotationError, Scoreboard, Team, sheets
from bidwhist._basics.typed import plain_name

from .files import at, file_name, opened
from .output import Report, add_json_flag, endings_of, walkover_of
from .table_rules import add_rules_flags, rules_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV file or an .xlsx workbook, or - for standard input"
    )
    parser.add_argument(
        "--teams", nargs=2, metavar=("A", "B"), help="both teams' names; the first sits North-South"
    )
    parser.add_argument(
        "--games", metavar="COLUMN", help="the column that numbers the games, if it is not 'game'"
    )
    add_books_flag(parser)
    add_json_flag(parser)
    add_rules_flags(parser)


def add_books_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--books",
        choices=("taken", "over-six"),
        help="how the sheet counts: out of 13, or over six",
    )


def run(arguments: argparse.Namespace) -> Report:
    rules = rules_from(arguments)
    with at(file_name(arguments.file)), opened(arguments.file) as file:
        sheet = sheets.read(
            file, rules=rules, teams=arguments.teams, games=arguments.games, books=arguments.books
        )
    # One spelling, so that every way of typing a sheet gives the same JSON.
    names = dict(zip(Team, map(_spelling, sheet.teams), strict=True))
    warnings = sheet.warnings
    data = {
        "teams": list(names.values()),
        "games": (_as_data(game, names) for game in sheet.games),
        "warnings": warnings,
    }
    return Report(_told(sheet), data, warnings=warnings)


def _spelling(name: str) -> str:
    with suppress(NotationError):
        return str(Team(name))
    return plain_name(name)


def _told(sheet: sheets.ScoreSheet) -> Iterator[str]:
    yield sheet.explain(number_by_game=True)


def _as_data(game: Scoreboard, names: dict[Team, str]) -> dict[str, Any]:
    forfeit = game.outcome and game.outcome.forfeited_by
    hands = (
        {
            "team": names[line.bidders],
            **line.result.to_dict(),
            "totals": {names[team]: line.total(team) for team in Team},
            "is_unscored": line.is_unscored,
        }
        for line in game.lines
    )
    return {
        "hands": hands,
        "points": {names[team]: game.points(team) for team in Team},
        "sets": {names[team]: game.sets(team) for team in Team},
        "winner": game.outcome and names[game.outcome.winner],
        "endings": endings_of(game.outcome),
        "adjustments": [
            {"team": names[entry.team], "points": entry.points, "note": entry.note}
            for entry in game.entries
            if isinstance(entry, Adjustment)
        ],
        "time_called": game.time_called,
        "forfeit": forfeit and names[forfeit],
        "walkover_points": sum(walkover_of(game, team) for team in Team),
    }
