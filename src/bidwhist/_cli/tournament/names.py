"""The list of teams, as typed or as pasted from a spreadsheet."""

import itertools
import re
from collections.abc import Iterable, Iterator

from bidwhist import BidWhistError
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.spreadsheets import Cells, Merged, heading
from bidwhist._basics.wording import quote

from ..files import at

Row = tuple[int, list[str]]

_HEADINGS = {"team", "teams", "team name", "team names", "name", "names", "pair", "pairs"}
_TALLEST_TITLE = 5  # Lines, with the heading.
_MOST_LINES = 2000

_NO_TEAM = re.compile(r"```\w*|sep=.?|# .*|(grand )?totals?:?", re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\t\n])"[^"\t]*"(?![^\t\n,;])')
_MARK = re.compile(r"(?:([0-9]{1,4})[.)\t]|[-*\N{BULLET}])\s*(?=\S)")


def _columns(cells: Iterable[str]) -> list[int]:
    """Find the teams' column. Beside one called Team, a Name is a person's."""
    words = [heading(cell.strip().replace("\t", "|")) for cell in cells]  # A tab is no space.
    found = [place for place, word in enumerate(words) if word in _HEADINGS]
    return [place for place in found if "team" in words[place]] or found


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
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", " "), text)  # A cell of two lines.
    for number, line in enumerate(text.split("\n"), start=1):
        if not line:
            continue
        workbooks.check_reach(number, sum(map(line.count, "\t,;")) + 1)
        cells = [cell.strip().strip(",;").strip() for cell in line.split("\t")]
        unquoted = (
            cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell
            for cell in cells
        )
        yield number, [spreadsheets.plain_cell(cell) for cell in unquoted]


def _filled(rows: Iterator[Row]) -> list[Row]:
    filled = list(itertools.islice((row for row in rows if any(row[1])), _MOST_LINES + 1))
    if len(filled) > _MOST_LINES:
        raise BidWhistError(f"It has over {_MOST_LINES:,} lines, for at most 1,000 teams.")
    return filled


def _teams_column(header: Cells) -> int:
    if len(places := _columns(header.values())) > 1:
        raise BidWhistError("More than one column could be the teams. Call just one of them Team.")
    return list(header)[places[0]]


def _under_heading(data: bytes) -> Iterator[Row]:
    """Give the teams' column, with its heading, of a table that has other columns too."""
    try:
        rows = spreadsheets.rows_in(data, lambda cells: () if _columns(cells) else ["Team"])
        top, header, _ = next(row for row in rows if _columns(row.cells.values()))
    except (BidWhistError, StopIteration):
        return
    if len(header) == 1:
        return
    place, headings = _teams_column(header), set(map(heading, header.values()))
    yield top, [header[place]]
    for number, cells, _ in rows:
        if len(headings & set(map(heading, cells.values()))) > 1 and _columns(cells.values()):
            place = _teams_column(cells)  # The header again, perhaps in another order.
        elif place in cells and not isinstance(cells[place], Merged):
            yield number, [cells[place]]


def _rows(data: bytes) -> list[Row]:
    if rows := _filled(_under_heading(data)):
        return rows
    if workbooks.is_workbook(data):
        found = spreadsheets.rows_in(data, lambda cells: () if any(cells) else ["Team"])
        return _filled((number, list(cells.values())) for number, cells, _ in found)
    return _filled(_lines(files.decode(data)))


def _check(cells: list[str]) -> None:
    for cell in filter(spreadsheets.is_error, cells):
        spreadsheets.check_worked_out(cell)
        raise BidWhistError(f"{quote(cell)} is a spreadsheet's error. Put the name in its place.")
    if len(cells) > 1:
        raise BidWhistError(
            f"It has both {quote(cells[0])} and {quote(cells[1])}. Give the names alone, or put "
            "the heading Team over their column."
        )


def _doubts(rows: list[Row]) -> Iterator[str]:
    """Say what has been taken for a name, but may not be one."""
    gaps = [place for place in range(1, len(rows)) if rows[place][0] - rows[place - 1][0] > 1]
    again = "delete the new tournament, mend the list and start again."
    if gaps in ([1], [2]):
        number, [name] = rows[0]
        yield f"line {number}: {quote(name)} is taken for a team. If it is a title, {again}"
    if rows and all(re.search("[,;]", name) for _, [name] in rows):
        yield f"Each whole line is taken for a name. If the list has other columns, {again}"


def names_in(data: bytes) -> tuple[list[str], list[str]]:
    """Give the names, and warnings of what was left out or is doubtful."""
    rows = [(number, [cell for cell in cells if cell]) for number, cells in _rows(data)]
    headings = (n for n, cells in rows[:_TALLEST_TITLE] if len(cells) == 1 and _columns(cells))
    top = next(headings, 0)
    left_out = {n: cells[0] for n, cells in rows if n <= top or _NO_TEAM.fullmatch(cells[0])}
    rows = _unmarked([row for row in rows if row[0] not in left_out])
    for number, cells in rows:
        with at(f"line {number}"):
            _check(cells)
    warnings = [
        f"line {n}: {quote(text)} is not taken for a team"
        + (", nor is anything above it." if n == top > 1 else ".")
        for n, text in left_out.items()
    ]
    return [" ".join(name.split()) for _, [name] in rows], [*warnings, *_doubts(rows)]
