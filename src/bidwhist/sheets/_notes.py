"""What a row may hold outside its columns: a game's label, a total, or something misplaced."""

import re
from collections.abc import Iterable

from bidwhist._basics.numerals import whole_number_in
from bidwhist._values.cards import SUIT_NAMES
from bidwhist._values.kinds import KIND_NAMES
from bidwhist._values.terms import number_named

from ._cells import plain

_NUMBERS = {
    word: str(number)
    for words in ("i ii iii iv v vi vii viii ix x", "first second third fourth fifth sixth")
    for number, word in enumerate(words.split(), start=1)
}
_LABEL = re.compile(
    r"\W*(?:game\W*(?:no\W*)?([a-z]+|[0-9]+)|([a-z]+|[0-9]+)(?:st|nd|rd|th)? game)"
    r"\W*?(?: ?[-(:,].*)?"
)
_TOTAL = re.compile(r"totals?\b|^(final|final score|score|sum):?$|\b(winners?|wins?|won)\b")
_INFRACTION = re.compile(r"reneg|forfeit|conced|penalt|^[^0-9]+ [-+][0-9]+( \(.*)?$")
_STARTS_WITH_A_COUNT = re.compile(r"[0-9]{1,2}(?![-/:.0-9])")  # As no date or time does.

# A bid starts with its number, then a kind or a suit.
_TERMS = "|".join(re.escape(name).replace(r"\ ", " ?") for name in (*KIND_NAMES, *SUIT_NAMES))
_TERM = rf"(in )?({_TERMS})(?![^\W\d])"
_A_BID = re.compile(rf"(?<![^\s,;(])([1-7]|one|two|three|four|five|six|seven)[- ]?{_TERM}")
_A_HAND = re.compile(rf"(?<![^\s,;])[1-7][- ]?(?=[a-z]){_TERM}\D{{0,30}}[0-9](?! ?{_TERM})")


def game_labelled(cell: str) -> str | None:
    """Read "Game 2", "2nd game" or "game two (rematch)" as "2". "Game 2 total" ends one."""
    if (
        "game" not in cell.lower()
        or is_a_total(cell)
        or not (found := _LABEL.fullmatch(plain(cell)))
    ):
        return None
    word = found[1] or found[2]
    number = number_named(word)
    return _NUMBERS.get(word) if number is None else str(number)


def game_numbered(cell: str) -> str | None:
    """Read a cell of the game column, so that 2, 2.0 and Game 2 are one mark."""
    number = whole_number_in(cell)
    return game_labelled(cell) if number is None else str(number)


def is_a_total(cell: str) -> bool:
    return _TOTAL.search(plain(cell)) is not None


def is_a_count(cell: str) -> bool:
    is_a_number = whole_number_in(cell) is not None or number_named(plain(cell)) is not None
    return is_a_number or _STARTS_WITH_A_COUNT.match(cell) is not None


def infractions_in(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if _INFRACTION.search(cell[:300].lower())]


def holds_a_bid(cells: list[str]) -> bool:
    return _A_BID.search(", ".join(map(plain, cells))) is not None


def holds_a_hand(cells: list[str]) -> bool:
    """Say whether there is a bid, and a number after it."""
    return _A_HAND.search(", ".join(cells).lower()) is not None
