"""Scoring a file's rows, and checking all that the scorekeeper worked out against the rules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from bidwhist import BidWhistError, HouseRules, Scoreboard
from bidwhist._basics.wording import listed, quote
from bidwhist._values.bids import ALL_BOOKS, FREE_BOOKS

from ._columns import BIDDERS, DEFENDERS, OVER_SIX, TAKEN, Tally
from ._entries import NEW_GAME, Known, Steps, Written, result_of, starts_by_itself, with_step
from ._lines import disagreement
from ._rows import Figure, Found
from ._teams import Teams

_MOST_OVER_SIX = ALL_BOOKS - FREE_BOOKS
_ROWS_TRIED = 200  # Other rules are tried on this many. A later difference is taken for a slip.

# What a column's numbers may be, by what its heading says that they count.
_POINTS = _IN_GAME, _IN_HAND, _IN_EVENING = "running total", "hand's points", "evening's total"
_MEANINGS = {
    "": (*_POINTS, "books"),
    "points": _POINTS,
    "running": (_IN_GAME, _IN_EVENING),
    "books": ("books", "books over six", "books needed", "margin"),
    "sets": ("sets",),
    "wins": ("games won",),
}
_Way = tuple[str, tuple[str, str] | None]  # A meaning, and the sides, if not bidders and defenders.


class Fault(NamedTuple):
    row: int
    message: str
    is_a_misfit: bool = False  # The scorekeeper's marks or totals say something else.
    may_be_the_rules: bool = False


class _Scoring:
    """The rows' games under one set of rules, with books out of 13. `faults` plays them."""

    def __init__(self, rows: Sequence[Found], teams: Teams, rules: HouseRules) -> None:
        self.rows, self.teams, self.rules = rows, teams, rules
        self.steps: Steps = None
        self.games: dict[str, Scoreboard] = {}  # By their marks, or else their numbers.
        self._game = ""
        self._known: Known = {}
        self._has_claims = any(row.figures or row.summary or row.winners for row in rows)
        self._board = self._blank = Scoreboard(rules=rules)
        self._ways: dict[str, list[_Way]] = {}  # All that still fit, for each group of columns.
        self._carried, self._wins = Counter[str](), Counter[str | None]()  # From earlier games.
        self._may_carry, self._is_summed_up = True, False
        # A row of totals may sum a column, for the evening or for the game, or repeat its last.
        self._sums = Counter[tuple[str | None, str, str | None]]()
        self._agreed: set[object] = set()
        self._above: dict[Tally, int] = {}

    def faults(self) -> Iterator[Fault]:
        marks, claims, last = _marks(self.rows), [], Found(0)
        has_totals = any(not row.entry and (row.summary or row.figures) for row in self.rows)
        for row, mark in zip(self.rows, marks, strict=True):
            game = self._game
            if fault := self._enter(row, mark) or (self._has_claims and self._difference(row)):
                yield fault
                return
            if row.entry and row.entry.bid:
                if row.hand and _is_same_hand(row, last, game != self._game, bool(mark)):
                    why = "If this is the defenders' row, remove it. If not, renumber it."
                    yield Fault(row.row, f"Row {last.row} is hand {quote(row.hand)} too. {why}")
                last = row
            if has_totals:
                self._add_up(row)
            for team in row.winners:
                claims.append((row, team, self._game, self._board))
        yield from self._other_winners(claims, is_marked=any(marks))

    def _enter(self, row: Found, mark: str | None) -> Fault | None:
        if not (entries := [*filter(None, (row.penalty, row.entry))]):
            return None
        # A penalty goes with its hand, into the game that the hand starts.
        opens = mark != self._game if mark else starts_by_itself(self.steps, entries[-1])
        if opens and mark in self.games:
            why = "Put its rows together, or give each game its own mark."
            return Fault(row.row, f"Game {quote(mark)} has been marked before. {why}")
        for entry in entries:
            written = Written(entry, opens, row.row)
            try:
                self.steps = with_step(self.steps, written, self._blank, self.teams, self._known)
            except BidWhistError as error:
                return Fault(row.row, str(error))
            if (step := self.steps.last).opens:
                self._close_game(is_evident=bool(mark) or entry == NEW_GAME)
            self._game, self._is_summed_up = mark or self._game, False
            self._board = self.games[self._game] = step.board
            if not (step.counts or row.may_be_uncounted) and (outcome := step.board.outcome):
                message = (
                    f"The game is already over here. {outcome.explain(self.teams.by_side)} Check "
                    "the hands above, mark a new game, or give the table's own rules."
                )
                return Fault(row.row, message, may_be_the_rules=True)
            opens = not (mark or entry is row.entry) and starts_by_itself(self.steps, entries[-1])
        return None

    def _close_game(self, is_evident: bool) -> None:
        if self.games and self._has_claims:
            # Totals that run on past the end of a game may be those of one longer game.
            self._may_carry &= bool(self._board.outcome) and (is_evident or self._is_summed_up)
            self._wins[self._winner(self._board)] += 1
            for team, side in self.teams.sides.items():
                self._carried[team] += self._board.points(side)
        self._game = str(len(self.games) + 1)

    def _add_up(self, row: Found) -> None:
        self._is_summed_up |= bool(row.summary)
        if entry := row.entry:
            self._above = dict(row.figures) or self._above
            numbers = [(tally.heading, number) for tally, number in row.figures]
            if entry.bid and (books := entry.books or 0):
                numbers += ("bid", entry.bid.number), ("books", books), ("over", books - FREE_BOOKS)
            for column, number in numbers:
                for game, team in {(g, t) for g in (None, self._game) for t in (None, row.team)}:
                    self._sums[game, column, team] += number

    def _difference(self, row: Found) -> Fault | None:
        """Narrow down what each column means. Say how it differs, once no meaning fits."""
        # Once a column has one meaning, the same entry on the same board needs checking once.
        if (case := (id(self._board), id(row.entry), row.figures)) in self._agreed:
            return None
        is_settled, groups = bool(row.entry) and not row.penalty, dict[str, list[Figure]]()
        for figure in row.figures:
            groups.setdefault(figure[0].group, []).append(figure)
        for group, figures in groups.items():
            ways = self._ways.get(group) or self._ways_to_read(figures[0][0])
            ways = [way for way in ways if self._may_carry or way[0] != _IN_EVENING] or ways
            misses = [sum(n not in self._ours(w, each, row) for each, n in figures) for w in ways]
            self._ways[group] = [
                way for way, missed in zip(ways, misses, strict=True) if not missed
            ]
            is_settled &= len(ways) == 1 and ways[0][0] in (_IN_GAME, _IN_HAND, "books")
            if not self._ways[group]:
                way = ways[misses.index(min(misses))]
                theirs = listed(f"{number} under {quote(each.heading)}" for each, number in figures)
                ours = listed(self._ours(way, each, row)[0] for each, _ in figures)
                what = f"{way[0] if row.entry else 'total'}, in game {self._game or 1}"
                return _misfit(row, f"It has {theirs}, but these rules give {ours} as the {what}.")
        if is_settled:
            self._agreed.add(case)
        for team, number in row.summary.numbers if row.summary else ():
            totals = self._totals([team] if team else self.teams.names, row)
            if number not in totals + self._sums_of(team, "bid", "books", "over"):
                ours = listed(f"{quote(n)} {self._totals([n], row)[0]}" for n in self.teams.names)
                return _misfit(row, f"It has a total of {number}, but these rules give {ours}.")
        return None

    def _ways_to_read(self, tally: Tally) -> list[_Way]:
        sides: list[tuple[str, str] | None] = [self.teams.names, self.teams.names[::-1]]
        if tally.measure == "books" or tally.group.startswith("both"):
            sides.append(None)
        sides = sides[:1] if tally.team or tally.whose in (BIDDERS, DEFENDERS) else sides
        return [(meaning, each) for meaning in _MEANINGS[tally.measure] for each in sides]

    def _ours(self, way: _Way, tally: Tally, row: Found) -> Sequence[int]:
        """List the numbers that would be right in a cell. The first is the usual one."""
        meaning, sides = way
        team = tally.team or (
            sides[tally.whose] if sides and isinstance(tally.whose, int) else None
        )
        goes_by_row = team is None
        if team is None and row.team:
            team = row.team if tally.whose in (BIDDERS, 0) else self.teams.other(row.team)
        if team and (row.entry or row.penalty):
            return self._meant(meaning, team, row)
        if row.entry:
            return [n for each in self.teams.names for n in self._meant(meaning, each, row)]
        # It is a total, or a formula that is waiting for the next hand.
        numbers = self._totals([team] if team else self.teams.names, row) + [0] * (not row.summary)
        if tally.measure and meaning not in _POINTS:  # A sum of books is no score.
            return numbers + [number for _, number in row.figures]
        if meaning != _IN_HAND and tally in self._above:
            numbers.append(self._above[tally])
        return numbers + self._sums_of(row.team, tally.heading) * (
            goes_by_row or meaning == "books"
        )

    def _meant(self, meaning: str, team: str, row: Found) -> Sequence[int]:
        board, side, is_bidders = self._board, self.teams.sides[team], team == row.team
        has_won = self._winner(board) == team
        walkover = board.outcome.walkover_points if board.outcome and has_won else 0
        if meaning in (_IN_GAME, _IN_EVENING):
            carried = self._carried[team] if meaning == _IN_EVENING and self._may_carry else 0
            return (points := board.points(side) + carried), points - walkover
        result = result_of(row.entry, self.rules) if row.entry else None
        is_set = bool(result and is_bidders and not result.made)
        if meaning == _IN_HAND:
            hand = (result.bidder_points if is_bidders else result.defender_points) if result else 0
            rest = sum(each.points or 0 for each in (row.penalty, row.entry) if each and is_bidders)
            return hand + rest, hand, hand + rest + walkover, *([0, rest] if is_set else [])
        if meaning in ("sets", "games won"):
            return (board.sets(side), is_set) if meaning == "sets" else (self._won(team), has_won)
        if result is None:
            return (0,)
        needed, taken = result.bid.books_needed, (result.books_taken, result.bidder_books)
        books = taken if is_bidders else [ALL_BOOKS - each for each in taken]
        if meaning == "books over six":
            return [each for n in books for each in (max(n - FREE_BOOKS, 0), n - FREE_BOOKS)]
        if meaning == "books" or not is_bidders:
            return books
        over = books[1] - needed
        return [needed] if meaning == "books needed" else [over, -over, max(over, 0), max(-over, 0)]

    def _totals(self, teams: Sequence[str], row: Found) -> list[int]:
        board, totals = self.games.get(row.game, self._board), []
        is_of_evening = row.summary and row.summary.is_of_evening
        for team in teams:
            totals.append(board.points(side := self.teams.sides[team]))
            if self._may_carry or is_of_evening:
                totals.append(self._carried[team] + self._board.points(side))
            if is_of_evening:
                totals.append(self._won(team))
        return totals

    def _sums_of(self, team: str | None, *columns: str) -> list[int]:
        return [self._sums[game, each, team] for game in (None, self._game) for each in columns]

    def _winner(self, board: Scoreboard) -> str | None:
        return self.teams.by_side[board.outcome.winner] if board.outcome else None

    def _won(self, team: str) -> int:
        return self._wins[team] + (self._winner(self._board) == team)

    def _other_winners(
        self, claims: list[tuple[Found, str, str, Scoreboard]], is_marked: bool
    ) -> Iterator[Fault]:
        """A Winner column names each game's winner or, if always filled, maybe each hand's."""
        is_full = by_hand = all(row.winners for row in self.rows if row.entry and row.entry.bid)
        by_game = True
        for row, team, game, board in claims:
            if row.entry:
                result = result_of(row.entry, self.rules)
                winner = self._winner(self.games[game] if is_marked or is_full else board)
                by_hand &= not result or result.made == (team == row.team)
                by_game &= winner == team
                is_right = by_hand or by_game
            else:
                winner = self._winner(self.games.get(row.game, board))
                is_last = row is self.rows[-1] and self._may_carry and not row.game
                leads = self._won(team) > self._won(self.teams.other(team))
                is_of_evening = is_last or bool(row.summary and row.summary.is_of_evening)
                is_right = winner == team or (leads and is_of_evening)
            if not is_right:
                ours = f"{quote(winner)} did" if winner else "nobody has yet"
                yield _misfit(row, f"It says that {quote(team)} won, but by these rules {ours}.")
                return


