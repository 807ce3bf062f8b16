"""What each column of a score sheet is for, by its heading."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from bidwhist import BidWhistError
from bidwhist._basics.spreadsheets import Cells, heading
from bidwhist._basics.wording import listed, quote

from ._teams import Teams, look_alike, team_key

NEEDED = ("team", "bid", "books")
TAKEN, OVER_SIX = "taken", "over-six"
BIDDERS, DEFENDERS = "bidders", "defenders"

_WRITTEN = ["game", *NEEDED, "renege"]
_RUNNING_SCORE = "running score of "

_BOOKS = "(bidders? (s )?)?(book|trick)s?( won| taken| made)?"
# A sheet has one of each of these. A heading that is just the name comes before the others.
_READ = {
    "team": "teams?|team name|bidders?|bidding team|bid (won )?by|bid winner|who bid|declarer|pair",
    "bid": "bids?|winning bid|high bid|contract",
    "books": f"{_BOOKS}|({_BOOKS} )?(over (six|6)|(out )?of (13|thirteen))",
    "game": "games?( no| num| number| id)?",
    "hand": "(hand|deal)( no| num| number| id)?",
    "renege": "(who )?(ren[ei]g|revok)[a-z]*( by| team| player)?",
    "penalty": "((time|late|talk|table talk) )?penalt(y|ies)( points| pts)?",
}
# It may have any number of these.
_CHECKED = {
    "direction": "direction|dir|bid type|up (or )?down|high (or )?low|uptown (or )?downtown",
    "kind": "kind|type",
    "trump": "(bid )?(trumps?|suit)( suit| called| named)?",
    "no trump": "no trumps?|nt",
    "result": "(hand )?(result|outcome)|made (or )?set|set (or )?made|w l|w(on|in) (or )?los[ste]+",
    "made": "(bid )?made|made (it|bid)|won|win",
    "set": "(got )?set",
    "boston": "bostons?",
    "opponent": "opponents?|opp|against|defenders?|(opposing|defending|other) team|vs?|versus",
    "winner": "(game |hand |round )?(winners?|won by)|winning team|who won",
    "loser": "(game |hand )?losers?|losing team",
}
_NO_BEARING = re.compile(
    r"\b(dates?|day|time|minutes|venue|place|location|host|table|room|round|week|dealer|kitty"
    r"|players?|fees?)\b"
)
_A_NOTE = re.compile(
    r"\b(notes?|comments?|remarks?|reason|details?|keeper|scorer|(scored|kept) by)\b"
)
_OF_THE_GAME = re.compile(
    r"\b(ren[ei]g|revok|penalt|forfeit|conced|bonus|adjust|deduct|boston|trump|doubl|multipl|result|outcome"
    r"|(made|set|won|win|winners?|lost|losers?)\b)"
)

# What a column of numbers counts, by a word of its heading. The first that fits decides.
_MEASURES = {
    "books": {"books", "book", "tricks", "trick", "needed", "over", "overtricks", "undertricks"},
    "sets": {"sets"},
    "wins": {"wins"},
    "running": {"running", "cumulative"},
    "points": {"score", "scores", "total", "totals", "points", "point", "pts", "tally"},
}
_GROUPING = {"hand", "game"}.union(*_MEASURES.values())
_FILLERS = _GROUPING | {
    *("of", "for", "the", "and", "team", "s", "this", "round", "per", "net", "final"),
    *("won", "taken", "made", "scored", "earned", "so", "far", "out", "six", "6", "13", "under"),
}
# A number is a side, which goes to whichever team fits.
_WHOSE: dict[str, str | int] = {
    **dict.fromkeys(("", "bidder", "bidders", "bidding", "bid", "declarer"), BIDDERS),
    **dict.fromkeys(("defender", "defenders", "defending", "defence", "defense"), DEFENDERS),
    **dict.fromkeys(("opponent", "opponents", "opp", "against", "other"), DEFENDERS),
    **dict.fromkeys(("we", "us", "our", team_key("NS")), 0),
    **dict.fromkeys(("they", "them", "their", team_key("EW")), 1),
}


class Tally(NamedTuple):
    """A column of the scorekeeper's own numbers."""

    heading: str
    measure: str  # One of _MEASURES, or "" under a name alone.
    group: str  # Columns that must fit in the same way, as We and They must.
    team: str | None = None
    whose: str | int = 0  # Without a team: BIDDERS, DEFENDERS or a side.
    name: str = ""  # What the heading calls the team.


