"""The knockout, in which each table is seated as soon as the two before it are decided."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from typing import NamedTuple, Self

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.wording import counted

from ._movement import Movement, not_seated, numbered
from ._tables import Round, Table, described


class _Bracket(NamedTuple):
    """Round R has a slot for each 2**R places, and its slots 2S and 2S + 1 feed the next's S."""

    places: tuple[str | None, ...]  # With None for a seed that there is no team for.
    place_of: Mapping[str, int]
    first_slots: tuple[int, ...]  # Round 1's tables are numbered without its byes.
    first_numbers: Mapping[int, int]


def _bracket(teams: tuple[str, ...]) -> _Bracket:
    seeds = [0]
    while len(seeds) < len(teams):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    places = tuple(teams[seed] if seed < len(teams) else None for seed in seeds)
    slots = tuple(slot for slot, worse in enumerate(places[1::2]) if worse is not None)
    return _Bracket(
        places,
        {team: place for place, team in enumerate(places) if team is not None},
        slots,
        {slot: number for number, slot in enumerate(slots, start=1)},
    )


class _Undecided(enum.Enum):
    TEAM = enum.auto()


@attrs.frozen(eq=False, slots=False)
class Knockout(Movement):
    NAME = "knockout"

    bracket: _Bracket = attrs.Factory(lambda self: _bracket(self.teams), takes_self=True)

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        needed = (teams - 1).bit_length()
        if asked not in (None, needed):
            takes = f"takes {counted(needed, 'round')}, not {asked}"
            raise BidWhistError(f"A knockout of {teams} teams {takes}. Leave the rounds out.")
        return needed

    def round(self, round: int) -> Round:
        slots = [self._in_slot(round, slot) for slot in self._slots(round)]
        byes = {slot for slot in slots if isinstance(slot, str)}
        return Round(
            tuple(slot for slot in slots if isinstance(slot, Table)),
            tuple(team for team in self.teams if team in byes),
            _Undecided.TEAM not in slots,
        )

    def table(self, round: int, number: int) -> Table:
        if (table := self._table_in(round, self._slot_of(round, number))) is None:
            raise BidWhistError(f"Withdrawals have left round {round} with no table {number}.")
        return table

    def table_of(self, round: int, team: str) -> Table | None:
        place = self.bracket.place_of[team]
        for earlier in range(1, round):
            if self._sent_on(earlier, place >> earlier) not in (team, _Undecided.TEAM):
                return None
        return self._table_in(round, place >> round)

    def with_table(self, round: int, table: Table) -> Self:
        return super().with_table(round, table)._checked(table.teams[0])

    def with_withdrawn(self, withdrawn: frozenset[str]) -> Self:
        return super().with_withdrawn(withdrawn)._checked(*(withdrawn ^ self.withdrawn))

    def _sat_there(self, round: int, table: Table) -> bool:
        return table.teams == self._entrants(round, self._slot_of(round, table.number))

    def _checked(self, *teams: str) -> Self:
        """Make sure that each game reported on these teams' way to the final has its players."""
        for round in range(2, self.rounds + 1):
            for slot in sorted({self.bracket.place_of[team] >> round for team in teams}):
                table = self._reported_in(round, slot)
                if table and not self._sat_there(round, table):
                    raise BidWhistError(
                        f"That would change who played at {described(round, table)}, which has "
                        "a result. Clear that result first."
                    )
        return self

    def _slots(self, round: int) -> range:
        return range(len(self.bracket.places) >> round)

    def _slot_of(self, round: int, number: int) -> int:
        slots = self.bracket.first_slots if round == 1 else self._slots(round)
        return slots[numbered("table", number, len(slots), f"round {round}") - 1]

    def _number(self, round: int, slot: int) -> int:
        return self.bracket.first_numbers.get(slot, 0) if round == 1 else slot + 1

    def _reported_in(self, round: int, slot: int) -> Table | None:
        return self.reported.get(round, {}).get(self._number(round, slot))

    def _entrants(self, round: int, slot: int) -> tuple[str | _Undecided | None, ...]:
        return self._sent_on(round - 1, 2 * slot), self._sent_on(round - 1, 2 * slot + 1)

    def _in_slot(self, round: int, slot: int) -> Table | str | _Undecided | None:
        """Give a slot's table, or the team that has a bye there, or None if nobody is left."""
        if table := self._reported_in(round, slot):
            return table
        first, second = self._entrants(round, slot)
        if first is _Undecided.TEAM or second is _Undecided.TEAM:
            return _Undecided.TEAM
        if first is None or second is None:
            return first or second
        return self._with_result(round, self._number(round, slot), (first, second))

    def _sent_on(self, round: int, slot: int) -> str | _Undecided | None:
        found = self._in_slot(round, slot) if round else self.bracket.places[slot]
        if not isinstance(found, Table):
            return found
        return found.result.winner if found.result else _Undecided.TEAM

    def _table_in(self, round: int, slot: int) -> Table | None:
        if (found := self._in_slot(round, slot)) is not _Undecided.TEAM:
            return found if isinstance(found, Table) else None
        earlier = round
        while not isinstance(found, Table):
            slot = 2 * slot + self._entrants(earlier, slot).index(_Undecided.TEAM)
            earlier -= 1
            found = self._in_slot(earlier, slot)
        raise not_seated(round, described(earlier, found))

    def _has_left(self, round: int, team: str) -> bool:
        """A team that went on to play had not left yet, or that game would lose its player."""
        place, rounds = self.bracket.place_of[team], range(round + 1, self.rounds + 1)
        later = (self._reported_in(each, place >> each) for each in rounds)
        return team in self.withdrawn and not any(table and team in table.teams for table in later)
