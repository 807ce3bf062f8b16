"""A game's score, as a score sheet."""

from collections.abc import Iterator, Mapping

from bidwhist import Scoreboard, ScoreLine, Seat, Team
from bidwhist._basics.arguments import Pairs, instance, pairs_of, wrong_type
from bidwhist._basics.wording import counted, printable, signed
from bidwhist._values.seats import as_team

from ._markup import (
    DARK_FELT,
    EDGE,
    FELT,
    GOLD,
    GREY,
    INK,
    PALE_FELT,
    PAPER,
    RED,
    WHITE,
    Picture,
    at,
    box,
    picture,
    shortened,
    text,
    wrapped,
)

_WIDTH, _HEAD, _ROW, _TOTALS, _LINE = 600, 46, 46, 62, 20
_COLUMNS, _COLUMN_WIDTH = dict(zip(Team, (372, 516), strict=True)), 132
_LONGEST_NAME = 100
_STRIPE, _CREAM = "#f4f0e3", "#fbeab8"


def scoreboard(board: Scoreboard, names: Pairs[Team | Seat | str, str] | None = None) -> Picture:
    """Draw each hand, the running score and any winner. ``names`` is what you call the teams.

    >>> board = Scoreboard().record("North-South", "2 Uptown", 9)
    >>> "Ann &amp; Bo 3, East-West 0" in scoreboard(board, {"NS": "Ann & Bo"})
    True
    """
    if not isinstance(board, Scoreboard):
        raise wrong_type("What is drawn", "a Scoreboard, such as game.scoreboard", board)
    called, lines = _called(names), board.lines
    earlier = board.hands_played - len(lines)
    rows = [_row(number, line, called) for number, line in enumerate(lines, start=earlier + 1)]
    opening = {
        team: lines[0].total(team) - lines[0].points(team) if lines else board.points(team)
        for team in Team
    }
    if earlier or any(opening.values()):
        rows.insert(0, _opening_row(opening))

    verdict = _verdict(board, called)
    totals_top = _HEAD + _ROW * len(rows)
    foot = totals_top + _TOTALS
    height = foot + (_LINE * len(verdict) + 20 if verdict else 12)
    score = ", ".join(f"{called[team]} {board.points(team)}" for team in Team)
    return picture(
        _WIDTH,
        height,
        f"Score after {counted(board.hands_played, 'hand')}: {score}",
        " ".join(_in_words(board, called)),
        box(1, 1, _WIDTH - 2, height - 2, DARK_FELT, rx=12),
        box(1, _HEAD, _WIDTH - 2, foot - _HEAD, PAPER),
        text(24, 28, "Bid", 14, PALE_FELT, anchor="start"),
        text(250, 28, "Books", 14, PALE_FELT),
        *(
            text(x, 28, called[team], 15, WHITE, bold=True, room=_COLUMN_WIDTH)
            for team, x in _COLUMNS.items()
        ),
        *(
            at(0, _HEAD + _ROW * place, box(1, 0, _WIDTH - 2, _ROW, _STRIPE) * (place % 2), row)
            for place, row in enumerate(rows)
        ),
        at(0, totals_top, *_totals(board)),
        *(
            text(_WIDTH / 2, foot + 24 + _LINE * place, words, 14, GOLD, bold=True)
            for place, words in enumerate(verdict)
        ),
        box(1, 1, _WIDTH - 2, height - 2, "none", rx=12, stroke="#3f8566"),
    )


def _called(names: Pairs[Team | Seat | str, str] | None) -> dict[Team, str]:
    called = {team: str(team) for team in Team}
    for team, name in pairs_of({} if names is None else names, "names"):
        spaced = " ".join(instance(name, str, "A team's name").split())
        more = "\N{HORIZONTAL ELLIPSIS}" if len(spaced) > _LONGEST_NAME else ""
        side = as_team(team)
        called[side] = printable(spaced[:_LONGEST_NAME]) + more or str(side)
    return called


def _row(number: int, line: ScoreLine, called: Mapping[Team, str]) -> str:
    result = line.result
    verdict = "made" if result.made else "set"
    if result.is_boston:
        verdict = "Boston" if result.made else "set by a Boston"
    parts = [
        text(30, 28, number, 12, GREY, room=34),
        text(54, 21, result.bid, 15, INK, anchor="start", bold=True),
        text(54, 37, called[line.bidders], 12, GREY, anchor="start", room=160),
        text(250, 21, result.bidder_books, 15, INK, bold=True),
        text(250, 37, verdict, 12, FELT if result.made else RED),
    ]
    for team, x in _COLUMNS.items():
        parts.append(text(x, 29, line.total(team), 18, INK, room=48))
        if points := line.points(team):
            colour = FELT if points > 0 else RED
            parts.append(text(x + 26, 28, signed(points), 12, colour, anchor="start", room=46))
    return "".join(parts)


def _opening_row(opening: Mapping[Team, int]) -> str:
    totals = (text(x, 29, opening[team], 18, INK, room=48) for team, x in _COLUMNS.items())
    return text(54, 28, "Brought forward", 14, GREY, anchor="start") + "".join(totals)


def _totals(board: Scoreboard) -> Iterator[str]:
    yield box(1, 0, _WIDTH - 2, 1, EDGE)
    yield text(24, 37, "Score", 17, INK, anchor="start", bold=True)
    for team, x in _COLUMNS.items():
        if board.outcome is not None and board.outcome.winner is team:
            yield box(x - 56, 7, 112, _TOTALS - 13, _CREAM, rx=10, stroke=GOLD)
        yield text(x, 33, board.points(team), 26, INK, bold=True, room=104)
        yield text(x, 49, counted(board.sets(team), "set"), 11, GREY, room=104)


def _verdict(board: Scoreboard, called: Mapping[Team, str]) -> list[str]:
    if board.outcome is None:
        return []
    ems = (_WIDTH - 40) / 14
    sentence = board.outcome.explain({team: shortened(called[team], ems / 2) for team in Team})
    return [shortened(line, ems) for line in wrapped(sentence, ems)]


def _in_words(board: Scoreboard, called: Mapping[Team, str]) -> Iterator[str]:
    yield from (f"{called[line.bidders]} bid {line.result}." for line in board.lines)
    if board.outcome is not None:
        yield board.outcome.explain(called)
