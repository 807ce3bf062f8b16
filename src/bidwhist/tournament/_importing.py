"""Reading the spreadsheet that volunteers fill in, with a row for each team in each round."""

import functools
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple

import attrs

from bidwhist import BidWhistError
from bidwhist._basics import files, spreadsheets
from bidwhist._basics.errors import instance
from bidwhist._basics.spreadsheets import BrokenRow, heading
from bidwhist._basics.typed import LONGEST_NAME, name_key, whole_number_in
from bidwhist._basics.wording import counted, printable, quote
from bidwhist.sheets import Problem

from ._reports import bad_result, no_such_team
from ._tables import TOTALS, Refusal, Result, Table, TournamentError, refusing, told
from ._tournament import Tournament

MARK, _UNREAD = "W or L", "unread"
TOTAL_COLUMNS = dict(zip(("Points", "Hands won", "Bostons"), TOTALS, strict=True))
_SCORED = MARK, *TOTAL_COLUMNS, "Their points", _UNREAD
_NEEDED = "Round", "Team", MARK
_COUNT = "(total|numberof|noof|numof|of)?"
# Each column's headings, with only their letters.
_COLUMNS = {
    **{name: f"{name.lower()}(no|number|name)?" for name in ("Round", "Table", "Team", "Game")},
    "Opponent": "opponents?(name)?|against|vs",
    MARK: "w(or)?l|w(on|in)(or)?los[ste]+|result|won|win|winner",
    "Points": f"{_COUNT}(points?|pts|score|tally)(scored|for|won|total)?|total",
    "Their points": "(opponents?|opp|their)(points|pts|score)|(points|pts)against",
    "Hands won": f"{_COUNT}hands?(won)?",
    "Bostons": f"{_COUNT}bostons?(run|made|won)?",
    "Event": "event",
    "Note": "notes?",
    "": ".*(note|comment|keeper|scorer|scoredby).*",
    _UNREAD: ".*(point|pts|score|hands|boston|books|trick|bonus|penalt|forfeit|reneg|wins|loss).*",
}
_MARKS = {
    **dict.fromkeys(("w", "won", "win", "winner", "yes", "y", "true", "1", *"✓✔☑✅"), True),
    **dict.fromkeys(("l", "lost", "loss", "lose", "loser", "no", "n"), False),
}
_UNTICKED = {"false", "0", "\N{BALLOT BOX}"}
_OUR_NOTES = BYE, LEFT, WALKOVER = "bye", "withdrew", "wins by forfeit"
_A_DATE = re.compile(r"[0-9]{1,4}[-/. ]\w{1,9}([-/. ].*)?|\w{3,9}[- ][0-9]{1,2}(,? [0-9]{4})?")
_MOST_READ = 100_000


@attrs.frozen
class Imported:
    """What came of reading a results sheet. Each count is of tables, or of games in a series."""

    tournament: Tournament
    """The tournament, with the sheet's results."""
    new: int
    """The results that were not entered before."""
    corrected: tuple[str, ...]
    """A sentence for each result that was changed, with the old beside the new."""
    unchanged: int
    """The results that were entered already."""
    warnings: tuple[str, ...]
    """Results that were taken, but are worth a second look."""


def read_results(
    day: Tournament, path: str | os.PathLike[str] | BinaryIO, *, correct: bool = False
) -> Imported:
    """Take the results in a CSV file or a workbook, or raise `TournamentError` and take none.

    A row that differs from an entered result, or brings back a cleared one, needs ``correct``.
    """
    instance(day, Tournament, "The tournament")
    with refusing(Refusal.BAD_FILE):
        reading = Reading(day, files.read_any(path), instance(correct, bool, "correct"))
    if problems := sorted(reading.problems.items()):
        reasons = {error.reason for _, error in problems}
        found = tuple(Problem(row, printable(str(error))) for row, error in problems)
        last = f"Nothing was imported. Fix {counted(len(found), 'row')}, and import it again."
        reason = Refusal.NEEDS_CORRECT if reasons == {Refusal.NEEDS_CORRECT} else Refusal.BAD_FILE
        raise TournamentError(reason, "\n".join([*map(str, found), last]), found)
    corrected, warnings = tuple(reading.corrected), tuple(reading.warnings)
    return Imported(reading.day, reading.new, corrected, reading.unchanged, warnings)


