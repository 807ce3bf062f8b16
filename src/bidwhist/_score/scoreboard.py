"""The running score of a game."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import methodcaller
from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex, cast

from .. import _saved as saved
from .._basics.errors import BidWhistError, Pairs, RecordError, pairs_of, whole_number
from .._basics.immutable import Chain, unchained
from .._basics.wording import counted
from .._rules import endings
from .._rules.endings import ByTeam, Outcome, Standing, for_team
from .._rules.errors import IllegalAction, Reason, Refused, nothing_to_undo
from .._rules.house_rules import HOME, HouseRules, as_rules
from .._rules.keywords import has_own_ending
from .._rules.notation import as_refused
from .._rules.results import CustomScoring, HandResult
from .._rules.scoring import score_hand
from .._values.bids import Bid
from .._values.contracts import Contract
from .._values.seats import TEAMS, Seat, Team, as_team
from .entries import Adjustment, Forfeit, ScoreEntry, ScoreLine, TimeCalled

if TYPE_CHECKING:
    from .._saved.shapes import ScoreboardData

_NO_SCORE = Standing((0, 0), (0, 0), 0)
_KINDS = {ScoreLine: "hand", Adjustment: "adjustment", TimeCalled: "time", Forfeit: "forfeit"}

_new = object.__new__  # For a board whose opening score has been checked already.


class Scoreboard(saved.Saved):
    """A game's score, for a table that plays with real cards. Each entry gives a new one.

    ``points``, ``sets`` and ``hands_played`` continue a game that was scored on paper.

    >>> board = Scoreboard(points={"NS": 3}).record("North-South", "2 Uptown", 8)
    >>> board.points("NS"), board.outcome.explain()
    (5, 'North-South won by reaching the target of 5.')
    >>> print(board)
    North-South 5, East-West 0
    """

    __slots__ = ("_entries", "_opening", "_outcome", "_rules", "_standing")
    _FORMAT = saved.SCOREBOARD

    def __init__(
        self,
        *,
        rules: HouseRules | str = HOME,
        points: Pairs[Team | Seat | str, SupportsIndex] | None = None,
        sets: Pairs[Team | Seat | str, SupportsIndex] | None = None,
        hands_played: SupportsIndex = 0,
    ) -> None:
        rules = as_rules(rules)
        hands = whole_number(hands_played, "hands_played")
        opening = Standing(_by_team(points, "points"), _by_team(sets, "sets"), hands)
        if (least := min(*opening.sets, hands)) < 0:
            raise BidWhistError(f"Sets and hands_played are counts, so they cannot be {least}.")
        self._fill(rules, opening, None, endings.judge(opening, rules))
        if (outcome := self._last_word()) is not None:
            raise BidWhistError(f"That game is already over, so it cannot be continued. {outcome}")
        self._outcome: Outcome | None = None

    def _fill(
        self,
        rules: HouseRules,
        opening: Standing,
        entries: Chain[tuple[ScoreEntry, Standing]] | None,
        outcome: Outcome | None = None,
    ) -> Scoreboard:
        self._rules = rules
        self._opening = opening
        self._entries = entries  # Each with the standing after it.
        self._standing = opening if entries is None else entries.last[1]
        self._outcome = outcome
        return self

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._rules

    @property
    def entries(self) -> tuple[ScoreLine | Adjustment | TimeCalled | Forfeit, ...]:
        """All that was entered on this board, in order."""
        return tuple(entry for entry, _ in unchained(self._entries))

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        """The hands among the `entries`."""
        return tuple(entry for entry in self.entries if isinstance(entry, ScoreLine))

    @property
    def hands_played(self) -> int:
        """The hands so far, with those of a paper score and without those thrown in."""
        return self._standing.hands_played

    @property
    def time_called(self) -> bool:
        """Whether time has been called."""
        return self._standing.time_called

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or None while the game goes on."""
        return self._outcome

    def points(self, team: Team | Seat | str) -> int:
        """Return a team's score, with any walkover points."""
        team, outcome = as_team(team), self._outcome
        walkover = outcome.walkover_points if outcome and outcome.winner is team else 0
        return for_team(self._standing.points, team) + walkover

    def sets(self, team: Team | Seat | str) -> int:
        """Count the times that a team has been set."""
        return for_team(self._standing.sets, as_team(team))

    def hands_won(self, team: Team | Seat | str) -> int:
        """Count the `lines` in which a team made its bid, or set the other's."""
        return len(self._won_by(as_team(team)))

    def bostons(self, team: Team | Seat | str) -> int:
        """Count the `lines` in which a team had all 13 books, bid or not."""
        return sum(line.result.is_boston for line in self._won_by(as_team(team)))

    def record(
        self,
        bidders: Team | Seat | str,
        bid: Bid | Contract | str,
        books: SupportsIndex,
        *,
        renege: Team | Seat | str | None = None,
    ) -> Scoreboard:
        """Enter a hand, in which ``bidders`` took ``books`` out of 13.

        ``renege`` is the team that reneged, if one did. Give the books as they were really taken.
        """
        check_not_over(self, bid, is_call=True)
        team, side = as_team(bidders), None
        if renege is not None:
            side = "bidders" if as_team(renege) is team else "defenders"
        return with_result(self, team, score_hand(bid, books, rules=self._rules, renege=side))

    def adjust(
        self, team: Team | Seat | str, points: SupportsIndex, *, note: str = ""
    ) -> Scoreboard:
        """Add points to a team's score, or with a negative number take them away."""
        return self._with(Adjustment(team, points, note))

    def call_time(self) -> Scoreboard:
        """End the game if a team leads. If not, it goes on to the table's ``tie_break``."""
        return self._with(TimeCalled())

    def forfeit(self, team: Team | Seat | str) -> Scoreboard:
        """End the game at once. This team loses it."""
        return self._with(Forfeit(team))

    def undo(self) -> Scoreboard:
        """Take back the last entry, of any kind. A paper score cannot be taken back."""
        if self._entries is None:
            raise nothing_to_undo("hand or other entry")
        return _new(Scoreboard)._fill(self._rules, self._opening, self._entries.before)

    def to_dict(self) -> dict[str, Any]:
        """Return the whole board, its rules included, as JSON-ready data."""
        return {
            **self._FORMAT.header(),
            "rules": self._rules.to_dict(),
            "opening": _standing_data(self._opening),
            "lines": [*map(_line_data, self.lines)],
            **_standing_data(self._standing),
            "points": {team.value: self.points(team) for team in TEAMS},
            "outcome": self._outcome and saved.outcome_data(self._outcome),
            "entries": [_entry_data(*each) for each in unchained(self._entries)],
            "time_called": self.time_called,
        }

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> Scoreboard:
        """Read the output of `to_dict`, scoring each hand again, or raise `RecordError`."""
        with saved.reading("Cannot read the scoreboard"):
            data = cls._FORMAT.checked(mapping)
            rules = HouseRules.from_dict(data["rules"], custom_scoring=custom_scoring)
            board = cls(rules=rules, **data["opening"])
            for place, enter in _steps_in(data):
                with saved.reading(place):
                    board = enter(board)
            saved.check_agrees(data, board.to_dict())
        return board

    def _won_by(self, team: Team) -> list[ScoreLine]:
        return [
            line for line in self.lines if endings.hand_won_by(line.bidders, line.result) is team
        ]

    def _with(self, entry: ScoreEntry) -> Scoreboard:
        check_not_over(self)
        before, rules = self._standing, self._rules
        match entry:
            case ScoreLine():
                after, outcome = endings.after_hand(before, entry.bidders, entry.result, rules)
            case Adjustment():
                after, outcome = endings.after_adjustment(before, entry.team, entry.points, rules)
            case TimeCalled():
                after, outcome = endings.after_time(before, rules)
            case Forfeit():
                after, outcome = endings.after_forfeit(before, entry.team, rules)
        entries = Chain(self._entries, (entry, after))
        board = _new(Scoreboard)._fill(rules, self._opening, entries, outcome)
        is_lost = isinstance(entry, Forfeit) or (
            isinstance(entry, ScoreLine) and entry.result.loses_game
        )
        if not is_lost:
            board._outcome = board._last_word()
        return board

    def _last_word(self) -> Outcome | None:
        """Show a table's own ending the board as the keywords judged it."""
        rules, outcome = self._rules, self._outcome
        if rules.custom_scoring is None or not has_own_ending(rules):
            return outcome
        shown = outcome and endings.without_walkover(outcome)
        board = _new(Scoreboard)._fill(rules, self._opening, self._entries, shown)
        winner = cast(CustomEnding, rules.custom_scoring).winner(board)
        return endings.overruled(outcome, winner, rules)

    def _key(self) -> tuple[object, ...]:
        return self._rules, self._opening, self.entries

    def _team_in_words(self, team: Team) -> str:
        outcome, sets = self._outcome, self.sets(team)
        notes = [counted(sets, "set")] if sets else []
        if outcome and outcome.winner is team and outcome.walkover_points:
            notes.insert(0, f"{outcome.walkover_points} for the walkover")
        return f"{team} {self.points(team)}" + (f" ({'; '.join(notes)})" if notes else "")

    def __str__(self) -> str:
        return ", ".join(map(self._team_in_words, TEAMS))

    def __repr__(self) -> str:
        score = ", ".join(f"{team} {self.points(team)}" for team in TEAMS)
        return f"<Scoreboard after {counted(self.hands_played, 'hand')}: {score}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, self._key()


