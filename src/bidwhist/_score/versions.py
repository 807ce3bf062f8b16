"""What each released version of a saved scoreboard holds. These never change."""

from .._basics.saved import Format, shape

BY_TEAM = shape("north-south east-west")

RULES_1 = shape(
    """scoring two_set_rule set_scoring defenders_score no_trump_multiplier boston_multiplier
    boston_wins boston_must_be_bid custom_scoring win_at lose_at hand_limit min_bid min_no_trump_bid
    max_bid bid_order dealer_must_bid dealer_may_match winner_declares jokers kitty kitty_book
    declare_after_kitty show_kitty downtown_aces first_lead no_trump_jokers lead_dead_joker"""
)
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

RULES_2 = {
    **RULES_1,
    **shape(
        """bare_bids downtown_bids no_trump_bids set_amount boston_points renege_penalty time_limit
        tie_break walkover_points"""
    ),
}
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
