"""One thing written on a score sheet."""

from typing import Literal, SupportsIndex

import attrs

from bidwhist import Adjustment, Bid, Contract, HouseRules, Scoreboard, Team, score_hand
from bidwhist._basics.arguments import instance
from bidwhist._basics.wording import printable

from ._teams import Teams

Kind = Literal["hand", "throw-in", "adjustment", "time", "forfeit", "new-game"]


@attrs.frozen
class Entry:
    """One thing written on a `ScoreSheet`. Its ``str`` is a line that `ScoreSheet.enter` reads."""

    kind: Kind
    """``"hand"``, ``"throw-in"``, ``"adjustment"``, ``"time"``, ``"forfeit"`` or ``"new-game"``."""
    team: str | None = None
    """The team that bid, was adjusted, or forfeited."""
    bid: Bid | None = None
    """A hand's bid."""
    books: int | None = None
    """The bidders' books, as they were really taken."""
    renege: str | None = None
    """The team that reneged in a hand, if either did."""
    points: int | None = None
    """What an adjustment adds or, if negative, takes away."""
    note: str = ""
    """Why an adjustment was made."""

    def __str__(self) -> str:
        return printable(" ".join(filter(None, [self.team, after_the_name(self)])))


THROW_IN, TIME, NEW_GAME = Entry("throw-in"), Entry("time"), Entry("new-game")

_PLAIN_WORDS = {
    "throw-in": "all pass",
    "time": "time",
    "forfeit": "forfeit",
    "new-game": "new game",
}


def after_the_name(entry: Entry) -> str:
    if entry.kind == "hand":
        renege = f", {entry.renege} reneged" if entry.renege else ""
        return f"bid {entry.bid} and took {entry.books}{renege}"
    if entry.points is not None:
        # In words, because a spreadsheet takes a cell that starts with a sign for a formula.
        note = f" ({entry.note})" if entry.note else ""
        return f"{'minus' if entry.points < 0 else 'plus'} {abs(entry.points)}{note}"
    return _PLAIN_WORDS[entry.kind]


def hand(
    team: str,
    bid: Bid | Contract | str,
    books: SupportsIndex,
    renege: str | None,
    rules: HouseRules,
) -> Entry:
    """Make a hand that this table could have played."""
    result = score_hand(bid, books, rules=rules, renege=side_of(renege, team))
    return Entry("hand", team, result.bid, result.books_taken, renege)


def side_of(team: str | None, bidders: str | None) -> str | None:
    return team and ("bidders" if team == bidders else "defenders")


def adjustment(team: str, points: SupportsIndex, note: str) -> Entry:
    one_line = printable(" ".join(instance(note, str, "A note").split()))
    checked = Adjustment(Team.NORTH_SOUTH, points, one_line)
    return Entry("adjustment", team, points=checked.points, note=checked.note)


def entered_on(board: Scoreboard, entry: Entry, teams: Teams) -> Scoreboard:
    if entry.team is None:
        return board.call_time() if entry.kind == "time" else board
    side = teams.sides[entry.team]
    if entry.bid is not None and entry.books is not None:
        renege = None if entry.renege is None else teams.sides[entry.renege]
        return board.record(side, entry.bid, entry.books, renege=renege)
    if entry.points is not None:
        return board.adjust(side, entry.points, note=entry.note)
    return board.forfeit(side)
