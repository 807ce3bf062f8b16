"""A game's score, as a score sheet."""

import itertools
from collections.abc import Iterator, Mapping

from bidwhist import Scoreboard, Seat, Team
from bidwhist._basics.errors import Pairs, instance, pairs_of, wrong_type
from bidwhist._basics.wording import counted, printable
from bidwhist._values.seats import as_team
from bidwhist.sheets import ScoreSheet

from ._markup import (
    DARK_FELT,
    EDGE,
    GOLD,
    GREY,
    INK,
    PALE_FELT,
    PAPER,
    WHITE,
    Picture,
    at,
    box,
    picture,
    shortened,
    text,
    wrapped,
)
from ._rows import COLUMNS, WIDTH, rows_of

_HEAD, _TOTALS, _LINE, _GAP = 46, 62, 20, 12
_COLUMN_WIDTH = 132
_LONGEST_NAME = 100
_STRIPE, _CREAM = "#f4f0e3", "#fbeab8"


def scoreboard(
    board: Scoreboard | ScoreSheet, names: Pairs[Team | Seat | str, str] | None = None
) -> Picture:
    """Draw each entry, the running score and any winner. ``names`` is what you call the teams.

    A `ScoreSheet` brings its own names, and its games are drawn one below another.

    >>> board = Scoreboard().record("North-South", "2 Uptown", 9)
    >>> "Ann &amp; Bo 3, East-West 0" in scoreboard(board, {"NS": "Ann & Bo"})
    True
    """
    if isinstance(board, ScoreSheet):
        return _sheet(board, _called(dict(zip(Team, board.teams, strict=True)), names))
    if not isinstance(board, Scoreboard):
        expected = "a Scoreboard, such as game.scoreboard, or a ScoreSheet"
        raise wrong_type("What is drawn", expected, board)
    called = _called(names)
    score = ", ".join(f"{called[team]} {board.points(team)}" for team in Team)
    title = f"Score after {counted(board.hands_played, 'hand')}: {score}"
    height, parts = _game(board, called, "Bid")
    return picture(WIDTH, height, title, " ".join(_in_words(board, called)), *parts)


def _sheet(sheet: ScoreSheet, called: dict[Team, str]) -> Picture:
    top, drawn, words = 0, list[str](), list[str]()
    for number, board in enumerate(sheet.games or [Scoreboard(rules=sheet.rules)], start=1):
        height, parts = _game(board, called, f"Game {number}")
        drawn.append(at(0, top, *parts))
        words += [f"Game {number}.", *_in_words(board, called)]
        top += height + _GAP
    wins = zip(called.values(), map(sheet.wins, sheet.teams), strict=True)
    title = "Games won: " + ", ".join(f"{name} {count}" for name, count in wins)
    return picture(WIDTH, top - _GAP, title, " ".join(words), *drawn)


def _game(board: Scoreboard, called: dict[Team, str], heading: str) -> tuple[int, tuple[str, ...]]:
    """Return the height of a game's picture, and its parts."""
    rows = list(rows_of(board, called))
    *tops, totals_top = itertools.accumulate((row.height for row in rows), initial=_HEAD)
    verdict = _verdict(board, called)
    foot = totals_top + _TOTALS
    height = foot + (_LINE * len(verdict) + 20 if verdict else 12)
    return height, (
        box(1, 1, WIDTH - 2, height - 2, DARK_FELT, rx=12),
        box(1, _HEAD, WIDTH - 2, foot - _HEAD, PAPER),
        text(24, 28, heading, 14, PALE_FELT, anchor="start"),
        text(250, 28, "Books", 14, PALE_FELT),
        *(
            text(x, 28, called[team], 15, WHITE, bold=True, room=_COLUMN_WIDTH)
            for team, x in COLUMNS.items()
        ),
        *(
            at(0, top, box(1, 0, WIDTH - 2, row.height, _STRIPE) * (place % 2), row.markup)
            for place, (top, row) in enumerate(zip(tops, rows, strict=True))
        ),
        at(0, totals_top, *_totals(board)),
        *(
            text(WIDTH / 2, foot + 24 + _LINE * place, words, 14, GOLD, bold=True)
            for place, words in enumerate(verdict)
        ),
        box(1, 1, WIDTH - 2, height - 2, "none", rx=12, stroke="#3f8566"),
    )


def _called(*names: Pairs[Team | Seat | str, str] | None) -> dict[Team, str]:
    called = {team: str(team) for team in Team}
    given = (pairs_of(each, "names") for each in names if each is not None)
    for team, name in itertools.chain.from_iterable(given):
        spaced = " ".join(instance(name, str, "A team's name").split())
        more = "\N{HORIZONTAL ELLIPSIS}" if len(spaced) > _LONGEST_NAME else ""
        side = as_team(team)
        called[side] = printable(spaced[:_LONGEST_NAME]) + more or str(side)
    return called


def _totals(board: Scoreboard) -> Iterator[str]:
    yield box(1, 0, WIDTH - 2, 1, EDGE)
    yield text(24, 37, "Score", 17, INK, anchor="start", bold=True)
    for team, x in COLUMNS.items():
        if board.outcome is not None and board.outcome.winner is team:
            yield box(x - 56, 7, 112, _TOTALS - 13, _CREAM, rx=10, stroke=GOLD)
        yield text(x, 33, board.points(team), 26, INK, bold=True, room=104)
        yield text(x, 49, counted(board.sets(team), "set"), 11, GREY, room=104)


def _verdict(board: Scoreboard, called: Mapping[Team, str]) -> list[str]:
    if board.outcome is None:
        return []
    ems = (WIDTH - 40) / 14
    sentence = board.outcome.explain({team: shortened(called[team], ems / 2) for team in Team})
    return [shortened(line, ems) for line in wrapped(sentence, ems)]


def _in_words(board: Scoreboard, called: Mapping[Team, str]) -> Iterator[str]:
    yield from (entry.explain(called) for entry in board.entries)
    if board.outcome is not None:
        yield board.outcome.explain(called)