class Columns:
    """A header. What some of its columns are for depends on the teams: see `checks`."""

    def __init__(self, cells: Cells, width: int, games: str | None) -> None:
        self.cells, self.width = cells, width
        self.places: dict[str, int] = {}
        for role in _READ:
            name = heading(games) if role == "game" and games is not None else role
            found = [place for place, cell in cells.items() if heading(cell) == name]
            if name != role and not found:
                known = listed(map(quote, list(cells.values())[:20]))
                raise BidWhistError(f"No column is called {quote(games)}. The header has {known}.")
            found = found or [place for place, cell in cells.items() if _role(cell) == role]
            found = [place for place in found if "over" not in _words(cells[place])] or found
            if (len(found) > 1 and role in (*NEEDED, "game")) or (not found and role in NEEDED):
                which = f": {listed(quote(cells[n]) for n in found[:5])}" if found else ""
                fault = f"The header needs one column called {role}, not {len(found)}{which}."
                raise BidWhistError(fault)
            if found:
                self.places[role] = found[0]
        self.roles = {n: _role(cell) for n, cell in cells.items() if n not in self.places.values()}
        names = [cells.get(len(_WRITTEN) + n, "").removeprefix(_RUNNING_SCORE) for n in (0, 1)]
        is_ours = header_for(names) == [*cells.values()][: len(_WRITTEN) + 2]
        self.written_for = names if is_ours else []
        books = _words(cells[self.places["books"]])
        is_taken = is_ours or books.endswith(("13", "thirteen"))
        self.counting = OVER_SIX if "over" in books else TAKEN if is_taken else None

    def needed_in(self, cells: Cells) -> tuple[str, str, str]:
        places = self.places
        return (
            cells.get(places["team"], ""),
            cells.get(places["bid"], ""),
            cells.get(places["books"], ""),
        )

    def checks(self, teams: Teams, named: list[str]) -> dict[int, str | Tally]:
        """Say how to check each column that speaks of the game, but is not one that is read."""
        checks: dict[int, str | Tally] = {}
        groups: dict[str, dict[int, Tally]] = {}
        for place, role in self.roles.items():
            cell = self.cells[place]
            if self.written_for and place - len(_WRITTEN) in (0, 1):
                team = teams.named(self.written_for[place - len(_WRITTEN)])
                checks[place] = Tally(cell, "running", "running", team)
            elif (tally := _tally(cell, teams, named)) and (tally.team or role in ("", "books")):
                groups.setdefault(tally.group, {})[place] = checks[place] = tally
            elif _words(cell) in ("hands won", "bids won"):  # These follow from the rest.
                continue
            elif role or (_OF_THE_GAME.search(_words(cell)) and not has_no_bearing(cell)):
                checks[place] = "unread" if role in ("", "renege", "penalty") else role
        for group in groups.values():
            (place, first), *others = sorted(group.items(), key=lambda each: not each[1].team)
            if first.team and not (others or first.measure):  # Its partner is beside it.
                beside = (n for n in (place + 1, place - 1) if n in self.roles and n not in checks)
                others = [
                    (n, Tally(self.cells[n], "", first.group, name=self.cells[n]))
                    for n in beside
                    if self.cells[n][0].isalnum() and not has_no_bearing(self.cells[n])
                ]
            for mate, second in others[:1]:
                if first.team and not second.team:
                    checks[mate] = second._replace(team=teams.other(first.team))
                elif first.whose == second.whose:  # Score and Score, or Home and Away.
                    checks[place], checks[mate] = first._replace(whose=0), second._replace(whose=1)
        return checks


def header_for(teams: Iterable[str]) -> list[str]:
    return [*_WRITTEN, *(_RUNNING_SCORE + name for name in teams)]


def lacking(cells: Iterable[str]) -> list[str]:
    roles = {_role(cell[:200]) for cell in cells if not cell.isdigit()}
    return [role for role in NEEDED if role not in roles]


def has_no_bearing(cell: str) -> bool:
    """A word of the game counts for more than Time or Round, but not more than Notes."""
    words = _words(cell)
    is_of_the_game = _OF_THE_GAME.search(words) or re.search(r"\b(scores?|points|pts)\b", words)
    return bool(_A_NOTE.search(words) or (_NO_BEARING.search(words) and not is_of_the_game))


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading(cell)))


@functools.lru_cache(maxsize=1024)
def _role(cell: str) -> str:
    words, roles = _words(cell), _READ | _CHECKED
    return next((role for role, ways in roles.items() if re.fullmatch(ways, words)), "")


def _tally(cell: str, teams: Teams, named: list[str]) -> Tally | None:
    """Read a heading as a name, with or without words such as "total" around it."""
    cell = re.sub(r"(?i)\bgames won\b", "wins", re.sub(r"(?i)^books lost$", "Opp books", cell))
    words = {*_words(cell).split()}
    kept = [
        word for word in re.finditer(r"[^\W_]+", cell[:100]) if heading(word[0]) not in _FILLERS
    ]
    name = cell[kept[0].start() : kept[-1].end()] if kept else ""
    around, team = words - {*_words(name).split()}, teams.called(name)
    for each in sorted(named, key=len):  # A name may hold such words itself, as Book Club does.
        if (its := {*_words(each).split()}) and words - _FILLERS <= its <= words:
            around, team, name = words - its, each, each
    if team not in named:
        if has_no_bearing(cell) or _OF_THE_GAME.search(_words(name)):
            return None
        alike = [each for each in named if name and not _role(cell) and look_alike(name, each)]
        team = alike[0] if len(alike) == 1 else None
    measure = next((measure for measure, its in _MEASURES.items() if its & around), "")
    whose = None if team else _WHOSE.get(team_key(name))
    if not (team or measure or isinstance(whose, int)):
        return None
    group = sorted(around & _GROUPING) + [whose] * isinstance(whose, str)
    return Tally(cell, measure, " ".join(map(str, group)), team, whose or 0, name)
