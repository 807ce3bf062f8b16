"""Computer players, and ways to sit four of them at a table and to compare two.

A player is any callable that takes the `View` of the seat to act, and returns an action or its
text. Apart from `BaselinePlayer`, what these players choose may change from release to release.
"""

from ._baseline import BaselinePlayer
from ._game import Player, decisions, play_game, play_on
from ._match import MatchResult, match
from ._search import SearchPlayer
from ._simple import CoachPlayer, LearnedPlayer, RandomPlayer

__all__ = [
    "BaselinePlayer",
    "CoachPlayer",
    "LearnedPlayer",
    "MatchResult",
    "Player",
    "RandomPlayer",
    "SearchPlayer",
    "decisions",
    "match",
    "play_game",
    "play_on",
]
