"""The record of an event, and the changes to it that every movement has in common."""

from __future__ import annotations

import bisect
from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

import attrs

from bidwhist._basics.wording import counted, quote

from ._tables import (
    Pair,
    Refusal,
    Result,
    Round,
    Seating,
    Table,
    TournamentError,
    added_up,
    described,
)

MOST_ROUNDS = 1000


@attrs.frozen(eq=False, slots=False)
class Movement:
    """Who sat where and what they scored. A subclass proposes the seats that are not stored.

    Reporting one table costs about the same however many there are. The names and round numbers
    that come here have been checked.
    """

    NAME: ClassVar[str]
    SEATS_TEAMS: ClassVar[bool] = True
    HAS_BRACKET: ClassVar[bool] = False  # Then it may have series, and ranks by how far teams went.

    teams: tuple[str, ...]
    rounds: int
    walkover_points: int
    best_of: int = 1
    third_place: bool = False
    seats: Mapping[int, Seating] = attrs.field(factory=dict)  # Of rounds begun or changed.
    reported: Mapping[int, Mapping[int, Table]] = attrs.field(factory=dict)  # By round and table.
    late: Mapping[str, int] = attrs.field(factory=dict)  # Each late team's first round.
    # The rounds at which a team left, came back, left again, and so on.
    away: Mapping[str, tuple[int, ...]] = attrs.field(factory=dict)
    _proposed: dict[int, Seating] = attrs.field(factory=dict, init=False)

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        """Return the number of rounds, or refuse the number asked for."""
        raise NotImplementedError

    def propose(self, round: int) -> Seating:
        raise NotImplementedError

    # What has happened

    @property
    def last_open_round(self) -> int:
        """The highest round that may be named."""
        return self.rounds

    @property
    def current_round(self) -> int:
        """The latest with a reported result, or the next once that one is complete."""
        latest = max(self.reported, default=0)
        return latest + (not latest or self.is_complete(latest))

    def has_withdrawn(self, team: str) -> bool:
        return len(self.away.get(team, ())) % 2 == 1

    def is_away(self, team: str, round: int) -> bool:
        return bisect.bisect(self.away.get(team, ()), round) % 2 == 1

    def seating(self, round: int) -> Seating:
        if seating := self.seats.get(round) or self._proposed.get(round):
            return seating
        return self._proposed.setdefault(round, self.propose(round))

    def round(self, round: int) -> Round:
        """Return as much of a round as is known."""
        seating = self.seating(round)
        tables = (self._table(round, *each) for each in seating.tables.items())
        return Round(tuple(tables), seating.byes)

    def table(self, round: int, number: int) -> Table:
        if number not in (tables := self.seating(round).tables):
            raise no_such_table(round, number, max(tables, default=0))
        return self._table(round, number, tables[number])

    def table_of(self, round: int, team: str) -> Table | None:
        number = self.seating(round).numbers.get(team)
        return None if number is None else self.table(round, number)

    def is_complete(self, round: int) -> bool:
        if len(self.reported.get(round, ())) + len(self.away) < len(self.seating(round).tables):
            return False
        return all(table.result for table in self.round(round).tables)

    def unfinished_round(self) -> int | None:
        return next((n for n in range(1, self.rounds + 1) if not self.is_complete(n)), None)

    def rounds_that_count(self) -> Iterator[tuple[int, Round]]:
        """Yield those with a result. A round of forfeits alone counts when its turn has come."""
        unfinished = self.unfinished_round() or self.rounds + 1
        for round in sorted({*range(1, unfinished), *self.reported}):
            yield round, self.round(round)

    def results(self) -> Iterator[tuple[int, Table]]:
        """Yield the reported tables in order, whatever order they came in."""
        for round, tables in sorted(self.reported.items()):
            yield from ((round, tables[number]) for number in sorted(tables))

    def waiting_for(self, round: int) -> str:
        """Name the first table of a round that has no result, and count the rest."""
        first, *rest = (table for table in self.round(round).tables if table.result is None)
        return described(round, first) + f", and {counted(len(rest), 'more table')}" * bool(rest)

    def key(self) -> tuple[object, ...]:
        seats = {(round, *each.tables.items(), each.byes) for round, each in self.seats.items()}
        facts = frozenset(seats), frozenset(self.late.items()), frozenset(self.away.items())
        settings = self.NAME, self.teams, self.rounds, self.best_of, self.third_place
        return *settings, *facts, *self.results()

    def _table(self, round: int, number: int, pair: Pair) -> Table:
        table = self.reported.get(round, {}).get(number) or Table(number, pair)
        if table.result or not self.away:
            return table
        staying = [team for team in pair if not self._forfeits(team, round)]
        if len(staying) == len(pair):
            return table
        winner = staying[0] if staying else None
        first, second = (self.walkover_points if team == winner else 0 for team in pair)
        games = *table.games, Result(winner, (first, second))
        return attrs.evolve(table, result=added_up(winner, games, forfeit=True))

    def _forfeits(self, team: str, round: int) -> bool:
        return self.is_away(team, round)

    # Changes

    def with_table(self, round: int, table: Table) -> Self:
        """Enter what a table has reported, or clear it if that is nothing."""
        tables = {**self.reported.get(round, {}), table.number: table}
        if not (table.result or table.games):
            del tables[table.number]
        reported = {n: each for n, each in {**self.reported, round: tables}.items() if each}
        return attrs.evolve(self, reported=reported)._after_a_result(round, table, self)

    def _after_a_result(self, round: int, table: Table, before: Self) -> Self:
        return self._with_seats(round, before.seating(round))

    def with_team(self, team: str, rounds_asked: int | None) -> Self:
        teams, round = (*self.teams, team), self.current_round
        if not self.reported:
            rounds = self.rounds_for(len(teams), rounds_asked)
            seats = {} if self.late else self.seats  # With the results cleared, nobody is late.
            after = attrs.evolve(self, teams=teams, rounds=rounds, seats=seats, late={})
            return after._with_a_seat_for(team, 1)
        if round <= self.rounds and (idle := self._idle_team(round)):
            late = {n: min(first, round) if n == idle else first for n, first in self.late.items()}
            seating = self.seating(round)
            seating = seating.without(idle)[0].with_table(
                (idle, team), max(seating.tables, default=0) + 1
            )
            after = attrs.evolve(
                self, teams=teams, late=late | {team: round}, seats={**self.seats, round: seating}
            )
        elif round < self.rounds:
            after = attrs.evolve(self, teams=teams, late={**self.late, team: round + 1})
        else:
            raise TournamentError(
                Refusal.TOO_LATE,
                f"It is too late to add {quote(team)}: no team is idle, and no round is to come.",
            )
        return after._with_a_seat_for(team, round + 1)

    def _idle_team(self, round: int) -> str | None:
        """Find a team that has the bye, wins by a withdrawal, or is waiting for the next round."""
        now, reported = self.round(round), self.reported.get(round, ())
        walkovers = [t.result.winner for t in now.tables if t.result and t.number not in reported]
        waiting = [team for team in self.late if not self.seating(round).has(team)]
        idle = (*waiting, *now.byes, *walkovers)
        return next((team for team in idle if team and not self.is_away(team, round)), None)

    def _with_a_seat_for(self, team: str, first: int) -> Self:
        """Fit a team into the rounds to come that are stored already."""
        after = self
        for round, seating in sorted(self.seats.items()):
            if round >= first and not seating.has(team):
                after = after._with_seats(round, after._fitted(round, seating, team))
        return after

    def _fitted(self, round: int, seating: Seating, team: str) -> Seating:
        return seating.with_idle([team])

    def with_away(self, team: str, is_away: bool) -> Self:
        """Let a team leave, or come back, from the current round on."""
        if self.has_withdrawn(team) == is_away:
            return self
        round = self.current_round
        changes = tuple(each for each in self.away.get(team, ()) if each < round)
        changes += (round,) * (len(changes) % 2 != is_away)
        away = {name: each for name, each in {**self.away, team: changes}.items() if each}
        return attrs.evolve(self, away=away)._after_leaving(team, round, self)

    def _after_leaving(self, team: str, round: int, before: Self) -> Self:
        return self

    def with_pair(self, round: int, pair: Pair) -> Self:
        """Give two teams the director's own table."""
        seating = self.seating(round)
        for team in pair:
            if self.is_away(team, round):
                message = f"{quote(team)} has withdrawn. Reinstate it first."
                raise TournamentError(Refusal.WITHDRAWN, message)
            if table := self.reported.get(round, {}).get(seating.numbers.get(team, 0)):
                message = f"There is a result for {described(round, table)}. Clear it first."
                raise TournamentError(Refusal.HAS_RESULT, message)
        if seating.numbers.get(pair[0], 0) == seating.numbers.get(pair[1]):
            return self
        rest, behind = seating.without(*pair)
        return self._with_own_seats(round, self._with_behind(round, rest.with_table(pair), behind))

    def _with_behind(self, round: int, seating: Seating, behind: list[str]) -> Seating:
        if round < self.current_round and self.is_complete(round):
            raise TournamentError(Refusal.HAS_RESULT, f"Round {round} is finished.")
        return seating.with_idle(team for team in behind if not self.is_away(team, round))

    def reseated(self, round: int) -> Self:
        if round in self.reported:
            message = f"Round {round} has a result, so it cannot be reseated. Clear it first."
            raise TournamentError(Refusal.HAS_RESULT, message)
        return self._with_own_seats(round, self.propose(round))

    def _with_own_seats(self, round: int, seating: Seating) -> Self:
        """Change one round, and no other."""
        return self._with_seats(round, seating)

    def _with_seats(self, round: int, seating: Seating) -> Self:
        """Store a round's seats, unless it has not begun and they are the movement's own."""
        if round in self.reported and self.seats.get(round) is seating:
            return self
        seats = {**self.seats, round: seating}
        if round not in self.reported and self._goes_without_saying(round, seating):
            del seats[round]
        return attrs.evolve(self, seats=seats)

    def _goes_without_saying(self, round: int, seating: Seating) -> bool:
        return seating == self.propose(round)

    def restored(self, seats: Mapping[int, Seating], late: Mapping[str, int]) -> Self:
        """Take the saved seats, if each reported table has its teams."""
        after = attrs.evolve(self, seats=seats, late=late)
        for round, table in self.results():
            if round not in seats or seats[round].tables.get(table.number) != table.teams:
                raise other_teams(round, table)
        return after

    def migrated(self, seats: list[Seating]) -> Self:
        """Store the seats that version 1 of the file left to be worked out."""
        return self.restored({round: self.propose(round) for round in self.reported}, {})

    def refusal(self, what: str) -> TournamentError:
        message = f"A {self.NAME} tournament cannot {what}."
        return TournamentError(Refusal.NOT_IN_THIS_MOVEMENT, message)


