"""The rows of a score sheet, however a spreadsheet or a person saved it."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics.typewriter import as_typewritten
from bidwhist._basics.wording import listed

_COLUMNS = ("team", "bid", "books")
_DELIMITERS = ",;\t"
_LINES_TO_SEARCH, _HEADER_LENGTH = 1000, 20_000


class Row(NamedTuple):
    number: int  # Counted from the top of the file, as a spreadsheet shows it.
    team: str
    bid: str
    books: str


def _heading(cell: str) -> str:
    return as_typewritten(cell[:100]).strip(" \t:").casefold()


def _cells(lines: Iterable[str], delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    padding = re.compile(f'" +(?=[{re.escape(delimiter)}\n]|$)')
    unpadded = (padding.sub('"', line) for line in lines)
    return csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _find_header(lines: Iterator[str]) -> tuple[int, str, str]:
    """Skip any title. Give the header's row number, its line and its delimiter."""
    delimiters, nearest, title = _DELIMITERS, list(_COLUMNS), list[str]()
    for line in itertools.islice(lines, _LINES_TO_SEARCH):
        if declared := re.match(r'"?sep=([^\w "\n])', line, re.IGNORECASE):
            delimiters = declared[1] + _DELIMITERS
        start = line[:_HEADER_LENGTH]
        for delimiter in delimiters:
            cells = next(_cells([start], delimiter, strict=False))
            absent = [column for column in _COLUMNS if column not in map(_heading, cells)]
            if not absent:
                return _count_rows(title, delimiter) + 1, line, delimiter
            nearest = min(nearest, absent, key=len)
        title.append(start)
    raise BidWhistError(
        "It needs a header row with the columns team, bid and books, separated by commas, "
        f"semicolons or tabs. The nearest row has no column called just {listed(nearest, 'or')}."
    )


def _count_rows(lines: list[str], delimiter: str) -> int:
    """Count a quoted cell with line breaks as one row. Freely typed text has a row to a line."""
    try:
        return sum(1 for _ in _cells(lines, delimiter, strict=True))
    except csv.Error:
        return len(lines)


def _places(header: list[str]) -> list[int]:
    headings = [_heading(cell) for cell in header]
    for column in _COLUMNS:
        if (count := headings.count(column)) != 1:
            raise BidWhistError(f"The header needs one column called {column}, not {count}.")
    return [headings.index(column) for column in _COLUMNS]


def _wanted(cells: list[str], places: list[int], width: int) -> list[str]:
    """Give a row's team, bid and books, or nothing for an empty row or a repeated header."""
    wanted = [cells[place].strip() if place < len(cells) else "" for place in places]
    if tuple(map(_heading, wanted)) == _COLUMNS or not (any(wanted) or _looks_like_a_hand(cells)):
        return []
    if absent := [column for column, cell in zip(_COLUMNS, wanted, strict=True) if not cell]:
        advice = "Give each played hand a full row, and leave out totals and hands thrown in."
        raise BidWhistError(f"It has nothing under {listed(absent)}. {advice}")
    # A note past the last column is harmless, but a stray separator may have cut a cell in two.
    team, bid, books = places
    is_cut = width - 1 in (team, bid) or "".join(cells[books + 1 : books + 2]).strip().isdigit()
    if is_cut and any(cell.strip() for cell in cells[width:]):
        raise BidWhistError("It has more cells than the header. Quote a cell that has a separator.")
    return wanted


def _looks_like_a_hand(cells: list[str]) -> bool:
    """Tell a hand typed into the wrong column from a note, a date, or a row numbered ahead."""
    return re.search(r"(?<![^\s,;])[1-7]\W?[A-Za-z]\D{0,40}[0-9]", " ".join(cells)) is not None


def read_rows(text: str) -> Iterator[Row]:
    lines = io.StringIO(text)
    number, header_line, delimiter = _find_header(lines)
    # Strictly from here on: a stray quote would otherwise swallow the rows after it.
    rows = _cells(itertools.chain([header_line], lines), delimiter, strict=True)
    try:
        header = next(rows)
        places = _places(header)
        number += 1
        for cells in rows:
            if wanted := _wanted(cells, places, len(header)):
                yield Row(number, *wanted)
            number += 1
    except csv.Error as error:
        message = (
            f"row {number}: A quotation mark is out of place, or a cell is too long ({error})."
        )
        raise BidWhistError(message) from None
    except BidWhistError as error:
        raise BidWhistError(f"row {number}: {error}") from None
