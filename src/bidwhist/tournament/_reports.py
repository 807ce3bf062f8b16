"""A table's result, from totals by name or from its score sheet."""

from typing import SupportsIndex

from bidwhist import BidWhistError, HouseRules
from bidwhist._basics.errors import Pairs, instance, pairs_of, whole_number
from bidwhist._basics.typed import name_key
from bidwhist._basics.wording import quote
from bidwhist.sheets import ScoreSheet

from ._tables import Result, Table, described

ByName = Pairs[str, SupportsIndex]


def _side(name: str, round: int, table: Table) -> int:
    if instance(name, str, "A team's name") in table.teams:
        return table.teams.index(name)
    keys = [name_key(team) for team in table.teams]
    if (key := name_key(name)) not in keys:
        raise BidWhistError(f"{quote(name)} is not a team at {described(round, table)}.")
    return keys.index(key)


def _in_order(numbers: ByName | None, what: str, round: int, table: Table) -> tuple[int, int]:
    given: dict[int, int] = {}
    for name, number in pairs_of({} if numbers is None else numbers, what):
        if (side := _side(name, round, table)) in given:
            raise BidWhistError(f"The {what} of {quote(table.teams[side])} are given twice.")
        given[side] = whole_number(number, f"A team's {what}")
        if given[side] < 0 and what != "points":
            raise BidWhistError(f"The {what} of {quote(name)} cannot be {given[side]}.")
    return given.get(0, 0), given.get(1, 0)


def from_totals(
    round: int,
    table: Table,
    winner: str | None,
    points: ByName | None,
    hands_won: ByName | None,
    bostons: ByName | None,
) -> Result:
    if winner is None:
        raise BidWhistError(
            f"Name the winner of {described(round, table)}. The points do not decide it."
        )
    return Result(
        table.teams[_side(winner, round, table)],
        _in_order(points, "points", round, table),
        _in_order(hands_won, "hands won", round, table),
        _in_order(bostons, "Bostons", round, table),
    )


def from_sheet(round: int, table: Table, sheet: ScoreSheet, rules: HouseRules) -> Result:
    instance(sheet, ScoreSheet, "The sheet")
    sides = [_side(team, round, table) for team in sheet.teams]
    if sheet.rules != rules:
        ours, theirs = rules.to_dict(), sheet.rules.to_dict()
        keyword = next(keyword for keyword in ours if ours[keyword] != theirs[keyword])
        raise BidWhistError(
            f"The sheet was scored with {keyword}={quote(theirs[keyword])}, but the tournament "
            f"has {quote(ours[keyword])}. Give the sheet the tournament's rules."
        )
    games = [each for each in zip(sheet.games, sheet.winners, strict=True) if each[0].entries]
    if len(games) > 1:
        raise BidWhistError(f"The sheet has {len(games)} games, but a table reports one.")
    game, winner = games[0] if games else (None, None)
    if game is None or game.outcome is None or winner is None:
        raise BidWhistError("Nobody has won the game on the sheet yet. Finish it, or call time.")
    first, second = (sheet.teams[side] for side in sides)
    return Result(
        table.teams[_side(winner, round, table)],
        (sheet.points(first), sheet.points(second)),
        (sheet.hands_won(first), sheet.hands_won(second)),
        (sheet.bostons(first), sheet.bostons(second)),
        forfeit=game.outcome.forfeited_by is not None,
    )