@functools.lru_cache(maxsize=4096)  # Any row may be a header, and most cells recur.
def _column(cell: str) -> str:
    letters = re.sub(r"[\W_]", "", heading(cell))
    return next((name for name, ways in _COLUMNS.items() if re.fullmatch(ways, letters)), "")


def _lacking(cells: Iterable[str]) -> list[str]:
    found = set(map(_column, cells))
    return [name for name in _NEEDED if name not in found]


class _Row(NamedTuple):
    number: int
    round: int
    team: str
    table: int | None
    game: int | None
    opponent: str | None  # "" if the row says that it is a bye.
    won: bool | None
    named: str | None  # A team whose name the mark could be, as 1 or Y could.
    is_unticked: bool  # Its 0 or FALSE is a loss only in a game that was played.
    totals: dict[tuple[bool, str], int]  # By whether they are this team's own, and of what.

    @property
    def is_played(self) -> bool:
        return self.won is not None or any(self.totals.values())


class Reading:
    """What a sheet would do to a tournament. Use ``day`` only if there are no problems."""

    def __init__(self, day: Tournament, data: bytes, may_correct: bool) -> None:
        self.day, self._may_correct = day, may_correct
        self.problems: dict[int, TournamentError] = {}  # By row.
        self.new, self.unchanged, self.has_extras = 0, 0, False
        self.corrected, self.warnings = list[str](), list[str]()
        self._names = _spellings(day)
        self._team = functools.cache(self._team_called)
        by_round: dict[int, list[_Row]] = {}
        try:
            for row in self._rows(data):
                by_round.setdefault(row.round, []).append(row)
        except BrokenRow as error:
            self._blame([error.row], TournamentError(Refusal.BAD_FILE, error.cause))
        for round, rows in sorted(by_round.items()):
            games = self._by_game(round, rows)
            # Corrections come first, since the last new result may seat the next round.
            entered = self.day._movement.reported.get(round, ())
            for table, game in sorted(games, key=lambda key: (key[0] not in entered, key[1] or 0)):
                try:
                    self._enter(round, table, game, games[table, game])
                except TournamentError as error:
                    self._blame([row.number for row in games[table, game] if row.is_played], error)

    def _blame(self, rows: list[int], error: BidWhistError) -> None:
        if not isinstance(error, TournamentError):
            error = TournamentError(Refusal.BAD_FILE, str(error))
        self.problems |= dict.fromkeys(rows, error)

    def _rows(self, data: bytes) -> Iterator[_Row]:
        columns, may_name = dict[int, str](), False
        for count, (number, row, _) in enumerate(spreadsheets.rows_in(data, _lacking)):
            if count > _MOST_READ:
                raise BidWhistError(
                    f"It has more than {_MOST_READ:,} rows. Import a part at a time."
                )
            if not any(map(str.isdigit, row.values())) and not _lacking(row.values()):
                header, columns = row, _columns_in(row)
                names = [*columns.values()]
                self.has_extras |= "" in names or _UNREAD in names or names.count("Note") > 1
                may_name = not re.match("w.*l", heading([*row.values()][names.index(MARK)]))
                continue
            # Accountants write 0 as a dash.
            row = {
                n: c
                for n, c in row.items()
                if c not in "-\N{EN DASH}" or columns.get(n) not in _SCORED
            }
            cells = {columns.get(place, ""): cell for place, cell in row.items()}
            self.has_extras |= "" in cells or cells.get("Note", BYE) not in _OUR_NOTES
            if cells.get("Event", self.day.event).casefold() != self.day.event.casefold():
                spreadsheets.check_worked_out(cells["Event"])
                raise TournamentError(
                    Refusal.OTHER_EVENT,
                    f"Row {number} is from another event, {quote(cells['Event'])}. Export this "
                    "event's own sheet or, if these are its results, delete the Event column.",
                )
            try:
                for place, cell in row.items() if _UNREAD in cells else ():
                    if columns.get(place) == _UNREAD and cell != "0":
                        why = "Move it to Points, Hands won or Bostons, or call the column Notes."
                        raise BidWhistError(f"{quote(header[place])} cannot be entered. {why}")
                yield self._read(number, cells, columns, may_name)
            except BidWhistError as error:
                # A row that is still to be played does no harm, wherever it puts its teams.
                if any(heading(cells.get(name, "0")) not in _UNTICKED for name in _SCORED):
                    self._blame([number], error)
                self.has_extras |= "Event" not in cells

    def _read(
        self, number: int, cells: dict[str, str], columns: dict[int, str], may_name: bool
    ) -> _Row:
        for name, cell in cells.items():
            if name not in ("", "Note"):
                spreadsheets.check_worked_out(cell)
        round, table, game = (_whole(cells.get(name), name) for name in ("Round", "Table", "Game"))
        if round is None or "Team" not in cells:
            raise BidWhistError(f"It has nothing under {'Round' if round is None else 'Team'}.")
        team, mark = self._team(cells["Team"]), heading(cells.get(MARK, "")).rstrip(".!")
        against = cells.get("Opponent")
        if against and (against.lower() != BYE or BYE in self._names):
            opponent: str | None = self._team(against)
        else:
            opponent = "" if against or BYE in (mark, cells.get("Note")) else None
            mark = "" if mark == BYE else mark
        if (won := _MARKS.get(mark)) is None and mark and mark not in _UNTICKED:
            if name_key(cells[MARK][:LONGEST_NAME]) not in self._names:
                raise BidWhistError(f"Write W for a win or L for a loss, not {quote(cells[MARK])}.")
            won = (winner := self._team(cells[MARK])) == team
            if not won and (opponent := opponent or winner) != winner:
                raise BidWhistError(f"The winner, {quote(winner)}, is neither team.")
        # In a row that is marked, a blank is 0.
        blank = "0" if mark else None
        given = {
            (True, total): _whole(cells.get(name, blank), name)
            for name, total in TOTAL_COLUMNS.items()
            if name in columns.values()
        } | {(False, "points"): _whole(cells.get("Their points"), "Points")}
        totals = {key: value for key, value in given.items() if value is not None}
        named = self._names.get(mark) if may_name else None
        return _Row(
            number, round, team, table, game, opponent, won, named, mark in _UNTICKED, totals
        )

    def _team_called(self, name: str) -> str:
        if team := self._names.get(name_key(name[:LONGEST_NAME])) or self._names.get(
            whole_number_in(name)
        ):
            return team
        if _A_DATE.fullmatch(name) and any(map(_A_DATE.fullmatch, self.day.teams)):
            raise BidWhistError(
                f"There is no team called {quote(name)}. A spreadsheet may have turned a name into "
                "a date, as it does in CSV. Type the name again, or export to .xlsx."
            )
        raise no_such_team(name, self.day.teams)

    def _by_game(self, round: int, rows: list[_Row]) -> dict[tuple[int, int | None], list[_Row]]:
        games: dict[tuple[int, int | None], list[_Row]] = {}
        for row in sorted(rows, key=lambda row: not (row.is_played and row.opponent)):
            try:
                if table := self._table_for(round, row):
                    game = None if (row.game, self.day.best_of) == (1, 1) else row.game
                    games.setdefault((table.number, game), []).append(row)
            except TournamentError as error:
                self._blame([row.number] * row.is_played, error)
                self.has_extras |= not self.day.event
        return {key: rows for key, rows in games.items() if any(row.is_played for row in rows)}

    def _table_for(self, round: int, row: _Row) -> Table | None:
        movement = self.day._movement
        table = movement.table_of(self.day._round(round), row.team)
        if not table and movement.SEATS_TEAMS:
            if not (row.opponent or row.won is False or any(row.totals.values())):
                return None  # Someone has marked the bye as a win.
        elif not (table or row.is_played):
            self.has_extras |= not self.day.event
            return None
        self.day, table = self.day._meeting(round, row.team, row.opponent, table)
        if row.table not in (None, table.number) and movement.SEATS_TEAMS:
            place = f"is at table {table.number} against {quote(table.opponent(row.team))}"
            raise bad_result(f"In round {round}, {quote(row.team)} {place}, not table {row.table}.")
        return table

    def _enter(self, round: int, number: int, game: int | None, rows: list[_Row]) -> None:
        table = self.day._movement.table(round, number)
        entered = self.day._movement.reported.get(round, {}).get(number)
        old = entered.result if entered else None
        if game is not None:
            old = table.games[game - 1] if 0 < game <= len(table.games) else None
        forfeit = None if entered else table.result
        has_numbers = any(value for row in rows for value in row.totals.values())
        if (
            forfeit
            and not has_numbers
            and all(row.won in (None, row.team == forfeit.winner) for row in rows)
        ):
            self.unchanged += 1
            return
        if (result := _result(table, rows, old, has_numbers)) == old:
            self.unchanged += 1
            return
        place = f"Round {round}, table {number}" + (f", game {game}" if game else "")
        before = told(table.teams, old or forfeit)
        if entered and (old or game is None):
            self._check_may_correct(
                f"{place}: entered, {before}; on the sheet, {told(table.teams, result)}."
            )
        elif self.day._was_cleared(round, game, table.teams, result):
            self._check_may_correct(
                f"{place}: this result was cleared: {told(table.teams, result)}."
            )
        totals: Any = {n: dict(zip(table.teams, getattr(result, n), strict=True)) for n in TOTALS}
        self.day = self.day.report(round, number, winner=result.winner, game=game, **totals)
        if old or forfeit:
            self.corrected.append(f"{place}: {told(table.teams, result)}. Before, {before}.")
        else:
            self.new += 1
        doubts = [*Table(number, table.teams, result).warnings]
        scored = {team for row in rows for team, n, _ in _given(table, row) if n == "points"}
        if not old and len(scored) == 1 and any(result.points):
            other = quote(table.opponent(*scored))
            doubts.append(f"No points are given for {other}, so they have 0.")
        self.warnings += (f"row {rows[0].number}: {doubt}" for doubt in doubts[:1])

    def _check_may_correct(self, difference: str) -> None:
        if not self._may_correct:
            advice = "Change the row, or add --correct (correct=True) if the sheet is right."
            raise TournamentError(Refusal.NEEDS_CORRECT, f"{difference} {advice}")


