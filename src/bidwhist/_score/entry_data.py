"""A scoreboard's entries as plain data, and back."""

from collections.abc import Iterator
from typing import Any

from .._basics import saved
from .._basics.errors import RecordError
from .._basics.wording import quote
from .._rules.endings import ByTeam, Standing
from .._rules.house_rules import HouseRules
from .._rules.results import HandResult
from .._rules.scoring import score_hand
from .._values.seats import TEAMS, Team, as_team
from .entries import Adjustment, Forfeit, ScoreEntry, ScoreLine, TimeCalled


def by_name(numbers: ByTeam) -> dict[str, int]:
    return {team.value: number for team, number in zip(TEAMS, numbers, strict=True)}


def standing_data(standing: Standing) -> dict[str, Any]:
    return {
        "points": by_name(standing.points),
        "sets": by_name(standing.sets),
        "hands_played": standing.hands_played,
    }


def line_data(line: ScoreLine) -> dict[str, Any]:
    return {
        "bidders": line.bidders.value,
        "result": line.result.to_dict(),
        "totals": {team.value: line.total(team) for team in TEAMS},
        "is_unscored": line.is_unscored,
    }


def entry_data(entry: ScoreEntry, after: Standing) -> dict[str, Any]:
    """Give every kind the same keys. A hand's details are in its line."""
    data: dict[str, Any] = {"kind": "time", "team": None, "points": None, "note": None}
    match entry:
        case ScoreLine():
            data |= {"kind": "hand", "team": entry.bidders.value}
        case Adjustment(team, points, note):
            data = {"kind": "adjustment", "team": team.value, "points": points, "note": note}
        case Forfeit(team):
            data |= {"kind": "forfeit", "team": team.value}
    return {**data, "totals": by_name(after.points)}


ScoredHand = tuple[Team, HandResult]  # It becomes a line only on a board.


def read_entries(
    data: saved.Data, version: int, rules: HouseRules
) -> Iterator[tuple[str, ScoredHand | ScoreEntry]]:
    """Give each entry with its place in the data, scoring each hand again."""
    lines = saved.entries(data, "lines", dict)
    # Version 1 had nothing but hands.
    entries = (
        saved.entries(data, "entries", dict) if version > 1 else [{"kind": "hand"}] * len(lines)
    )
    hands = 0
    for number, entry in enumerate(entries, start=1):
        is_hand = entry["kind"] == "hand"
        hands += is_hand
        if hands > len(lines):
            raise RecordError("'entries' has more hands than 'lines'.")
        place = f"line {hands}" if is_hand else f"entry {number}"
        with saved.reading(place):
            value = _read_hand(lines[hands - 1], version, rules) if is_hand else _read_other(entry)
        yield place, value


def _read_hand(line: saved.Data, version: int, rules: HouseRules) -> ScoredHand:
    result = saved.entry(line, "result", dict)
    return as_team(saved.entry(line, "bidders", str)), score_hand(
        saved.entry(result, "bid", str),
        saved.entry(result, "books_taken" if version > 1 else "bidder_books", int),
        rules=rules,
        renege=saved.optional_entry(result, "renege", str) if version > 1 else None,
    )


def _read_other(entry: saved.Data) -> ScoreEntry:
    match kind := saved.entry(entry, "kind", str):
        case "adjustment":
            team, points = saved.entry(entry, "team", str), saved.entry(entry, "points", int)
            return Adjustment(team, points, saved.entry(entry, "note", str))
        case "time":
            return TimeCalled()
        case "forfeit":
            return Forfeit(saved.entry(entry, "team", str))
    raise RecordError(f"There is no entry of the kind {quote(kind)}.")
