"""The columns of a score sheet, by the headings that scorekeepers give them."""

import functools
import re
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics.spreadsheets import heading
from bidwhist._basics.wording import listed, quote

NEEDED = ("team", "bid", "books")

_WRITTEN = ["game", *NEEDED, "renege"]
_RUNNING_SCORE = "running score of "

# Only where no heading is just a column's own name are these looked for.
_OTHER_HEADINGS = {
    "team": "teams?|team name|bidders?|bidding team|bid by|bid winner|who bid|declarer|pair",
    "bid": "bids?|winning bid|high bid|contract",
    "books": "(book|trick)s?( won| taken| made)?",
    "direction": "direction|kind|type|bid type|up down|high low",
    "game": "game( no| num| number| id)?",
    "renege": "(who )?reneg.*",
    "penalty": "penalt.*",
    "result": "result|outcome|made|made (or )?set|set made",
    "set": "set",
}


class Columns(NamedTuple):
    places: dict[str, int]
    width: int
    teams: list[str]  # Both, in a file that `write` wrote.
    doubts: list[str]
    is_plain: bool  # Whether team, bid and books go by those names.


def header_for(teams: tuple[str, str]) -> list[str]:
    return [*_WRITTEN, *(_RUNNING_SCORE + name for name in teams)]


@functools.lru_cache(maxsize=1024)
def _column_headed(cell: str) -> str | None:
    words = " ".join(re.findall(r"[^\W_]+", heading(cell)))
    return next((name for name, ways in _OTHER_HEADINGS.items() if re.fullmatch(ways, words)), None)


def lacking(cells: list[str]) -> list[str]:
    headed = {_column_headed(cell[:200]) for cell in cells if not cell.isdigit()}
    return [column for column in NEEDED if column not in headed]


def columns_in(header: list[str], games: str | None) -> Columns:
    headings = [heading(cell) for cell in header]
    found = {
        column: [place for place, each in enumerate(headings) if each == column]
        or [place for place, each in enumerate(headings) if _column_headed(each) == column]
        for column in _OTHER_HEADINGS
    }
    if games is not None:
        found["game"] = [place for place, each in enumerate(headings) if each == heading(games)]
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
    teams = [cell.removeprefix(_RUNNING_SCORE) for cell in header[len(_WRITTEN) :][:2]]
    is_ours = len(teams) == 2 and header[: len(_WRITTEN) + 2] == header_for((teams[0], teams[1]))
    single = {column: places[0] for column, places in found.items() if len(places) == 1}
    is_plain = set(NEEDED) <= set(headings)
    return Columns(single, len(header), teams if is_ours else [], doubts, is_plain)
