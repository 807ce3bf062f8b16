"""What scorekeepers write in a cell."""

import functools
import re

from bidwhist._basics.typewriter import as_typewritten

from ._verdicts import VERDICTS

_DITTO = {"ditto", '"', "''", "\N{DITTO MARK}", "same", "same as above"}
_NOTHING = {"", "-", "--", "---", "n/a", "na", "nil", "none", "nobody", "no one", "no renege"}
_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "1", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}"), True),
    **dict.fromkeys(("no", "n", "false", "0", "\N{BALLOT X}", "\N{HEAVY BALLOT X}"), False),
}
_MARKS = {**VERDICTS, "made it": True, "m": True, "s": False, "won": True, "lost": False}

_MARKED = re.compile(r"(.+?)[ ,(-]*(?<![a-z])(made|set)\)?")


def plain(cell: str) -> str:
    return " ".join(as_typewritten(cell[:1000]).casefold().split()).rstrip(".!")


def is_ditto(cell: str) -> bool:
    return len(cell) < 20 and _is_ditto(cell)


@functools.lru_cache(maxsize=1024)  # It is asked of every cell.
def _is_ditto(cell: str) -> bool:
    return plain(cell) in _DITTO


def is_blank(cell: str) -> bool:
    return plain(cell) in _NOTHING


def yes_or_no(cell: str) -> bool | None:
    return _YES_OR_NO.get(plain(cell))


def says_made(cell: str, column: str) -> bool | None:
    """Read a mark under "result" or "made", or under "set", where yes means the opposite."""
    if (is_yes := yes_or_no(cell)) is not None:
        return is_yes != (column == "set")
    return _MARKS.get(plain(cell))


def without_mark(cell: str) -> tuple[str, bool | None]:
    """Split "7 (made)" into the rest, and whether it says made."""
    found = _MARKED.fullmatch(plain(cell)) if len(cell) < 100 else None
    return (found[1], VERDICTS[found[2]]) if found else (cell, None)
