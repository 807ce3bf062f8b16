"""What can be entered on a scoreboard: a hand, an adjustment, time, or a forfeit."""

from typing import SupportsIndex

import attrs

from .._basics.errors import BidWhistError, instance, whole_number
from .._basics.wording import counted, printable, quote, signed
from .._rules.endings import Names, Standing, for_team, names_in_words, offenders
from .._rules.results import HandResult
from .._values.seats import Seat, Team, as_team

_LONGEST_NOTE = 200


def _as_points(points: SupportsIndex) -> int:
    return whole_number(points, "An adjustment's points")


def _as_note(note: str) -> str:
    if len(instance(note, str, "A note")) > _LONGEST_NOTE:
        raise BidWhistError(f"The note {quote(note)} is longer than {_LONGEST_NOTE} characters.")
    return note


class _InWords:
    __slots__ = ()

    def explain(self, names: Names | None = None) -> str:
        """Say what happened. ``names`` maps teams to what you call them."""
        return self._told(names_in_words(names))

    def _told(self, called: dict[Team, str]) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.explain()


@attrs.frozen
class ScoreLine(_InWords):
    """One hand on a `Scoreboard`. A hand thrown in gets no line."""

    bidders: Team
    """The team that won the bid."""
    result: HandResult
    """What the hand scored or, if it `is_unscored`, would have."""
    _before: Standing = attrs.field(repr=False)
    is_unscored: bool = attrs.field(default=False, repr=False)
    """Whether it was played only to break a tie, and so changed no points or sets."""

    @property
    def renege(self) -> Team | None:
        """The team that reneged, if either did."""
        return offenders(self.bidders, self.result)

    def points(self, team: Team | Seat | str) -> int:
        """Return what a team gained or lost on this hand."""
        is_bidders = as_team(team) is self.bidders
        if self.is_unscored:
            return 0
        return self.result.bidder_points if is_bidders else self.result.defender_points

    def total(self, team: Team | Seat | str) -> int:
        """Return a team's score after this hand, without any walkover points."""
        return for_team(self._before.points, as_team(team)) + self.points(team)

    def _told(self, called: dict[Team, str]) -> str:
        result = self.result
        books = counted(result.books_taken, "book")
        story = f"{called[self.bidders]} bid {result.bid} and took {books}"
        if self.renege is not None:
            story += f", but {called[self.renege]} reneged"
            if result.loses_game:
                return f"{story}, which loses the game."
            story += f", so the bidders count {result.bidder_books}"
        story += f": {'made' if result.made else 'set'}, {signed(result.bidder_points)}"
        if result.defender_points:
            story += f", and {signed(result.defender_points)} to {called[self.bidders.opponents]}"
        return story + (
            ". A tie-break hand is not added to the score." if self.is_unscored else "."
        )


@attrs.frozen
class Adjustment(_InWords):
    """Points given to a team, or taken from it, outside any hand.

    >>> print(Adjustment("EW", -3, "late"))
    East-West lost 3 points (late).
    """

    team: Team = attrs.field(converter=as_team)
    """Whose score changes."""
    points: int = attrs.field(converter=_as_points)
    """What it gains or, if negative, loses."""
    note: str = attrs.field(default="", converter=_as_note)
    """Why, in up to 200 characters."""

    def _told(self, called: dict[Team, str]) -> str:
        change = f"{'lost' if self.points < 0 else 'gained'} {counted(abs(self.points), 'point')}"
        why = f" ({printable(self.note)})" if self.note.strip() else ""
        return f"{called[self.team]} {change}{why}."


@attrs.frozen
class TimeCalled(_InWords):
    """The end of a game's time. From then on, the leader wins."""

    def _told(self, called: dict[Team, str]) -> str:
        return "Time was called."


@attrs.frozen
class Forfeit(_InWords):
    """A game given up."""

    team: Team = attrs.field(converter=as_team)
    """The team that loses by it."""

    def _told(self, called: dict[Team, str]) -> str:
        return f"{called[self.team]} forfeited the game."


ScoreEntry = ScoreLine | Adjustment | TimeCalled | Forfeit
