"""What has happened in a hand, one step at a time: enough to animate it, or to keep a log.

>>> from bidwhist import Game
>>> game = Game().apply("3 Uptown").apply("pass")
>>> for event in seen(game.view("North")):
...     print(event)
East bids 3 Uptown.
South passes.
"""

from ._kinds import (
    BookWon,
    Called,
    Declared,
    Discarded,
    Event,
    GameOver,
    HandOver,
    KittyBookWon,
    KittyShown,
    KittyTaken,
    Played,
)
from ._seen import seen

__all__ = [
    "BookWon",
    "Called",
    "Declared",
    "Discarded",
    "Event",
    "GameOver",
    "HandOver",
    "KittyBookWon",
    "KittyShown",
    "KittyTaken",
    "Played",
    "seen",
]
