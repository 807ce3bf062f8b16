"""The keywords that saved data holds, release by release. These never change."""

from .._basics.saved import shape

RULES_1 = shape(
    """scoring two_set_rule set_scoring defenders_score no_trump_multiplier boston_multiplier
    boston_wins boston_must_be_bid custom_scoring win_at lose_at hand_limit min_bid min_no_trump_bid
    max_bid bid_order dealer_must_bid dealer_may_match winner_declares jokers kitty kitty_book
    declare_after_kitty show_kitty downtown_aces first_lead no_trump_jokers lead_dead_joker"""
)
RULES_2 = {
    **RULES_1,
    **shape(
        """bare_bids downtown_bids no_trump_bids set_amount boston_points renege_penalty time_limit
        tie_break walkover_points"""
    ),
}
