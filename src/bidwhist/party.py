"""Rise and Fly: more pairs than seats, and the losers get up."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from bidwhist import BidWhistError, NotationError, RecordError, Team
from bidwhist import _saved as saved
from bidwhist._basics.errors import instance, whole_number, wrong_type
from bidwhist._basics.typed import name_key, teams_by_key
from bidwhist._basics.wording import quote

__all__ = ["RiseAndFly"]

_TEAMS = tuple(Team)
_MOST_PAIRS = 10_000_000  # More than a saved file can hold.


class RiseAndFly(saved.Saved):
    """Who sits and who waits, from the pairs' names in order of arrival.

    The first pair sits North-South and the second East-West. Names match whatever their case or
    spacing. Every change gives a new value.

    >>> party = RiseAndFly(["Aces", "Kings", "Queens"]).after("Aces")
    >>> party.seated("East-West"), party.waiting, party.champions, party.streak
    ('Queens', ('Kings',), 'Aces', 1)
    """

    __slots__ = ("_champions", "_pairs", "_streak")
    _FORMAT = saved.PARTY

    def __init__(self, pairs: Iterable[str]) -> None:
        self._pairs = tuple(teams_by_key(pairs, _MOST_PAIRS).values())
        self._champions: str | None = None
        self._streak = 0

    @property
    def waiting(self) -> tuple[str, ...]:
        """The queue, from the pair that sits down next."""
        return self._pairs[len(_TEAMS) :]

    @property
    def champions(self) -> str | None:
        """The pair that won the last game, or None if there is none or they have left."""
        return self._champions

    @property
    def streak(self) -> int:
        """How many games in a row the `champions` have won."""
        return self._streak

    def seated(self, team: Team | str) -> str:
        """Return the pair that sits as a team."""
        if not isinstance(team, Team | str):
            raise wrong_type("The team", "a Team or text", team)
        return self._pairs[_TEAMS.index(Team.parse(team) if isinstance(team, str) else team)]

    def after(self, winner: Team | str) -> RiseAndFly:
        """Return the party after a game, won by a team or by the pair of that name."""
        team = self._winning_team(winner)
        winners, losers = self.seated(team), self.seated(team.opponents)
        streak = self._streak + 1 if winners == self._champions else 1
        return _party(_without([*self._pairs, losers], losers), winners, streak)

    def join(self, pair: str) -> RiseAndFly:
        """Add a pair to the back of the queue."""
        return _party([*self._pairs, pair], self._champions, self._streak)

    def leave(self, pair: str) -> RiseAndFly:
        """Take a pair away. If they were seated, the front of the queue sits down."""
        if (leaving := self._named(pair)) is None:
            raise BidWhistError(f"There is no pair called {quote(pair)} at this party.")
        if not self.waiting:
            raise BidWhistError(f"{quote(leaving)} cannot leave: nobody is waiting to sit down.")
        if leaving == self._champions:
            return RiseAndFly(_without(self._pairs, leaving))
        return _party(_without(self._pairs, leaving), self._champions, self._streak)

    def to_dict(self) -> dict[str, Any]:
        """Return the party as JSON-ready data."""
        return {
            **self._FORMAT.header(),
            "seated": {team.value: self.seated(team) for team in _TEAMS},
            "waiting": list(self.waiting),
            "champions": self._champions,
            "streak": self._streak,
        }

    @classmethod
    def from_dict(cls, mapping: Mapping[str, Any]) -> RiseAndFly:
        """Read the output of `to_dict`, or raise `RecordError`."""
        with saved.reading("Cannot read the party"):
            data = cls._FORMAT.checked(mapping)
            seated = [data["seated"][team.value] for team in _TEAMS]
            champions, streak = data["champions"], whole_number(data["streak"], "The streak")
            if not (streak == 0 if champions is None else champions in seated and streak > 0):
                raise RecordError("A streak is a number of wins by a pair that is seated.")
            return _party([*seated, *data["waiting"]], champions, streak)

    def _named(self, name: str) -> str | None:
        key = name_key(instance(name, str, "A pair's name"))
        return next((pair for pair in self._pairs if name_key(pair) == key), None)

    def _winning_team(self, winner: Team | str) -> Team:
        if isinstance(winner, Team):
            return winner
        if not isinstance(winner, str):
            raise wrong_type("The winner", "a Team or a pair's name", winner)
        named = self._named(winner)
        teams = {team for team in _TEAMS if self.seated(team) == named}
        with suppress(NotationError):
            teams.add(Team.parse(winner))
        if len(teams) != 1:
            fault = "could mean either pair" if teams else "is not at the table"
            seated = " and ".join(f"{quote(self.seated(team))} sit {team}" for team in _TEAMS)
            raise BidWhistError(f"The winner {quote(winner)} {fault}: {seated}.")
        return teams.pop()

    def _key(self) -> tuple[object, ...]:
        return self._pairs, self._champions, self._streak

    def __repr__(self) -> str:
        return f"<RiseAndFly: {self._pairs[0]!r} v {self._pairs[1]!r}, {len(self.waiting)} waiting>"

    def __reduce__(self) -> tuple[object, ...]:
        return _party, self._key()


def _party(pairs: Iterable[str], champions: str | None, streak: int) -> RiseAndFly:
    party = RiseAndFly(pairs)
    party._champions, party._streak = champions, streak
    return party


def _without(pairs: Iterable[str], rising: str) -> list[str]:
    """Take a pair from its first place. A seat that it leaves goes to the front of the queue."""
    rest = list(pairs)
    place = rest.index(rising)
    if place < len(_TEAMS):
        rest[place] = rest[len(_TEAMS)]
    del rest[max(place, len(_TEAMS))]
    return rest
