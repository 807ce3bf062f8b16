"""A score sheet from a file, or from rows."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO

from bidwhist import BidWhistError, HouseRules, Scoreboard
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.arguments import instance, pairs_of, wrong_type
from bidwhist._basics.spreadsheets import BrokenRow, Row, plain_cell
from bidwhist._basics.wording import quote
from bidwhist._rules.house_rules import HOME

from ._columns import NEEDED, columns_in, lacking
from ._infractions import settled, with_unmet_team
from ._problems import MOST_LISTED, Problem, SheetError, refusal
from ._roster import NAME_BOTH, Roster
from ._rows import Found, RowReader
from ._sheet import ScoreSheet, sheet_with
from ._steps import Steps, Written, starts_by_itself, with_step
from ._teams import Teams, look_alike


def read(
    path: str | os.PathLike[str] | BinaryIO,
    *,
    rules: HouseRules = HOME,
    teams: Iterable[str] | None = None,
    games: str | None = None,
) -> ScoreSheet:
    """Score a CSV file or an .xlsx workbook, given by its path or open for reading bytes.

    It needs the columns team, bid and books. ``teams`` names both teams, which are otherwise the
    first two in the file. ``games`` is the column that numbers the games, if not "game".
    A bad file is a `SheetError`, and one that will not open is an OSError.
    """
    scorer = _Scorer(rules, teams, games)
    with _refusing():
        if isinstance(path, str | os.PathLike):
            data = spreadsheets.read_bytes(path)
        elif hasattr(path, "read") and path.read(0) == b"":
            data = files.read_limited(path, spreadsheets.LARGEST)
        else:
            raise wrong_type("What is read", "a path, or a file open for reading bytes", path)
        rows = spreadsheets.rows_in(data, lacking)
        return scorer.sheet(rows, is_csv=not workbooks.is_workbook(data))


def from_rows(
    rows: Iterable[Mapping[Any, object]],
    *,
    rules: HouseRules = HOME,
    teams: Iterable[str] | None = None,
    games: str | None = None,
) -> ScoreSheet:
    """Do as `read` does, with a mapping for each row. The first is row 2, below its headings.

    >>> from_rows([{"team": "Aces", "bid": "4 up", "books": 11}]).winners
    ('Aces',)
    """
    scorer = _Scorer(rules, teams, games)
    mappings = [dict(pairs_of(row, "Each row")) for row in rows]
    keys = [*{key: None for row in mappings for key in row if key is not None}]
    if len(keys) > workbooks.MOST_COLUMNS:
        raise SheetError(
            f"The rows have more than the limit of {workbooks.MOST_COLUMNS:,} columns."
        )
    header = [plain_cell(key) for key in keys] or [*NEEDED, games or ""]

    def cells(row: dict[Any, Any]) -> list[str]:
        # Under None, csv.DictReader lists the cells past the last heading.
        more = row[None] if isinstance(row.get(None), list) else []
        return [plain_cell(value) for value in (*map(row.get, keys), *more)]

    with _refusing():
        return scorer.sheet(enumerate([header, *map(cells, mappings)], start=1), is_csv=True)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except SheetError:
        raise
    except BrokenRow as error:
        raise refusal([Problem(error.row, error.cause)]) from None
    except BidWhistError as error:
        raise SheetError(str(error)) from None


class _Scorer:
    def __init__(self, rules: HouseRules, teams: Iterable[str] | None, games: str | None) -> None:
        self._blank = Scoreboard(rules=rules)
        self._roster = Roster(None if teams is None else Teams(teams))
        self._games = None if games is None else instance(games, str, "games")
        self._problems: list[Problem] = []
        self._doubts: list[str] = []

    def sheet(self, rows: Iterator[Row], *, is_csv: bool) -> ScoreSheet:
        roster, found = self._roster, list(self._found(rows, is_csv))
        if not (roster.given or roster.met):
            raise refusal(self._problems) if self._problems else SheetError(_NO_HANDS)
        if len(roster.met) == 1:
            found = [with_unmet_team(each, roster) for each in found]
        elif roster.met and look_alike(*roster.met.values()):
            self._doubt_the_names(found)
        steps = self._steps(found)
        if self._problems:
            raise refusal(self._problems)
        return sheet_with(roster.teams().names, self._blank.rules, steps, tuple(self._doubts))

    def _found(self, rows: Iterator[Row], is_csv: bool) -> Iterator[Found]:
        number, header = next(rows)
        try:
            columns = columns_in(header, self._games)
            if columns.teams and not self._roster.given:
                self._roster.given = Teams(columns.teams)
        except BidWhistError as error:
            raise BrokenRow(number, str(error)) from None
        self._doubts += [f"row {number}: {doubt}" for doubt in columns.doubts]
        reader = RowReader(columns, self._roster, self._blank.rules, self._games, is_csv)
        try:
            for number, cells in rows:
                try:
                    if any(cells):
                        yield reader.read(number, cells)
                except BidWhistError as error:
                    self._refuse(number, str(error))
                if reader.columns is not columns:
                    if reader.columns.is_plain and not (columns.is_plain or reader.has_hands):
                        self._problems.clear()  # What looked like a header was part of the title.
                    columns = reader.columns
        except BrokenRow as error:
            self._refuse(error.row, error.cause)

    def _refuse(self, row: int, message: str) -> None:
        self._problems.append(Problem(row, message))
        if len(self._problems) > MOST_LISTED:
            raise refusal(self._problems)

    def _doubt_the_names(self, found: list[Found]) -> None:
        first, second = self._roster.met.values()
        row = next(each.row for each in found if self._roster.find(each.team) == second)
        self._doubts.append(
            f"row {row}: {quote(second)} and {quote(first)} look like one team, but are scored as "
            f"two. If they are one, spell them alike. Or {NAME_BOTH}."
        )

    def _steps(self, found: list[Found]) -> Steps:
        roster, teams, steps = self._roster, self._roster.teams(), None
        marks = _marks(found)
        is_marked, current, ended = len(set(marks)) > 1, "", set[str]()
        found.reverse()  # To let go of each row as it is scored.
        for mark in marks:
            each = found.pop()
            try:
                entries, doubts = [each.entry] if each.entry else [], list(each.doubts)
                if each.renege or each.penalty or each.marks:
                    entries, doubts = settled(each, roster, self._blank.rules)
                if not entries:
                    self._doubts += [f"row {each.row}: {doubt}" for doubt in doubts]
                    continue
                # A penalty goes with its hand, into the game that the hand starts.
                opens = mark != current if is_marked else starts_by_itself(steps, entries[-1])
                if opens and is_marked:
                    if mark in ended:
                        doubts.append(
                            f"Game {quote(mark)} has been marked before, so this is scored as "
                            "another game. If it is the same one, put its rows together."
                        )
                    ended.add(current := mark)
                for entry in entries:
                    opens = opens or (not is_marked and starts_by_itself(steps, entry))
                    written = Written(entry, opens, each.row, tuple(doubts))
                    steps, opens, doubts = with_step(steps, written, self._blank, teams), False, []
            except BidWhistError as error:
                self._refuse(each.row, str(error))
        return steps


_NO_HANDS = "It has a header, but no hands."


def _marks(found: list[Found]) -> list[str]:
    """Give each row its game's mark. Rows above a first mark of 2 or more are an earlier game."""
    first = next((each.game for each in found if each.game), "")
    mark = "" if first.isdigit() and first not in ("0", "1") else first
    return [mark := each.game or mark for each in found]
