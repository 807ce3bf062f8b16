"""The shapes of the JSON as TypedDicts, for type checkers, pydantic and FastAPI.

They describe what this release writes. A later one may add keys, and members to the choices.

>>> from bidwhist import Game
>>> data(Game().view("East"))["cards_left"]["north"]
13
"""

from typing import overload

from bidwhist import HandResult, HouseRules, Scoreboard, View
from bidwhist._basics.errors import wrong_type
from bidwhist._rules.keyword_types import RulesData
from bidwhist._saved.shapes import EventData, ResultData, ScoreboardData, ViewData
from bidwhist.events import Event

__all__ = ["EventData", "ResultData", "RulesData", "ScoreboardData", "ViewData", "data"]


@overload
def data(thing: View) -> ViewData: ...
@overload
def data(thing: Scoreboard) -> ScoreboardData: ...
@overload
def data(thing: HouseRules) -> RulesData: ...
@overload
def data(thing: HandResult) -> ResultData: ...
@overload
def data(thing: Event) -> EventData: ...
def data(thing: View | Scoreboard | HouseRules | HandResult | Event) -> object:
    """Return ``thing.to_dict()``, typed as the schema that it fits."""
    if not isinstance(thing, View | Scoreboard | HouseRules | HandResult | Event):
        expected = "a View, a Scoreboard, a HouseRules, a HandResult or an Event"
        raise wrong_type("What has a schema", expected, thing)
    return thing.to_dict()
