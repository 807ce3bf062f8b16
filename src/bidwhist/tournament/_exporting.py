"""Writing the spreadsheet that volunteers fill in, without losing anything that it holds."""

import itertools
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import SupportsIndex

from bidwhist import BidWhistError
from bidwhist._basics import files, spreadsheets, workbooks
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import printable

from ._importing import BYE, LEFT, MARK, TOTAL_COLUMNS, WALKOVER, Reading
from ._tables import TOTALS, Refusal, Result, TournamentError, refusing
from ._tournament import Tournament

_MOST_WRITTEN = 50_000


def write_results(
    day: Tournament, path: str | os.PathLike[str], *, round: SupportsIndex | None = None
) -> int:
    """Write one round, or all that are seated, to a .csv, .tsv or .xlsx file, and count the rows.

    It never replaces a file that holds anything which the tournament does not.
    """
    instance(day, Tournament, "The tournament")
    if (path := Path(path)).suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        message = "A spreadsheet's name must end in .csv, .tsv or .xlsx."
        raise TournamentError(Refusal.BAD_FILE, message)
    if path.is_file() and path.stat().st_size and (what := _would_be_lost(day, path)):
        names = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
        free = next(name for name in names if not os.path.lexists(name))
        message = f"It holds {what}, so it is left as it is. Use another name, such as {free}."
        raise TournamentError(Refusal.WOULD_OVERWRITE, printable(message))
    rounds = _seated_rounds(day) if round is None else [day._round(round)]
    every_row = (row for each in rounds for row in _rows_of(day, each))
    if len(rows := list(itertools.islice(every_row, _MOST_WRITTEN + 1))) > _MOST_WRITTEN:
        message = f"That is over {_MOST_WRITTEN:,} rows. Export one --round at a time."
        raise TournamentError(Refusal.BAD_FILE, message)
    header = [
        "Round",
        "Table",
        *["Game"] * (day.best_of > 1),
        "Team",
        "Opponent",
        MARK,
        *TOTAL_COLUMNS,
    ]
    event = [day.event] * bool(day.event)
    with refusing(Refusal.BAD_FILE):
        spreadsheets.write(
            path, [[*header, "Note", *["Event"] * len(event)], *([*row, *event] for row in rows)]
        )
    return len(rows)


def _seated_rounds(day: Tournament) -> Iterator[int]:
    with suppress(TournamentError):  # The first round that is not seated ends them.
        yield from (round for round in range(1, day.rounds + 1) if day._seated(round))


def _rows_of(day: Tournament, round: int) -> Iterator[Sequence[str | int | None]]:
    blank, movement = [None] * (1 + len(TOTALS)), day._movement
    for table in day.tables(round):
        is_reported = table.number in movement.reported.get(round, ())
        games: dict[int | None, Result | None] = {None: table.result if is_reported else None}
        if day.best_of > 1 and (table.games or not table.result):
            to_play = [] if table.result else [None] * (day.best_of - len(table.games))
            games = dict(enumerate([*table.games, *to_play], start=1))
        for (game, result), (side, team) in itertools.product(
            games.items(), enumerate(table.teams)
        ):
            place = round, table.number, *[game] * (day.best_of > 1)
            names = printable(team), printable(table.teams[1 - side])
            if result:
                totals = (getattr(result, total)[side] for total in TOTALS)
                yield *place, *names, "W" if team == result.winner else "L", *totals, None
            else:  # A forfeit is blank, or it would outlast a reinstatement.
                note = (WALKOVER if team == table.result.winner else LEFT) if table.result else None
                yield *place, *names, *blank, note
    for team in day.byes(round):
        yield round, *[None] * (1 + (day.best_of > 1)), printable(team), None, *blank, BYE


def _would_be_lost(day: Tournament, path: Path) -> str | None:
    try:
        reading = Reading(day, data := files.read_file(path), may_correct=False)
        extras = workbooks.is_workbook(data) and workbooks.has_more_than_values(data)
    except BidWhistError:
        return "something other than this event's results"
    if reading.problems or reading.new or reading.corrected:
        return "results that the tournament does not have. If they are new, import it first"
    return "notes, columns, tabs or formulas of its own" if extras or reading.has_extras else None
