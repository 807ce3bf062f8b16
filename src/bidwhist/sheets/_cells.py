"""What scorekeepers write in a cell."""

import re
from collections.abc import Iterable

from bidwhist._basics.numerals import whole_number_in
from bidwhist._basics.typewriter import as_typewritten
from bidwhist._values.kinds import KIND_NAMES
from bidwhist._values.terms import number_named

from ._verdicts import VERDICTS

_DITTO = {"ditto", '"', "''", "\N{DITTO MARK}", "same", "same as above"}
_NOTHING = {"", "-", "--", "---", "n/a", "none"}
_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "1", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}"), True),
    **dict.fromkeys(("no", "n", "false", "0", "\N{BALLOT X}", "\N{HEAVY BALLOT X}"), False),
}
_MARKS = {**VERDICTS, "made it": True, "m": True, "s": False, "won": True, "lost": False}

_MARKED = re.compile(r"(.+?)[ ,(-]*(?<![a-z])(made|set)\)?")
_GAME = re.compile(r"\W*game\W*(?:no\W*)?(\w+)\W*")
_TOTAL = re.compile(r"\b((sub)?totals?|sum|final|score|winners?)\b")
_INFRACTION = re.compile("reneg|forfeit|conced|penalt")
_KINDS = "|".join(re.escape(name).replace(r"\ ", " ?") for name in KIND_NAMES)
_KIND = rf"({_KINDS})(?![^\W\d])"
_A_BID = re.compile(rf"(?<![^\s,;(])([1-7]|one|two|three|four|five|six|seven)\W{{0,3}}{_KIND}")
_A_HAND = re.compile(rf"(?<![^\s,;])[1-7]\W?(?=[a-z]){_KIND}\D{{0,30}}[0-9]")


def plain(cell: str) -> str:
    return " ".join(as_typewritten(cell[:1000]).casefold().split()).rstrip(".!")


def is_ditto(cell: str) -> bool:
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


def game_labelled(cell: str) -> str | None:
    """Read "Game 2" or "game #two" as "2"."""
    found = _GAME.fullmatch(plain(cell))
    number = found and number_named(found[1])
    return None if number is None else str(number)


def game_marked(cell: str) -> str:
    """Read a cell of the game column, so that 2, 2.0 and Game 2 are one mark."""
    number = whole_number_in(cell)
    return game_labelled(cell) or (plain(cell) if number is None else str(number))


def is_a_total(cell: str) -> bool:
    return _TOTAL.search(plain(cell)) is not None


def infraction_in(cells: Iterable[str]) -> str | None:
    return next((cell for cell in cells if cell and _INFRACTION.search(cell.lower())), None)


def holds_a_bid(cells: list[str]) -> bool:
    return _A_BID.search(" ".join(map(plain, cells))) is not None


def holds_a_hand(cells: list[str]) -> bool:
    """Say whether there is a bid, and a number after it."""
    return _A_HAND.search(" ".join(cell.lower() for cell in cells)) is not None
