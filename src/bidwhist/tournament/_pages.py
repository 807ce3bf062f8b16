"""Seats and standings, for a terminal or for a printer."""

import html
import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, SupportsIndex

import attrs

from bidwhist._basics import files
from bidwhist._basics.errors import instance
from bidwhist._basics.typed import name_order
from bidwhist._basics.wording import listed, printable

from ._knockout import Knockout
from ._standings import measures
from ._tables import Refusal, Table, TournamentError
from ._tournament import Tournament

_MEASURES = {"hands-won": "hands won", "bostons": "Bostons"}
_DOCTYPE = '<!doctype html>\n<html lang="en" class="bidwhist">'
_STYLE = """
@page { margin: 15mm }
body { font: 12pt/1.25 system-ui, sans-serif; max-width: 48em; margin: auto; padding: 0 .5em }
body { color: black; background: white }
section + section { break-before: page }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
h1 { font-size: 18pt; margin: .5em 0 .2em }
th, td { padding: .25em .5em; text-align: left; border-bottom: .5pt solid gray }
th[scope] { font-size: 10pt; white-space: nowrap; border-bottom: 1.5pt solid black }
th[colspan] { padding: 0; border: none }
h1 small { display: block; font-size: 12pt; font-weight: normal }
.bracket { table-layout: fixed; font-size: 10pt }
.bracket td { border: none; padding: .2em }
.bracket td div { border: 1pt solid black; padding: .2em .4em; min-height: 1.25em }
.bracket td div + div { border-top: none }
td, p { overflow-wrap: anywhere }
.number { text-align: right; white-space: nowrap; width: 1% }
"""


