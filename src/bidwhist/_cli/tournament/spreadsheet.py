"""The spreadsheet that volunteers fill in, with a row for each team in each round."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics import spreadsheets
from bidwhist._basics.typed import LONGEST_NAME, name_key, whole_number_in
from bidwhist._basics.wording import printable, quote
from bidwhist.tournament import Tournament

from .telling import opponent, seated_rounds

TOTALS = {"points": "Points", "hands_won": "Hands won", "bostons": "Bostons"}
_MARK = "W or L"
_HEADINGS = ("Round", "Table", "Team", "Opponent", _MARK, *TOTALS.values(), "Note")
_NEEDED = ("Round", "Team", _MARK)
_COLUMNS = {
    **{name.casefold().replace(" ", ""): name for name in _HEADINGS[:-1]},
    **dict.fromkeys(("w/l", "result", "won"), _MARK),
    **dict.fromkeys(("pts", "score", "pointsscored"), "Points"),
}
_MARKS = {
    **dict.fromkeys(("w", "won", "win", "winner", "yes", "y", "true", "1"), True),
    **dict.fromkeys(("l", "lost", "loss", "lose", "loser", "no", "n", "false", "0"), False),
}
_MOST_WRITTEN, _MOST_READ = 50_000, 100_000

Cells = dict[str, str]


class Row(NamedTuple):
    """What a row says, where a blank says nothing."""

    number: int
    round: int
    team: str
    table: int | None
    opponent: str | None
    won: bool | None
    totals: dict[str, int]


def reported(day: Tournament) -> set[tuple[int, int]]:
    """Give each round and table whose result was entered, and is not just a withdrawal's."""
    return {(result["round"], result["table"]) for result in day.to_dict()["results"]}


def _rows_of(
    day: Tournament, round: int, entered: set[tuple[int, int]]
) -> Iterator[Sequence[str | int | None]]:
    blank, withdrawn = [None] * (1 + len(TOTALS)), set(day.withdrawn)
    for table in day.tables(round):
        for side, team in enumerate(table.teams):
            seat = round, table.number, printable(team), printable(opponent(table, team))
            if (result := table.result) is None:
                yield *seat, *blank, None
            elif (
                round,
                table.number,
            ) not in entered:  # Blank, or it would outlast a reinstatement.
                yield *seat, *blank, "withdrew" if team in withdrawn else "wins by forfeit"
            else:
                totals = (getattr(result, total)[side] for total in TOTALS)
                yield *seat, "W" if team == result.winner else "L", *totals, None
    yield from ((round, None, printable(team), None, *blank, "bye") for team in day.byes(round))


def write(path: str, day: Tournament, round: int | None) -> int:
    """Write one round, or all that are seated, and count the rows."""
    rounds = (each for each, _ in seated_rounds(day)) if round is None else [round]
    entered = reported(day)
    every_row = (row for each in rounds for row in _rows_of(day, each, entered))
    if len(rows := list(itertools.islice(every_row, _MOST_WRITTEN + 1))) > _MOST_WRITTEN:
        raise BidWhistError(f"That is over {_MOST_WRITTEN:,} rows. Export one --round at a time.")
    spreadsheets.write(path, [_HEADINGS, *rows])
    return len(rows)


@lru_cache(maxsize=4096)  # Any row may be a header, and most cells recur.
def _column(cell: str) -> str | None:
    return _COLUMNS.get("".join(spreadsheets.heading(cell).replace("_", "").split()))


def _lacking(cells: Iterable[str]) -> list[str]:
    found = set(map(_column, cells))
    return [name for name in _NEEDED if name not in found]


def _columns(top: int, header: spreadsheets.Cells, warnings: list[str]) -> dict[int, str]:
    for cell in header.values():
        spreadsheets.check_worked_out(cell)
    columns = {place: name for place, cell in header.items() if (name := _column(cell))}
    for name in (names := list(columns.values())):
        if names.count(name) > 1:
            raise BidWhistError(f"Two columns could be {name}. Rename or remove one.")
    if "Points" not in names and len(columns) < len(header):
        warnings.append(f"row {top}: No column is called Points, so no points are taken.")
    return columns


def filled_rows(data: bytes, warnings: list[str]) -> Iterator[tuple[int, Cells]]:
    """Give the rows in which anything has been entered, each read by the header above it."""
    header, columns = spreadsheets.Cells(), dict[int, str]()
    for count, (number, row, _) in enumerate(spreadsheets.rows_in(data, _lacking)):
        if count > _MOST_READ:
            raise BidWhistError(f"It has more than {_MOST_READ:,} rows. Import a part at a time.")
        if _lacking(row.values()):
            cells = {name: row[place] for place, name in columns.items() if place in row}
            if not cells.keys().isdisjoint((_MARK, *TOTALS.values())):
                yield number, cells
        elif row != header:
            header, columns = row, _columns(number, row, warnings)


class RowReader:
    def __init__(self, teams: Sequence[str]) -> None:
        as_exported = {name_key(printable(team)[:LONGEST_NAME]): team for team in teams}
        self._teams = dict[str | int | None, str](as_exported.items())
        self._teams |= {name_key(team): team for team in teams}
        # A spreadsheet takes a team called 007 for a number, and saves it as 7.
        numbers = [whole_number_in(team) for team in teams]
        for number, team in zip(numbers, teams, strict=True):
            if number is not None and numbers.count(number) == 1:
                self._teams[number] = team

    def read(self, number: int, cells: Cells) -> Row:
        for cell in cells.values():
            spreadsheets.check_worked_out(cell)
        round, team = _whole(cells, "Round"), self._team(cells, "Team")
        if round is None or team is None:
            raise BidWhistError(f"It has nothing under {'Round' if round is None else 'Team'}.")
        totals = {total: _whole(cells, name) for total, name in TOTALS.items()}
        given = {total: value for total, value in totals.items() if value is not None}
        for total, value in given.items():
            if value < 0 and total != "points":
                raise BidWhistError(f"{TOTALS[total]} cannot be {value}.")
        table, against = _whole(cells, "Table"), self._team(cells, "Opponent")
        return Row(number, round, team, table, against, _won(cells.get(_MARK)), given)

    def _team(self, cells: Cells, column: str) -> str | None:
        if (name := cells.get(column)) is None:
            return None
        key = name_key(name[:LONGEST_NAME])
        if team := self._teams.get(key) or self._teams.get(whole_number_in(name)):
            return team
        raise BidWhistError(f"There is no team called {quote(name)}. Spell it as 'seats' does.")


def _whole(cells: Cells, column: str) -> int | None:
    if (cell := cells.get(column)) is None:
        return None
    if (number := whole_number_in(cell)) is None:
        raise BidWhistError(f"{column} must be a whole number, not {quote(cell)}.")
    return number


def _won(cell: str | None) -> bool | None:
    if cell is None:
        return None
    if (won := _MARKS.get(spreadsheets.heading(cell).rstrip(".!"))) is None:
        raise BidWhistError(f"Write W for a win or L for a loss, not {quote(cell)}.")
    return won
