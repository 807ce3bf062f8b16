"""What every movement has: the results so far, and the teams that have left."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Self

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.wording import counted

from ._tables import Pair, Result, Round, Table, described


@attrs.frozen(eq=False, slots=False)
class Movement:
    """Who meets whom. Forfeits are never stored: they follow from who has withdrawn.

    Reporting one table costs about the same however many there are. The names and round numbers
    that come here have been checked.
    """

    NAME: ClassVar[str]

    teams: tuple[str, ...]
    rounds: int
    walkover_points: int
    withdrawn: frozenset[str] = frozenset()
    reported: Mapping[int, Mapping[int, Table]] = attrs.field(factory=dict)  # By round and table.

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        """Give the number of rounds, or refuse the number asked for."""
        raise NotImplementedError

    def round(self, round: int) -> Round:
        """Give as much of a round as is known."""
        raise NotImplementedError

    def table(self, round: int, number: int) -> Table:
        raise NotImplementedError

    def table_of(self, round: int, team: str) -> Table | None:
        raise NotImplementedError

    def with_table(self, round: int, table: Table) -> Self:
        """Enter a table's result, or clear it if it has none."""
        tables = {**self.reported.get(round, {}), table.number: table}
        reported = {**self.reported, round: tables}
        if table.result is None:
            del tables[table.number]
        if not tables:
            del reported[round]
        return attrs.evolve(self, reported=reported)

    def with_withdrawn(self, withdrawn: frozenset[str]) -> Self:
        return attrs.evolve(self, withdrawn=withdrawn)

    def with_results(self, results: Iterable[tuple[int, Table]]) -> Self:
        """Take a whole day's results at once, if each is of the teams that sat there."""
        reported: dict[int, dict[int, Table]] = {}
        for round, table in results:
            if reported.setdefault(round, {}).setdefault(table.number, table) is not table:
                raise BidWhistError(f"There are two results for {described(round, table)}.")
        after = attrs.evolve(self, reported=reported)
        for round, table in after.results():
            if not after._sat_there(round, table):
                raise BidWhistError(f"Other teams were seated at {described(round, table)}.")
        return after

    def results(self) -> Iterator[tuple[int, Table]]:
        """Give the reported tables in order, whatever order they came in."""
        for round, tables in sorted(self.reported.items()):
            yield from ((round, tables[number]) for number in sorted(tables))

    def unfinished_round(self) -> int | None:
        rounds = range(1, self.rounds + 1)
        return next((round for round in rounds if not self.round(round).is_complete), None)

    def rounds_that_count(self) -> Iterator[tuple[int, Round]]:
        """Give those with a result. A round of forfeits alone counts when its turn has come."""
        unfinished = self.unfinished_round() or self.rounds + 1
        for round in sorted({*range(1, unfinished), *self.reported}):
            yield round, self.round(round)

    def waiting_for(self, round: int) -> str:
        """Name the first table of a round that has no result, and count the rest."""
        first, *rest = (table for table in self.round(round).tables if table.result is None)
        more = f", and {counted(len(rest), 'more table')}" if rest else ""
        return described(round, first) + more

    def _sat_there(self, round: int, table: Table) -> bool:
        raise NotImplementedError

    def _with_result(self, round: int, number: int, pair: Pair) -> Table:
        if table := self.reported.get(round, {}).get(number):
            return table
        return Table(number, pair, self._forfeit(round, pair))

    def _has_left(self, round: int, team: str) -> bool:
        return team in self.withdrawn

    def _forfeit(self, round: int, pair: Pair) -> Result | None:
        staying = [team for team in pair if not self._has_left(round, team)]
        if len(staying) == len(pair):
            return None
        winner = staying[0] if staying else None
        first, second = (self.walkover_points if team == winner else 0 for team in pair)
        return Result(winner, (first, second), forfeit=True)


def not_seated(round: int, waiting_for: str) -> BidWhistError:
    return BidWhistError(f"Round {round} is not seated yet. First report {waiting_for}.")


def numbered(noun: str, number: int, last: int, where: str) -> int:
    """Give the number of a round or a table, if there is such a one."""
    if not 1 <= number <= last:
        known = f"only {noun} 1" if last == 1 else f"{noun}s 1 to {last}"
        raise BidWhistError(f"There is no {noun} {number}: {where} has {known}.")
    return number
