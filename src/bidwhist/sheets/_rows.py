"""Reading a score sheet's rows. Each filled cell is read, kept to be checked, or only a note."""

import functools
import operator
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from bidwhist import BidWhistError, HouseRules
from bidwhist._basics.spreadsheets import BrokenRow, Cells, Merged, Row, check_worked_out, is_error
from bidwhist._basics.wording import listed, quote

from . import _cells
from ._cells import TOTAL_WORDS, WINNER_WORDS, game_labelled, says_no, says_nothing, spelt
from ._columns import BIDDERS, DEFENDERS, NEEDED, Columns, Tally, has_no_bearing, lacking
from ._entries import NEW_GAME, Entry, adjustment
from ._lines import nameless_entry, without_a_hand
from ._teams import PRONOUNS, Teams, look_alike, team_key

NAME_BOTH = "name both teams, with --teams or teams="

_MOST_KEPT = 4096  # A long sheet repeats itself, so what has been read is kept.
_OF_THE_BID = ("bid", "direction", "kind", "trump", "no trump")
# What a number counts, under a heading that more often has a mark.
_NUMBERED = {"result": "points", "made": "books", "set": "books"}
_EVENING_WORDS = {"grand", "overall", "evening", "night", "match", "games"}
_SUMMARY_WORDS = {
    "game",
    "points",
    "books",
    "the",
    "is",
    "it",
    "s",
    "are",
    "by",
    "of",
    "for",
    "to",
}.union(TOTAL_WORDS, WINNER_WORDS, _EVENING_WORDS)
_NO_NAMES = {*_cells.MARKS, *_cells.YES, *_cells.NO, *WINNER_WORDS, *PRONOUNS, BIDDERS, DEFENDERS}
_A_COUNT = re.compile(r"(total )?(hands|bids|bostons|sets)( won| played| made)?:?")
_NUMBER = r"(?<![0-9])-?[0-9]{1,9}"
_BOTH_SCORES = re.compile(rf"({_NUMBER}) ?(?:[-:/,]|to) ?({_NUMBER})")

Figure = tuple[Tally, int]
Headed = tuple[Row, Columns | None]


class Summary(NamedTuple):
    """Text that says nothing but totals, or who won."""

    numbers: tuple[tuple[str | None, int], ...]  # Each with its team, if that is named.
    winner: str | None
    game: str
    is_of_evening: bool


@attrs.define
class Found:
    """What a row says."""

    row: int
    team: str | None = None
    entry: Entry | None = None  # A hand's books are as written.
    is_exact: bool = True  # Not if they are a bare number, which may be over six.
    game: str = ""
    hand: str = ""
    penalty: Entry | None = None
    marks: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    winners: tuple[str, ...] = ()
    summary: Summary | None = None
    may_be_uncounted: bool = False


_FIELDS = operator.attrgetter(*[field.name for field in attrs.fields(Found)[1:]])


def under_headers(rows: Iterable[Row], games: str | None, given: Teams | None) -> Iterator[Headed]:
    """Yield each row with the header above it, and with its ditto marks filled in."""
    columns, above, header_row = None, Cells(), 0
    for row in rows:
        number, cells, width = row
        team, bid, books = columns.needed_in(cells) if columns else ("", "", "")
        is_header = not books.isdigit() and not lacking(cells.values())
        if columns and number == header_row + 1 and (both := _with_subheader(columns, cells)):
            cells, is_header = both, True
        if is_header:
            try:
                columns = Columns(cells, width, games)
                given = given or (Teams(columns.written_for) if columns.written_for else None)
            except BidWhistError as error:
                raise BrokenRow(number, str(error)) from None
            cells = {place: cell for place, cell in cells.items() if game_labelled(cell)}
            above, header_row = {}, number
        elif type(bid or books) is Merged and all(type(n) is Merged for n in (team, books) if n):
            cells = {n: cell for n, cell in cells.items() if not isinstance(cell, Merged)}
        elif bid or books:
            if not _cells.DITTO.isdisjoint(map(spelt, cells.values())):
                for place, cell in cells.items():
                    if spelt(cell) in _cells.DITTO and not (given and given.called(cell)):
                        cells[place] = above.get(place, cell)
            above.update(cells if team and books else ())
        yield (row if cells is row.cells else Row(number, cells, width)), columns


