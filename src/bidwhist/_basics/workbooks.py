"""Excel workbooks, through openpyxl. It is an extra, so it is imported only when one turns up."""

import importlib.util
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .errors import BidWhistError
from .files import MEBIBYTE
from .wording import printable, quote

_LARGEST_UNPACKED = 64 * MEBIBYTE
_MOST_ROWS, MOST_COLUMNS = 2**20, 2000  # A cell far away would be padded out to, blank by blank.


def is_workbook(data: bytes) -> bool:
    """Know a workbook, old or new, by its first bytes."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def tabs_in(data: bytes) -> Iterator[tuple[str, Iterator[Sequence[object]]]]:
    """Give each visible tab's title and rows. A formula gives the value that was saved with it."""
    import zipfile

    with _reading():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > _LARGEST_UNPACKED:
        raise BidWhistError(
            f"It unpacks to more than the limit of {_LARGEST_UNPACKED // MEBIBYTE} MiB. "
            "Save it as CSV."
        )
    _check_installed()
    import openpyxl

    with _reading(), warnings.catch_warnings(action="ignore"):  # They are about styles.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    return ((tab.title, _rows(tab)) for tab in book.worksheets if tab.sheet_state == "visible")


def written(rows: Iterable[Sequence[str | int | None]]) -> bytes:
    _check_installed()
    import openpyxl
    from openpyxl.utils.exceptions import IllegalCharacterError

    book = openpyxl.Workbook()
    tab, widths = book.worksheets[0], dict[str, int]()
    for number, row in enumerate(rows, start=1):
        for place, value in enumerate(row, start=1):
            try:
                cell: Any = tab.cell(number, place, value)
            except IllegalCharacterError:
                message = f"A workbook cannot hold {quote(value)}. Write CSV instead."
                raise BidWhistError(message) from None
            if isinstance(value, str):
                cell.data_type = "s"  # Or one that starts with = would be a formula.
            widths[cell.column_letter] = max(widths.get(cell.column_letter, 0), len(str(value)))
    for letter, width in widths.items():
        tab.column_dimensions[letter].width = min(width, 60) + 3
    book.save(data := io.BytesIO())
    return data.getvalue()


def _rows(tab: Any) -> Iterator[Sequence[object]]:
    tab.reset_dimensions()  # Programs often save the wrong ones.
    with _reading():
        for number, cells in enumerate(tab.iter_rows(values_only=True), start=1):
            if number > _MOST_ROWS or len(cells) > MOST_COLUMNS:
                raise BidWhistError(
                    f"It has cells past the limit of {_MOST_ROWS:,} rows and "
                    f"{MOST_COLUMNS:,} columns. Save it as CSV."
                )
            yield cells if cells.count(None) < len(cells) else ()


def _check_installed() -> None:
    if importlib.util.find_spec("openpyxl") is None:
        raise BidWhistError(
            'A workbook needs openpyxl, which comes with: pip install "bidwhist[xlsx]", or '
            'from a clone, pip install ".[xlsx]". '
            "CSV needs nothing more."
        )


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except BidWhistError:
        raise
    except Exception as error:  # A damaged file can fail in the zip, the XML or any cell.
        raise BidWhistError(
            f"It is not an .xlsx workbook that can be read ({printable(str(error)[:100])}). "
            "Save it as CSV or as .xlsx, with no password."
        ) from error