class ByHand(Movement):
    """Teams find their own opponents, and a round begins when someone names it."""

    NAME = "by-hand"
    SEATS_TEAMS = False

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        if asked is not None:
            message = f"{cls.NAME} has as many rounds as are played. Leave the rounds out."
            raise TournamentError(Refusal.BAD_SETTING, message)
        return 1

    @property
    def last_open_round(self) -> int:
        return min(max(self.seats, default=0) + 1, MOST_ROUNDS)

    def propose(self, round: int) -> Seating:
        return Seating({})

    def unfinished_round(self) -> int | None:
        return super().unfinished_round() if self.seats else 1

    def waiting_for(self, round: int) -> str:
        return super().waiting_for(round) if self.seats else "a game"

    def with_team(self, team: str, rounds_asked: int | None) -> Self:
        return attrs.evolve(self, teams=(*self.teams, team))

    def reseated(self, round: int) -> Self:
        raise self.refusal("reseat a round, since it seats nobody")

    def _after_a_result(self, round: int, table: Table, before: Self) -> Self:
        if table.result:
            return self
        return self._with_own_seats(round, self.seating(round).without(*table.teams)[0])

    def _with_behind(self, round: int, seating: Seating, behind: list[str]) -> Seating:
        return seating

    def _with_own_seats(self, round: int, seating: Seating) -> Self:
        after = self._with_seats(round, seating)
        return attrs.evolve(after, rounds=max(after.seats, default=1))

    def restored(self, seats: Mapping[int, Seating], late: Mapping[str, int]) -> Self:
        return attrs.evolve(super().restored(seats, late), rounds=max(seats, default=1))


def not_seated(round: int, waiting_for: str) -> TournamentError:
    message = f"Round {round} is not seated yet. First report {waiting_for}."
    return TournamentError(Refusal.NOT_SEATED, message)


def other_teams(round: int, table: Table) -> TournamentError:
    message = f"Other teams were seated at {described(round, table)}."
    return TournamentError(Refusal.BAD_RESULT, message)


def no_such_table(round: int, number: int, last: int) -> TournamentError:
    known = "no tables" if not last else "only table 1" if last == 1 else f"tables 1 to {last}"
    where = "it has been taken away" if 1 <= number < last else f"round {round} has {known}"
    return TournamentError(Refusal.NO_SUCH_TABLE, f"There is no table {number}: {where}.")