def _misfit(row: Found, message: str) -> Fault:
    return Fault(row.row, message, is_a_misfit=True, may_be_the_rules=True)


def _is_same_hand(row: Found, last: Found, opens: bool, is_marked: bool) -> bool:
    """A second hand 1 may start the next game, unless it looks like the defenders' row."""
    books = sum(each.entry.books or 0 for each in (row, last) if each.entry)
    is_first = row.hand == "1" and (row.team == last.team or books != ALL_BOOKS)
    return row.hand == last.hand and not (opens and (is_marked or is_first))


def _marks(rows: Sequence[Found]) -> list[str | None]:
    """Return each row its game's mark, or None if the rules are to divide the games."""
    mark = ""
    marks = [mark := ("" if row.summary else row.game) or mark for row in rows]
    used = [mark for row, mark in zip(rows, marks, strict=True) if mark and row.entry]
    if not used or not (re.fullmatch(r"[a-z]?\d*", used[0]) or len({*used}) > 1):
        return [None] * len(rows)
    # Rows above a first mark of 2 or more are the game before.
    before = str(int(used[0]) - 1) if used[0].isdecimal() and int(used[0]) > 1 else used[0]
    return [mark or before for mark in marks]


def _counted(rows: Sequence[Found], way: str, rules: HouseRules) -> tuple[list[Found], list[Fault]]:
    """Count each hand's books out of 13, and check what its own row says of it."""
    counted, faults = [], []
    for row in rows:
        try:
            if way == OVER_SIX and not row.is_exact and row.entry:
                if (books := row.entry.books or 0) > _MOST_OVER_SIX:
                    raise BidWhistError(f"{books} cannot be over six. Count in one way throughout.")
                row = attrs.evolve(row, entry=attrs.evolve(row.entry, books=books + FREE_BOOKS))
            if (row.marks or row.penalty) and (why := _contradiction(row, rules)):
                faults.append(Fault(row.row, why, is_a_misfit=True))
        except BidWhistError as error:
            faults.append(Fault(row.row, str(error)))
        counted.append(row)
    return counted, faults


