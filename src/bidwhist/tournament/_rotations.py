"""The movements in which every team is in every round."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.wording import counted

from ._movement import Movement, not_seated, numbered
from ._tables import Pair, Round, Table

_MOST_ROUNDS = 1000


@attrs.frozen(slots=False)
class Seating:
    pairs: tuple[Pair, ...]
    byes: tuple[str, ...]

    @functools.cached_property
    def numbers(self) -> Mapping[str, int]:
        return {team: number for number, pair in enumerate(self.pairs, start=1) for team in pair}


def _facing(first: Sequence[str], second: Sequence[str]) -> tuple[Pair, ...]:
    return tuple(zip(first, second, strict=True))


def _turned(ring: tuple[str, ...], round: int) -> tuple[str, ...]:
    """Move everyone up one place for each round after the first, and the last to the front."""
    cut = len(ring) - (round - 1)
    return ring[cut:] + ring[:cut]


@attrs.frozen(eq=False, slots=False)
class Rotation(Movement):
    fixed: Mapping[int, Seating] = attrs.field(factory=dict)  # Of the rounds that have begun.
    _worked_out: dict[int, Seating] = attrs.field(factory=dict, init=False)

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        raise NotImplementedError

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        most = cls.most_rounds(teams)
        if asked is not None and not 1 <= asked <= most:
            allowed = counted(most, "round") if most == 1 else f"from 1 to {most:,} rounds"
            raise BidWhistError(f"With {teams} teams, {cls.NAME} has {allowed}, not {asked}.")
        return asked or most

    def seating(self, round: int) -> Seating:
        if seating := self.fixed.get(round) or self._worked_out.get(round):
            return seating
        return self._worked_out.setdefault(round, self._seat(round))

    def round(self, round: int) -> Round:
        seating = self.seating(round)
        tables = (self._with_result(round, *each) for each in enumerate(seating.pairs, start=1))
        return Round(tuple(tables), seating.byes)

    def table(self, round: int, number: int) -> Table:
        return self._with_result(round, number, self._pair(round, number))

    def table_of(self, round: int, team: str) -> Table | None:
        number = self.seating(round).numbers.get(team)
        return None if number is None else self.table(round, number)

    def with_table(self, round: int, table: Table) -> Self:
        after = super().with_table(round, table)
        if (round in after.reported) == (round in self.reported):
            return after
        return attrs.evolve(after, fixed={each: self.seating(each) for each in after._begun()})

    def with_results(self, results: Iterable[tuple[int, Table]]) -> Self:
        after = super().with_results(results)
        return attrs.evolve(after, fixed={each: after.seating(each) for each in after._begun()})

    def _sat_there(self, round: int, table: Table) -> bool:
        return self._pair(round, table.number) == table.teams

    def _pair(self, round: int, number: int) -> Pair:
        pairs = self.seating(round).pairs
        return pairs[numbered("table", number, len(pairs), f"round {round}") - 1]

    def _begun(self) -> Iterable[int]:
        return self.reported

    def _seat(self, round: int) -> Seating:
        raise NotImplementedError


class RoundRobin(Rotation):
    NAME = "round-robin"

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        return teams if teams % 2 else teams - 1

    def _seat(self, round: int) -> Seating:
        if len(self.teams) % 2:
            *line, bye = _turned(self.teams, round)
            byes: tuple[str, ...] = (bye,)
        else:
            line, byes = [self.teams[0], *_turned(self.teams[1:], round)], ()
        half = len(line) // 2
        return Seating(_facing(line[:half], line[half:][::-1]), byes)


class StayAndMove(Rotation):
    NAME = "stay-and-move"

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        return teams // 2

    def _seat(self, round: int) -> Seating:
        half = len(self.teams) // 2
        movers = _turned(self.teams[half:], round)
        return Seating(_facing(self.teams[:half], movers[:half]), movers[half:])


class WinnersMeet(StayAndMove):
    """A correction may change what the results would give, so its fixed seats are saved."""

    NAME = "winners-meet"

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        return _MOST_ROUNDS

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        if asked is None:
            raise BidWhistError(f"{cls.NAME} could go on for ever, so give the number of rounds.")
        return super().rounds_for(teams, asked)

    def with_seats(self, seats: Sequence[Seating]) -> Self:
        """Take the saved seats of the first rounds, if some results could have led to them."""
        byes, teams = collections.Counter[str](), sorted(self.teams)
        for round, seating in enumerate(seats, start=1):
            seated = [team for pair in seating.pairs for team in pair]
            if len(seating.byes) > 1 or sorted([*seated, *seating.byes]) != teams:
                raise BidWhistError(f"Round {round} does not seat each team once.")
            if any(byes[bye] > byes[team] for bye in seating.byes for team in seated):
                raise BidWhistError(f"The bye of round {round} is out of turn.")
            byes.update(seating.byes)
        if seats and seats[0] != self.seating(1):
            raise BidWhistError("Round 1 is not seated in the order of the teams.")
        return attrs.evolve(self, fixed=dict(enumerate(seats, start=1)))

    def _begun(self) -> Iterable[int]:
        return range(1, max(self.reported, default=0) + 1)

    def _seat(self, round: int) -> Seating:
        if round == 1:
            return super()._seat(1)
        byes = collections.Counter[str]()
        # In order, since a long run of forfeits would be too deep to work out backwards.
        for earlier in range(1, round):
            byes.update(self.seating(earlier).byes)
            is_needed = earlier + 1 not in self.fixed and earlier + 1 not in self._worked_out
            if is_needed and not self.round(earlier).is_complete:
                raise not_seated(round, self.waiting_for(earlier))
        before = self.round(round - 1)
        losers, winners = zip(*map(_loser_and_winner, before.tables), strict=True)
        line, resting = [*losers, *winners], list(before.byes)
        if resting:
            place = min(range(len(line)), key=lambda place: byes[line[place]])
            line[place], resting[0] = resting[0], line[place]
        return Seating(_facing(line[::2], line[1::2]), tuple(resting))


def _loser_and_winner(table: Table) -> Pair:
    """If both have withdrawn, one must still take the winners' seat."""
    first, second = table.teams
    return (second, first) if table.result and table.result.winner == first else (first, second)
