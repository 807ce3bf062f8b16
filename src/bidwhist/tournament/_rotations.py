"""The movements in which every team is in every round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

import attrs

from bidwhist._basics.wording import counted

from ._movement import MOST_ROUNDS, Movement, not_seated
from ._tables import Pair, Refusal, Seating, Table, TournamentError


def _turned(ring: tuple[str, ...], round: int) -> tuple[str, ...]:
    """Move everyone up one place for each round after the first, and the last to the front."""
    cut = len(ring) - (round - 1)
    return ring[cut:] + ring[:cut]


def _staying_and_moving(teams: tuple[str, ...], round: int) -> Seating:
    half = len(teams) // 2
    movers = _turned(teams[half:], round)
    return Seating.of(zip(teams[:half], movers[:half], strict=True), movers[half:])


def _rounds_up_to(most: int, asked: int | None, whose: str) -> int:
    if asked is not None and not 1 <= asked <= most:
        allowed = counted(most, "round") if most == 1 else f"from 1 to {most:,} rounds"
        raise TournamentError(Refusal.BAD_SETTING, f"{whose} has {allowed}, not {asked}.")
    return asked or most


@attrs.frozen(eq=False, slots=False)
class _Schedule(Movement):
    """The teams that began the day follow a fixed plan, and late ones are fitted into it."""

    # Before each round: the byes so far, and the pairs that have met and include a late team.
    _past: dict[int, tuple[Counter[str], frozenset[Pair]]] = attrs.field(factory=dict, init=False)

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        raise NotImplementedError

    @staticmethod
    def planned(teams: tuple[str, ...], round: int) -> Seating:
        raise NotImplementedError

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        return _rounds_up_to(cls.most_rounds(teams), asked, f"With {teams} teams, {cls.NAME}")

    def propose(self, round: int) -> Seating:
        plan = self.planned(tuple(team for team in self.teams if team not in self.late), round)
        return self._with_late_teams(round, plan)

    def _fitted(self, round: int, seating: Seating, team: str) -> Seating:
        if team in self.late:
            return self._with_late_teams(round, seating)
        return seating.with_idle([team])

    def _with_own_seats(self, round: int, seating: Seating) -> Self:
        """Late teams' seats follow from the earlier rounds, so any that would move are stored."""
        after = self._with_seats(round, seating)
        for later in range(round + 1, self.rounds + 1) if self.late else ():
            if after.seating(later) != self.seating(later):
                after = after._with_seats(later, self.seating(later))
        return after

    def _before(self, round: int) -> tuple[Counter[str], frozenset[Pair]]:
        past = self._past
        past.setdefault(1, (Counter(), frozenset()))
        for earlier in range(min(len(past), round), round):  # Upwards, to keep the stack shallow.
            (byes, met), seating = past[earlier], self.seating(earlier)
            tables = (seating.tables[n] for team in self.late if (n := seating.numbers.get(team)))
            pairs = {pair for a, b in tables for pair in ((a, b), (b, a))}
            past[earlier + 1] = byes + Counter(seating.byes), met | pairs
        return past[round]

    def _with_late_teams(self, round: int, plan: Seating) -> Seating:
        """Fit late teams in with no rematch, and then with the bye going to whoever has had fewest.

        The others meet only as planned, so they meet nobody twice either.
        """
        late = [team for team, first in self.late.items() if first <= round]
        if all(map(plan.has, late)):
            return plan
        byes, met = self._before(round)
        planned = {a: b for pair in plan.tables.values() for a, b in (pair, pair[::-1])}
        present = [team for team in reversed(self.teams) if plan.has(team) or team in late]

        def opponents(team: str) -> Iterable[str]:
            new = (each for each in (present if team in self.late else late) if each != team)
            return [
                *(each for each in new if (team, each) not in met),
                *filter(None, [planned.get(team)]),
            ]

        by_turn = sorted(
            present, key=lambda team: (byes[team], team not in plan.byes, team in late)
        )
        best: dict[str, str] = {}
        for resting in by_turn if len(present) % 2 else [""]:
            playing = [team for team in present if team != resting]
            best = max(best, _paired(playing, planned, opponents), key=len)
            if len(best) == len(playing):
                break
        # A team that leads a planned table keeps it.
        seated, pairs = set[str](), []
        firsts = (a if a in best else b for a, b in plan.tables.values())
        for team in (*firsts, *reversed(present)):
            if team in best and team not in seated:
                pairs.append((team, best[team]))
                seated.update(pairs[-1])
        return Seating.of(pairs, (team for team in reversed(present) if team not in best))