class CustomEnding(CustomScoring, Protocol):
    """A `CustomScoring` that also says who has won."""

    def winner(self, board: Scoreboard, /) -> Team | Seat | str | None:
        """Return the team that has won, or None to play on.

        It is asked of an opening score, and after each hand, adjustment and call of time. The
        board has the outcome that the keywords gave, and no walkover points.
        """
        ...


def _rebuild(rules: HouseRules, opening: Standing, entries: Iterable[ScoreEntry]) -> Scoreboard:
    return functools.reduce(Scoreboard._with, entries, _new(Scoreboard)._fill(rules, opening, None))


def with_result(board: Scoreboard, bidders: Team, result: HandResult) -> Scoreboard:
    is_unscored = endings.next_hand_is_unscored(board._standing, board._rules)
    return board._with(ScoreLine(bidders, result, board._standing, is_unscored))


def blank_scoreboard(rules: HouseRules) -> Scoreboard:
    return _new(Scoreboard)._fill(rules, _NO_SCORE, None)


def check_not_over(board: Scoreboard, action: Refused = None, *, is_call: bool = False) -> None:
    if board._outcome is not None:
        refused = as_refused(action, board._rules, is_call=is_call)
        raise IllegalAction(f"The game is over. {board._outcome}", Reason.GAME_OVER, refused)


