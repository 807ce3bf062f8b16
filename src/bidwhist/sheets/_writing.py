"""A score sheet as a file that reads back the same."""

import os
from collections.abc import Iterator

from bidwhist import Team
from bidwhist._basics import spreadsheets
from bidwhist._basics.arguments import instance

from ._columns import header_for
from ._entry import after_the_name
from ._sheet import ScoreSheet, steps_by_game


def write(sheet: ScoreSheet, path: str | os.PathLike[str]) -> None:
    """Write CSV, or a workbook if the name ends in .xlsx, with a row for each entry.

    `read` gives back the same teams and games, under the same rules. The file does not store those.
    """
    spreadsheets.write(path, _rows(instance(sheet, ScoreSheet, "What is written")))


def _rows(sheet: ScoreSheet) -> Iterator[list[str | int | None]]:
    yield [*header_for(sheet.teams)]
    games = steps_by_game(sheet)
    for number, game in enumerate(games, start=1):
        for step in game:
            entry = step.entry
            bid = str(entry.bid) if entry.bid else after_the_name(entry)
            score = (step.board.points(side) if step.counts else None for side in Team)
            yield [number, entry.team, bid, entry.books, entry.renege, *score]
    # One mark alone would leave it to the rules to say where the game ends.
    if len(games) == 1 and not games[0][-1].counts:
        yield [2]
