"""A sheet's entries as plain data, and back."""

from collections.abc import Iterator
from typing import Any

import attrs

from bidwhist import HouseRules, RecordError
from bidwhist._basics import saved
from bidwhist._basics.wording import printable, quote
from bidwhist._rules.versions import RULES_2

from ._entry import NEW_GAME, THROW_IN, TIME, Entry, adjustment, hand
from ._steps import Steps, Written, by_game
from ._teams import Teams

_VERSION_1 = saved.shape(
    "teams doubts",
    rules=RULES_2,
    games=saved.shape(
        "points winner", entries=saved.shape("kind team bid books renege points note row doubts")
    ),
)
SHEET = saved.Format("bidwhist-score-sheet", "score sheet", {1: _VERSION_1})

_NAMELESS = {entry.kind: entry for entry in (THROW_IN, TIME, NEW_GAME)}


def games_data(steps: Steps, teams: Teams) -> Iterator[dict[str, Any]]:
    for game in by_game(steps):
        board = game[-1].board
        yield {
            "entries": [
                attrs.asdict(step.entry, recurse=False)
                | {"bid": step.entry.bid and str(step.entry.bid)}
                | {"row": step.row, "doubts": list(step.doubts)}
                for step in game
            ],
            "points": [board.points(side) for side in teams.by_side],
            "winner": board.outcome and teams.by_side[board.outcome.winner],
        }


def doubts_in(data: saved.Data) -> tuple[str, ...]:
    return tuple(map(printable, saved.entries(data, "doubts", str)))


def written_in(data: saved.Data, teams: Teams, rules: HouseRules) -> Iterator[Written]:
    for count, game in enumerate(saved.entries(data, "games", dict), start=1):
        for place, item in enumerate(saved.entries(game, "entries", dict)):
            with saved.reading(f"Game {count}, entry {place + 1}"):
                row = saved.optional_entry(item, "row", int)
                written = Written(_entry_in(item, teams, rules), not place, row, doubts_in(item))
            yield written


def _entry_in(data: saved.Data, teams: Teams, rules: HouseRules) -> Entry:
    def team(key: str = "team") -> str:
        return teams.named(saved.entry(data, key, str))

    match saved.entry(data, "kind", str):
        case "hand":
            bid, books = saved.entry(data, "bid", str), saved.entry(data, "books", int)
            return hand(
                team(), bid, books, None if data["renege"] is None else team("renege"), rules
            )
        case "adjustment":
            return adjustment(
                team(), saved.entry(data, "points", int), saved.entry(data, "note", str)
            )
        case "forfeit":
            return Entry("forfeit", team())
        case "throw-in" | "time" | "new-game" as kind:
            return _NAMELESS[kind]
        case kind:
            raise RecordError(f"There is no kind of entry called {quote(kind)}.")
