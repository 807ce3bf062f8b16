"""The few SVG elements that the pictures are made of.

There are no ids, classes or style sheets, since those would be shared with the whole page.
"""

import html
import itertools
import unicodedata
from collections.abc import Iterator

from bidwhist._basics.wording import printable

INK, GREY, RED, GOLD = "#1d2330", "#66706b", "#c4202f", "#f4c95d"
PAPER, EDGE, WHITE = "#fffdf7", "#98a09b", "#ffffff"
FELT, DARK_FELT, PALE_FELT = "#1b6b4a", "#0e3d2b", "#c6e3d4"

_FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif"
_SMALLEST = 0.75  # Of its size, before text is cut short instead of shrunk.


class Picture(str):
    """An SVG document. It is a string, and a notebook shows it as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def picture(width: int, height: int, title: str, description: str, *parts: str) -> Picture:
    alternative = [element("title", escaped(title))]
    if description:
        alternative.append(element("desc", escaped(description)))
    return Picture(
        element(
            "svg",
            "\n".join(["", *alternative, *filter(None, parts), ""]),
            xmlns="http://www.w3.org/2000/svg",
            role="img",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            font_family=_FONTS,
            direction="ltr",
            style="max-width:100%;block-size:auto",  # CairoSVG draws nothing at height:auto.
        )
    )


def escaped(words: str) -> str:
    """Make any string safe as XML text, in ASCII so that no file's encoding can spoil it."""
    return html.escape(printable(words)).encode("ascii", "xmlcharrefreplace").decode()


def element(tag: str, /, *children: str, **attributes: str | float) -> str:
    """Write an element. Users' text may come only through `escaped`, and only as a child."""
    written = "".join(
        f' {name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def at(x: float, y: float, *children: str, scale: float = 1) -> str:
    scaling = "" if scale == 1 else f" scale({scale:g})"
    return element("g", *children, transform=f"translate({x:g} {y:g}){scaling}")


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def text(
    x: float,
    y: float,
    words: object,
    size: float,
    fill: str,
    *,
    anchor: str = "middle",
    bold: bool = False,
    room: float | None = None,
) -> str:
    """Write one line. If it is wider than ``room``, it is shrunk a little and then cut short."""
    line = str(words)
    if room is not None and _ems(line) * size > room:
        size = max(room / _ems(line), size * _SMALLEST)
        line = shortened(line, room / size)
    weight = {"font_weight": "bold"} if bold else {}
    return element(
        "text", escaped(line), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **weight
    )


def shortened(line: str, ems: float) -> str:
    if _ems(line) <= ems + 0.01:
        return line
    fitting = sum(end <= ems - 1 for end in itertools.accumulate(map(_width, line)))
    return line[:fitting].rstrip() + "\N{HORIZONTAL ELLIPSIS}"


def wrapped(sentence: str, ems: float) -> Iterator[str]:
    line, *words = sentence.split()
    for word in words:
        if _ems(f"{line} {word}") > ems:
            yield line
            line = word
        else:
            line += f" {word}"
    yield line


def _ems(line: str) -> float:
    """Guess a line's width, on the wide side: only the reader's browser knows the font."""
    return sum(map(_width, line))


def _width(char: str) -> float:
    if char in " .,:;'!|ijlI":
        return 0.3
    if char in "-frt()":
        return 0.4
    if char in "mwMW@%" or unicodedata.east_asian_width(char) in "WF":
        return 1.0 if char.isalpha() else 1.25
    if not char.isascii():
        return 0.8
    return 0.76 if char.isupper() or char == "&" else 0.6
