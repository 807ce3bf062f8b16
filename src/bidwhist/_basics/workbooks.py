"""Excel workbooks. openpyxl is an extra, and slow to import, so it is imported only when needed.

It writes them, and knows their dates. The XML is read here, since its reader pads each row with
blanks, leaves out merged ranges, and takes a formula that was never worked out for a blank.
"""

import functools
import importlib.util
import io
import itertools
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from .errors import BidWhistError
from .files import MEBIBYTE
from .wording import printable

NOT_WORKED_OUT = "#NOT WORKED OUT"
MOST_ROWS, MOST_COLUMNS = 2**20, 2000

_LARGEST_UNPACKED, _CHUNK, _DEEPEST = 64 * MEBIBYTE, 2**16, 100
_WIDEST, _MOST_EMPTY = 2**14, 2_000_000  # Excel's last column is XFD, the 16,384th.
_OLD = b"\xd0\xcf\x11\xe0"
_DATE_FORMATS = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))  # Built in.
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)""")

# What XML cannot hold is spelt as in _x000D_, and so is the start of text that only looks so.
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


class Tab(NamedTuple):
    title: str
    rows: Iterator[tuple[int, dict[int, str]]]  # Each one's number, and its text by column from 0.
    merged: list[tuple[int, int, int, int]]  # Each range's top, left, bottom and right.


def is_workbook(data: bytes) -> bool:
    """Know a workbook, old or new, by its first bytes."""
    return data.startswith((b"PK\x03\x04", _OLD))


def check_reach(row: int, column: int, most: int = _WIDEST) -> None:
    if row > MOST_ROWS or column > most:
        raise BidWhistError(
            f"Row {row} is past the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns "
            f"({_WIDEST:,} with empty ones). Copy just the table to a new file."
        )


def tabs_in(data: bytes) -> Iterator[Tab]:
    """Return each visible tab. A formula gives the value that was saved with it."""
    with _reading():
        read = _unpacker(data)
        _check_installed()
        main = dict(_links(read, "").values())["officeDocument"]
        links, book = _links(read, main), [each[:2] for each in _elements(read(main))]
        tabs = [each for name, each in book if name == "sheet"]
        parts = [links[tab[key]] for tab in tabs for key in tab if key.endswith(":id")]
        if len(set(parts)) < len(parts):  # Or the limit on its size would bound nothing.
            raise ValueError("two tabs share their cells")
        values, empty = _Values(read, dict(links.values()), dict(book)), 0
        for tab, (kind, part) in zip(tabs, parts, strict=True):
            if kind == "worksheet" and tab.get("state", "visible") == "visible":
                if (empty := empty + (xml := read(part)).count(b"/>")) > _MOST_EMPTY:
                    raise BidWhistError(
                        f"It has more than the limit of {_MOST_EMPTY:,} empty cells. "
                        "Copy just the table to a new file."
                    )
                # The ranges come last. Looking ahead for them lets the rows be read as needed.
                tail = xml.replace(b"\0", b"").rpartition(b"sheetData>")[2]
                merged = [
                    (int(top), _column(left.decode()) - 1, int(bottom), _column(right.decode()) - 1)
                    for left, top, right, bottom in _MERGE.findall(tail)
                ]
                yield Tab(tab["name"], _rows(xml, values), merged)


def has_more_than_values(data: bytes) -> bool:
    """Say whether there is a formula, a comment, a link, a picture, or a second tab with cells."""
    import zipfile

    with _reading():
        read, names = _unpacker(data), zipfile.ZipFile(io.BytesIO(data)).namelist()
        tabs = [read(name) for name in names if re.search(r"worksheets/[^/]+\.xml$", name)]
    extras = [name for name in names if re.search("comment|drawing|media|chart|vba", name.lower())]
    filled = [tab for tab in tabs if re.search(rb"[<:](v|is|f)[ >]", tab)]
    return bool(extras or filled[1:] or any(re.search(rb"[<:](f|hyperlink)[ />]", n) for n in tabs))


def written(rows: Sequence[Sequence[str | int | None]]) -> bytes:
    _check_installed()
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook(write_only=True)
    tab = book.create_sheet("Sheet")

    def cell(value: str | int | None) -> object:
        if not isinstance(value, str):
            return value
        text = value.encode(errors="backslashreplace").decode()
        text = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
        if not text.startswith(("=", "#")):
            return text
        made = WriteOnlyCell(tab, text)
        made.data_type = "s"  # Or it would be a formula, or an error.
        return made

    for place, values in enumerate(itertools.zip_longest(*rows), start=1):
        width = min(max(len(str(value)) for value in set(values)), 60) + 3
        tab.column_dimensions[get_column_letter(place)].width = width
    tab.freeze_panes = "A2"
    for row in rows:
        tab.append([*map(cell, row)])
    book.save(data := io.BytesIO())
    return data.getvalue()


def _unpacker(data: bytes) -> Callable[[str], bytes]:
    import zipfile

    if data.startswith(_OLD):
        raise ValueError("it is an old .xls file, or has a password")
    packed = zipfile.ZipFile(io.BytesIO(data))
    if "META-INF/manifest.xml" in packed.namelist():
        raise ValueError("it is an OpenDocument file, such as .ods")
    if sum(part.file_size for part in packed.infolist()) > _LARGEST_UNPACKED:
        raise BidWhistError(
            f"It unpacks to more than the limit of {_LARGEST_UNPACKED // MEBIBYTE} MiB. "
            "Save it as CSV."
        )
    return lambda name: packed.open(name).read(_LARGEST_UNPACKED) if name else b""


def _elements(xml: bytes) -> Iterator[tuple[str, dict[str, str], str]]:
    """Return each element's name, attributes and text as it ends, and keep no tree."""
    from xml.parsers import expat

    opened, ended, text = list[dict[str, str]](), [], list[str]()

    def start(name: str, attributes: dict[str, str]) -> None:
        opened.append(attributes)
        text.clear()

    def end(name: str) -> None:
        ended.append((name.rpartition(":")[2], opened.pop(), "".join(text)))
        text.clear()

    def refuse(*_: object) -> None:
        raise ValueError("its XML could expand without end")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text.append, refuse
    for place in range(0, len(xml), _CHUNK):
        parser.Parse(xml[place : place + _CHUNK], place + _CHUNK >= len(xml))
        if len(opened) > _DEEPEST:
            refuse()
        yield from ended
        ended.clear()


