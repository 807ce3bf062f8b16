"""The four seats and the two teams."""

from __future__ import annotations

from .._basics.errors import wrong_type
from .text import Named, look_up, spellings, unreadable, words_of


class Seat(Named):
    """A place at the table. The order is clockwise.

    >>> Seat.parse("N").left, Seat.NORTH.partner, Seat.NORTH.team
    (Seat.EAST, Seat.SOUTH, Team.NORTH_SOUTH)
    """

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @classmethod
    def parse(cls, text: str) -> Seat:
        """Read ``North`` or ``N``."""
        return look_up(text, _SEAT_NAMES, "a seat", "say North, East, South or West.")

    @property
    def left(self) -> Seat:
        """The next seat clockwise, who acts after this one."""
        return LEFT_OF[self]

    @property
    def right(self) -> Seat:
        """The seat that acts before this one."""
        return self.partner.left

    @property
    def partner(self) -> Seat:
        """The seat opposite."""
        return self.left.left

    @property
    def team(self) -> Team:
        """The team that this seat plays for."""
        return _TEAM[self]


class Team(Named):
    """Two partners.

    >>> print(Team.parse("N/S").opponents)
    East-West
    """

    NORTH_SOUTH = "north-south"
    EAST_WEST = "east-west"

    @classmethod
    def parse(cls, text: str) -> Team:
        """Read ``North-South``, ``NS``, ``N/S`` or ``north and south``."""
        words = words_of(text)
        name = "".join(word for word in words if word not in ("and", "&", "/", "+"))
        # "We" heads half of every score sheet, and does not mean West-East.
        if name not in _TEAM_NAMES or words == ("we",):
            raise unreadable(text, "a team", "say North-South or East-West.")
        return _TEAM_NAMES[name]

    @property
    def opponents(self) -> Team:
        """The other team."""
        return self.seats[0].left.team

    @property
    def seats(self) -> tuple[Seat, Seat]:
        """The partners, in the order of the team's name."""
        return _PARTNERS[self]

    def __str__(self) -> str:
        return self._value_.title()


SEATS = tuple(Seat)
TEAMS = tuple(Team)

LEFT_OF = dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True))
_PARTNERS = {Team.NORTH_SOUTH: (Seat.NORTH, Seat.SOUTH), Team.EAST_WEST: (Seat.EAST, Seat.WEST)}
_TEAM = {seat: team for team, seats in _PARTNERS.items() for seat in seats}
CLOCKWISE_FROM = {seat: SEATS[place:] + SEATS[:place] for place, seat in enumerate(SEATS)}

_SEAT_NAMES = spellings({seat: f"{seat.value}, {seat.value[0]}" for seat in SEATS})
_TEAM_NAMES = {
    name + other: seat.team
    for name, seat in _SEAT_NAMES.items()
    for other in (seat.partner.value, seat.partner.value[0])
}


def as_team(team: Team | Seat | str) -> Team:
    """Take a team, or either of its seats."""
    if isinstance(team, Team):
        return team
    if isinstance(team, Seat):
        return team.team
    if not isinstance(team, str):
        raise wrong_type("The team", "a Team, a Seat or text", team)
    seat = _SEAT_NAMES.get(" ".join(words_of(team)))
    return Team.parse(team) if seat is None else seat.team
