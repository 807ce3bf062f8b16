"""What each released version of a saved scoreboard holds. These never change."""

from .._basics.saved import Format, shape
from .._rules.versions import RULES_1, RULES_2

BY_TEAM = shape("north-south east-west")

RESULT_1 = shape("bid made bidder_books defender_books bidder_points defender_points is_boston")
_STANDING = shape("hands_played", points=BY_TEAM, sets=BY_TEAM)
_VERSION_1 = shape(
    "hands_played",
    rules=RULES_1,
    opening=_STANDING,
    lines=shape("bidders", result=RESULT_1, totals=BY_TEAM),
    points=BY_TEAM,
    sets=BY_TEAM,
    outcome=shape("winner endings"),
)

RESULT_2 = {**RESULT_1, **shape("renege books_taken loses_game")}
_VERSION_2 = {
    **_VERSION_1,
    **shape(
        "time_called",
        rules=RULES_2,
        lines=shape("bidders is_unscored", result=RESULT_2, totals=BY_TEAM),
        entries=shape("kind team points note", totals=BY_TEAM),
    ),
}

SCOREBOARD = Format("bidwhist-scoreboard", "scoreboard", {1: _VERSION_1, 2: _VERSION_2})
