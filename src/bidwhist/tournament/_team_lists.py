"""The list of teams, as typed or as pasted from a spreadsheet."""

import itertools
import os
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from bidwhist import BidWhistError
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.spreadsheets import Cells, Merged, heading
from bidwhist._basics.wording import quote

from ._tables import Refusal, refusing

Row = tuple[int, list[str]]

_HEADING = re.compile(r"(team[ _-]?)?names?|teams?|pairs?")
_MOST_LINES = 2000

_NO_TEAM = re.compile(r"```\w*|sep=.?|# .*", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\t\n])"[^"\t]*"(?![^\t\n,;])')
_MARK = re.compile(r"(?:([0-9]{1,4})[.)\t]|[-*\N{BULLET}])\s*(?=\S)")


def read_teams(path: str | os.PathLike[str] | BinaryIO) -> tuple[str, ...]:
    """Read the names in a text file or a workbook: one to a line, or under the heading Team.

    If it cannot tell whether a line is a team, it raises `TournamentError`.
    """
    with refusing(Refusal.BAD_FILE):
        data = files.read_any(path)
        rows = _filled(_under_heading(data)) or _without_heading(_one_column(data))
        for number, cells in rows:
            if fault := _fault_in(cells):
                raise BidWhistError(f"line {number}: {fault}")
    return tuple(" ".join(name.split()) for _, [name] in rows)


def _columns(cells: Iterable[str]) -> list[int]:
    """Find the teams' column. Beside one called Team, a Name is a person's."""
    words = [heading(cell.strip().replace("\t", "|")) for cell in cells]  # A tab is no space.
    found = [place for place, word in enumerate(words) if _HEADING.fullmatch(word)]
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


def _check_is_a_title(above: list[Row], number: int, cell: str, most: int) -> None:
    """Lines above a heading are a title if a blank line sets them off, or there are few enough."""
    if len(above) > most and (above[-1][0] == number - 1 or len(above) > 3):
        raise BidWhistError(
            f"line {number}: {quote(cell)} may be a heading, or part of the list. If the lines "
            "above it are a title, delete them. If they are teams, move the heading to the top."
        )


def _under_heading(data: bytes) -> Iterator[Row]:
    """Yield the teams' column of a table that has other columns too."""
    above: list[Row] = []
    try:
        rows = spreadsheets.rows_in(data, lambda cells: () if _columns(cells) else ["Team"])
        while not _columns((row := next(rows)).cells.values()):
            above.append((row.number, []))
    except (BidWhistError, StopIteration):
        return
    if len(header := row.cells) == 1:
        return
    place, headings = _teams_column(header), set(map(heading, header.values()))
    _check_is_a_title(above, row.number, header[place], most=1)
    if not (first := next(rows, None)):
        raise BidWhistError(f"line {row.number}: There are no names under {quote(header[place])}.")
    for number, cells, _ in itertools.chain([first], rows):
        if len(headings & set(map(heading, cells.values()))) > 1 and _columns(cells.values()):
            place = _teams_column(cells)  # The header again, perhaps in another order.
        elif place in cells and not isinstance(cells[place], Merged):
            is_a_sum = _TOTAL.fullmatch(cells[place]) and re.search(r"\d", "".join(cells.values()))
            yield number, [] if is_a_sum or cells[place] == "```" else [cells[place]]


def _one_column(data: bytes) -> list[Row]:
    if workbooks.is_workbook(data):
        found = spreadsheets.rows_in(data, lambda cells: () if any(cells) else ["Team"])
        rows = _filled((number, list(cells.values())) for number, cells, _ in found)
    else:
        rows = _filled(_lines(files.decode(data)))
    rows = [(number, [*filter(None, cells)]) for number, cells in rows]
    return [row for row in rows if not _NO_TEAM.fullmatch(row[1][0])]


def _without_heading(rows: list[Row]) -> list[Row]:
    for place, (number, [cell, *others]) in enumerate(rows):
        if others or not _columns([cell]):
            continue
        if (
            "team" in cell.casefold()
            or cell.endswith(":")
            or (not place and heading(cell) != "pairs")
        ):
            _check_is_a_title(rows[:place], number, cell, most=0)
            return _unmarked(rows[place + 1 :])
        if not place:
            why = "If it is a heading, write Teams. If it is a team, put Teams above it."
            raise BidWhistError(f"line {number}: {quote(cell)} may be a heading, or a team. {why}")
    gaps = [place for place in range(1, len(rows)) if rows[place][0] - rows[place - 1][0] > 1]
    names = [cells[0] for _, cells in rows]
    if gaps == [1] and len(rows) > 2 and " " in names[0]:
        why = "If it is a title, start it with '# '. If it is a team, close the gap below it."
        raise BidWhistError(f"line {rows[0][0]}: {quote(names[0])} may be a title. {why}")
    if names and all(re.search(r"[,;](\S| *[0-9(])", name) for name in names):
        raise BidWhistError(
            "Every line seems to have columns. Put the heading Team over the names."
        )
    return _unmarked(rows)


def _fault_in(cells: list[str]) -> str | None:
    if spreadsheets.NOT_WORKED_OUT in cells:
        return "It has a formula that was never worked out. Open it in a spreadsheet and save it."
    if len(cells) > 1:
        why = "Give the names alone, or put the heading Team over their column."
        return f"It has both {quote(cells[0])} and {quote(cells[1])}. {why}"
    if spreadsheets.is_error(cells[0]):
        return f"{quote(cells[0])} is a spreadsheet's error. Put the name in its place."
    if _TOTAL.fullmatch(cells[0]):
        return f"{quote(cells[0])} may not be a team. Delete the line, or give it a longer name."
    return None