def _with_subheader(columns: Columns, cells: Cells) -> Cells | None:
    """Know We and They, side by side under the one heading Score."""
    over = columns.cells.get(first := min(cells), "")
    is_a_pair = [*cells] == [first, first + 1] and first + 1 not in columns.cells
    is_words = _cells.points_in(cells[first]) is None
    if is_a_pair and is_words and spelt(over) in {*TOTAL_WORDS, "points"}:
        return columns.cells | {place: f"{cell} {over}" for place, cell in cells.items()}
    return None


def _line(team: str, bid: str, books: str = "") -> Entry | None:
    """Read a row that is no hand, such as "all pass", or a team and "forfeit"."""
    said = " ".join(f"{bid} {'' if books == '0' else books}".split())[:1000]
    return (without_a_hand(team, said) if team else None) or nameless_entry(said)


def names_in(rows: Iterable[Headed]) -> dict[str, int]:
    """Find the first two teams, each with the row that first names it, or 0 if a column does."""
    met: dict[str, tuple[str, int]] = {}
    headers: dict[Columns, None] = {}

    def meet(cell: str, row: int) -> None:
        if len(met) < 2 and _cells.could_be_a_name(cell):
            met.setdefault(team_key(cell), (" ".join(cell.split()), row))

    for (number, cells, _), columns in rows:
        if columns is None:
            continue
        if columns.written_for:
            return dict.fromkeys(columns.written_for, 0)
        headers[columns] = None
        team, bid, books = columns.needed_in(cells)
        with suppress(BidWhistError):  # It is refused when its row is read.
            is_hand = books and re.search(r"(?<![0-9])[1-7](?![0-9])", spelt(bid))
            if (is_hand and not (bid.isdigit() and _A_COUNT.fullmatch(spelt(team)))) or (
                (line := _line(team, bid, books)) and line.team
            ):
                meet(team, number)
                for place in sorted(cells.keys() & columns.roles.keys()):
                    role, words = columns.roles[place], spelt(cells[place]).split() or [""]
                    if role == "opponent" and not words[0].isdigit():
                        meet(cells[place], 0)
                    elif role in ("winner", "loser") and _NO_NAMES.isdisjoint(words):
                        meet(re.sub(r" [0-9]+ ?- ?-?[0-9]+$", "", cells[place]), number)
        if len(met) == 2:
            break
    for columns in headers if met else ():
        named = [name for name, _ in met.values()]
        checks = columns.checks(teams_of(named), named).values()
        headed = [each.name for each in checks if isinstance(each, Tally) and each.team]
        for name in headed:
            if not look_alike(name[:100], named[0]):
                meet(name[:100], 0)
        if {*named} <= {*headed} and len(named) == 2:
            return dict.fromkeys(named, 0)
    return dict(met.values())


def teams_of(names: list[str]) -> Teams:
    """Add a name for a team that the file never mentions."""
    stand_in = "The Others" if team_key(names[0]) == "opponents" else "Opponents"
    return Teams([*names, stand_in][:2])


