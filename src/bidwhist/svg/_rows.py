"""The rows of a score sheet: what was brought forward, each entry, and any walkover."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bidwhist import Adjustment, Forfeit, Scoreboard, ScoreLine, Team, TimeCalled
from bidwhist._basics.wording import counted, printable, signed

from ._markup import FELT, GREY, INK, RED, shortened, text, wrapped

WIDTH = 600
COLUMNS = dict(zip(Team, (372, 516), strict=True))

_HEIGHT, _REMARK = 46, 16
_REMARK_EMS = (WIDTH - 78) / 12

Points = Mapping[Team, int]
Called = Mapping[Team, str]


class Row(NamedTuple):
    markup: str
    height: int = _HEIGHT


def rows_of(board: Scoreboard, called: Called) -> Iterator[Row]:
    opening = board.to_dict()["opening"]
    totals = {team: opening["points"][team.value] for team in Team}
    number = opening["hands_played"]

    def scored(gains: Points) -> str:
        totals.update({team: totals[team] + points for team, points in gains.items()})
        return "".join(_running_score(totals, gains))

    if number or any(totals.values()):
        yield Row(text(54, 28, "Brought forward", 14, GREY, anchor="start") + scored({}))
    for entry in board.entries:
        match entry:
            case ScoreLine():
                number += 1
                score = scored({team: entry.points(team) for team in Team})
                yield _remarked(_hand(number, entry, called) + score, _remarks_on(entry, called))
            case Adjustment(team, points, note):
                label = _label("Adjustment", called[team])
                yield _remarked(label + scored({team: points}), printable(" ".join(note.split())))
            case TimeCalled():
                yield Row(text(54, 28, "Time called", 15, INK, anchor="start", bold=True))
            case Forfeit(team):
                yield Row(_label("Forfeit", called[team]))
    if (outcome := board.outcome) and outcome.walkover_points:
        label = _label("Walkover", called[outcome.winner])
        yield Row(label + scored({outcome.winner: outcome.walkover_points}))


def _label(what: object, whose: str) -> str:
    heading = text(54, 21, what, 15, INK, anchor="start", bold=True)
    return heading + text(54, 37, whose, 12, GREY, anchor="start", room=160)


def _hand(number: int, line: ScoreLine, called: Called) -> str:
    result = line.result
    verdict, colour = ("made", FELT) if result.made else ("set", RED)
    if result.loses_game:
        verdict, colour = "renege", RED
    elif result.is_boston:
        verdict = "Boston" if result.made else "set by a Boston"
    return (
        text(30, 28, number, 12, GREY, room=34)
        + _label(result.bid, called[line.bidders])
        + text(250, 21, result.bidder_books, 15, INK, bold=True)
        + text(250, 37, verdict, 12, colour)
    )


def _running_score(totals: Points, gains: Points) -> Iterator[str]:
    for team, x in COLUMNS.items():
        yield text(x, 29, totals[team], 18, INK, room=48)
        if points := gains.get(team):
            colour = FELT if points > 0 else RED
            yield text(x + 26, 28, signed(points), 12, colour, anchor="start", room=46)


def _remarks_on(line: ScoreLine, called: Called) -> str:
    result, remarks = line.result, []
    if line.renege is not None:
        taken = counted(result.books_taken, "book")
        cost = f"The bidders took {taken}, and count {result.bidder_books}."
        remarks += [
            f"{shortened(called[line.renege], _REMARK_EMS / 2)} reneged.",
            "That loses the game." if result.loses_game else cost,
        ]
    if line.is_unscored and not result.loses_game:
        bidders, defenders = signed(result.bidder_points), signed(result.defender_points)
        remarks.append(f"Tie-break hand, not scored: bidders {bidders}, defenders {defenders}.")
    return " ".join(remarks)


def _remarked(markup: str, remark: str) -> Row:
    """Make a row, with any remark in small print beneath it."""
    lines = list(wrapped(remark, _REMARK_EMS)) if remark else []
    for place, words in enumerate(lines):
        y = _HEIGHT + 8 + _REMARK * place
        markup += text(54, y, shortened(words, _REMARK_EMS), 12, INK, anchor="start")
    return Row(markup, _HEIGHT + _REMARK * len(lines))
