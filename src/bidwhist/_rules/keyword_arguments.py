"""The keywords of `HouseRules` again, in the one form from which type checkers can check a call."""

from typing import SupportsIndex, TypedDict

from .keywords import (
    BidOrder,
    DowntownAces,
    DowntownBids,
    FirstLead,
    KittyBook,
    NoTrumpJokers,
    RenegePenalty,
    Scoring,
    SetAmount,
    SetScoring,
    ShowKitty,
    TieBreak,
    WinnerDeclares,
)
from .results import CustomScoring


class KeywordArguments(TypedDict, total=False):
    scoring: Scoring
    two_set_rule: bool
    set_scoring: SetScoring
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
    bid_order: BidOrder
    dealer_must_bid: bool
    dealer_may_match: bool
    winner_declares: WinnerDeclares
    jokers: SupportsIndex
    kitty: SupportsIndex
    kitty_book: KittyBook
    declare_after_kitty: bool
    show_kitty: ShowKitty
    downtown_aces: DowntownAces
    first_lead: FirstLead
    no_trump_jokers: NoTrumpJokers
    lead_dead_joker: bool
    bare_bids: bool
    downtown_bids: DowntownBids
    no_trump_bids: bool
    set_amount: SetAmount
    boston_points: SupportsIndex | None
    renege_penalty: RenegePenalty
    time_limit: SupportsIndex | None
    tie_break: TieBreak
    walkover_points: SupportsIndex