def _given(table: Table, row: _Row) -> Iterator[tuple[str, str, int]]:
    for (is_own, total), value in row.totals.items():
        yield row.team if is_own else table.opponent(row.team), total, value


def _result(table: Table, rows: list[_Row], old: Result | None, has_numbers: bool) -> Result:
    """Put a game's rows together. What they do not speak of stays as it is entered."""
    marked = [(row.team, row.won) for row in rows if row.won is not None]
    for row in rows:
        if row.named in table.teams and (row.named == row.team) != bool(row.won):
            why = "Mark the winners W, in a column headed W or L."
            raise bad_result(f"{quote(row.named)} could be a mark, or the winners' name. {why}")
    unticked = {row.team for row in rows if row.is_unticked}
    if not marked and has_numbers and len(unticked) == 1:
        marked = [(unticked.pop(), False)]
    winners = {team if won else table.opponent(team) for team, won in marked}
    if len(winners) > 1:
        raise bad_result(f"The rows of table {table.number} do not agree on who won.")
    if not (winners or old):
        raise bad_result(f"Mark who won at table {table.number}. The points do not decide it.")
    result, given = old or Result(None), dict[tuple[str, str], int]()
    for team, total, value in (each for row in rows for each in _given(table, row)):
        if given.setdefault((team, total), value) != value:
            raise bad_result(f"{quote(team)} has two rows in this round, which differ.")
    points, hands_won, bostons = (
        (given.get((table.teams[0], total), first), given.get((table.teams[1], total), second))
        for total in TOTALS
        for first, second in [getattr(result, total)]
    )
    return Result(
        winners.pop() if winners else result.winner, points, hands_won, bostons, result.forfeit
    )


