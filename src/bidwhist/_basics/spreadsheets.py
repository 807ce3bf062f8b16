"""Rows of cells, however a spreadsheet or a person saved them."""

import csv
import io
import itertools
import os
import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from . import files, workbooks
from .errors import BidWhistError
from .typed import plain_text
from .wording import listed, printable, quote

Cells = dict[int, str]  # Only the filled ones, by column from 0, in order.
Lacking = Callable[[Iterable[str]], Sequence[str]]  # The columns that a row lacks to be a header.

NOT_WORKED_OUT = workbooks.NOT_WORKED_OUT

_DELIMITERS = ",;\t"
_ROWS_TO_SEARCH, _HEADER_LENGTH, _TALLEST_HEADER = 1000, 20_000, 20
_MOST_MERGED = 500_000

# An apostrophe in front keeps a spreadsheet from running these. Text that already looks guarded
# gets another, so that taking one off always gives back what was written.
_FORMULA = re.compile(r"['\s]*+[-=+@]")
_DECLARED = re.compile(r'"?sep=([^\w "\n]|$)', re.IGNORECASE)
_ERROR = re.compile(  # By name, since a team may be called #WINNING!
    r"#(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!"
    rf"|#N/A|#NAME\?|#GETTING_DATA|Err:[0-9]{{3}}|{NOT_WORKED_OUT}"
)


class Row(NamedTuple):
    number: int  # From the top, as a spreadsheet shows it.
    cells: Cells
    width: int  # The fields in a CSV row, empty ones included. In a workbook, 0.


class Merged(str):
    """A cell's value where it shows again, in a later row of a range that is merged downwards."""


class BrokenRow(BidWhistError):
    """A row that cannot be cut into cells, so that nothing after it can be trusted."""

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row, self.cause = row, cause

    def __str__(self) -> str:
        return f"row {self.row}: {self.cause}"


def heading(cell: str) -> str:
    return " ".join(plain_text(cell[:200]).split()).strip(" :").casefold()


def rows_in(data: bytes, lacking: Lacking) -> Iterator[Row]:
    """Yield each row that has a filled cell, from a CSV file or the tab that has a header."""
    if workbooks.is_workbook(data):
        return _workbook_rows(data, lacking)
    return _csv_rows(files.decode(data), lacking)


def is_error(cell: str) -> bool:
    return _ERROR.fullmatch(cell) is not None


def check_worked_out(cell: str) -> None:
    if cell == NOT_WORKED_OUT:
        raise BidWhistError(
            "It has a formula that was never worked out. Open it in a spreadsheet and save it."
        )


def plain_cell(value: object) -> str:
    """Return a cell's text, where None and pandas' missing values are blank."""
    if not isinstance(value, str):
        return "" if str(value) in ("None", "nan", "NaT", "<NA>") else str(value).removesuffix(".0")
    text = value.strip()
    return text[1:].lstrip() if text.startswith("'") and _FORMULA.match(text) else text


def write(path: str | os.PathLike[str], rows: Iterable[Sequence[str | int | None]]) -> None:
    """Replace a file with these rows, as a workbook or as CSV by its name. Text stays text."""
    suffix = Path(path).suffix.lower()
    if suffix == ".xlsx":
        data = workbooks.written([[_guarded(cell, "'") for cell in row] for row in rows])
    elif suffix not in ("", ".csv", ".tsv", ".txt"):
        raise BidWhistError(f"Cannot write a {quote(suffix)} file. End its name in .csv or .xlsx.")
    else:
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",")
        writer.writerows([_guarded(cell) for cell in row] for row in rows)
        if "\0" in text.getvalue():
            raise BidWhistError("CSV cannot hold the character '\\x00'. Write .xlsx instead.")
        data = text.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the mark.
    if len(data) > files.LARGEST:
        raise BidWhistError("The file would be too large to read again.")
    files.write_atomically(path, data)


def _guarded(cell: str | int | None, start: str = "") -> str | int | None:
    needs_it = isinstance(cell, str) and cell.lstrip().startswith(start) and _FORMULA.match(cell)
    return f"'{cell}" if needs_it else cell


def _no_header(lacking: Lacking, nearest: Sequence[str]) -> BidWhistError:
    return BidWhistError(
        f"It needs a header row with the columns {listed(lacking([]))}, separated by commas, "
        f"semicolons or tabs. The nearest row has no column called just {listed(nearest, 'or')}."
    )


def _filled(cells: Iterable[tuple[int, str]]) -> Cells:
    return {  # Only a guarded cell pays for a call.
        place: plain_cell(text) if "'" in text else text
        for place, cell in cells
        if (text := cell.strip())
    }


