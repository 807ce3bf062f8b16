"""Every keyword of `HouseRules`, written once: its default, its choices and its plain words.

Add a new one last, and run tools/write_keywords.py.
"""

from typing import Literal

import attrs

from .option import BIDDING, DEAL, ENDING, KITTY, PLAY, SCORING, any_of, one_of, options_of
from .results import CustomScoring


@attrs.frozen(init=False, repr=False, eq=False)
class KeywordFields:
    """The fields of `HouseRules`."""

    scoring: Literal["books-over-six", "bid-number", "bid-plus-half"] = one_of(
        SCORING,
        "A made bid scores",
        "What a made bid scores: every book over six, the number bid, or that plus half of the "
        "extra books.",
        {
            "books-over-six": "Bidders who make their bid score every book over six.",
            "bid-number": "Bidders who make their bid score the number bid.",
            "bid-plus-half": "Bidders who make their bid score the number bid, plus half of their "
            "extra books, rounded down.",
        },
    )
    two_set_rule: bool = one_of(
        ENDING,
        "Two sets lose",
        "Whether a team's second set loses the game.",
        {
            True: "A team loses on its second set, whatever the score.",
            False: "A team may be set any number of times.",
        },
    )
    set_scoring: Literal["bidders-lose", "defenders-gain"] = one_of(
        SCORING,
        "Who pays for a set",
        "Whether a set takes the number bid from the bidders, or gives it to the defenders.",
        {
            "bidders-lose": "Bidders who fall short are set, and lose the number bid.",
            "defenders-gain": "Bidders who fall short are set, and the defenders gain the number "
            "bid.",
        },
    )
    defenders_score: bool = one_of(
        SCORING,
        "Defenders score",
        "Whether defenders score their own books over six.",
        {
            True: "Defenders score their own books over six.",
            False: "Defenders score nothing for their books.",
        },
    )
    no_trump_multiplier: int = any_of(
        SCORING,
        "No Trump multiplier",
        "Multiplies every point of a No Trump hand. A whole number from 1.",
        "No Trump multiplies every point by {}.",
        default=2,
        least=1,
        but={1: "No Trump scores like any other bid.", 2: "No Trump doubles every point."},
        needs=("No Trump",),
    )
    boston_multiplier: int = any_of(
        SCORING,
        "Boston multiplier",
        "Multiplies the points of a team that takes all 13 books. A whole number from 1.",
        "A Boston (all 13 books) multiplies that team's points by {}.",
        default=1,
        least=1,
        but={1: "A Boston (all 13 books) earns no extra points."},
    )
    boston_wins: bool = one_of(
        ENDING,
        "A Boston wins",
        "Whether a Boston wins the game on the spot.",
        {False: "", True: "A Boston wins the game on the spot."},
    )
    boston_must_be_bid: bool = one_of(
        SCORING,
        "A Boston must be bid",
        "Whether a Boston earns what the table gives for one only for bidders who bid 7.",
        {False: "", True: "A Boston is rewarded only for bidders who bid 7."},
    )
    custom_scoring: CustomScoring | None = any_of(
        SCORING,
        "Custom scoring",
        "An object of your own, with the last word on a hand's points and perhaps the winner.",
        "The table's own scoring, '{}', has the last word on the points.",
        default=None,
        but={None: ""},
    )
    win_at: int | None = any_of(
        ENDING,
        "Winning score",
        "The score that wins. A whole number from 1, or None if the game has another end.",
        "A team wins on reaching {}.",
        default=5,
        least=1,
        but={None: "No score is high enough to win by itself."},
    )
    lose_at: int | None = any_of(
        ENDING,
        "Losing score",
        "The score that loses. A whole number up to -1, or None.",
        "A team loses on sinking to {}.",
        default=-5,
        most=-1,
        but={None: "No score is low enough to lose by itself."},
    )
    hand_limit: int | None = any_of(
        ENDING,
        "Hand limit",
        "The scored hands after which the leader wins. A whole number from 1, or None.",
        "After scored hand number {} the leader wins.",
        default=None,
        least=1,
        but={None: ""},
    )
    min_bid: int = any_of(
        BIDDING,
        "Lowest bid",
        "The lowest bid.",
        "The lowest bid is {}.",
        default=1,
        least=1,
        most=7,
    )
    min_no_trump_bid: int | None = any_of(
        BIDDING,
        "Lowest No Trump bid",
        "The lowest No Trump bid, where it differs from min_bid.",
        "In No Trump, the lowest bid is {}.",
        needs=("No Trump",),
        default=None,
        least=1,
        most=7,
        but={None: ""},
    )
    max_bid: int = any_of(
        BIDDING,
        "Highest bid",
        "The highest bid.",
        "The highest bid is {}.",
        default=7,
        least=1,
        most=7,
    )
    bid_order: Literal["no-trump-highest", "downtown-over-uptown", "number-only"] = one_of(
        BIDDING,
        "Order of bids",
        "How the three kinds of bid rank at one number.",
        {
            "no-trump-highest": "At one number, No Trump beats Uptown and Downtown, which are "
            "equals.",
            "downtown-over-uptown": "At one number, No Trump beats Downtown, which beats Uptown.",
            "number-only": "At one number, all three kinds are equals.",
        },
    )
    dealer_must_bid: bool = one_of(
        BIDDING,
        "Dealer must bid",
        "Whether the dealer must bid after three passes.",
        {
            False: "If all four pass, the hand is thrown in.",
            True: "If the other three pass, the dealer must bid.",
        },
    )
    dealer_may_match: bool = one_of(
        BIDDING,
        "Dealer may match",
        "Whether the dealer takes the auction with a bid that only equals the best.",
        {False: "", True: "The dealer needs only to equal the best bid."},
    )
    winner_declares: Literal["as-bid", "either-direction", "any-kind"] = one_of(
        BIDDING,
        "Bid winner declares",
        "Whether the bid winner keeps to the kind bid, may swap Uptown and Downtown, or may "
        "declare any kind that could be bid at that number.",
        {
            "as-bid": "The bid winner names the trump suit or, in No Trump, the direction.",
            "either-direction": "The bid winner names either direction and, unless the bid was "
            "No Trump, the trump suit.",
            "any-kind": "The bid winner declares any kind that could be bid at that number, with "
            "its trump suit or direction.",
        },
    )
    jokers: int = one_of(
        DEAL,
        "Jokers",
        "The jokers in the deck. A single joker is the big one.",
        {
            0: "The deck has 52 cards, with no jokers.",
            1: "The deck has 53 cards. The big joker is the best trump, and dead in No Trump.",
            2: "The deck has 54 cards. The jokers are the best trumps, big over little, and dead "
            "in No Trump.",
        },
    )
    kitty: int = one_of(
        DEAL,
        "Cards in the kitty",
        "The cards dealt face down for the bid winner: none, or 4 more than the jokers.",
        {
            0: "Everyone is dealt 13 cards. There is no kitty.",
            **{n: f"Everyone is dealt 12 cards, and {n} go to the kitty." for n in (4, 5, 6)},
        },
    )
    kitty_book: Literal["bidders", "first-book"] = one_of(
        KITTY,
        "The kitty's book",
        "Whether the discards are a book for the bidders, or go with the first book played.",
        {
            "bidders": "The discards count as a book for the bidders.",
            "first-book": "The discards count as a book for whoever takes the first one played.",
        },
        needs=("kitty",),
    )
    declare_after_kitty: bool = one_of(
        KITTY,
        "Declare after the kitty",
        "Whether the bid winner picks up the kitty before declaring.",
        {
            False: "The bid winner declares, picks up the kitty, then discards as many cards.",
            True: "The bid winner picks up the kitty, declares, then discards as many cards.",
        },
        needs=("kitty",),
    )
    show_kitty: Literal["never", "trump-only", "always"] = one_of(
        KITTY,
        "Show the kitty",
        "When everyone sees the kitty, once the contract is named. Discards stay secret.",
        {
            "never": "Only the bid winner sees the kitty.",
            "trump-only": "Everyone sees the kitty once the contract is named, except in No Trump.",
            "always": "Everyone sees the kitty once the contract is named.",
        },
        needs=("kitty",),
    )
    downtown_aces: Literal["good", "bad", "bidder-chooses"] = one_of(
        PLAY,
        "Aces Downtown",
        "Whether the ace is the best card Downtown (good) or the worst (bad).",
        {
            "good": "Uptown, high cards win. Downtown, low cards win, but the ace is still best.",
            "bad": "Uptown, high cards win. Downtown, low cards win, and the ace is the worst.",
            "bidder-chooses": "Uptown, high cards win. Downtown, low cards win, and the bid winner "
            "says whether the ace is best or worst.",
        },
        needs=("low cards",),
    )
    first_lead: Literal["bidder", "left-of-dealer", "left-of-bidder"] = one_of(
        PLAY,
        "First lead",
        "Who leads to the first book.",
        {
            "bidder": "The bid winner leads first.",
            "left-of-dealer": "The player on the dealer's left leads first.",
            "left-of-bidder": "The player on the bid winner's left leads first.",
        },
    )
    no_trump_jokers: Literal["when-void", "first-void"] = one_of(
        PLAY,
        "Jokers in No Trump",
        "In No Trump, whether a player who cannot follow suit may play a joker, or must.",
        {
            "when-void": "In No Trump, a player who cannot follow suit may play a joker.",
            "first-void": "In No Trump, a player who cannot follow suit must play a joker, if "
            "they hold one.",
        },
        needs=("jokers", "No Trump"),
    )
    lead_dead_joker: bool = one_of(
        PLAY,
        "A dead joker may be led",
        "In No Trump, whether a player who holds an ordinary card may lead a joker.",
        {
            True: "In No Trump, a joker may be led. The first ordinary card sets the suit.",
            False: "In No Trump, a joker may be led only by a player who holds nothing else.",
        },
        needs=("jokers", "No Trump"),
    )
    bare_bids: bool = one_of(
        BIDDING,
        "A number alone is a bid",
        "Whether a number alone is a bid, of that many Uptown.",
        {False: "", True: "A number alone is a bid of that many Uptown."},
    )
    downtown_bids: Literal["always", "no-trump-only", "never"] = one_of(
        BIDDING,
        "Downtown bids",
        "Where low cards may win: under any bid, only in No Trump, or never.",
        {
            "always": "",
            "no-trump-only": "Nobody bids Downtown. Low cards win only in a No Trump declared so.",
            "never": "Nobody bids or declares Downtown, so high cards always win.",
        },
    )
    no_trump_bids: bool = one_of(
        BIDDING,
        "No Trump bids",
        "Whether No Trump may be bid or declared.",
        {True: "", False: "Nobody bids or declares No Trump."},
    )
    set_amount: Literal["bid", "bid-plus-half"] = one_of(
        SCORING,
        "A set is worth",
        "What a set is worth: the number bid, or that plus half of the books short.",
        {"bid": "", "bid-plus-half": "A set also counts half of the books short, rounded down."},
    )
    boston_points: int | None = any_of(
        SCORING,
        "Points for a Boston",
        "What a Boston scores in place of the usual points, before the multipliers. A whole number "
        "from 1, or None.",
        "A Boston (all 13 books) scores {} in place of the usual points, before any multiplying.",
        default=None,
        least=1,
        but={None: ""},
    )
    renege_penalty: Literal["three-books", "loses-game"] = one_of(
        SCORING,
        "Penalty for a renege",
        "What a renege costs, where someone keeps score of real cards.",
        {
            "three-books": "A team that reneges hands over three books, or all that it has.",
            "loses-game": "A team that reneges loses the game, and that hand scores nothing.",
        },
        needs=("real cards",),
    )
    time_limit: int | None = any_of(
        ENDING,
        "Time limit in minutes",
        "The minutes that a game lasts, until someone calls time. A whole number from 1, or None.",
        "Time is called after minute {}. The hand in play is finished, and then the leader wins.",
        default=None,
        least=1,
        but={None: ""},
    )
    tie_break: Literal["scored-hand", "unscored-hand"] = one_of(
        ENDING,
        "Tie-break",
        "How a game goes on that is level at its hand limit, or when time is called.",
        {
            "scored-hand": "If the teams are level then, they play on until one leads.",
            "unscored-hand": "If the teams are level then, whichever would gain more on the next "
            "hand wins. That hand is not added to the score.",
        },
    )
    walkover_points: int = any_of(
        ENDING,
        "Walkover points",
        "Added to the winners' points after two sets, a renege that loses, or a forfeit. A whole "
        "number from 0.",
        "A team that wins by the others' two sets, renege or forfeit adds {} to its points.",
        default=0,
        least=0,
        but={0: ""},
    )
    auction: Literal["once-round", "until-three-pass"] = one_of(
        BIDDING,
        "Length of the auction",
        "Whether each player speaks once, or bidding goes round until three passes follow a bid.",
        {
            "once-round": "Each player speaks once.",
            "until-three-pass": "The bidding goes round until three passes follow a bid. A player "
            "who has passed may bid later.",
        },
    )
    failed_seven_multiplier: int = any_of(
        SCORING,
        "Failed 7 multiplier",
        "Multiplies what a set is worth on a bid of 7. A whole number from 1.",
        "A set on a bid of 7 is multiplied by {}.",
        default=1,
        least=1,
        but={1: ""},
    )
    shutout_at: int | None = any_of(
        ENDING,
        "Shutout score",
        "The score that wins if the other team has no points. A whole number from 1, or None.",
        "A team with {} or more wins if the other has no points, or fewer than none.",
        default=None,
        least=1,
        but={None: ""},
    )


OPTIONS = options_of(KeywordFields)


def has_own_ending(rules: KeywordFields) -> bool:
    return callable(getattr(rules.custom_scoring, "winner", None))
