"""Rows of cells, however a spreadsheet or a person saved them."""

import csv
import io
import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from . import files, workbooks
from .errors import BidWhistError
from .typewriter import as_typewritten
from .wording import listed, printable, quote

Row = tuple[int, list[str]]  # Its number counts from the top, as a spreadsheet shows it.
Lacking = Callable[[list[str]], Sequence[str]]  # The columns that keep a row from being the header.

LARGEST = 16 * files.MEBIBYTE

_DELIMITERS = ",;\t"
_ROWS_TO_SEARCH, _HEADER_LENGTH, _TALLEST_HEADER = 1000, 20_000, 20

# An apostrophe in front keeps a spreadsheet from running these. Text that already looks guarded
# gets another, so that taking one off always gives back what was written.
_FORMULA = re.compile(r"'*[-=+@]")


class BrokenRow(BidWhistError):
    """A row that cannot be cut into cells, so that nothing after it can be trusted."""

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row, self.cause = row, cause

    def __str__(self) -> str:
        return f"row {self.row}: {self.cause}"


def heading(cell: str) -> str:
    return " ".join(as_typewritten(cell[:200]).split()).strip(" :").casefold()


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with open(os.fspath(path), "rb") as file:
        return files.read_limited(file, LARGEST)


def rows_in(data: bytes, lacking: Lacking) -> Iterator[Row]:
    """Give the header of a CSV file or a workbook, and each row below it. A title is skipped."""
    is_workbook = workbooks.is_workbook(data)
    rows = _workbook_rows(data, lacking) if is_workbook else _csv_rows(files.decode(data), lacking)
    return ((number, [plain_cell(cell) for cell in cells]) for number, cells in rows)


def plain_cell(value: object) -> str:
    """Give a cell's text, where None and pandas' missing values are blank."""
    if not isinstance(value, str):
        return "" if str(value) in ("None", "nan", "NaT", "<NA>") else str(value).removesuffix(".0")
    text = value.strip()
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def write(path: str | os.PathLike[str], rows: Iterable[Sequence[str | int | None]]) -> None:
    """Replace a file with these rows, as a workbook or as CSV by its name. Text stays text."""
    suffix = Path(path).suffix.lower()
    if suffix == ".xlsx":
        data = workbooks.written([_guarded(cell, "'") for cell in row] for row in rows)
    elif suffix not in ("", ".csv", ".tsv", ".txt"):
        raise BidWhistError(f"Cannot write a {quote(suffix)} file. End its name in .csv or .xlsx.")
    else:
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",")
        writer.writerows([_guarded(cell) for cell in row] for row in rows)
        data = text.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the mark.
    if len(data) > LARGEST:
        raise BidWhistError("The file would be too large to read again.")
    files.write_atomically(path, data)


def _guarded(cell: str | int | None, start: str = "") -> str | int | None:
    needs_it = isinstance(cell, str) and cell.startswith(start) and _FORMULA.match(cell)
    return f"'{cell}" if needs_it else cell


def _no_header(lacking: Lacking, nearest: Sequence[str]) -> BidWhistError:
    return BidWhistError(
        f"It needs a header row with the columns {listed(lacking([]))}, separated by commas, "
        f"semicolons or tabs. The nearest row has no column called just {listed(nearest, 'or')}."
    )


def _workbook_rows(data: bytes, lacking: Lacking) -> Iterator[tuple[int, Sequence[object]]]:
    nearest, filled, spare = lacking([]), {}, []
    for title, tab in workbooks.tabs_in(data):
        rows = ((number, cells) for number, cells in enumerate(tab, start=1) if cells)
        for header in itertools.islice(rows, _ROWS_TO_SEARCH):
            if absent := lacking([plain_cell(cell) for cell in header[1]]):
                nearest = min(nearest, absent, key=len)
            elif first := next(rows, None):
                filled[title] = itertools.chain([header, first], rows)
                break
            else:  # A tab with only its headings holds nothing that could be lost.
                spare = [header]
    if len(filled) > 1:
        raise BidWhistError(
            f"The tabs {listed(map(quote, list(filled)[:5]))} could each be the one to read. "
            "Put their rows on one tab, or save the one that you want as CSV."
        )
    if not (filled or spare):
        raise _no_header(lacking, nearest)
    return next(iter(filled.values()), iter(spare))


def _cells(lines: Iterable[str], delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    padding = re.compile(f'" +(?=[{re.escape(delimiter)}\n]|$)')
    unpadded = (padding.sub('"', line) for line in lines)
    return csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _find_header(lines: Iterator[str], lacking: Lacking) -> tuple[int, list[str], str]:
    """Give the header's row number, its lines and its delimiter."""
    delimiters, nearest, seen = _DELIMITERS, lacking([]), list[str]()
    for line in itertools.islice(lines, _ROWS_TO_SEARCH):
        if declared := re.match(r'"?sep=([^\w "\n])', line, re.IGNORECASE):
            delimiters = declared[1] + _DELIMITERS
        seen.append(line)
        # A heading may hold a line break, so the header may have begun some lines ago.
        for height, delimiter in itertools.product(_heights(seen), delimiters):
            start = [each[:_HEADER_LENGTH] for each in seen[-height:]]
            if not (absent := lacking(next(_cells(start, delimiter, strict=False)))):
                return _count_rows(seen[:-height], delimiter) + 1, seen[-height:], delimiter
            nearest = min(nearest, absent, key=len)
    raise _no_header(lacking, nearest)


def _heights(lines: list[str]) -> list[int]:
    """Count the lines of the last row, if the last line closes a quote, and then allow just one."""
    odd = [line.count('"') % 2 for line in reversed(lines[-_TALLEST_HEADER:])]
    return [odd.index(1, 1) + 1, 1] if odd[0] and any(odd[1:]) else [1]


def _count_rows(lines: list[str], delimiter: str) -> int:
    """Count a quoted cell with line breaks as one row. Freely typed text has a row to a line."""
    try:
        return sum(1 for _ in _cells(lines, delimiter, strict=True))
    except csv.Error:
        return len(lines)


def _csv_rows(text: str, lacking: Lacking) -> Iterator[tuple[int, Sequence[object]]]:
    lines = io.StringIO(text)
    number, header, delimiter = _find_header(lines, lacking)
    try:
        # Strictly from here on: a stray quote would otherwise swallow the rows after it.
        for cells in _cells(itertools.chain(header, lines), delimiter, strict=True):
            yield number, cells
            number += 1
    except csv.Error as error:
        cause = (
            f"A quotation mark is out of place, or a cell is too long ({printable(str(error))})."
        )
        raise BrokenRow(number, cause) from None