def _by_team(numbers: Pairs[Team | Seat | str, SupportsIndex] | None, what: str) -> ByTeam:
    given: dict[Team, int] = {}
    for name, number in pairs_of({} if numbers is None else numbers, what):
        if (team := as_team(name)) in given:
            raise BidWhistError(f"The {what} of {team} are given twice.")
        given[team] = whole_number(number, f"The {what} of {team}")
    return given.get(TEAMS[0], 0), given.get(TEAMS[1], 0)


def _by_name(numbers: ByTeam) -> dict[str, int]:
    return {team.value: number for team, number in zip(TEAMS, numbers, strict=True)}


def _standing_data(standing: Standing) -> dict[str, Any]:
    points, sets, hands_played, _ = standing
    return {"points": _by_name(points), "sets": _by_name(sets), "hands_played": hands_played}


def _line_data(line: ScoreLine) -> dict[str, Any]:
    return {
        "bidders": line.bidders.value,
        "result": line.result.to_dict(),
        "totals": {team.value: line.total(team) for team in TEAMS},
        "is_unscored": line.is_unscored,
    }


def _entry_data(entry: ScoreEntry, after: Standing) -> dict[str, Any]:
    """Return every kind the same keys. A hand's details are in its line."""
    team = entry.bidders if isinstance(entry, ScoreLine) else getattr(entry, "team", None)
    return {
        "kind": _KINDS[type(entry)],
        "team": team and team.value,
        "points": entry.points if isinstance(entry, Adjustment) else None,
        "note": entry.note if isinstance(entry, Adjustment) else None,
        "totals": _by_name(after.points),
    }


def _steps_in(data: ScoreboardData) -> Iterator[tuple[str, Callable[[Scoreboard], Scoreboard]]]:
    """Yield each entry's place in the data, and the call that enters it."""
    lines = enumerate(data["lines"], start=1)
    hands: list[Any] = [{"kind": "hand"}] * len(data["lines"])  # All that version 1 had.
    for number, entry in enumerate(data.get("entries", hands), start=1):
        if entry["kind"] == "hand":
            if (found := next(lines, None)) is None:
                raise RecordError("'entries' has more hands than 'lines'.")
            bidders, result = Team(found[1]["bidders"]), found[1]["result"]
            books, side = result.get("books_taken", result["bidder_books"]), result.get("renege")
            renege = side and (bidders if side == "bidders" else bidders.opponents)
            yield (
                f"line {found[0]}",
                methodcaller("record", bidders, result["bid"], books, renege=renege),
            )
        else:
            yield f"entry {number}", functools.partial(_with_saved, entry)


def _with_saved(entry: Mapping[str, Any], board: Scoreboard) -> Scoreboard:
    if entry["kind"] == "time":
        return board.call_time()
    if entry["kind"] == "forfeit":
        return board.forfeit(saved.given(entry, "team"))
    team, points, note = (saved.given(entry, key) for key in ("team", "points", "note"))
    return board.adjust(team, points, note=note)