class _Listing(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: tuple[tuple[object, ...], ...]
    note: str = ""

    def columns(self) -> list[tuple[bool, list[str]]]:
        """Return each filled column: whether it holds numbers, and its heading and cells."""
        return [
            (any(isinstance(cell, int) for cell in cells), [printable(str(cell)) for cell in cells])
            for cells in zip(self.headings, *self.rows, strict=True)
            if any(cell != "" for cell in cells[1:])
        ]


def _width(text: str) -> int:
    marks = sum(unicodedata.category(char) in ("Mn", "Cf") for char in text)
    return len(text) - marks + sum(unicodedata.east_asian_width(char) in "WF" for char in text)


def _padded(is_numbers: bool, cells: list[str]) -> list[str]:
    widest = max(map(_width, cells))
    spaced = ((cell, " " * (widest - _width(cell))) for cell in cells)
    return [space + cell if is_numbers else cell + space for cell, space in spaced]


def _as_text(listings: Sequence[_Listing]) -> Iterator[str]:
    for place, listing in enumerate(listings):
        yield f"\n{listing.title}" if place else listing.title
        columns = (_padded(*column) for column in listing.columns())
        yield from ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
        if listing.note:
            yield printable(listing.note)


def _section(listing: _Listing, event: str) -> Iterator[str]:
    columns = listing.columns()
    # Columns of names share the room evenly, or one long name would squeeze all the others.
    share = 90 // max(sum(not is_numbers for is_numbers, _ in columns), 1)
    kinds = [' class="number"' if each else f' style="width: {share}%"' for each, _ in columns]
    rows = list(zip(*(map(html.escape, cells) for _, cells in columns), strict=True))

    def row(cells: Sequence[str], tag: str, more: str = "") -> str:
        pairs = zip(kinds, cells, strict=True)
        return (
            "<tr>" + "".join(f"<{tag}{more}{kind}>{cell}</{tag}>" for kind, cell in pairs) + "</tr>"
        )

    # The title is in the head, so that every sheet of paper has it.
    yield f"<section><table><thead>{_heading(event, listing.title, len(columns) or 1)}"
    yield from (row(cells, "th", ' scope="col"') for cells in rows[:1])
    yield "</thead><tbody>"
    yield from (row(cells, "td") for cells in rows[1:])
    yield "</tbody></table>"
    if listing.note:
        yield f"<p>{html.escape(printable(listing.note))}</p>"
    yield "</section>"


def _heading(event: str, title: str, columns: int) -> str:
    above = f"<small>{html.escape(printable(event))}</small>" if event else ""
    return f'<tr><th colspan="{columns}"><h1>{above}{html.escape(title)}</h1></th></tr>'


def _bracket(day: Tournament) -> Iterator[str]:
    """Draw a knockout's rounds side by side, each game level with the two that lead to it."""
    if not isinstance(knockout := day._movement, Knockout):
        return

    def box(teams: tuple[str, ...], table: Table | None, height: int, above: str = "") -> str:
        lines = []
        for team in teams:
            name, won = html.escape(printable(team)), table and table.result and table.result.winner
            games = sum(game.winner == team for game in table.games) if table else 0
            name += f" ({games})" if table and table.games and day.best_of > 1 else ""
            lines.append(f"<div>{f'<b>{name}</b>' if team == won else name}</div>")
        return f'<td rowspan="{height}">{above}{"".join(lines)}</td>'

    rounds = [knockout.draw(round) for round in range(1, day.rounds + 1)]
    names = [*(f"Round {round}" for round in range(1, day.rounds)), "Final"]
    yield f'<section><table class="bracket"><thead>{_heading(day.title, "Bracket", day.rounds)}<tr>'
    yield "".join(f'<th scope="col">{name}</th>' for name in names) + "</tr></thead><tbody>"
    for row in range(1 << day.rounds - 1):
        starting = (n for n in range(day.rounds) if not row % (1 << n))
        yield f"<tr>{''.join(box(*rounds[n][row >> n], 1 << n) for n in starting)}</tr>"
    if day.third_place:
        yield f"<tr>{'<td></td>' * (day.rounds - 1)}{box(*rounds[-1][1], 1, 'Third place')}</tr>"
    yield "</tbody></table></section>"


@attrs.frozen(repr=False)
class Page:
    """Something to put on the wall. Its ``str`` is the text for a terminal."""

    _day: Tournament
    _listings: tuple[_Listing, ...]

    def html(self) -> str:
        """Return a whole HTML page, ready to print. A knockout's has its bracket."""
        event, first = self._day.title, self._listings[0].title
        lines = [
            _DOCTYPE,
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{html.escape(printable(f'{event}: {first}' if event else first))}</title>",
            f"<style>{_STYLE}</style>",
            *(line for listing in self._listings for line in _section(listing, event)),
            *_bracket(self._day),
            "</html>\n",
        ]
        return "\n".join(lines)

    def write(self, path: str | os.PathLike[str]) -> None:
        """Write the HTML to a file. It replaces only a page that was written in this way."""
        if not os.fspath(path).lower().endswith((".html", ".htm")):
            raise TournamentError(Refusal.BAD_FILE, "A page's name must end in .html.")
        if os.path.isfile(path):
            with open(path, "rb") as file:
                if not _DOCTYPE.encode().startswith(file.read(len(_DOCTYPE))):
                    message = "It is not a page that this wrote. Use another name."
                    raise TournamentError(Refusal.WOULD_OVERWRITE, message)
        files.write_atomically(path, self.html())

    def __str__(self) -> str:
        return "\n".join([*filter(None, [printable(self._day.title)]), *_as_text(self._listings)])


def seats_page(day: Tournament, round: SupportsIndex | None = None) -> Page:
    """List a round by table and by team: the `Tournament.current_round`, unless you say."""
    round = instance(day, Tournament, "The tournament").current_round if round is None else round
    tables, byes, shown = day.tables(round), day.byes(round), _shown_names(day)
    seats = [(team, table.number, table.opponent(team)) for table in tables for team in table.teams]
    by_team = sorted([*seats, *((n, "bye", "") for n in byes)], key=lambda n: name_order(n[0]))
    title = f"Round {day._round(round)} of {max(day.rounds, day._round(round))}"
    by_table = tuple(
        (table.number, *(shown[team] for team in table.teams), _games(day, table), _winner(table))
        for table in tables
    )
    note = f"Bye: {listed(byes)}" if byes else "" if tables else "Nobody is seated yet."
    rows = tuple((shown[team], number, shown.get(against, "")) for team, number, against in by_team)
    headings = "Table", "Team", "Against", "Games", "Winner"
    first = _Listing(f"{title}, by table", headings, by_table, note)
    return Page(day, (first, _Listing(f"{title}, by team", ("Team", "Table", "Against"), rows)))


def standings_page(day: Tournament, *, rank_by: Iterable[str] | None = None) -> Page:
    """List the `Tournament.standings`."""
    round, shown = instance(day, Tournament, "The tournament").unfinished_round, _shown_names(day)
    chosen = None if rank_by is None else measures(rank_by)
    order = ", then ".join(_MEASURES.get(measure, measure) for measure in chosen or day.rank_by)
    if day._movement.HAS_BRACKET and not chosen:
        order = "how far each team went"
    listing = _Listing(
        f"Standings, with round {round} of {day.rounds} to finish" if round else "Final standings",
        ("Rank", "Team", "Wins", "Losses", "Points", "Hands won", "Bostons"),
        tuple(
            (n.rank, shown[n.team], *attrs.astuple(n)[2:]) for n in day.standings(rank_by=chosen)
        ),
        f"Ranked by {order}.",
    )
    return Page(day, (listing,))


def _shown_names(day: Tournament) -> dict[str, str]:
    return {team: team for team in day.teams} | {n: f"{n} (withdrew)" for n in day.withdrawn}


def _games(day: Tournament, table: Table) -> str:
    wins = (sum(game.winner == team for game in table.games) for team in table.teams)
    return "-".join(map(str, wins)) if day.best_of > 1 and table.games else ""


def _winner(table: Table) -> str:
    return (table.result.winner or "Nobody") if table.result else ""
