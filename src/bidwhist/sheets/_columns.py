"""The columns of a score sheet, by the headings that scorekeepers give them."""

import re
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics.spreadsheets import heading
from bidwhist._basics.wording import listed, quote

NEEDED = ("team", "bid", "books")
RUNNING_SCORE = "running score of "  # Then a team. `write` names both teams in this way.

# A column's own name comes first. Only where no heading is just that are these looked for.
_OTHER_HEADINGS = {
    "team": "team, teams, team name, bidder, bidders, bidding team, bid by, bid winner, who bid, "
    "declarer, pair",
    "bid": "bid, bids, winning bid, high bid, contract",
    "books": "books, book, books won, books taken, books made, tricks, tricks won, tricks taken, "
    "tricks made",
    "direction": "direction, kind, type, bid type, up down, high low",
    "game": "game, game no, game number",
    "renege": "renege, reneges, reneged, reneged by, who reneged",
    "penalty": "penalty, penalties, penalty points",
    "result": "result, made, made set, made or set, set made, outcome",
    "set": "set",
}


class Columns(NamedTuple):
    places: dict[str, int]
    width: int
    teams: list[str]
    doubts: list[str]


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading(cell)))


def _candidates(column: str, cells: list[str]) -> list[int]:
    others = _OTHER_HEADINGS[column].split(", ")
    exact = [place for place, cell in enumerate(cells) if heading(cell) == column]
    return exact or [place for place, cell in enumerate(cells) if _words(cell) in others]


def lacking(cells: list[str]) -> list[str]:
    filled = [cell for cell in cells if cell]
    return [column for column in NEEDED if not _candidates(column, filled)]


def columns_in(header: list[str], games: str | None) -> Columns:
    found = {column: _candidates(column, header) for column in _OTHER_HEADINGS}
    if games is not None:
        found["game"] = [n for n, cell in enumerate(header) if heading(cell) == heading(games)]
        if not found["game"]:
            known = listed(quote(cell) for cell in [*filter(None, header)][:20])
            raise BidWhistError(f"No column is called {quote(games)}. The header has {known}.")
    doubts = []
    for column, places in found.items():
        if len(places) > 1 or (not places and column in NEEDED):
            fault = f"The header needs one column called {column}, not {len(places)}"
            if column in NEEDED:
                which = f": {listed(quote(header[n]) for n in places[:5])}" if places else ""
                raise BidWhistError(f"{fault}{which}.")
            doubts.append(f"{fault}, so none of them is read. Rename the others.")
    teams = [cell.removeprefix(RUNNING_SCORE) for cell in header if cell.startswith(RUNNING_SCORE)]
    single = {column: places[0] for column, places in found.items() if len(places) == 1}
    return Columns(single, len(header), teams if len(teams) == 2 else [], doubts)
