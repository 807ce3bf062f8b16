"""Lists in columns, for a terminal or for a printer."""

import html
import os
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics import files
from bidwhist._basics.wording import printable

_DOCTYPE = '<!doctype html>\n<html lang="en" class="bidwhist">'
_STYLE = """
@page { margin: 15mm }
body { font: 12pt/1.25 system-ui, sans-serif; max-width: 48em; margin: auto; padding: 0 .5em }
body { color: black; background: white }
section + section { break-before: page }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
h1 { font-size: 18pt; margin: .5em 0 .2em }
th, td { padding: .25em .5em; text-align: left; border-bottom: .5pt solid gray }
th[scope] { font-size: 10pt; white-space: nowrap; border-bottom: 1.5pt solid black }
th[colspan] { padding: 0; border: none }
td, p { overflow-wrap: anywhere }
.number { text-align: right; white-space: nowrap; width: 1% }
"""


class Listing(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    note: str = ""

    def columns(self) -> list[tuple[bool, list[str]]]:
        """Give whether each is of numbers, and its heading and cells. An empty one is left out."""
        return [
            (any(isinstance(cell, int) for cell in cells), [printable(str(cell)) for cell in cells])
            for cells in zip(self.headings, *self.rows, strict=True)
            if any(cell != "" for cell in cells[1:])
        ]


def _width(text: str) -> int:
    marks = sum(unicodedata.category(char) in ("Mn", "Cf") for char in text)
    return len(text) - marks + sum(unicodedata.east_asian_width(char) in "WF" for char in text)


def _padded(is_numbers: bool, cells: list[str]) -> list[str]:
    widest = max(map(_width, cells))
    spaced = ((cell, " " * (widest - _width(cell))) for cell in cells)
    return [space + cell if is_numbers else cell + space for cell, space in spaced]


def as_text(listings: Sequence[Listing]) -> Iterator[str]:
    for place, listing in enumerate(listings):
        yield f"\n{listing.title}" if place else listing.title
        columns = (_padded(*column) for column in listing.columns())
        yield from ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
        if listing.note:
            yield printable(listing.note)


def _section(listing: Listing) -> Iterator[str]:
    columns = listing.columns()
    # Columns of names share the room evenly, or one long name would squeeze all the others.
    share = 90 // max(sum(not is_numbers for is_numbers, _ in columns), 1)
    kinds = [' class="number"' if each else f' style="width: {share}%"' for each, _ in columns]
    rows = list(zip(*(map(html.escape, cells) for _, cells in columns), strict=True))

    def row(cells: Sequence[str], tag: str, more: str = "") -> str:
        pairs = zip(kinds, cells, strict=True)
        return (
            "<tr>" + "".join(f"<{tag}{more}{kind}>{cell}</{tag}>" for kind, cell in pairs) + "</tr>"
        )

    # The title is in the head, so that every sheet of paper has it.
    yield "<section><table><thead>"
    yield f'<tr><th colspan="{len(columns) or 1}"><h1>{html.escape(listing.title)}</h1></th></tr>'
    yield from (row(cells, "th", ' scope="col"') for cells in rows[:1])
    yield "</thead><tbody>"
    yield from (row(cells, "td") for cells in rows[1:])
    yield "</tbody></table>"
    if listing.note:
        yield f"<p>{html.escape(printable(listing.note))}</p>"
    yield "</section>"


def write_html(path: str, listings: Sequence[Listing]) -> None:
    if not path.lower().endswith((".html", ".htm")):
        raise BidWhistError(f"{path}: A page's name must end in .html.")
    if os.path.isfile(path):
        with open(path, "rb") as file:
            if not _DOCTYPE.encode().startswith(file.read(len(_DOCTYPE))):
                raise BidWhistError(f"{path}: It is not a page that this wrote. Use another name.")
    lines = [
        _DOCTYPE,
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{html.escape(listings[0].title)}</title>",
        f"<style>{_STYLE}</style>",
        *(line for listing in listings for line in _section(listing)),
        "</html>\n",
    ]
    files.write_atomically(path, "\n".join(lines))
