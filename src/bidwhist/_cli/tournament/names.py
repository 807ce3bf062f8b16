"""The list of teams, as typed or as pasted from a spreadsheet."""

import itertools
import re
from collections.abc import Iterator

from bidwhist import BidWhistError
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.spreadsheets import Row, heading
from bidwhist._basics.wording import quote

_HEADINGS = {"team", "teams", "team name", "team names", "name", "names", "pair", "pairs"}
_ENOUGH = 2000  # To see that there are too many.

_MARK = re.compile(r"(?:([0-9]{1,4})[.)\t]|[-*\N{BULLET}])\s*(?=\S)")


def _columns(cells: list[str]) -> list[int]:
    """Find the teams' column. Beside one called Team, a Name is a person's."""
    found = [place for place, cell in enumerate(cells) if heading(cell) in _HEADINGS]
    return [place for place in found if "team" in heading(cells[place])] or found


def _unmarked(rows: list[Row]) -> list[Row]:
    """Take off the bullets or the numbers 1, 2, 3 of a list, if every line has one."""
    marks = [_MARK.match("\t".join(cells)) for _, cells in rows]
    stripped = [
        (number, mark.string[mark.end() :].split("\t"))
        for count, ((number, _), mark) in enumerate(zip(rows, marks, strict=True), start=1)
        if mark and int(mark[1] or count) == count
    ]
    return stripped if len(stripped) == len(rows) else rows


def _lines(text: str) -> Iterator[Row]:
    """A comma is part of a name, as in 'Smith, Jones', unless it is left by an empty column."""
    for number, line in enumerate(text.split("\n"), start=1):
        cells = [cell.strip().strip(",;").strip() for cell in line.split("\t")]
        unquoted = (
            cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell
            for cell in cells
        )
        yield number, [spreadsheets.plain_cell(cell) for cell in unquoted]


def _filled(rows: Iterator[Row]) -> list[Row]:
    return list(itertools.islice((row for row in rows if any(row[1])), _ENOUGH))


def _under_heading(data: bytes) -> list[Row] | None:
    """Give the teams' column of a table that has other columns too."""
    try:
        rows = spreadsheets.rows_in(data, lambda cells: () if _columns(cells) else ["Team"])
        _, header = next(rows)
    except BidWhistError:
        return None
    if sum(map(bool, header)) == 1 or not (places := _columns(header)):
        return None
    if len(places) > 1:
        raise BidWhistError("More than one column could be the teams. Call just one of them Team.")
    return _filled((number, cells[places[0] : places[0] + 1]) for number, cells in rows)


def names_in(data: bytes) -> tuple[list[str], list[str]]:
    """Give the names, and a warning for what was left out."""
    if (rows := _under_heading(data)) is None:
        rows = _filled(
            spreadsheets.rows_in(data, lambda cells: () if any(cells) else ["Team"])
            if workbooks.is_workbook(data)
            else _lines(files.decode(data))
        )
    warnings = []
    rows = [(number, [cell for cell in cells if cell]) for number, cells in rows]
    for place, (number, cells) in enumerate(rows[:5]):
        if len(cells) == 1 and _columns(cells):
            above = ", and all above it," if place else ""
            warnings.append(f"line {number}: {quote(cells[0])}{above} is taken for a heading.")
            rows = rows[place + 1 :]
            break
    rows = _unmarked(rows)
    for number, cells in rows:
        if len(cells) > 1:
            raise BidWhistError(
                f"line {number}: It has both {quote(cells[0])} and {quote(cells[1])}. Give the "
                "names alone, or put the heading Team over their column."
            )
    return [" ".join(cells[0].split()) for _, cells in rows], warnings
