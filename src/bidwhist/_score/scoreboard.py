"""The running score of a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

from .._basics import saved
from .._basics.arguments import Pairs, pairs_of, whole_number
from .._basics.chain import Chain, unchained
from .._basics.errors import BidWhistError
from .._basics.wording import counted
from .._rules.endings import Outcome
from .._rules.errors import IllegalAction, Reason, Refused, nothing_to_undo
from .._rules.house_rules import HOME, HouseRules, check_rules
from .._rules.notation import as_refused
from .._rules.results import CustomScoring, HandResult
from .._rules.scoring import score_hand
from .._values.bids import Bid
from .._values.contracts import Contract
from .._values.seats import TEAMS, Seat, Team, as_team
from .entries import ByTeam, ScoreLine, Standing, for_team
from .versions import SCOREBOARD


class Scoreboard(saved.Saved):
    """A game's score, for a table that plays with real cards. `record` gives a new one.

    ``points``, ``sets`` and ``hands_played`` take over an unfinished score from paper.

    >>> board = Scoreboard(points={"NS": 3}).record("North-South", "2 Uptown", 8)
    >>> board.points("NS"), board.outcome.explain()
    (5, 'North-South won by reaching the target of 5.')
    """

    __slots__ = ("_lines", "_opening", "_outcome", "_rules", "_standing")
    _FORMAT = SCOREBOARD

    def __init__(
        self,
        *,
        rules: HouseRules = HOME,
        points: Pairs[Team | Seat | str, SupportsIndex] | None = None,
        sets: Pairs[Team | Seat | str, SupportsIndex] | None = None,
        hands_played: SupportsIndex = 0,
    ) -> None:
        check_rules(rules)
        hands = whole_number(hands_played, "hands_played")
        opening = Standing(_by_team(points, "points"), _by_team(sets, "sets"), hands)
        if (least := min(*opening.sets, hands)) < 0:
            raise BidWhistError(f"Sets and hands_played are counts, so they cannot be {least}.")
        if (outcome := opening.judged(rules)) is not None:
            raise BidWhistError(f"That game is already over, so it cannot be taken over. {outcome}")
        self._fill(rules, opening, None)

    def _fill(self, rules: HouseRules, opening: Standing, lines: Chain[ScoreLine] | None) -> None:
        self._rules = rules
        self._opening = opening
        self._lines = lines
        self._standing = opening
        self._outcome: Outcome | None = None
        if lines is not None:
            line = lines.last
            self._standing = line._after()
            self._outcome = self._standing.judged(rules, line)

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._rules

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        """The hands recorded on this board, in order."""
        return unchained(self._lines)

    @property
    def hands_played(self) -> int:
        """The scored hands so far, those of a paper score included."""
        return self._standing.hands_played

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or None while the game goes on."""
        return self._outcome

    def points(self, team: Team | Seat | str) -> int:
        """Give a team's score."""
        return for_team(self._standing.points, team)

    def sets(self, team: Team | Seat | str) -> int:
        """Count the times that a team has been set."""
        return for_team(self._standing.sets, team)

    def record(
        self, bidders: Team | Seat | str, bid: Bid | Contract | str, books: SupportsIndex
    ) -> Scoreboard:
        """Give the board after one more hand, in which ``bidders`` took ``books`` out of 13."""
        check_not_over(self, bid, is_call=True)
        return with_result(self, as_team(bidders), score_hand(bid, books, rules=self._rules))

    def undo(self) -> Scoreboard:
        """Take back the last hand recorded. A paper score cannot be taken back."""
        if self._lines is None:
            raise nothing_to_undo("hand")
        return _board(self._rules, self._opening, self._lines.before)

    def to_dict(self) -> dict[str, Any]:
        """Give the whole board, its rules included, as data fit for JSON."""
        outcome = self._outcome and {
            "winner": self._outcome.winner.value,
            "endings": [ending.value for ending in self._outcome.endings],
        }
        return {
            **SCOREBOARD.header(),
            "rules": self._rules.to_dict(),
            "opening": self._opening.to_dict(),
            "lines": [line._to_dict() for line in self.lines],
            **self._standing.to_dict(),
            "outcome": outcome,
        }

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> Scoreboard:
        """Read what `to_dict` gave, scoring each hand again, or raise `RecordError`."""
        with saved.reading("Cannot read the scoreboard"):
            data, _ = SCOREBOARD.opened(mapping)
            keywords, opening = saved.entry(data, "rules", dict), saved.entry(data, "opening", dict)
            board = cls(
                rules=HouseRules.from_dict(keywords, custom_scoring=custom_scoring),
                points=_saved_by_team(opening, "points"),
                sets=_saved_by_team(opening, "sets"),
                hands_played=saved.entry(opening, "hands_played", int),
            )
            for number, line in enumerate(saved.entries(data, "lines", dict), start=1):
                with saved.reading(f"line {number}"):
                    result = saved.entry(line, "result", dict)
                    board = board.record(
                        saved.entry(line, "bidders", str),
                        saved.entry(result, "bid", str),
                        saved.entry(result, "bidder_books", int),
                    )
            saved.check_agrees(data, board.to_dict())
        return board

    @classmethod
    def _loaded(cls, data: saved.Data, custom_scoring: CustomScoring | None) -> Scoreboard:
        return cls.from_dict(data, custom_scoring=custom_scoring)

    def _key(self) -> tuple[object, ...]:
        return self._rules, self._opening, self.lines

    def __repr__(self) -> str:
        score = ", ".join(f"{team} {self.points(team)}" for team in TEAMS)
        return f"<Scoreboard after {counted(self.hands_played, 'hand')}: {score}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, self._key()


def _board(rules: HouseRules, opening: Standing, lines: Chain[ScoreLine] | None) -> Scoreboard:
    board = object.__new__(Scoreboard)
    board._fill(rules, opening, lines)
    return board


def _rebuild(rules: HouseRules, opening: Standing, lines: Iterable[ScoreLine]) -> Scoreboard:
    chain = None
    for line in lines:
        chain = Chain(chain, line)
    return _board(rules, opening, chain)


def with_result(board: Scoreboard, bidders: Team, result: HandResult) -> Scoreboard:
    line = ScoreLine(bidders, result, board._standing)
    return _board(board._rules, board._opening, Chain(board._lines, line))


_NO_SCORE = Standing((0, 0), (0, 0), 0)


def blank_scoreboard(rules: HouseRules) -> Scoreboard:
    return _board(rules, _NO_SCORE, None)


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
    return tuple(given.get(team, 0) for team in TEAMS)


def _saved_by_team(data: saved.Data, key: str) -> dict[Team, int]:
    numbers = saved.entry(data, key, dict)
    return {team: saved.entry(numbers, team.value, int) for team in TEAMS}