def _contradiction(row: Found, rules: HouseRules) -> str | None:
    if not (row.entry and (result := result_of(row.entry, rules))):
        return None
    for mark in row.marks:
        if mark in ("made", "set"):
            if why := disagreement(row.entry, mark == "made", rules):
                return f"It {why}"
        elif result.bidder_books == ALL_BOOKS if mark != "Boston" else not result.is_boston:
            return f"It says {mark}, but the bidders have {result.bidder_books} books."
    cost = abs(result.bidder_points or result.defender_points)
    if row.penalty and not result.made and row.penalty.points == -cost:
        raise BidWhistError(
            f"The penalty of {cost} is what this hand's set costs, which is scored already. If it "
            "is the set, clear the cell. If it is a penalty as well, give it a row of its own."
        )
    return None


def scored(
    rows: Sequence[Found], teams: Teams, rules: HouseRules, way: str | None, *, is_whole: bool
) -> tuple[Steps, list[Fault]]:
    """Score the rows, counting books in the way that fits. If some were bad, only check each."""
    bare = [
        (row.row, row.entry.bid, row.entry.books or 0)
        for row in rows
        if not row.is_exact and row.entry and row.entry.bid
    ]
    is_open = not way and bare and all(books <= _MOST_OVER_SIX for _, _, books in bare)
    trials = []
    for each in (TAKEN, OVER_SIX) if is_open else (way or TAKEN,):
        counted, faults = _counted(rows, each, rules)
        scoring = _Scoring(counted, teams, rules)
        faults += scoring.faults() if is_whole and not faults else ()
        misfits = [fault.row for fault in faults if fault.is_a_misfit]
        trials.append(((len(misfits), -min(misfits, default=0)), each, scoring, faults))
    if is_open and is_whole and not any(misfits for (misfits, _), *_ in trials):
        likely = [(row, bid, books) for row, bid, books in bare if 0 <= books - bid.number <= 3]
        for row, bid, books in likely or bare * all(books < FREE_BOOKS for _, _, books in bare):
            raise BidWhistError(
                f"The books could be out of 13 or over six: in row {row}, {bid} took {books} or "
                f"{books + FREE_BOOKS}. Say which with --books taken or --books over-six (books= "
                "in Python), or head the column 'Books of 13' or 'Over Six'."
            )
    _, way, scoring, faults = min(trials, key=lambda trial: trial[0])
    if way == OVER_SIX:
        faults += _unsure_zeros(rows, rules)
    return scoring.steps, [_with_advice(fault, scoring) for fault in faults]


