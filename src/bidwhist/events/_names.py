"""What a sentence calls each seat and team."""

from contextlib import suppress

from bidwhist import NotationError, Seat, Team
from bidwhist._basics.errors import instance, pairs_of
from bidwhist._basics.wording import printable
from bidwhist._rules.endings import Names
from bidwhist._values.seats import as_team


class Cast:
    def __init__(self, names: Names | None) -> None:
        self._names: dict[Seat | Team, str] = {}
        for key, name in pairs_of({} if names is None else names, "names"):
            who, name = _seat_or_team(key), printable(instance(name, str, "A name"))
            if name.strip():
                self._names[who] = "you" if name.casefold() == "you" else name

    def does(self, seat: Seat, verb: str) -> str:
        """Open a sentence with a seat and the verb's form for it."""
        if (name := self._names.get(seat, str(seat))) == "you":
            return f"You {verb}"
        return f"{name} {verb}{'es' if verb.endswith('s') else 's'}"

    def team(self, team: Team) -> str:
        if team in self._names or self._names.keys().isdisjoint(team.seats):
            return self._names.get(team, str(team))
        players = (self._names.get(seat, str(seat)) for seat in team.seats)
        return " and ".join(sorted(players, key=lambda name: name != "you"))


def opening(name: str) -> str:
    """Return a team's name as it opens a sentence."""
    return f"Y{name[1:]}" if name.partition(" and ")[0] == "you" else name


def _seat_or_team(key: Team | Seat | str) -> Seat | Team:
    with suppress(NotationError):
        if isinstance(key, Seat | str):
            return Seat(key)
    return as_team(key)
