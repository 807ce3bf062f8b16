"""A sheet's entries in order, each with its game's score after it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bidwhist import Scoreboard
from bidwhist._basics.chain import Chain, unchained

from ._entry import Entry, entered_on
from ._teams import Teams


class Written(NamedTuple):
    entry: Entry
    opens: bool = False  # Whether a game begins here. Once known, it is kept through corrections.
    row: int | None = None  # Of the file that it came from.
    doubts: tuple[str, ...] = ()


class Step(NamedTuple):
    """What was `Written`, and what came of it."""

    entry: Entry
    opens: bool
    row: int | None
    doubts: tuple[str, ...]
    board: Scoreboard
    counts: bool  # It does not, past the end of its game.

    @property
    def written(self) -> Written:
        return Written(self.entry, self.opens, self.row, self.doubts)


Steps = Chain[Step] | None


def starts_by_itself(steps: Steps, entry: Entry) -> bool:
    """Say whether a game begins with this entry, where nobody has said that one does."""
    is_over = steps is not None and steps.last.board.outcome is not None
    return is_over and entry.kind in ("hand", "throw-in")


def with_step(steps: Steps, written: Written, blank: Scoreboard, teams: Teams) -> Chain[Step]:
    entry, opens, row, doubts = written
    if steps is None:
        opens = True
    elif steps.last.entry.kind == "new-game":
        opens = False  # It has begun already.
    elif entry.kind == "new-game":
        opens = True
    board = blank if opens or steps is None else steps.last.board
    counts = board.outcome is None
    after = entered_on(board, entry, teams) if counts else board
    return Chain(steps, Step(entry, opens, row, doubts, after, counts))


def with_steps(steps: Steps, more: Iterable[Written], blank: Scoreboard, teams: Teams) -> Steps:
    for written in more:
        steps = with_step(steps, written, blank, teams)
    return steps


def by_game(steps: Steps) -> Iterator[list[Step]]:
    game: list[Step] = []
    for step in unchained(steps):
        if step.opens and game:
            yield game
            game = []
        game.append(step)
    if game:
        yield game
