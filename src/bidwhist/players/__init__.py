"""Computer players, and a way to sit four of them at a table.

A player is any callable that takes the `View` of the seat to act, and returns an action or its
text. What these players choose may change from one release to the next.
"""

from ._game import Player, play_game
from ._search import SearchPlayer
from ._simple import CoachPlayer, RandomPlayer

__all__ = ["CoachPlayer", "Player", "RandomPlayer", "SearchPlayer", "play_game"]