def _columns_in(header: spreadsheets.Cells) -> dict[int, str]:
    for cell in header.values():
        spreadsheets.check_worked_out(cell)
    columns = {place: _column(cell) for place, cell in header.items()}
    for name in set(names := list(columns.values())) - {"", "Note", _UNREAD}:
        if names.count(name) > 1:
            raise BidWhistError(f"Two columns could be {name}. Rename or remove one.")
    return columns


def _spellings(day: Tournament) -> dict[str | int | None, str]:
    """Return each team by all that a sheet may call it. Today's names come before former ones."""
    names = {**day._former_names, **{team: team for team in day.teams}}
    spellings: dict[str | int | None, str] = {}
    # A spreadsheet takes a team called 007 for a number, and saves it as 7.
    numbers = [whole_number_in(name) for name in names]
    for number, (name, team) in zip(numbers, names.items(), strict=True):
        spellings[name_key(printable(name)[:LONGEST_NAME])] = team
        if number is not None and numbers.count(number) == 1:
            spellings[number] = team
    return spellings | day._by_key


@functools.lru_cache(maxsize=4096)
def _whole(cell: str | None, column: str) -> int | None:
    if cell is None:
        return None
    if (number := whole_number_in(cell, as_in_accounts=True)) is None:
        raise BidWhistError(f"{column} must be a whole number, not {quote(cell)}.")
    if number < 0 and column != "Points":
        raise BidWhistError(f"{column} cannot be {number}.")
    return number
