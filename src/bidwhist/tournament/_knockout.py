"""The knockout, in which each table is seated as soon as the two before it are decided."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from typing import NamedTuple, Self

import attrs

from bidwhist._basics.wording import counted, quote

from ._movement import Movement, no_such_table, not_seated, other_teams
from ._tables import Pair, Refusal, Round, Seating, Table, TournamentError, described

_THIRD_PLACE = 1  # The last round's second slot.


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
    HAS_BRACKET = True

    bracket: _Bracket = attrs.Factory(lambda self: _bracket(self.teams), takes_self=True)

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        needed = (teams - 1).bit_length()
        if asked not in (None, needed):
            takes = f"takes {counted(needed, 'round')}, not {asked}"
            message = f"A knockout of {teams} teams {takes}. Leave the rounds out."
            raise TournamentError(Refusal.BAD_SETTING, message)
        return needed

    def round(self, round: int) -> Round:
        slots = [self._in_slot(round, slot) for slot in self._slots(round)]
        tables = [slot for slot in slots if isinstance(slot, Table)]
        byes = {
            slot for slot in slots[: len(self.bracket.places) >> round] if isinstance(slot, str)
        }
        return Round(
            tuple(sorted(tables, key=lambda table: table.number)),
            tuple(team for team in self.teams if team in byes),
            _Undecided.TEAM not in slots,
        )

    def draw(self, round: int) -> list[tuple[tuple[str, ...], Table | None]]:
        """List each slot's teams, with "" for one not known yet, and its table if it has one."""
        return [
            (
                tuple(n if isinstance(n, str) else "" for n in self._entrants(round, slot) if n),
                found if isinstance(found := self._in_slot(round, slot), Table) else None,
            )
            for slot in self._slots(round)
        ]

    def is_complete(self, round: int) -> bool:
        tables, _, is_seated = self.round(round)
        return is_seated and all(table.result for table in tables)

    def table(self, round: int, number: int) -> Table:
        if (table := self._table_in(round, self._slot_of(round, number))) is None:
            message = f"Withdrawals have left round {round} with no table {number}."
            raise TournamentError(Refusal.NO_SUCH_TABLE, message)
        return table

    def table_of(self, round: int, team: str) -> Table | None:
        place = self.bracket.place_of[team]
        for earlier in range(1, round):
            if self._sent_on(earlier, place >> earlier) not in (team, _Undecided.TEAM):
                is_semi = self.third_place and earlier + 1 == self.rounds
                plays_on = is_semi and team in self._entrants(round, _THIRD_PLACE)
                return self._table_in(round, _THIRD_PLACE) if plays_on else None
        return self._table_in(round, place >> round)

    def with_team(self, team: str, rounds_asked: int | None) -> Self:
        if not self.reported:
            teams = (*self.teams, team)
            rounds, bracket = self.rounds_for(len(teams), None), _bracket(teams)
            return attrs.evolve(
                self, teams=teams, rounds=rounds, bracket=bracket, seats={}, late={}
            )
        played = {each for _, table in self.results() for each in table.teams}
        for opponent in reversed(self.round(1).byes):
            if opponent not in played and not self.has_withdrawn(opponent):
                return self._with_late((opponent, team))._checked(opponent)
        message = f"It is too late to add {quote(team)}: no team with a bye has still to play."
        raise TournamentError(Refusal.TOO_LATE, message)

    def _with_late(self, pair: Pair) -> Self:
        opponent, team = pair
        places, place_of, slots, numbers = self.bracket
        place = place_of[opponent] + 1
        bracket = _Bracket(
            (*places[:place], team, *places[place + 1 :]),
            {**place_of, team: place},
            (*slots, place // 2),
            {**numbers, place // 2: len(slots) + 1},
        )
        after = attrs.evolve(
            self, teams=(*self.teams, team), late={**self.late, team: 1}, bracket=bracket
        )
        first = after.round(1)
        return attrs.evolve(
            after, seats={1: Seating.of((t.teams for t in first.tables), first.byes)}
        )

    def with_pair(self, round: int, pair: Pair) -> Self:
        raise self.refusal("take the director's own tables, since it follows its winners")

    def reseated(self, round: int) -> Self:
        raise self.refusal("be reseated, since it follows its winners")

    def restored(self, seats: Mapping[int, Seating], late: Mapping[str, int]) -> Self:
        teams = tuple(team for team in self.teams if team not in late)
        after = attrs.evolve(self, teams=teams, bracket=_bracket(teams))
        for first, second in seats[1].tables.values() if 1 in seats else ():
            if second in late and first in after.round(1).byes:
                after = after._with_late((first, second))
        if (after.teams, after.seats) != (self.teams, seats) or len(teams) <= 1 << self.rounds - 1:
            raise TournamentError(Refusal.BAD_FILE, "'seats' does not fit the bracket.")
        for round, table in self.results():
            if not after._sat_there(round, table):
                raise other_teams(round, table)
        return after

    def migrated(self, seats: list[Seating]) -> Self:
        return self.restored({}, {})

    def _after_a_result(self, round: int, table: Table, before: Self) -> Self:
        return self._checked(table.teams[0])

    def _after_leaving(self, team: str, round: int, before: Self) -> Self:
        return self._checked(team)

    def _sat_there(self, round: int, table: Table) -> bool:
        return table.teams == self._entrants(round, self._slot_of(round, table.number))

    def _checked(self, team: str) -> Self:
        """Make sure that each game reported on this team's way to the final has its players."""
        way = [(n, self.bracket.place_of[team] >> n) for n in range(2, self.rounds + 1)]
        for round, slot in way + [(self.rounds, _THIRD_PLACE)] * self.third_place:
            if (table := self._reported_in(round, slot)) and not self._sat_there(round, table):
                raise TournamentError(
                    Refusal.HAS_RESULT,
                    f"That would change who played at {described(round, table)}, which has a "
                    "result. Clear that result first.",
                )
        return self

    def _slots(self, round: int) -> range:
        has_third = self.third_place and round == self.rounds
        return range((len(self.bracket.places) >> round) + has_third)

    def _slot_of(self, round: int, number: int) -> int:
        slots = self.bracket.first_slots if round == 1 else self._slots(round)
        if not 1 <= number <= len(slots):
            raise no_such_table(round, number, len(slots))
        return slots[number - 1]

    def _number(self, round: int, slot: int) -> int:
        return self.bracket.first_numbers.get(slot, 0) if round == 1 else slot + 1

    def _reported_in(self, round: int, slot: int) -> Table | None:
        return self.reported.get(round, {}).get(self._number(round, slot))

    def _entrants(self, round: int, slot: int) -> tuple[str | _Undecided | None, ...]:
        if (round, slot) == (self.rounds, _THIRD_PLACE):
            return self._beaten_in(round - 1, 0), self._beaten_in(round - 1, 1)
        return self._sent_on(round - 1, 2 * slot), self._sent_on(round - 1, 2 * slot + 1)

    def _in_slot(self, round: int, slot: int) -> Table | str | _Undecided | None:
        """Return a slot's table, or the team that has a bye there, or None if nobody is left."""
        if table := self._reported_in(round, slot):
            return self._table(round, table.number, table.teams)
        first, second = self._entrants(round, slot)
        if first is _Undecided.TEAM or second is _Undecided.TEAM:
            return _Undecided.TEAM
        if first is None or second is None:
            return first or second
        return self._table(round, self._number(round, slot), (first, second))

    def _sent_on(self, round: int, slot: int) -> str | _Undecided | None:
        found = self._in_slot(round, slot) if round else self.bracket.places[slot]
        if not isinstance(found, Table):
            return found
        return found.result.winner if found.result else _Undecided.TEAM

    def _beaten_in(self, round: int, slot: int) -> str | _Undecided | None:
        winner, table = self._sent_on(round, slot), self._in_slot(round, slot)
        if not isinstance(winner, str):
            return winner
        return table.opponent(winner) if isinstance(table, Table) else None

    def _table_in(self, round: int, slot: int) -> Table | None:
        if (found := self._in_slot(round, slot)) is not _Undecided.TEAM:
            return found if isinstance(found, Table) else None
        earlier, slot = round, 0 if round == self.rounds else slot
        while not isinstance(found, Table):
            slot = 2 * slot + self._entrants(earlier, slot).index(_Undecided.TEAM)
            earlier -= 1
            found = self._in_slot(earlier, slot)
        raise not_seated(round, described(earlier, found))

    def _forfeits(self, team: str, round: int) -> bool:
        """A team that went on to play had not left yet, or that game would lose its player."""
        if not self.is_away(team, round):
            return False
        place, rounds = self.bracket.place_of[team], range(round + 1, self.rounds + 1)
        later = (self._reported_in(each, place >> each) for each in rounds)
        return not any(table and team in table.teams for table in later)