def _paired(
    teams: Sequence[str], planned: Mapping[str, str], opponents: Callable[[str], Iterable[str]]
) -> dict[str, str]:
    """Give as many teams an opponent as can be found, changing few of the planned pairs."""
    playing = set(teams)
    paired = {a: b for a, b in planned.items() if a in playing and b in playing}

    def seat(team: str, tried: set[str]) -> bool:
        tried.add(team)
        choices = [each for each in opponents(team) if each in playing]
        for other in sorted(choices, key=paired.__contains__):
            if other in tried:
                continue
            tried.add(other)
            if (left := paired.get(other)) is None or (left not in tried and seat(left, tried)):
                paired[team], paired[other] = other, team
                return True
            tried.discard(other)
        return False

    for team in teams:
        if team not in paired:
            seat(team, set())
    return paired


class RoundRobin(_Schedule):
    NAME = "round-robin"

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        return teams if teams % 2 else teams - 1

    @staticmethod
    def planned(teams: tuple[str, ...], round: int) -> Seating:
        line = _turned(teams, round) if len(teams) % 2 else (teams[0], *_turned(teams[1:], round))
        half = len(teams) // 2
        return Seating.of(
            zip(line[:half], line[half : 2 * half][::-1], strict=True), line[2 * half :]
        )


class StayAndMove(_Schedule):
    NAME = "stay-and-move"

    @classmethod
    def most_rounds(cls, teams: int) -> int:
        return teams // 2

    planned = staticmethod(_staying_and_moving)


class WinnersMeet(Movement):
    """Each round is seated, and stored, as soon as the one before it is complete."""

    NAME = "winners-meet"

    @classmethod
    def rounds_for(cls, teams: int, asked: int | None) -> int:
        if asked is None:
            message = f"{cls.NAME} could go on for ever, so give the number of rounds."
            raise TournamentError(Refusal.BAD_SETTING, message)
        return _rounds_up_to(MOST_ROUNDS, asked, cls.NAME)

    def propose(self, round: int) -> Seating:
        if round == 1:
            return _staying_and_moving(tuple(n for n in self.teams if n not in self.late), 1)
        present = (team for team in self.teams if self.late.get(team, 1) <= round)
        return self._following(round, [team for team in present if not self.is_away(team, round)])

    def _following(self, round: int, present: list[str]) -> Seating:
        byes = Counter[str]()
        for earlier in range(1, round):  # Upwards, to keep the stack shallow.
            byes.update(self.seating(earlier).byes)
            is_known = earlier + 1 in self.seats or earlier + 1 in self._proposed
            if (earlier + 1 == round or not is_known) and not self.is_complete(earlier):
                raise not_seated(round, self.waiting_for(earlier))
        ends, here = [*map(_loser_and_winner, self.round(round - 1).tables)], set(present)
        line = [pair[end] for end in (0, 1) for pair in ends if pair[end] in here]
        returning = sorted(here.difference(line), key=present.index)
        resting = []
        if len(present) % 2 and line:
            place = min(range(len(line)), key=lambda place: byes[line[place]])
            resting, line[place : place + 1], returning = (
                [line[place]],
                returning[:1],
                returning[1:],
            )
        elif len(present) % 2:
            resting = [returning.pop()]
        line = returning + line
        return Seating.of(zip(line[::2], line[1::2], strict=True), resting)

    def _goes_without_saying(self, round: int, seating: Seating) -> bool:
        return round == 1 and super()._goes_without_saying(round, seating)

    def _after_a_result(self, round: int, table: Table, before: Self) -> Self:
        return super()._after_a_result(round, table, before)._with_the_next(round)

    def _with_the_next(self, round: int) -> Self:
        if round >= self.rounds or round + 1 in self.seats or not self.is_complete(round):
            return self
        seating = self.propose(round + 1)
        return self._with_seats(round + 1, seating) if seating.tables else self

    def _after_leaving(self, team: str, round: int, before: Self) -> Self:
        """Nobody forfeits in a round that has not begun."""
        after = self
        for each in sorted({1, *self.seats}):
            seating = self.seating(each)
            if each < round or each in self.reported or self.late.get(team, 1) > each:
                continue
            if self.has_withdrawn(team):
                rest, behind = seating.without(team)
                idle = [other for other in behind if not self.is_away(other, each)]
                after = after._with_seats(each, rest.with_idle(idle))
            elif not seating.has(team):
                after = after._with_seats(each, seating.with_idle([team]))
        return after._with_the_next(round) if round in self.reported else after

    def migrated(self, seats: list[Seating]) -> Self:
        """Version 1 seated teams that had left, as far on as their forfeits went."""
        after = self.restored(dict(enumerate(seats, start=1)), {})
        last = max(len(seats), 1)
        while last < self.rounds and after.is_complete(last):
            after = after._with_seats(last := last + 1, after._following(last, [*self.teams]))
        return after


def _loser_and_winner(table: Table) -> Pair:
    """If both have withdrawn, one must still take the winners' seat."""
    first, second = table.teams
    return (second, first) if table.result and table.result.winner == first else (first, second)
