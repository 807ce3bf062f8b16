"""A sheet's two teams, and the ways that people name them."""

import difflib
import re
from collections.abc import Iterable
from contextlib import suppress

from bidwhist import BidWhistError, NotationError, Seat, Team
from bidwhist._basics.typed import LONGEST_NAME, name_key, plain_name, teams_by_key
from bidwhist._basics.wording import printable, quote
from bidwhist._values.seats import TEAMS, as_team

Naming = str | Team | Seat

# Whether each word means the team of whoever says it.
PRONOUNS = {"we": True, "us": True, "i": True, "they": False, "them": False}


def team_key(name: str) -> str:
    """Return what two names share if they are the same name. NS is North-South."""
    key = name_key(name)
    with suppress(NotationError):
        return name_key(str(Team.parse(name)))
    return key


def _side_named(name: Naming) -> Team | None:
    with suppress(NotationError):
        return as_team(name)
    return None


class Teams:
    """Two names. The first is North-South on a scoreboard."""

    def __init__(self, names: Iterable[str]) -> None:
        given = [" ".join(name.split()) for name in teams_by_key(names, len(TEAMS)).values()]
        self.names = first, second = given[0], given[1]
        self.by_side = dict(zip(TEAMS, given, strict=True))
        self.sides = dict(zip(given, TEAMS, strict=True))
        self._by_key = {team_key(name): name for name in given}
        if len(self._by_key) < len(TEAMS):
            raise BidWhistError(f"{quote(first)} and {quote(second)} are the same seats.")
        self._as_shown = {printable(name): name for name in given}
        # Teams called EW and NS sit where their names say. With North and South, nobody knows.
        wishes = _side_named(first), _side_named(second)
        is_swapped = wishes[0] is Team.EAST_WEST or wishes[1] is Team.NORTH_SOUTH
        self._seated = dict(zip(TEAMS, given[::-1] if is_swapped else given, strict=True))
        if wishes[0] and wishes[0] is wishes[1]:
            self._seated = {}

    def called(self, text: str) -> str | None:
        if text in self._as_shown:
            return self._as_shown[text]
        return self._by_key.get(team_key(text)) if len(text.strip()) <= LONGEST_NAME else None

    def find(self, text: Naming) -> str | None:
        """Return the team of that name or, failing that, the team in that seat."""
        if isinstance(text, str) and (name := self.called(text)):
            return name
        side = _side_named(text)
        return side and self._seated.get(side)

    def named(self, text: Naming) -> str:
        if (name := self.find(text)) is None:
            raise BidWhistError(f"{quote(str(text))} is not on this sheet, which has {self}.")
        return name

    def side(self, text: Naming) -> Team:
        return self.sides[self.named(text)]

    def other(self, name: str) -> str:
        return self.by_side[self.sides[name].opponents]

    def __str__(self) -> str:
        return " and ".join(map(quote, self.names))


def look_alike(first: str, second: str) -> bool:
    """Say whether two names may be one team: its seats, its partners in any order, or a slip."""
    if (side := _side_named(first)) and side is _side_named(second):
        return True
    one, other = (
        {PRONOUNS.get(word, word) for word in re.findall(r"\w+", plain_name(name).casefold())}
        - {"and", "the"}
        for name in (first, second)
    )
    if one and other and (one <= other or other <= one):
        return True
    # Team 1 and Team 2 differ in all but the word that they share.
    this, that = ("".join(sorted(map(str, words))) for words in (one - other, other - one))
    if not (this.isalpha() and that.isalpha()) or abs(len(this) - len(that)) > 1:
        return False
    if _side_named(this) and _side_named(that):  # East Side and West Side.
        return False
    return sorted(this) == sorted(that) or difflib.SequenceMatcher(None, this, that).ratio() >= 0.75