def _as_shown(tab: workbooks.Tab) -> Iterator[Row]:
    """Return a merged range's value to each row beside it, in place of anything that it hides."""
    below, count = sorted(tab.merged, reverse=True), 0
    beside: list[tuple[int, int, int, str]] = []  # Each range's left, right, bottom and value.
    for number, saved in tab.rows:
        cells, own = _filled(saved.items()), {}
        while below and below[-1][0] <= number:
            top, left, bottom, right = below.pop()
            if top == number and left in cells:
                own[left] = cells[left]
            beside.append((left, right, bottom, Merged(own.get(left, ""))))
        if beside := sorted(each for each in beside if each[2] >= number):
            if (count := count + len(beside)) > _MOST_MERGED:
                raise BidWhistError(f"It has over {_MOST_MERGED:,} merged cells. Unmerge them.")
            for place, text in cells.items():
                if not (after := bisect(beside, (place + 1,))) or beside[after - 1][1] < place:
                    own[place] = text
            shown = {left: text for left, _, _, text in beside if text} | own
            cells = dict(sorted(shown.items())) if own else {}
        if cells:
            yield Row(number, cells, 0)


def _workbook_rows(data: bytes, lacking: Lacking) -> Iterator[Row]:
    nearest, filled, spare = lacking([]), {}, []
    for tab in workbooks.tabs_in(data):
        rows, seen = _as_shown(tab), []
        for row in itertools.islice(rows, _ROWS_TO_SEARCH):
            seen.append(row)
            if absent := lacking(row.cells.values()):
                nearest = min(nearest, absent, key=len)
            elif first := next(rows, None):
                filled[tab.title] = itertools.chain(seen, [first], rows)
                break
            else:  # A tab with only its headings holds nothing that could be lost.
                spare = seen
    if len(filled) > 1:
        raise BidWhistError(
            f"The tabs {listed(map(quote, list(filled)[:5]))} could each be the one to read. "
            "Put their rows on one tab, or save the one that you want as CSV."
        )
    if not (filled or spare):
        raise _no_header(lacking, nearest)
    return next(iter(filled.values()), iter(spare))


def _cells(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    if '" ' in text:  # The csv module takes no padding after a quoted cell.
        ends = re.escape(delimiter) + "\n"
        text = re.sub(f'(?<![^{ends}])( *+"(?:[^"]++|"")*+")(?: ++(?![^{ends}]))?', r"\1", text)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _find_header(text: str, lacking: Lacking) -> tuple[list[str], str]:
    """Return the lines above the header, and its delimiter."""
    delimiters, nearest, seen = _DELIMITERS, lacking([]), list[str]()
    for line in itertools.islice(io.StringIO(text), _ROWS_TO_SEARCH):
        if declared := _DECLARED.match(line):
            delimiters = declared[1] + _DELIMITERS
        seen.append(line)
        # A heading may hold a line break, so the header may have begun some lines ago.
        for height, delimiter in itertools.product(_heights(seen), delimiters):
            start = "".join(each[:_HEADER_LENGTH] for each in seen[-height:])[: 5 * _HEADER_LENGTH]
            cells = _filled(enumerate(next(_cells(start, delimiter, strict=False))))
            if not (absent := lacking(cells.values())):
                return seen[:-height], delimiter
            nearest = min(nearest, absent, key=len)
    raise _no_header(lacking, nearest)


def _heights(lines: list[str]) -> list[int]:
    """Count the lines of the last row, if the last line closes a quote, and then allow just one."""
    odd = [line.count('"') % 2 for line in reversed(lines[-_TALLEST_HEADER:])]
    return [odd.index(1, 1) + 1, 1] if odd[0] and any(odd[1:]) else [1]


def _title_rows(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Take a quoted cell with line breaks as one row. Freely typed text has a row to a line."""
    lines = ["\n" if _DECLARED.match(line) else line for line in lines]
    try:
        yield from list(_cells("".join(lines), delimiter, strict=True))
    except csv.Error:
        yield from (next(_cells(line, delimiter, strict=False)) for line in lines)


def _csv_rows(text: str, lacking: Lacking) -> Iterator[Row]:
    (above, delimiter), number = _find_header(text, lacking), 1
    # Strictly from the header on: a stray quote would otherwise swallow the rows after it.
    table = _cells(text[sum(map(len, above)) :], delimiter, strict=True)
    try:
        for fields in itertools.chain(_title_rows(above, delimiter), table):
            if (width := len(fields)) > workbooks.MOST_COLUMNS or number > workbooks.MOST_ROWS:
                workbooks.check_reach(number, width)
                if "".join(fields[workbooks.MOST_COLUMNS :]).strip():
                    workbooks.check_reach(number, width, workbooks.MOST_COLUMNS)
            if any(fields) and (cells := _filled(enumerate(fields))):
                yield Row(number, cells, width)
            number += 1
    except csv.Error as error:
        cause = (
            f"A quotation mark is out of place, or a cell is too long ({printable(str(error))})."
        )
        raise BrokenRow(number, cause) from None
