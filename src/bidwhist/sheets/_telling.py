"""A sheet in words, and what is doubtful about it."""

import itertools
from collections.abc import Iterator

from bidwhist._basics.wording import printable

from ._steps import Step, Steps, by_game
from ._teams import Teams

_MOST_WARNINGS = 100
_NO_SCORE = {"throw-in": "The hand was thrown in.", "new-game": "A new game began."}


def told(steps: Steps, teams: Teams, number_by_game: bool) -> Iterator[str]:
    games, numbers = list(by_game(steps)), itertools.count(1)
    if not games:
        yield "Nothing has been entered yet."
    for count, game in enumerate(games, start=1):
        yield f"Game {count}" if count == 1 else f"\nGame {count}"
        if number_by_game:
            numbers = itertools.count(1)
        yield from (f"{next(numbers):3}. {sentence}" for sentence in _sentences(game, teams))
        if outcome := game[-1].board.outcome:
            yield outcome.explain(teams.by_side)
        else:
            yield "Nobody has won this game yet." if game is games[-1] else "It was not finished."


def _sentences(game: list[Step], teams: Teams) -> Iterator[str]:
    scored = iter(game[-1].board.entries)
    shown = {side: printable(name) for side, name in teams.by_side.items()}
    for step in game:
        if not step.counts:
            yield f"Not counted, since the game was over: {step.entry}."
        elif step.entry.kind in _NO_SCORE:
            yield _NO_SCORE[step.entry.kind]
        else:
            score = ", ".join(f"{name} {step.board.points(side)}" for side, name in shown.items())
            yield f"{next(scored).explain(teams.by_side)} Score: {score}"


def warnings_of(steps: Steps, doubts: tuple[str, ...]) -> tuple[str, ...]:
    found = itertools.chain(doubts, _doubts(steps))
    first, more = tuple(itertools.islice(found, _MOST_WARNINGS)), sum(1 for _ in found)
    return (*first, f"There are {more:,} more warnings.") if more else first


def _doubts(steps: Steps) -> Iterator[str]:
    number, unfinished = 0, False
    for count, game in enumerate(by_game(steps), start=1):
        if unfinished:
            yield (
                f"{_place(game[0], number + 1)}: Game {count} starts here, but game {count - 1} "
                "is unfinished, so nobody won it. Check its hands, the rules, and where it ends."
            )
        was_counting = True
        for step in game:
            number += 1
            yield from (f"{_place(step, number)}: {doubt}" for doubt in step.doubts)
            if was_counting and not (was_counting := step.counts):
                yield (
                    f"{_place(step, number)}: Game {count} was already over, so this and the rest "
                    "of that game are not counted. Check its hands and the rules, or start a new "
                    "game here."
                )
        unfinished = game[-1].board.outcome is None


def _place(step: Step, number: int) -> str:
    return f"entry {number}" if step.row is None else f"row {step.row}"
