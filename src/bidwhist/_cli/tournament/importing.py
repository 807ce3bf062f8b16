"""Turning the rows of a filled-in spreadsheet into results."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.spreadsheets import BrokenRow
from bidwhist._basics.wording import quote
from bidwhist.tournament import Result, Table, Tournament

from .spreadsheet import TOTALS, Row, RowReader, filled_rows, reported
from .telling import opponent, result_of


class Import:
    """What a spreadsheet would do to a tournament. Use ``day`` only if there are no problems."""

    def __init__(self, day: Tournament, data: bytes, *, may_correct: bool) -> None:
        self.day = day
        self.problems: dict[int, str] = {}  # By row.
        self.warnings: list[str] = []
        self.changes: list[tuple[int, Table]] = []  # Each round and table, as it was before.
        self.unchanged = 0
        were_entered, later = reported(day), []
        for round, rows in sorted(self._by_round(data).items()):
            for table, its_rows in self._by_table(round, rows):
                with self._blaming(its_rows):
                    entered = table.result if (round, table.number) in were_entered else None
                    if table.result and _result(table, its_rows, table.result) == table.result:
                        self.unchanged += 1
                    elif entered and not may_correct:
                        raise BidWhistError(
                            f"It differs from what is entered: {result_of(table)}. Change the "
                            "row, or add --correct if the spreadsheet is right."
                        )
                    elif table.result:
                        later.append((round, table, its_rows, entered))
                    else:
                        self._enter(round, table, its_rows, None)
        # Corrections come last, or they could reseat a round that has been played as printed.
        for round, table, its_rows, entered in later:
            with self._blaming(its_rows):
                self._enter(round, table, its_rows, entered)

    @contextmanager
    def _blaming(self, rows: list[Row]) -> Iterator[None]:
        try:
            yield
        except BidWhistError as error:
            self.problems |= {row.number: str(error) for row in rows}

    def _by_round(self, data: bytes) -> dict[int, list[Row]]:
        reader, rounds = RowReader(self.day.teams), dict[int, list[Row]]()
        try:
            for number, cells in filled_rows(data, self.warnings):
                try:
                    row = reader.read(number, cells)
                    rounds.setdefault(row.round, []).append(row)
                except BidWhistError as error:
                    self.problems[number] = str(error)
        except BrokenRow as error:
            self.problems[error.row] = error.cause
        return rounds

    def _by_table(self, round: int, rows: list[Row]) -> list[tuple[Table, list[Row]]]:
        tables: dict[Table, list[Row]] = {}
        try:
            byes = self.day.byes(round)
        except BidWhistError as error:
            if self.day.movement != "knockout":  # Which may have seated part of the round.
                self.problems |= {row.number: str(error) for row in rows}
                return []
            byes = ()
        for row in rows:
            if row.team in byes and row.won is not False and not any(row.totals.values()):
                continue  # Someone has marked the bye as a win.
            with self._blaming([row]):
                table = table_for(self.day, round, row.team, row.opponent)
                if row.table not in (None, table.number):
                    raise BidWhistError(f"{_seat(round, row.team, table)}, not table {row.table}.")
                tables.setdefault(table, []).append(row)
        return list(tables.items())

    def _enter(self, round: int, table: Table, rows: list[Row], entered: Result | None) -> None:
        if self.day.table_of(round, table.teams[0]) != table:
            raise BidWhistError("A correction in an earlier round has reseated these teams.")
        result = _result(table, rows, entered)
        totals: Any = {
            total: dict(zip(table.teams, getattr(result, total), strict=True)) for total in TOTALS
        }
        self.day = self.day.report(round, table.number, winner=result.winner, **totals)
        self.changes.append((round, table))
        doubts = list(doubts_about(attrs.evolve(table, result=result)))
        if not entered and len(scored := {row.team for row in rows if "points" in row.totals}) == 1:
            doubts = [f"No points are given for {quote(opponent(table, *scored))}, so they have 0."]
        self.warnings += (f"row {rows[0].number}: {doubt}" for doubt in doubts)


def _result(table: Table, rows: list[Row], entered: Result | None) -> Result:
    """Put a table's rows together. Where they are blank, what is entered already stands."""
    winners = {
        row.team if row.won else opponent(table, row.team) for row in rows if row.won is not None
    }
    if len(winners) > 1:
        if entered and entered.winner is None and not any(row.won for row in rows):
            return entered  # Both withdrew, so both did lose.
        raise BidWhistError(f"The rows of table {table.number} do not agree on who won.")
    if not (winners or entered):
        raise BidWhistError(f"Mark who won at table {table.number}. The points do not decide it.")
    result = entered or Result(None)
    totals = {total: list(getattr(result, total)) for total in TOTALS}
    given: dict[tuple[str, str], int] = {}
    for row in rows:
        for total, value in row.totals.items():
            if given.setdefault((row.team, total), value) != value:
                raise BidWhistError(f"{quote(row.team)} has two rows in this round, which differ.")
            totals[total][table.teams.index(row.team)] = value
    points, hands_won, bostons = ((first, second) for first, second in totals.values())
    winner = winners.pop() if winners else result.winner
    return Result(winner, points, hands_won, bostons, result.forfeit)


def _seat(round: int, team: str, table: Table) -> str:
    against = quote(opponent(table, team))
    return f"In round {round}, {quote(team)} is at table {table.number} against {against}"


def table_for(day: Tournament, round: int, team: str, against: str | None) -> Table:
    """Find the table that a result is for, and check the other team if that is named too."""
    if (table := day.table_of(round, team)) is None:
        why = "a bye, or is out," if day.movement == "knockout" else "the bye"
        raise BidWhistError(f"{quote(team)} has {why} in round {round}, so it takes no result.")
    if against not in (None, opponent(table, team)):
        raise BidWhistError(f"{_seat(round, team, table)}, not {quote(against)}.")
    return table


def doubts_about(table: Table) -> Iterator[str]:
    if (result := table.result) and result.winner and not result.forfeit:
        side = table.teams.index(result.winner)
        if result.points[side] < result.points[1 - side]:
            yield (
                f"{quote(result.winner)} won with fewer points than the losers. That can happen, "
                "but check that the scores are not swapped."
            )
