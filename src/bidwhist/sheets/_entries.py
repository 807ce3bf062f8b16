"""What is written on a score sheet: its entries, the games that they make, and their story."""

import itertools
from collections.abc import Iterator
from typing import Literal, NamedTuple, SupportsIndex

import attrs

from bidwhist import Adjustment, Bid, Contract, HandResult, HouseRules, Scoreboard, Team, score_hand
from bidwhist._basics.errors import instance
from bidwhist._basics.immutable import Chain, unchained
from bidwhist._basics.wording import printable

from ._teams import Teams

_MOST_WARNINGS = 100
_NO_SCORE = {"throw-in": "The hand was thrown in.", "new-game": "A new game began."}

Kind = Literal["hand", "throw-in", "adjustment", "time", "forfeit", "new-game"]


@attrs.frozen
class Entry:
    """One thing written on a `ScoreSheet`. Its ``str`` is a line that `ScoreSheet.enter` reads."""

    kind: Kind
    """``"hand"``, ``"throw-in"``, ``"adjustment"``, ``"time"``, ``"forfeit"`` or ``"new-game"``."""
    team: str | None = None
    """The team that bid, was adjusted, or forfeited."""
    bid: Bid | None = None
    """A hand's bid."""
    books: int | None = None
    """The bidders' books, as they were really taken."""
    renege: str | None = None
    """The team that reneged in a hand, if either did."""
    points: int | None = None
    """What an adjustment adds or, if negative, takes away."""
    note: str = ""
    """Why an adjustment was made."""

    def __str__(self) -> str:
        return printable(" ".join(filter(None, [self.team, after_the_name(self)])))


THROW_IN, TIME, NEW_GAME = Entry("throw-in"), Entry("time"), Entry("new-game")

_PLAIN_WORDS = {
    "throw-in": "all pass",
    "time": "time",
    "forfeit": "forfeit",
    "new-game": "new game",
}


def after_the_name(entry: Entry) -> str:
    if entry.kind == "hand":
        renege = f", {entry.renege} reneged" if entry.renege else ""
        return f"bid {entry.bid} and took {entry.books}{renege}"
    if entry.points is not None:
        # In words, because a spreadsheet takes a cell that starts with a sign for a formula.
        note = f" ({entry.note})" if entry.note else ""
        return f"{'minus' if entry.points < 0 else 'plus'} {abs(entry.points)}{note}"
    return _PLAIN_WORDS[entry.kind]


def hand(
    team: str,
    bid: Bid | Contract | str,
    books: SupportsIndex,
    renege: str | None,
    rules: HouseRules,
) -> Entry:
    """Make a hand that this table could have played."""
    result = score_hand(bid, books, rules=rules, renege=_side_of(renege, team))
    return Entry("hand", team, result.bid, result.books_taken, renege)


def result_of(entry: Entry, rules: HouseRules) -> HandResult | None:
    if entry.bid is None or entry.books is None:
        return None
    side = _side_of(entry.renege, entry.team)
    return score_hand(entry.bid, entry.books, rules=rules, renege=side)


def _side_of(team: str | None, bidders: str | None) -> str | None:
    return team and ("bidders" if team == bidders else "defenders")


def adjustment(team: str, points: SupportsIndex, note: str) -> Entry:
    one_line = printable(" ".join(instance(note, str, "A note").split()))
    checked = Adjustment(Team.NORTH_SOUTH, points, one_line)
    return Entry("adjustment", team, points=checked.points, note=checked.note)


def _entered_on(board: Scoreboard, entry: Entry, teams: Teams) -> Scoreboard:
    if entry.team is None:
        return board.call_time() if entry.kind == "time" else board
    side = teams.sides[entry.team]
    if entry.bid is not None and entry.books is not None:
        renege = None if entry.renege is None else teams.sides[entry.renege]
        return board.record(side, entry.bid, entry.books, renege=renege)
    if entry.points is not None:
        return board.adjust(side, entry.points, note=entry.note)
    return board.forfeit(side)


class Written(NamedTuple):
    entry: Entry
    opens: bool = False  # Whether a game begins here. Once known, it is kept through corrections.
    row: int | None = None  # Of the file that it came from.
    doubts: tuple[str, ...] = ()  # A saved sheet may hold some.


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
Known = dict[
    tuple[int, int], Scoreboard
]  # By the ids of a board and an entry that steps keep alive.


def starts_by_itself(steps: Steps, entry: Entry) -> bool:
    """Say whether a game begins with this entry, where nobody has said that one does."""
    is_over = steps is not None and steps.last.board.outcome is not None
    return is_over and entry.kind in ("hand", "throw-in")


def with_step(
    steps: Steps, written: Written, blank: Scoreboard, teams: Teams, known: Known | None = None
) -> Chain[Step]:
    """Add an entry. ``known`` lets a long sheet's games share their boards."""
    entry, opens, row, doubts = written
    if steps is None:
        opens = True
    elif steps.last.entry.kind == "new-game":
        opens = False  # It has begun already.
    elif entry.kind == "new-game":
        opens = True
    board = blank if opens or steps is None else steps.last.board
    counts = board.outcome is None
    known, key = {} if known is None else known, (id(board), id(entry))
    if (after := known.get(key) if counts else board) is None:
        after = known[key] = _entered_on(board, entry, teams)
    return Chain(steps, Step(entry, opens, row, doubts, after, counts))


def by_game(steps: Steps) -> Iterator[list[Step]]:
    game: list[Step] = []
    for step in unchained(steps):
        if step.opens and game:
            yield game
            game = []
        game.append(step)
    if game:
        yield game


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
