"""Where each part of an observation starts. Nothing here may change: see docs/encoding.md."""

from typing import Final

CARDS, SEATS, SUITS, TEAMS, CALLS = 54, 4, 4, 2, 22

# Each part starts where the one before it ends.
HOLDING = 0
KITTY = HOLDING + CARDS
DISCARDS = KITTY + CARDS
DISCARD_ORDER = DISCARDS + CARDS
PLAYED = DISCARD_ORDER + CARDS
PLAY_ORDER = PLAYED + SEATS * CARDS
BOOK = PLAY_ORDER + CARDS
LEADER = BOOK + SEATS * CARDS
WINNING = LEADER + SEATS
LED_SUIT = WINNING + SEATS
VOIDS = LED_SUIT + SUITS
BOOKS_WON = VOIDS + SEATS * SUITS
DISCARD_COUNT = BOOKS_WON + TEAMS

PHASE = DISCARD_COUNT + 1
TO_ACT = PHASE + 6
DEALER = TO_ACT + SEATS
CALLED = DEALER + SEATS
BIDDER = CALLED + SEATS * CALLS
BEST_BID = BIDDER + SEATS
CONTRACT = BEST_BID + CALLS - 1

POINTS = CONTRACT + 15
TOWARD_WINNING = POINTS + TEAMS
TOWARD_LOSING = TOWARD_WINNING + TEAMS
SETS = TOWARD_LOSING + TEAMS
HANDS_PLAYED = SETS + TEAMS
TOWARD_HAND_LIMIT = HANDS_PLAYED + 1
TIME_CALLED = TOWARD_HAND_LIMIT + 1
TIE_BREAK = TIME_CALLED + 1
WINNER = TIE_BREAK + 1

# The keywords that are yes or no: a cell each.
SWITCHES = (
    "two_set_rule",
    "defenders_score",
    "boston_wins",
    "boston_must_be_bid",
    "dealer_must_bid",
    "dealer_may_match",
    "declare_after_kitty",
    "lead_dead_joker",
    "no_trump_bids",
)
# The keywords that are amounts, and what each is divided by: a cell each.
AMOUNTS = {
    "no_trump_multiplier": 10,
    "boston_multiplier": 10,
    "boston_points": 100,
    "walkover_points": 100,
    "win_at": 100,
    "lose_at": 100,
    "hand_limit": 100,
    "time_limit": 100,
    "min_bid": 7,
    "min_no_trump_bid": 7,
    "max_bid": 7,
}
# The other keywords: a cell for each choice. They are spelt out, since HouseRules may gain more.
CHOICES: dict[str, tuple[object, ...]] = {
    "scoring": ("books-over-six", "bid-number", "bid-plus-half"),
    "set_scoring": ("bidders-lose", "defenders-gain"),
    "set_amount": ("bid", "bid-plus-half"),
    "tie_break": ("scored-hand", "unscored-hand"),
    "bid_order": ("no-trump-highest", "downtown-over-uptown", "number-only"),
    "downtown_bids": ("always", "no-trump-only", "never"),
    "winner_declares": ("as-bid", "either-direction", "any-kind"),
    "jokers": (0, 1, 2),
    "kitty": (0, 4, 5, 6),
    "kitty_book": ("bidders", "first-book"),
    "show_kitty": ("never", "trump-only", "always"),
    "downtown_aces": ("good", "bad", "bidder-chooses"),
    "first_lead": ("bidder", "left-of-dealer"),
    "no_trump_jokers": ("when-void", "first-void"),
}
# One is about reading text, and the other about reneges, which the referee does not let happen.
LEFT_OUT = ("bare_bids", "renege_penalty")

FIRST_SWITCH = WINNER + TEAMS
CUSTOM_SCORING = FIRST_SWITCH + len(SWITCHES)
FIRST_AMOUNT = CUSTOM_SCORING + 1
FIRST_CHOICE = FIRST_AMOUNT + len(AMOUNTS)

OBSERVATION_SIZE: Final[int] = FIRST_CHOICE + sum(map(len, CHOICES.values()))
"""How many numbers an observation has."""
