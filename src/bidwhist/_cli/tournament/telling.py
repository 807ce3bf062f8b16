"""What the command says of seats, standings and changes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import attrs

from bidwhist import BidWhistError
from bidwhist._basics.typed import name_key
from bidwhist._basics.wording import counted, listed
from bidwhist.tournament import Table, Tournament

from .pages import Listing

_MOST_NAMED = 8
_MEASURES = {"hands-won": "hands won", "bostons": "Bostons"}


def opponent(table: Table, team: str) -> str:
    return table.teams[1 - table.teams.index(team)]


def seated_rounds(day: Tournament) -> Iterator[tuple[int, tuple[Table, ...]]]:
    with suppress(BidWhistError):  # The first round that is not seated ends them.
        yield from ((round, day.tables(round)) for round in range(1, day.rounds + 1))


def round_in_play(day: Tournament) -> int | None:
    unfinished = (
        round for round, tables in seated_rounds(day) if not all(table.result for table in tables)
    )
    return next(unfinished, None)


def table_data(table: Table) -> dict[str, Any]:
    result = table.result and attrs.asdict(table.result)
    return {"table": table.number, "teams": table.teams, "result": result}


def result_of(table: Table) -> str:
    if (result := table.result) is None:
        return f"{' v '.join(table.teams)} has no result"
    if result.winner is None:
        return f"{' and '.join(table.teams)} both withdrew"
    side = table.teams.index(result.winner)
    totals = {"points": result.points, "hands": result.hands_won, "Bostons": result.bostons}
    told = (f", {what} {two[side]} to {two[1 - side]}" for what, two in totals.items() if any(two))
    how = " by forfeit" if result.forfeit else ""
    return f"{result.winner} beat {table.teams[1 - side]}{how}{''.join(told)}"


def _winner_of(table: Table) -> str:
    return (table.result.winner or "Nobody") if table.result else ""


def _shown_names(day: Tournament) -> dict[str | None, str]:
    withdrawn = {team: f"{team} (withdrew)" for team in day.withdrawn}
    return {None: "", **{team: withdrawn.get(team, team) for team in day.teams}}


def seats(day: Tournament, round: int) -> tuple[list[Listing], dict[str, Any]]:
    tables, byes = day.tables(round), day.byes(round)
    by_team = sorted(
        [(team, table.number, opponent(table, team)) for table in tables for team in table.teams]
        + [(team, None, None) for team in byes],
        key=lambda seat: re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name_key(seat[0])),
    )
    title, shown = f"Round {round} of {day.rounds}", _shown_names(day)
    listings = [
        Listing(
            f"{title}, by table",
            ("Table", "Team", "Against", "Winner"),
            [
                (table.number, *(shown[team] for team in table.teams), _winner_of(table))
                for table in tables
            ],
            f"Bye: {listed(byes)}" if byes else "",
        ),
        Listing(
            f"{title}, by team",
            ("Team", "Table", "Against"),
            [(shown[team], number or "bye", shown[against]) for team, number, against in by_team],
        ),
    ]
    return listings, {
        "round": round,
        "tables": [table_data(table) for table in tables],
        "byes": byes,
        "teams": [dict(zip(("team", "table", "opponent"), seat, strict=True)) for seat in by_team],
    }


def standings(day: Tournament) -> tuple[list[Listing], dict[str, Any]]:
    lines, withdrawn, round = day.standings(), set(day.withdrawn), round_in_play(day)
    shown = _shown_names(day)
    measures = ", then ".join(_MEASURES.get(measure, measure) for measure in day.rank_by)
    listing = Listing(
        f"Standings, with round {round} of {day.rounds} to finish" if round else "Final standings",
        ("Rank", "Team", "Wins", "Losses", "Points", "Hands won", "Bostons"),
        [(line.rank, shown[line.team], *attrs.astuple(line)[2:]) for line in lines],
        f"Ranked by {'how far each team went' if day.movement == 'knockout' else measures}.",
    )
    return [listing], {
        "is_over": round is None,
        "standings": [
            {**attrs.asdict(line), "withdrawn": line.team in withdrawn} for line in lines
        ],
    }


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names if more <= 1 else [*names[:_MOST_NAMED], f"{more} more"])


def _seats_so_far(day: Tournament) -> dict[tuple[int, str], tuple[int, str] | None]:
    """Give each team's table and opponent in each round, where those hang on results."""
    if day.movement not in ("winners-meet", "knockout"):
        return {}
    known: dict[tuple[int, str], Table | None] = {}
    last = 0
    for last, tables in seated_rounds(day):
        known |= {(last, team): table for table in tables for team in table.teams}
        known |= {(last, team): None for team in day.byes(last)}
    for team in day.teams if day.movement == "knockout" else ():
        with suppress(BidWhistError):  # One part of the bracket may be rounds ahead of the rest.
            for round in range(last + 1, day.rounds + 1):
                if table := day.table_of(round, team):
                    known[round, team] = table
    return {
        (round, team): None if table is None else (table.number, opponent(table, team))
        for (round, team), table in known.items()
    }


def reseated(before: Tournament, after: Tournament) -> dict[int, list[str]]:
    """Give, by round, the teams that had a seat and now have another or none, and who replaces
    them.
    """
    then, now, moved = _seats_so_far(before), _seats_so_far(after), dict[int, list[str]]()
    for (round, team), seat in then.items():
        if (new := now.get((round, team), ())) != seat:
            # In a knockout, its new opponents may have had no seat at all.
            newcomers = [new[1]] if new and (round, new[1]) not in then else []
            moved.setdefault(round, []).extend([team, *newcomers])
    return dict(sorted(moved.items()))


def what_follows(day: Tournament, moved: dict[int, list[str]]) -> Iterator[str]:
    for number, teams in moved.items():
        yield f"Round {number}'s seats have changed for {_some(teams)}. Give them out again."
    if (round := round_in_play(day)) is None:
        yield "The tournament is over."
        return
    tables = day.tables(round)
    waiting = [str(table.number) for table in tables if table.result is None]
    if all(table.result is None or table.result.forfeit for table in tables):
        yield f"Round {round} is ready to play, at {counted(len(waiting), 'table')}."
    else:
        yield f"Round {round} waits for table{'s' * (len(waiting) > 1)} {_some(waiting)}."
