"""From a file's rows to entries, with what is doubtful or wrong in each.

A row with a team, a bid and books is a hand. Any other is tried as a line without a hand, such as
"all pass". What is left is a note, unless it holds part of a hand.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from bidwhist import BidWhistError, HouseRules
from bidwhist._basics.numerals import whole_number_in
from bidwhist._basics.wording import listed, quote
from bidwhist._rules.results import books_in
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.text import LONGEST_TEXT

from . import _cells
from ._columns import NEEDED, Columns, columns_in, lacking
from ._entry import NEW_GAME, Entry, hand
from ._roster import Roster
from ._saying import nameless_entry, without_a_hand

_MARK_COLUMNS = ("result", "set")


class Found(NamedTuple):
    """What a row holds. Its renege and its penalty wait until both teams are known."""

    row: int
    entry: Entry | None
    game: str = ""
    team: str = ""
    renege: str = ""
    penalty: str = ""
    marks: tuple[bool, ...] = ()
    doubts: tuple[str, ...] = ()


class RowReader:
    def __init__(
        self, columns: Columns, roster: Roster, rules: HouseRules, games: str | None, is_csv: bool
    ) -> None:
        self._columns, self._roster, self._rules = columns, roster, rules
        self._games, self._is_csv = games, is_csv
        self._above: dict[str, str] = {}
        self._unread: set[str] = set()
        # A long sheet repeats itself, and can share its entries.
        self._hand = functools.lru_cache(maxsize=4096)(self._read_hand)
        self._is_ditto = functools.lru_cache(maxsize=4096)(_cells.is_ditto)

    def read(self, number: int, cells: list[str]) -> Found | None:
        under = {
            column: cell
            for column, place in self._columns.places.items()
            if place < len(cells) and (cell := cells[place])
        }
        doubts = tuple(self._repeat_dittos(under))
        team, bid, books = (under.get(column, "") for column in NEEDED)
        if "direction" in under and whole_number_in(bid) is not None:
            bid = f"{whole_number_in(bid)} {under['direction']}"
        try:
            entry, marks = self._hand(team, bid, books)
        except BidWhistError:
            if not lacking(cells):  # The header again, as at the top of a page.
                self._columns = columns_in(cells, self._games)
                return None
            if found := self._other_than_a_hand(number, cells, under):
                return self._with_notes_heard(found, cells)
            raise
        self._check_not_cut(cells)
        self._above |= under
        for column in _MARK_COLUMNS:
            if column in under and not _cells.is_blank(cell := under[column]):
                if (made := _cells.says_made(cell, column)) is not None:
                    marks += (made,)
                elif column not in self._unread:
                    self._unread.add(column)
                    doubts += (
                        f"{quote(cell)} does not say made or set, so it and others like it are "
                        "not checked against the books. Write made or set, or rename the column.",
                    )
        found = self._found(number, entry, under, marks, doubts)
        return self._with_notes_heard(found, cells) if len(cells) > len(NEEDED) else found

    def _with_notes_heard(self, found: Found, cells: list[str]) -> Found:
        """Warn of a renege, a penalty or a forfeit that is only mentioned."""
        is_entered = found.entry and found.entry.kind in ("adjustment", "forfeit")
        if is_entered or found.renege or found.penalty or not _cells.infraction_in(cells):
            return found
        if note := _cells.infraction_in(cell for cell in cells if not self._roster.has(cell)):
            doubt = (
                f"{quote(note)} is taken for a note, and is not scored. To score it, use a renege "
                "or penalty column, or a row with the team, and forfeit under bid."
            )
            return found._replace(doubts=(*found.doubts, doubt))
        return found

    def _found(
        self,
        number: int,
        entry: Entry | None,
        under: dict[str, str],
        marks: tuple[bool, ...] = (),
        doubts: tuple[str, ...] = (),
    ) -> Found:
        game, team, renege, penalty = (
            under.get(column, "") for column in ("game", "team", "renege", "penalty")
        )
        game = game and ("" if _cells.is_blank(game) else _cells.game_marked(game))
        return Found(number, entry, game, team, renege, penalty, marks, doubts)

    def _repeat_dittos(self, under: dict[str, str]) -> Iterator[str]:
        for column, cell in under.items():
            if self._is_ditto(cell) and not (column == "team" and self._roster.has(cell)):
                if column in self._above:
                    under[column] = self._above[column]
                elif column == "team":
                    yield f"{quote(cell)} has no team above it, so it is taken for a name."

    def _read_hand(self, team: str, bid: str, books: str) -> tuple[Entry, tuple[bool, ...]]:
        cells = dict(zip(NEEDED, (team, bid, books), strict=True))
        if absent := [column for column, cell in cells.items() if not cell]:
            raise BidWhistError(
                f"It has nothing under {listed(absent)}. A hand needs a team, a bid and books, "
                "each in its own column."
            )
        (bid, one_mark), (books, other) = _cells.without_mark(bid), _cells.without_mark(books)
        if (number := whole_number_in(bid)) is not None:
            bid = str(number)  # A spreadsheet takes a bare bid for a number, and may write 4.0.
        # The name comes last, so that only a real hand can bring in a team.
        taken = ALL_BOOKS if _cells.plain(books) == "boston" else books_in(books)
        played = hand(team, bid, taken, None, self._rules)
        entry = Entry("hand", self._roster.called(team), played.bid, played.books)
        return entry, tuple(mark for mark in (one_mark, other) if mark is not None)

    def _other_than_a_hand(
        self, number: int, cells: list[str], under: dict[str, str]
    ) -> Found | None:
        filled = {key: cell for key, cell in under.items() if not _cells.is_blank(cell)}
        if self._roster.has(under.get("team", "")):  # Whatever it is called.
            filled["team"] = under["team"]
        team, bid, books = (filled.get(column, "") for column in NEEDED)
        if entry := self._line(team, bid, "" if books == "0" else books):
            return self._found(number, entry, filled)
        has_a_bid = _cells.holds_a_bid(cells)
        if ((bid or books) and has_a_bid) or _cells.holds_a_hand(cells):
            return None
        if has_a_bid:
            doubt = "A bid outside the bid column is not scored. If it is a hand, move it."
            return self._found(number, None, filled, doubts=(doubt,))
        if not self._roster.has(team) and any(map(_cells.is_a_total, cells)):
            return Found(number, None)
        label = next(filter(None, map(_cells.game_labelled, cells)), "")
        rest = [cell for cell in (bid, books) if cell and not _cells.game_labelled(cell)]
        # Words alone in one column are a note. With a team or a number, they are a broken hand.
        if rest and (team or len(rest) > 1 or whole_number_in(rest[0]) is not None):
            return None
        is_new_game = any(_nameless(cell) == NEW_GAME for cell in cells if cell)
        found = self._found(number, NEW_GAME if is_new_game else None, filled)
        return found._replace(game=found.game or label)

    def _line(self, team: str, *rest: str) -> Entry | None:
        said = " ".join(" ".join(rest).split())
        if not said:
            return None if self._roster.has(team) else _nameless(team)
        if entry := _nameless(said):
            return entry
        if team and len(said) <= LONGEST_TEXT and without_a_hand(team, said):
            return without_a_hand(self._roster.called(team), said)
        return None

    def _check_not_cut(self, cells: list[str]) -> None:
        """A note past the last column is harmless, but a stray separator may have cut a cell."""
        places, width = self._columns.places, self._columns.width
        if self._is_csv and any(cells[width:]):
            after_books = "".join(cells[places["books"] + 1 :][:1])
            if width - 1 in (places["team"], places["bid"]) or after_books.isdigit():
                raise BidWhistError(
                    "It has more cells than the header. Quote a cell that has a separator."
                )


def _nameless(cell: str) -> Entry | None:
    return nameless_entry(_cells.plain(cell)[:100])