class RowReader:
    def __init__(self, teams: Teams, named: list[str], is_given: bool, rules: HouseRules) -> None:
        self._teams, self._named, self._is_given, self._rules = teams, named, is_given, rules
        self._last_bidders: str | None = None
        self._by_text = {spelt(name): name for name in named if re.search(r"[^\W\d]", spelt(name))}
        names = sorted(map(re.escape, self._by_text), key=len, reverse=True)
        self._a_name = re.compile(rf"(?<!\w)({'|'.join(names) or '(?!)'})(?!\w)")
        self._read_before: dict[object, tuple[Any, ...]] = {}
        cached = functools.lru_cache(maxsize=_MOST_KEPT)
        self._find = cached(teams.find if is_given else teams.called)
        self._hand, self._summary = cached(self._hand_in), cached(self._summary_in)
        self._checks = cached(lambda columns: columns.checks(teams, named))

    def read(self, row: Row, columns: Columns | None) -> Found:
        """Read a row, unless it is a hand that says just what one above did."""
        key = columns, *row.cells, *row.cells.values()
        if (known := self._read_before.get(key)) and Merged not in map(type, key):
            found = Found(row.number, *known)
        elif (found := self._read(row, columns)).entry and len(self._read_before) < _MOST_KEPT:
            self._read_before[key] = _FIELDS(found)
        self._last_bidders = found.team
        return found

    def _read(self, row: Row, columns: Columns | None) -> Found:
        found, notes = Found(row.number), dict(row.cells)
        if columns is None:
            text = _joined(notes.values())
            if (len(notes) >= len(NEEDED) or self._a_name.match(text)) and _cells.A_HAND.search(
                text
            ):
                raise BidWhistError("It is a hand, above the header. Check the headings above it.")
            return found
        checks = self._checks(columns)
        under = {role: notes.pop(n) for role, n in columns.places.items() if n in notes}
        checked = [(checks[n], notes.pop(n)) for n in row.cells if n in checks]
        for cell in under.values():
            check_worked_out(cell)
        team, bid, books = columns.needed_in(row.cells)
        found.team = self._find(team)
        team = "" if says_nothing(team) and not found.team else team
        bid = "" if says_nothing(bid) else bid
        books = "" if says_nothing(books) else books
        line = None if bid[:1].isdigit() else _line(team, bid, books)
        if line := line or (None if bid or books or found.team else _line("", team)):
            found.entry = attrs.evolve(line, team=line.team and self._team(team))
        elif _A_COUNT.fullmatch(spelt(team)) and not _cells.A_BID.match(spelt(bid)):
            return found  # It follows from the hands, and changes no score.
        elif team and bid and books and not self._is_a_total(team, bid, books):
            terms = tuple(each for each in checked if each[0] in _OF_THE_BID)
            found.entry, found.is_exact, found.marks = self._hand(team, bid, books, terms)
            found.hand = spelt(hand) if (hand := under.get("hand", ""))[-1:].isdigit() else ""
            self._check_is_whole(found, row, columns, bid)
        else:
            notes = {n: c for n, c in row.cells.items() if not isinstance(checks.get(n), Tally)}
            self._read_other_row(found, [*notes.values()], team, bid, books)
        if not found.summary:
            found.game = self._game(found, under.get("game", ""), [*notes.values()], columns)
            self._read_infractions(found, under.get("renege", ""), under.get("penalty", ""))
        for check, cell in checked:
            self._check(found, check, cell)
        for note in notes.values():
            self._check_is_a_note(found, note)
        found.may_be_uncounted = bool(columns.written_for) and not found.figures
        return found

    def _is_a_total(self, team: str, bid: str, books: str) -> bool:
        return not (bid.isdigit() and self._find(team)) and bool(self._summary(team, bid, books))

    def _team(self, cell: str) -> str:
        if team := self._teams.named(cell) if self._is_given else self._find(cell):
            return team
        if team_key(cell) and _cells.could_be_a_name(cell):
            raise BidWhistError(
                f"{quote(cell)} is a third team. The sheet has {self._teams}. Spell each team in "
                f"one way or, to use seats, {NAME_BOTH}. For more teams, use a tournament."
            )
        raise BidWhistError(f"{quote(cell)} is not a team. Write the team's name, or {NAME_BOTH}.")

    def _hand_in(
        self, team: str, bid_cell: str, books_cell: str, terms: tuple[tuple[str, str], ...]
    ) -> tuple[Entry, bool, tuple[str, ...]]:
        text, marks = _cells.without_mark(bid_cell)
        bid = _cells.bid_in(text if marks or text.isdigit() else bid_cell, terms, self._rules)
        books, is_exact, more = _cells.books_in_cell(books_cell, bid)
        return Entry("hand", self._team(team), bid, books), is_exact, marks + more

    def _check_is_whole(self, found: Found, row: Row, columns: Columns, bid: str) -> None:
        if isinstance(bid, Merged) and found.team != self._last_bidders:
            raise BidWhistError("Its bid is merged with the other team's. Give a hand one row.")
        places, width = columns.places, columns.width
        unheaded = sorted(row.cells.keys() - columns.cells.keys())
        if unheaded[1:] and _cells.A_HAND.search(_joined(row.cells[n] for n in unheaded)):
            raise BidWhistError("It has a second hand, under no heading. Give each hand a row.")
        # A note past the last column is harmless, but a stray separator may have cut a cell.
        if 0 < width <= max(row.cells):
            after_books = row.cells.get(places["books"] + 1, "")
            if width - 1 in (places["team"], places["bid"]) or after_books.isdigit():
                raise BidWhistError(
                    "It has more cells than the header. Give each column a heading, and quote a "
                    "cell that has a separator."
                )

    def _summary_in(self, *cells: str) -> Summary | None:
        text = _joined(cells)
        game = re.search(r"\bgame\W*(?:no\W*)?([0-9]+)", text)
        parts = self._a_name.split(text.replace(game[0], "game", 1) if game else text)
        names = [self._by_text[name] for name in parts[1::2]]
        words = {*re.findall(r"[^\W\d_]+", " ".join(parts[::2]))}
        runs = [re.findall(_NUMBER, part) for part in parts[::2]]
        # "Aces 5 Kings 1", or "5 Aces 1 Kings". In "Aces 5-1", the first is theirs.
        owners = [*names, None] if runs[0] and not runs[-1] else [None, *names]
        numbers = tuple(
            (None if place else team, int(number))
            for team, run in zip(owners, runs, strict=True)
            for place, number in enumerate(run)
        )
        has_both = len({team for team, _ in numbers if team}) == 2
        if game and len(names) == 1 and not numbers and words == {"game"}:
            words.add("won")  # "Game 1: Aces".
        if not (words <= _SUMMARY_WORDS and (has_both or words & (TOTAL_WORDS | WINNER_WORDS))):
            return None
        is_a_count = has_both or words & {"games", "books"} or ("wins" in words and not names)
        winner = names[0] if names and words & WINNER_WORDS and not is_a_count else None
        is_of_evening = bool(words & _EVENING_WORDS or (is_a_count and "wins" in words))
        return Summary(numbers, winner, game[1] if game else "", is_of_evening)

    def _read_other_row(self, found: Found, cells: list[str], *main: str) -> None:
        """Read a row with no entry under team, bid and books. It must hold no part of a hand."""
        said = [
            c for c in cells if c in main or self._find(c) or game_labelled(c) or self._summary(c)
        ]
        is_a_heading = any(map(game_labelled, cells)) and "score" in map(spelt, cells)
        if not is_a_heading and (summary := self._summary(*said)):
            found.summary, found.game = summary, summary.game
            found.winners = (summary.winner,) if summary.winner else ()
            main = ("", "", "")
        team, bid, books = ("" if game_labelled(c) or self._summary(c) else c for c in main)
        if game_labelled(f"{team} {bid}"):
            team = bid = ""
        # Until both teams are known, any name may be the other's.
        is_caption = team.endswith(":") or has_no_bearing(team) or not _cells.could_be_a_name(team)
        is_like_one = len(self._named) < 2 or any(look_alike(team[:100], n) for n in self._named)
        has_team = found.team or (is_like_one and not is_caption)
        starts = _cells.starts_like_a_hand(bid) or (
            books != "0" and _cells.starts_like_a_hand(books)
        )
        if starts or (bid and books) or (has_team and (bid or books)):
            absent = [n for n, cell in zip(NEEDED, (team, bid, books), strict=True) if not cell]
            raise BidWhistError(
                f"It has nothing under {listed(absent)}. A hand needs a team, a bid and books, "
                "each in its own column."
            )
        nameless = (self._a_name.sub("", spelt(cell)).strip(" :") for cell in cells)
        if _cells.A_HAND.search(_joined(cells)) or any(map(_cells.A_BID.fullmatch, nameless)):
            raise BidWhistError(
                "It has a bid outside the bid column. If it is a hand, put its team, bid and books "
                "in their own columns. If it is a note, reword it."
            )
        if any(_line("", cell) == NEW_GAME for cell in cells):
            found.entry = NEW_GAME

    def _game(self, found: Found, cell: str, notes: list[str], columns: Columns) -> str:
        if spelt(cell).isdecimal():
            return spelt(cell)
        if found.entry and (is_error(cell) or spelt(cell) == "nan"):
            raise BidWhistError(f"{quote(cell)} is a spreadsheet's error. Write the game's number.")
        if "game" in columns.places and (found.entry or re.fullmatch(r"\w\d*", cell)):
            is_blank = says_nothing(cell) or spelt(cell) in _cells.DITTO
            return "" if is_blank else game_labelled(cell) or spelt(cell)
        if "game" not in (whole := " ".join(notes)).lower():
            return ""
        # Beside a hand, "Game 1 - what a finish" is only a note.
        cells = [each for each in (*notes, whole) if not (found.entry and len(each.split()) > 3)]
        labels = (game_labelled(each) for each in cells if not self._find(each))
        return next(filter(None, labels), "")

    def _side(self, found: Found, cell: str) -> str | None:
        """Return the team that a cell names, by its name or by its part in the hand."""
        part = spelt(cell).removeprefix("the ").removesuffix("s") + "s"
        if found.team and part in (BIDDERS, DEFENDERS) and not self._find(cell):
            return found.team if part == BIDDERS else self._teams.other(found.team)
        return self._find(cell)

    def _read_infractions(self, found: Found, renege: str, penalty: str) -> None:
        if renege and ((offenders := self._side(found, renege)) or not says_no(renege)):
            if not (found.entry and found.entry.bid):
                raise BidWhistError("It has a renege but no hand. Put it in its hand's row.")
            if not offenders:
                raise BidWhistError(
                    f"{quote(renege)} under renege is neither of {self._teams}. Write the team, "
                    f"bidders or defenders. If a team never bids, {NAME_BOTH}."
                )
            found.entry = attrs.evolve(found.entry, renege=offenders)
        if penalty and not says_no(penalty):
            if isinstance(penalty, Merged):
                raise BidWhistError("Its penalty is merged with the one above. Give it one row.")
            if not (points := _cells.points_in(penalty)) or not found.team:
                raise BidWhistError(
                    f"The penalty {quote(penalty)} must be a whole number of points, in a row that "
                    f"has one of {self._teams} under team."
                )
            found.penalty = adjustment(found.team, -abs(points), "penalty")

    def _check(self, found: Found, check: str | Tally, cell: str) -> None:
        """Keep what a cell claims, to be checked once the hand is scored."""
        check_worked_out(cell)
        if isinstance(check, Tally):
            self._read_figures(found, check, cell)
        elif says_nothing(cell) or check in (*_OF_THE_BID, "game", "hand"):
            return
        elif check in ("winner", "loser", "result") and (team := self._winner(found, check, cell)):
            found.winners += (self._teams.other(team) if check == "loser" else team,)
        elif (
            check in _NUMBERED
            and (number := _cells.points_in(cell)) is not None
            and cell not in "01"
        ):
            found.figures += ((Tally(check, _NUMBERED[check], check, whose=BIDDERS), number),)
        elif check == "unread" and not (says_no(cell) or found.summary):
            raise BidWhistError(
                f"{quote(cell)} is in a column that may change the score, but is not read. Use a "
                "renege or penalty column, or a row such as 'Aces,+2'. Or call the column Notes."
            )
        elif not (found.entry and found.entry.bid) or (
            check in ("unread", "winner", "loser") and says_no(cell)
        ):
            return
        elif check in ("winner", "loser"):
            raise BidWhistError(f"{quote(cell)} under {check} is neither of {self._teams}.")
        elif check == "opponent" and spelt(cell).isdigit() and not self._find(cell):
            found.figures += ((Tally(check, "books", check, whose=DEFENDERS), int(spelt(cell))),)
        elif check in ("opponent", "team"):
            team = self._team(cell) if check == "opponent" else self._find(cell)
            if team and (team == found.team) == (check == "opponent"):
                raise BidWhistError(f"It has {quote(cell)} both bidding and defending.")
        else:
            found.marks += (
                _cells.mark_in("yes" if check == "boston" and self._find(cell) else cell, check),
            )

    def _winner(self, found: Found, column: str, cell: str) -> str | None:
        if spelt(cell) in _NO_NAMES - {BIDDERS, DEFENDERS, *PRONOUNS} and column == "result":
            return None
        if team := self._side(found, cell):
            return team
        if spelt(cell) in {*_cells.YES, "w", *WINNER_WORDS}:
            return found.team
        return summary.winner if (summary := self._summary(cell, column)) else None

    def _read_figures(self, found: Found, tally: Tally, cell: str) -> None:
        text, marks = (spelt(cell), ()) if cell.isdigit() else _cells.without_mark(cell)
        if (number := _cells.points_in(text)) is not None:
            found.figures += ((tally, number),)
        elif tally.whose == BIDDERS and (both := _BOTH_SCORES.fullmatch(text)):
            tally = tally._replace(group=f"both {tally.group}")
            found.figures += tuple((tally._replace(whose=n), int(both[n + 1])) for n in (0, 1))
        elif (summary := self._summary(cell)) and all(team for team, _ in summary.numbers):
            named = tally._replace(group=f"named {tally.group}")
            found.figures += tuple((named._replace(team=team), n) for team, n in summary.numbers)
            winner = summary.winner or (tally.team if spelt(cell) in WINNER_WORDS else None)
            found.winners += (winner,) if winner else ()
        elif text in ("made", "set"):
            marks = (text,)
        elif not (says_nothing(cell) or self._find(cell)) and (found.entry or found.summary):
            raise BidWhistError(
                f"{quote(cell)} under {quote(tally.heading)} is not a score. Write a whole number "
                "or, if the column holds no scores, call it Notes."
            )
        else:
            self._check_is_a_note(found, cell)
        found.marks += marks

    def _check_is_a_note(self, found: Found, note: str) -> None:
        if not (unscored := _cells.infractions_in(note)) or self._find(note):
            return
        if (entry := found.entry) and entry.renege:
            unscored -= {"renege", "adjustment"}  # "Three-book penalty" tells of the renege.
        is_a_number = _cells.points_in(note) is not None and (entry or not found.team)
        scored = {each.kind for each in (entry, found.penalty) if each}
        if unscored - scored and not (
            is_a_number or (found.summary and unscored == {"adjustment"})
        ):
            raise BidWhistError(
                f"The note {quote(note)} may change the score, but notes are not scored. Use a "
                "renege or penalty column, or a row such as 'Aces,forfeit'. Or reword it."
            )


def _joined(cells: Iterable[str]) -> str:
    return ", ".join(map(spelt, cells))