def _links(read: Callable[[str], bytes], part: str) -> dict[str, tuple[str, str]]:
    """Return the kind and the name of each part that this one refers to."""
    folder, name = posixpath.split(part)
    return {
        link["Id"]: (
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link, _ in _elements(read(posixpath.join(folder, "_rels", f"{name}.rels")))
        if tag == "Relationship"
    }


def _texts(xml: bytes, whole: str) -> Iterator[tuple[str, dict[str, str], str | None, bool]]:
    """Yield each row, and each cell or shared string with its value and if it is a formula's."""
    runs, is_formula = list[str](), False
    for name, attributes, text in _elements(xml):
        if name in ("v", "t"):
            runs.append(text)
        elif name in (whole, "row"):
            if "_x" in (text := "".join(runs)):
                text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
                text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
            yield name, attributes, text if runs else None, is_formula
            runs, is_formula = [], False
        elif name == "f":
            is_formula = True
        elif name == "rPh":  # Its run only says how to pronounce the rest.
            runs.pop()
        elif name == "sheetData":  # Further on, a row is where a button is drawn.
            return


class _Values:
    """What the whole workbook says of its cells' values."""

    def __init__(
        self, read: Callable[[str], bytes], parts: dict[str, str], book: dict[str, dict[str, str]]
    ) -> None:
        # A program that cannot calculate saves any value, and asks the next one to do it.
        self._is_stale = book.get("calcPr", {}).get("fullCalcOnLoad") in ("1", "true")
        self._is_mac = book.get("workbookPr", {}).get("date1904") in ("1", "true")
        self._strings = [each[2] for each in _texts(read(parts.get("sharedStrings", "")), "si")]
        is_date, styles = dict.fromkeys(map(str, _DATE_FORMATS), True), list[bool]()
        for name, attributes, _ in _elements(read(parts.get("styles", ""))):
            if name == "numFmt":
                from openpyxl.styles.numbers import is_date_format

                is_date[attributes["numFmtId"]] = is_date_format(attributes["formatCode"][:255])
            elif name == "xf":
                styles.append(is_date.get(attributes.get("numFmtId", ""), False))
            elif name == "cellStyleXfs":  # Cells refer only to the list that follows this one.
                styles.clear()
        self._dated = {str(style) for style, is_dated in enumerate(styles) if is_dated}

    def shown(self, cell: dict[str, str], saved: str | None, is_formula: bool) -> str | None:
        kind = cell.get("t", "n")
        if is_formula and (self._is_stale or saved is None or not (saved or kind == "str")):
            return NOT_WORKED_OUT
        if not saved or kind not in ("n", "s", "b"):
            return saved
        if kind != "n":
            return self._strings[int(saved)] if kind == "s" else str(saved in ("1", "true"))
        if cell.get("s", "0") not in self._dated:
            return saved if saved.isdigit() else str(float(saved)).removesuffix(".0")
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        try:
            return str(from_excel(float(saved), MAC_EPOCH if self._is_mac else WINDOWS_EPOCH))
        except (OverflowError, ValueError):
            return "#VALUE!"


def _rows(xml: bytes, values: _Values) -> Iterator[tuple[int, dict[int, str]]]:
    number, column, cells = 0, 0, dict[int, str]()
    with _reading():
        for name, attributes, saved, is_formula in _texts(xml, "c"):
            last, place = (number, column), attributes.get("r")
            if name == "row":
                number, column = int(float(place)) if place else number + 1, 0
                check_reach(number, max(cells, default=0) + 1, MOST_COLUMNS)
                if cells:
                    yield number, cells
                    cells = {}
            else:
                letters = place and place.rstrip("0123456789")
                column = _column(letters) if letters else column + 1
                check_reach(number + 1, column)
                if text := values.shown(attributes, saved, is_formula):
                    cells[column - 1] = text
            if (number, column) <= last:
                raise ValueError("its cells are out of order")


@functools.lru_cache(maxsize=_WIDEST)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters, re.IGNORECASE):
        raise ValueError(f"{letters[:9]} is not a column")
    return sum(26**place * (int(letter, 36) - 9) for place, letter in enumerate(letters[::-1]))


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
