"""The keywords and endings, for type checkers. Written by tools/write_keywords.py."""

import sys
from typing import Literal, SupportsIndex

from .results import CustomScoring

# pydantic refuses Python 3.11's own TypedDict, and on 3.14 an older typing-extensions' has no keys.
if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

EndingName = Literal[
    "reached-target",
    "sank",
    "two-sets",
    "boston",
    "hand-limit",
    "renege",
    "time",
    "forfeit",
    "shutout",
    "custom",
]


class KeywordArguments(TypedDict, total=False):
    scoring: Literal["books-over-six", "bid-number", "bid-plus-half"]
    two_set_rule: bool
    set_scoring: Literal["bidders-lose", "defenders-gain"]
    defenders_score: bool
    no_trump_multiplier: SupportsIndex
    boston_multiplier: SupportsIndex
    boston_wins: bool
    boston_must_be_bid: bool
    custom_scoring: CustomScoring | None
    win_at: SupportsIndex | None
    lose_at: SupportsIndex | None
    hand_limit: SupportsIndex | None
    min_bid: SupportsIndex
    min_no_trump_bid: SupportsIndex | None
    max_bid: SupportsIndex
    bid_order: Literal["no-trump-highest", "downtown-over-uptown", "number-only"]
    dealer_must_bid: bool
    dealer_may_match: bool
    winner_declares: Literal["as-bid", "either-direction", "any-kind"]
    jokers: SupportsIndex
    kitty: SupportsIndex
    kitty_book: Literal["bidders", "first-book"]
    declare_after_kitty: bool
    show_kitty: Literal["never", "trump-only", "always"]
    downtown_aces: Literal["good", "bad", "bidder-chooses"]
    first_lead: Literal["bidder", "left-of-dealer", "left-of-bidder"]
    no_trump_jokers: Literal["when-void", "first-void"]
    lead_dead_joker: bool
    bare_bids: bool
    downtown_bids: Literal["always", "no-trump-only", "never"]
    no_trump_bids: bool
    set_amount: Literal["bid", "bid-plus-half"]
    boston_points: SupportsIndex | None
    renege_penalty: Literal["three-books", "loses-game"]
    time_limit: SupportsIndex | None
    tie_break: Literal["scored-hand", "unscored-hand"]
    walkover_points: SupportsIndex
    auction: Literal["once-round", "until-three-pass"]
    failed_seven_multiplier: SupportsIndex
    shutout_at: SupportsIndex | None


class RulesData(TypedDict):
    """A table's house rules: every keyword, with any custom scoring as its name."""

    scoring: Literal["books-over-six", "bid-number", "bid-plus-half"]
    two_set_rule: bool
    set_scoring: Literal["bidders-lose", "defenders-gain"]
    defenders_score: bool
    no_trump_multiplier: int
    boston_multiplier: int
    boston_wins: bool
    boston_must_be_bid: bool
    custom_scoring: str | None
    win_at: int | None
    lose_at: int | None
    hand_limit: int | None
    min_bid: int
    min_no_trump_bid: int | None
    max_bid: int
    bid_order: Literal["no-trump-highest", "downtown-over-uptown", "number-only"]
    dealer_must_bid: bool
    dealer_may_match: bool
    winner_declares: Literal["as-bid", "either-direction", "any-kind"]
    jokers: int
    kitty: int
    kitty_book: Literal["bidders", "first-book"]
    declare_after_kitty: bool
    show_kitty: Literal["never", "trump-only", "always"]
    downtown_aces: Literal["good", "bad", "bidder-chooses"]
    first_lead: Literal["bidder", "left-of-dealer", "left-of-bidder"]
    no_trump_jokers: Literal["when-void", "first-void"]
    lead_dead_joker: bool
    bare_bids: bool
    downtown_bids: Literal["always", "no-trump-only", "never"]
    no_trump_bids: bool
    set_amount: Literal["bid", "bid-plus-half"]
    boston_points: int | None
    renege_penalty: Literal["three-books", "loses-game"]
    time_limit: int | None
    tie_break: Literal["scored-hand", "unscored-hand"]
    walkover_points: int
    auction: Literal["once-round", "until-three-pass"]
    failed_seven_multiplier: int
    shutout_at: int | None
