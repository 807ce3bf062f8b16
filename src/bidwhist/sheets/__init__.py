"""Score sheets: an evening's games between two named teams, from lines of text or from files.

>>> sheet = ScoreSheet(["Aunties", "Cousins"])
>>> sheet = sheet.enter("we made 4 up with 11", by="Aunties").enter("Cousins 2 low 8")
>>> sheet.winners, sheet.points("cousins")
(('Aunties', None), 2)
"""

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, BinaryIO, NamedTuple

from bidwhist import BidWhistError, HouseRules, Team
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.errors import instance, pairs_of
from bidwhist._basics.spreadsheets import BrokenRow, Row, plain_cell
from bidwhist._basics.wording import quote
from bidwhist._rules.house_rules import HOME, as_rules
from bidwhist._values.text import look_up

from ._columns import NEEDED, OVER_SIX, TAKEN, Columns, header_for, lacking
from ._entries import Entry, after_the_name, by_game
from ._rows import NAME_BOTH, Found, Headed, RowReader, names_in, teams_of, under_headers
from ._scoring import scored
from ._sheet import ScoreSheet, sheet_with
from ._teams import Teams, look_alike

__all__ = ["Entry", "Problem", "ScoreSheet", "SheetError", "from_rows", "read", "write"]

_MOST_LISTED = 100
_COUNTINGS = {"taken": TAKEN, "over six": OVER_SIX, "over 6": OVER_SIX}


class Problem(NamedTuple):
    """What is wrong with one row."""

    row: int
    """Counted from the top of the file, as a spreadsheet shows it."""
    message: str
    """The cause, and what would work."""

    def __str__(self) -> str:
        return f"row {self.row}: {self.message}"


class SheetError(BidWhistError):
    """A file that cannot be scored.

    ``problems`` is a tuple with a `Problem` for each bad row, up to the first 100. It is empty if
    the fault is the whole file's, such as its size.
    """

    problems: tuple[Problem, ...]

    def __init__(self, message: str, problems: tuple[Problem, ...] = ()) -> None:
        super().__init__(message)
        self.problems = problems


def read(
    path: str | os.PathLike[str] | BinaryIO,
    *,
    rules: HouseRules | str = HOME,
    teams: Iterable[str] | None = None,
    games: str | None = None,
    books: str | None = None,
) -> ScoreSheet:
    """Score a CSV file or an .xlsx workbook, given by its path or open for reading bytes.

    It needs the columns team, bid and books. ``teams`` names both teams, which are otherwise the
    first two in the file. ``games`` is the column that numbers the games, if not "game". ``books``
    says how they are counted: ``"taken"``, out of 13, or ``"over-six"``.
    A bad or doubtful file is a `SheetError`, and one that will not open is an OSError.
    """

    def rows() -> Iterator[Row]:
        yield from spreadsheets.rows_in(files.read_any(path), lacking)

    return _Reading(rules, teams, games, books).sheet(rows())


def from_rows(
    rows: Iterable[Mapping[Any, object]],
    *,
    rules: HouseRules | str = HOME,
    teams: Iterable[str] | None = None,
    games: str | None = None,
    books: str | None = None,
) -> ScoreSheet:
    """Do as `read` does, with a mapping for each row. The first is row 2, below its headings.

    >>> from_rows([{"team": "Aces", "bid": "4 up", "books": 11}]).winners
    ('Aces',)
    """
    reading = _Reading(rules, teams, games, books)
    mappings = [dict(pairs_of(row, "Each row")) for row in rows]
    keys = [*{key: None for row in mappings for key in row if key is not None}]
    if len(keys) > workbooks.MOST_COLUMNS:
        raise SheetError(f"The rows have over {workbooks.MOST_COLUMNS:,} columns.")
    header = keys or [*NEEDED, games]
    if absent := lacking(map(plain_cell, header)):
        raise _refusal([Problem(1, f"The header needs a column called {absent[0]}.")])

    def values(row: dict[Any, Any]) -> list[object]:
        # Under None, csv.DictReader lists the cells past the last heading.
        return [*map(row.get, keys), *(row[None] if isinstance(row.get(None), list) else [])]

    return reading.sheet(
        Row(number, cells, len(row))
        for number, row in enumerate(itertools.chain([header], map(values, mappings)), start=1)
        if (cells := {n: cell for n, value in enumerate(row) if (cell := plain_cell(value))})
    )


