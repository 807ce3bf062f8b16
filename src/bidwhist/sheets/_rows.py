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

from . import _cells, _notes
from ._columns import NEEDED, Columns, columns_in, lacking
from ._entry import NEW_GAME, Entry, hand
from ._roster import Roster
from ._saying import nameless_entry, without_a_hand

_MARK_COLUMNS, _NAME_COLUMNS = ("result", "set"), ("team", "renege")

Under = dict[str, str]  # A row's filled cells, by column.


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
        self.columns, self._roster, self._rules = columns, roster, rules
        self._games, self._is_csv = games, is_csv
        self._above: Under = {}
        self._unread: set[str] = set()
        # A long sheet repeats itself, and can share its entries.
        self._hand = functools.lru_cache(maxsize=4096)(self._read_hand)

    @property
    def has_hands(self) -> bool:
        return bool(self._above)

    def read(self, number: int, cells: list[str]) -> Found:
        under = {
            column: cell
            for column, place in self.columns.places.items()
            if place < len(cells) and (cell := cells[place])
        }
        doubts = list(self._repeat_dittos(under))
        team, bid, books = (under.get(column, "") for column in NEEDED)
        if "direction" in under and whole_number_in(bid) is not None:
            bid = f"{whole_number_in(bid)} {under['direction']}"
        entry: Entry | None
        try:
            entry, marks = self._hand(team, bid, books)
        except BidWhistError:
            entry, marks = self._line(under), ()
            if entry is None and not self._is_a_note(cells, under, doubts):
                raise
            if entry is None and any(_nameless(cell) == NEW_GAME for cell in cells):
                entry = NEW_GAME
        else:
            self._check_not_cut(cells)
            self._above |= under
            marks += tuple(self._marks(under, doubts))
        renege, penalty = under.get("renege", ""), under.get("penalty", "")
        game = self._game(cells, under, entry)
        if entry is None or len(cells) > len(NEEDED):
            doubts += self._unscored_notes(cells, under, entry)
        return Found(number, entry, game, team, renege, penalty, marks, tuple(doubts))

    def _repeat_dittos(self, under: Under) -> Iterator[str]:
        for column, cell in under.items():
            if _cells.is_ditto(cell) and not (column in _NAME_COLUMNS and self._roster.has(cell)):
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
        taken = ALL_BOOKS if _cells.plain(books) == "boston" else books_in(books)
        # The name comes last, so that only a real hand can bring in a team.
        played = hand(team, bid, taken, None, self._rules)
        entry = Entry("hand", self._roster.called(team), played.bid, played.books)
        return entry, tuple(mark for mark in (one_mark, other) if mark is not None)

    def _marks(self, under: Under, doubts: list[str]) -> Iterator[bool]:
        for column in _MARK_COLUMNS:
            if column in under and not _cells.is_blank(cell := under[column]):
                if (made := _cells.says_made(cell, column)) is not None:
                    yield made
                elif column not in self._unread:
                    self._unread.add(column)
                    doubts.append(
                        f"{quote(cell)} does not say made or set, so it and others like it are "
                        "not checked against the books. Write made or set, or rename the column."
                    )

    def _filled(self, under: Under) -> list[str]:
        """Give the team, the bid and the books, where a dash is none unless it is a name."""
        cells = (under.get(column, "") for column in NEEDED)
        return [
            "" if _cells.is_blank(each) and not self._roster.has(each) else each for each in cells
        ]

    def _line(self, under: Under) -> Entry | None:
        team, bid, books = self._filled(under)
        if not (said := " ".join(f"{bid} {'' if books == '0' else books}".split())):
            return None if self._roster.has(team) else _nameless(team)
        if team and len(said) <= LONGEST_TEXT and without_a_hand(team, said):
            return without_a_hand(self._roster.called(team), said)
        return _nameless(said)

    def _is_a_note(self, cells: list[str], under: Under, doubts: list[str]) -> bool:
        """Say whether a row holds no part of a hand. A header or a total scores nothing at all."""
        team, *rest = self._filled(under)
        if not lacking(cells):  # The header again, as at the top of a page.
            self.columns = columns_in(cells, self._games)
        elif _notes.holds_a_bid(cells):
            doubts.append("A bid outside the bid column is not scored. If it is a hand, move it.")
            return not (any(rest) or _notes.holds_a_hand(cells))
        elif not any(
            _notes.is_a_total(cell) and not self._roster.has(cell)
            for cell in cells[: max(self.columns.places[column] for column in NEEDED) + 1]
        ):
            is_part = (self._roster.has(team) and any(rest)) or all([team, *rest])
            return bool(self._label(cells)) or not (is_part or any(map(_notes.is_a_count, rest)))
        for column in ("renege", "penalty"):
            under.pop(column, None)
        return True

    def _game(self, cells: list[str], under: Under, entry: Entry | None) -> str:
        if mark := "game" in under and _notes.game_numbered(under["game"]):
            return mark
        if entry and "game" in under and not _cells.is_blank(under["game"]):
            return _cells.plain(under["game"])
        return "" if entry and "game" in self.columns.places else self._label(cells)

    def _label(self, cells: list[str]) -> str:
        if "game" not in (whole := " ".join(filter(None, cells))).lower():
            return ""
        names = {self.columns.places.get(column) for column in _NAME_COLUMNS}
        free = (c for n, c in enumerate(cells) if n not in names or not self._roster.has(c))
        return next(filter(None, map(_notes.game_labelled, [*free, whole])), "")

    def _unscored_notes(self, cells: list[str], under: Under, entry: Entry | None) -> list[str]:
        """Warn of a renege, a penalty or a forfeit that is only mentioned."""
        is_scored = entry and entry.kind in ("adjustment", "forfeit")
        if is_scored or "renege" in under or "penalty" in under:
            return []
        notes = [cell for cell in _notes.infractions_in(cells) if not self._roster.has(cell)]
        if not notes or not lacking(cells):
            return []
        return [
            f"{quote(notes[0])} is taken for a note, and is not scored. To score it, use a renege "
            "or penalty column, or put the team under team and the rest under bid."
        ]

    def _check_not_cut(self, cells: list[str]) -> None:
        """A note past the last column is harmless, but a stray separator may have cut a cell."""
        places, width = self.columns.places, self.columns.width
        if self._is_csv and any(cells[width:]):
            after_books = "".join(cells[places["books"] + 1 :][:1])
            if width - 1 in (places["team"], places["bid"]) or after_books.isdigit():
                raise BidWhistError(
                    "It has more cells than the header. Quote a cell that has a separator."
                )


def _nameless(cell: str) -> Entry | None:
    return nameless_entry(_cells.plain(cell)[:100]) if cell and not cell.isdigit() else None
