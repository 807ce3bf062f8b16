"""What a hand's result would do to a team's chance of winning the game."""

from __future__ import annotations

import functools
import math
from typing import Any, NamedTuple

from bidwhist import (
    Bid,
    BidKind,
    HouseRules,
    Scoreboard,
    Team,
    View,
    score_hand,
)
from bidwhist._rules.dealing import bidders_start_with_a_book
from bidwhist._rules.keywords import has_own_ending
from bidwhist._values.bids import ALL_BOOKS, BIDS

_US = Team.NORTH_SOUTH  # The rules treat the teams alike, so any team may be scored as the first.

# How much a lead and a set count for in an unfinished game. Both are fitted to games.
_LEAD, _SET = 0.7, 0.45

# Nobody knows when time will be called, so a timed game is taken to have at least two hands left.
_MINUTES_A_HAND, _HANDS_BEFORE_TIME = 4, 2

_FACTORS = "no_trump_multiplier", "boston_multiplier", "boston_points", "failed_seven_multiplier"


def _clamped(number: int) -> int:
    """Keep every result that must be thought about within a scoreboard's 100 digits."""
    return min(max(number, -(10**20)), 10**20)


class Score(NamedTuple):
    """A game's standing from one team's side. Pairs are ours, then theirs."""

    points: tuple[int, int]
    sets: tuple[int, int]
    hands_played: int
    time_called: bool
    # A table's own ending may look at anything, so it is shown the real board.
    real: tuple[Scoreboard, Team] | None = None

    @classmethod
    def seen_in(cls, view: View) -> Score:
        assert view.seat is not None
        board, us, them = view.scoreboard, view.seat.team, view.seat.team.opponents
        rules = view.rules
        # What cannot decide the game is left out, so that more standings are alike.
        return cls(
            (board.points(us), board.points(them)),
            (board.sets(us), board.sets(them)) if rules.two_set_rule else (0, 0),
            board.hands_played if rules.hand_limit or rules.time_limit else 0,
            board.time_called,
            (board, us) if has_own_ending(rules) else None,
        )


class Stakes:
    """Our chance of winning the game after each result. The scoreboard says when it is over."""

    def __init__(self, rules: HouseRules, score: Score) -> None:
        factors: dict[str, Any] = {n: _clamped(f) for n in _FACTORS if (f := getattr(rules, n))}
        self.rules = rules = rules.replace(**factors)
        self.score, points = score, map(_clamped, score.points)
        if score.real is not None:
            self._board, self._us = score.real
        else:
            self._us, self._board = (
                _US,
                Scoreboard(
                    rules=rules,
                    points=dict(zip(Team, points, strict=True)),
                    sets=dict(zip(Team, score.sets, strict=True)),
                    hands_played=score.hands_played,
                ),
            )
            self._board = self._board.call_time() if score.time_called else self._board
        usual = Bid(min(max(rules.min_bid, 3), rules.max_bid), BidKind.UPTOWN)
        made = score_hand(usual, usual.books_needed, rules=rules)
        self._stride = max(abs(made.bidder_points - made.defender_points), 1)
        self.is_unscored = self.board_after(True, usual, ALL_BOOKS).lines[-1].is_unscored
        self._after: dict[tuple[bool, Bid], tuple[float, ...]] = {}
        self.now = self._chance(self._board)

    @property
    def is_last_hand(self) -> bool:
        """Whether the game ends with this hand, unless the teams are then level."""
        limit = self.rules.hand_limit
        return self.score.time_called or (
            limit is not None and self.score.hands_played + 1 >= limit
        )

    def after(self, ours: bool, bid: Bid) -> tuple[float, ...]:
        """Return our chance for each number of books that the bidders may take."""
        if (ours, bid) not in self._after:
            self._after[ours, bid] = tuple(
                self._chance(self.board_after(ours, bid, books)) for books in range(ALL_BOOKS + 1)
            )
        return self._after[ours, bid]

    def board_after(self, ours: bool, bid: Bid, books: int) -> Scoreboard:
        least = int(bidders_start_with_a_book(self.rules))
        return self._board.record(self._us if ours else self._us.opponents, bid, max(books, least))

    def _chance(self, board: Scoreboard) -> float:
        if board.outcome is not None:
            return float(board.outcome.winner is self._us)
        if self.is_unscored:
            return 0.5  # Only the next hand counts.
        rules, ours, theirs = self.rules, board.points(self._us), board.points(self._us.opponents)
        # The fewer hands there are to come, the more a lead is worth.
        horizons = [1.0 if board.time_called else 1000.0]
        if rules.win_at is not None:
            horizons.append((2 * rules.win_at - ours - theirs) / self._stride)
        if rules.hand_limit is not None:
            horizons.append(rules.hand_limit - board.hands_played)
        if rules.time_limit is not None:
            hands_in_time = rules.time_limit / _MINUTES_A_HAND - board.hands_played
            horizons.append(max(hands_in_time, _HANDS_BEFORE_TIME))
        if rules.lose_at is not None:
            horizons.append(4 * (min(ours, theirs) - rules.lose_at) / self._stride)
        hands = max(min(horizons), 1.0)
        edge = _LEAD * (ours - theirs) / self._stride / math.sqrt(hands)
        if rules.two_set_rule:
            edge += (
                _SET
                * (board.sets(self._us.opponents) - board.sets(self._us))
                * min(hands / 3, 2) ** 0.5
            )
        # Never quite sure: a game that goes on is worth less than one that is won.
        return 0.5 + 0.49 * math.tanh(edge / 2)


_remembered = functools.lru_cache(maxsize=2048)(Stakes)


def stakes_of(rules: HouseRules, score: Score) -> Stakes:
    # Rules compare custom scoring by name alone, so such a table's stakes cannot be shared.
    return _remembered(rules, score) if rules.custom_scoring is None else Stakes(rules, score)


def chances_after(stakes: Stakes, ours: int, bid: int) -> tuple[float, ...]:
    """Ask `Stakes.after` about a bid by its place. The trainer swaps in its own."""
    return stakes.after(bool(ours), BIDS[bid])