def _unsure_zeros(rows: Sequence[Found], rules: HouseRules) -> Iterator[Fault]:
    """0 over six is six books or fewer, and the defenders' points may depend on which."""
    for row in rows:
        if (entry := row.entry) and entry.books == 0 and not row.is_exact:
            results = (result_of(attrs.evolve(entry, books=n), rules) for n in (1, FREE_BOOKS))
            points = {(each.bidder_points, each.defender_points) for each in results if each}
            if len(points) > 1 and len(row.figures) < 2:  # Both teams' figures would settle it.
                why = "Write the books as '6 of 13', '5 of 13' and so on."
                yield Fault(row.row, f"0 over six could be six books or fewer. {why}")


def _with_advice(fault: Fault, failed: _Scoring) -> Fault:
    """Name up to three changes of the rules that would make the whole sheet agree."""
    if not fault.may_be_the_rules:
        return fault

    def unfinished(rules: HouseRules, rows: Sequence[Found]) -> tuple[bool, int] | None:
        scoring = _Scoring(rows, failed.teams, rules)
        if next(scoring.faults(), None):
            return None
        games = [board.outcome is None for board in scoring.games.values()] or [True]
        return games[-1], sum(games)

    start, tried = failed.rows[:_ROWS_TRIED], Counter[str]()
    fits: dict[str, tuple[tuple[bool, int], str]] = {}
    for keyword, rules, words in _other_rules(failed.rules) if fault.row <= start[-1].row else ():
        rank = unfinished(rules, start)
        if rank and len(start) < len(failed.rows):
            tried[keyword] += 1
            rank = unfinished(rules, failed.rows) if tried[keyword] <= 2 else None
        if rank and (keyword not in fits or rank < fits[keyword][0]):
            fits[keyword] = rank, words
    advice = "Check it, since no one change of the rules explains it." if fault.is_a_misfit else ""
    if fits:
        first, *others = [words for _, words in sorted(fits.values(), key=lambda fit: fit[0])[:3]]
        what = first.replace("win_at=", "a game to ") if "win_at=" in first else "other rules"
        advice = f"The {'totals fit' if fault.is_a_misfit else 'sheet fits'} {what}: use {first}."
        advice += f" Or use {listed(others, 'or')}." if others else ""
    return fault._replace(message=f"{fault.message} {advice}".strip())


def _other_rules(rules: HouseRules) -> Iterator[tuple[str, HouseRules, str]]:
    """Yield each change of one keyword that could change a score, and then the presets."""
    numbers = dict.fromkeys([7, 5, 11, 21, 10, 9, 13, 15, *range(31), 50, 100])  # Usual ones first.
    for option in sorted(HouseRules.options(), key=lambda option: option.name != "win_at"):
        if option.group in ("Scoring", "The end") and option.name != "custom_scoring":
            for value in option.choices or [*(-n if option.maximum else n for n in numbers), None]:
                change: Any = {option.name: value}
                shown = f'"{value}"' if isinstance(value, str) else value
                with suppress(BidWhistError, TypeError):
                    yield option.name, rules.replace(**change), f"{option.name}={shown}"
    for name, preset in HouseRules.presets().items():
        yield name, preset, f"the preset {name}"