def write(sheet: ScoreSheet, path: str | os.PathLike[str]) -> None:
    """Write CSV, or a workbook if the name ends in .xlsx, with a row for each entry.

    `read` gives back the same teams and games, under the same rules. The file does not store those.
    """
    rows: list[list[str | int | None]] = [
        [*header_for(instance(sheet, ScoreSheet, "The sheet").teams)]
    ]
    for number, game in enumerate(by_game(sheet._steps), start=1):
        for step in game:
            entry = step.entry
            bid = str(entry.bid) if entry.bid else after_the_name(entry)
            score = (step.board.points(side) if step.counts else None for side in Team)
            rows.append([number, entry.team, bid, entry.books, entry.renege, *score])
    spreadsheets.write(path, rows)


class _Reading:
    def __init__(
        self,
        rules: HouseRules | str,
        teams: Iterable[str] | None,
        games: str | None,
        books: str | None,
    ) -> None:
        self._rules = as_rules(rules)
        self._teams = None if teams is None else Teams(teams)
        self._games = None if games is None else instance(games, str, "games")
        advice = "say 'taken' or 'over-six'."
        self._books = None if books is None else look_up(books, _COUNTINGS, "books", advice)
        self._problems: dict[int, Problem] = {}
        self._headers: dict[Columns, int] = {}

    def sheet(self, rows: Iterator[Row]) -> ScoreSheet:
        try:
            teams, found = self._read(self._rows(rows))
            way = self._books or self._counting()
            steps, faults = scored(found, teams, self._rules, way, is_whole=not self._problems)
        except SheetError:
            raise
        except BidWhistError as error:
            raise SheetError(str(error)) from None
        for fault in sorted(faults):
            self._refuse(fault.row, fault.message)
        if self._problems:
            raise _refusal(self._problems.values())
        return sheet_with(teams.names, self._rules, steps)

    def _rows(self, rows: Iterator[Row]) -> Iterator[Headed]:
        try:
            for row, columns in under_headers(rows, self._games, self._teams):
                if columns:
                    self._headers.setdefault(columns, row.number)
                yield row, columns
        except BrokenRow as error:
            self._refuse(error.row, error.cause)

    def _read(self, rows: Iterator[Headed]) -> tuple[Teams, list[Found]]:
        ahead, rows = itertools.tee(rows)
        names = dict.fromkeys(self._teams.names, 0) if self._teams else names_in(ahead)
        del ahead  # Or it would keep every row.
        teams = self._teams or teams_of([*names] or ["Bidders"])
        if len(names) == 2 and all(names.values()) and look_alike(*names):
            first, second = names
            message = (
                f"{quote(second)} and {quote(first)} look like one team. If they are, spell them "
                f"alike. If not, {NAME_BOTH}."
            )
            self._refuse(names[second], message)
        is_given = bool(self._teams) or any(each.written_for for each in self._headers)
        reader, found = RowReader(teams, [*names], is_given, self._rules), []
        for row, columns in rows:
            try:
                each = reader.read(row, columns)
            except BidWhistError as error:
                self._refuse(row.number, str(error))
            else:
                if each.entry or each != Found(row.number, each.team):
                    found.append(each)
        if not (names or self._problems):
            raise SheetError("It has a header, but no hands.")
        return teams, found

    def _counting(self) -> str | None:
        ways = {each.counting: row for each, row in self._headers.items() if each.counting}
        if len(ways) > 1:
            self._refuse(max(ways.values()), "Count the books in one way throughout the file.")
        return next(iter(ways), None)

    def _refuse(self, row: int, message: str) -> None:
        self._problems.setdefault(row, Problem(row, message))
        if len(self._problems) > _MOST_LISTED:
            raise _refusal(self._problems.values())


def _refusal(problems: Iterable[Problem]) -> SheetError:
    every = sorted(problems)
    first = tuple(every[:_MOST_LISTED])
    count = f"Over {_MOST_LISTED}" if len(every) > _MOST_LISTED else len(every)
    heading = [f"{count} rows need fixing."] if len(every) > 1 else []
    return SheetError("\n".join([*heading, *map(str, first)]), first)
