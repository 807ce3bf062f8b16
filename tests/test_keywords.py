"""Every value of every keyword changes a ruling."""

import pytest
from support import FIFTY_FOUR, MIXED, WITH_KITTY, Scorer, after, flat_ten, texts, won_by_east

from bidwhist import (
    PASS,
    Auction,
    BidKind,
    Book,
    Deal,
    Direction,
    Hand,
    HouseRules,
    RulesError,
    Scoreboard,
    Seat,
    deck,
    legal_bids,
    legal_cards,
    legal_contracts,
    score_hand,
)


def scores(bid, books):
    return lambda rules: str(score_hand(bid, books, rules=rules)).partition(": ")[2]


def ends_after(*hands):
    def ruling(rules):
        board = Scoreboard(rules=rules)
        for bid, books in hands:
            board = board.record("NS", bid, books)
        return board.outcome is not None

    return ruling


def lowest(kind):
    return lambda rules: min(bid.number for bid in legal_bids(rules=rules) if bid.kind is kind)


def bids_over_7_uptown(by_dealer):
    return lambda rules: texts(
        b.kind for b in legal_bids(over="7U", by_dealer=by_dealer, rules=rules)
    )


def dealer_may_pass(rules):
    return after(Auction.start(rules=rules), PASS, PASS, PASS).why_not(PASS) is None


def declaring(rules):
    return won_by_east("4 No Trump", WITH_KITTY, rules)


def kitty_shown_in(rules):
    hands = {
        "Hearts": won_by_east("4 up", WITH_KITTY, rules).apply("Hearts"),
        "No Trump": declaring(rules).apply("up"),
    }
    return [name for name, hand in hands.items() if hand.view("West").kitty]


def books_before_play(rules):
    return declaring(rules).apply("up").discard("2S 2H 2D 2C BJ LJ").books_won("EW")


def first_leader(rules):
    return after(Hand.start(MIXED, rules=rules), PASS, "1 up", PASS, PASS, "clubs").to_act


def may_play_on(played):
    return lambda rules: texts(legal_cards("2C BJ", Book("4 NT up", "N", played), rules=rules))


def downtown_aces(rules):
    return [each.aces_good for each in legal_contracts("1 NT", rules=rules)[1:]]


def directions_open(rules):
    directions = [each.direction for each in legal_contracts("4 up", rules=rules)]
    return tuple(directions.count(direction) for direction in Direction)


def may_have_no_target(rules):
    try:
        return rules.replace(win_at=None).win_at is None
    except RulesError:
        return False


HOME, EVERY_NUMBER = HouseRules(), {number: number for number in range(1, 8)}
TENS = Scorer(flat_ten)

# For each keyword: a table, a question, and the answer under each value.
RULINGS = {
    "scoring": (
        HOME,
        scores("2 up", 11),
        {"books-over-six": "+5 to 0", "bid-number": "+2 to 0", "bid-plus-half": "+3 to 0"},
    ),
    "two_set_rule": (HOME, ends_after(("2 up", 7), ("2 up", 7)), {True: True, False: False}),
    "set_scoring": (
        HOME,
        scores("4 up", 9),
        {"bidders-lose": "-4 to 0", "defenders-gain": "0 to +4"},
    ),
    "defenders_score": (HOME, scores("2 up", 6), {True: "-2 to +1", False: "-2 to 0"}),
    "no_trump_multiplier": (HOME, scores("2 NT", 6), {1: "-2 to +1", 2: "-4 to +2", 3: "-6 to +3"}),
    "boston_multiplier": (HOME, scores("2 up", 13), {1: "+7 to 0", 4: "+28 to 0"}),
    "boston_wins": (HouseRules(win_at=21), ends_after(("2 up", 13)), {False: False, True: True}),
    "boston_must_be_bid": (
        HouseRules(boston_multiplier=2),
        scores("2 up", 13),
        {False: "+14 to 0", True: "+7 to 0"},
    ),
    "custom_scoring": (HOME, scores("2 up", 9), {None: "+3 to 0", TENS: "+10 to 0"}),
    "win_at": (
        HouseRules(hand_limit=9),
        ends_after(("5 up", 11)),
        {5: True, 6: False, None: False},
    ),
    "lose_at": (HOME, ends_after(("5 up", 10)), {-5: True, -6: False, None: False}),
    "hand_limit": (HOME, ends_after(("1 up", 7)), {None: False, 1: True}),
    "min_bid": (HOME, lowest(BidKind.DOWNTOWN), EVERY_NUMBER),
    "min_no_trump_bid": (
        HouseRules(min_bid=4),
        lowest(BidKind.NO_TRUMP),
        {None: 4, **EVERY_NUMBER},
    ),
    "max_bid": (HOME, lambda rules: legal_bids(rules=rules)[-1].number, EVERY_NUMBER),
    "bid_order": (
        HOME,
        bids_over_7_uptown(by_dealer=False),
        {
            "no-trump-highest": "No Trump",
            "downtown-over-uptown": "Downtown No Trump",
            "number-only": "",
        },
    ),
    "dealer_must_bid": (HOME, dealer_may_pass, {False: True, True: False}),
    "dealer_may_match": (
        HOME,
        bids_over_7_uptown(by_dealer=True),
        {False: "No Trump", True: "Uptown Downtown No Trump"},
    ),
    "winner_declares": (
        HOME,
        lambda rules: len(legal_contracts("4 up", rules=rules)),
        {"as-bid": 4, "either-direction": 8, "any-kind": 10},
    ),
    "jokers": (HOME, lambda rules: texts(deck(rules=rules)[52:]), {0: "", 1: "BJ", 2: "BJ LJ"}),
    "kitty": (HOME, lambda rules: len(Deal.shuffled(rules=rules).kitty), {0: 0, 4: 4, 5: 5, 6: 6}),
    "kitty_book": (FIFTY_FOUR, books_before_play, {"bidders": 1, "first-book": 0}),
    "declare_after_kitty": (
        FIFTY_FOUR,
        lambda rules: len(declaring(rules).holding("East")),
        {False: 12, True: 18},
    ),
    "show_kitty": (
        FIFTY_FOUR,
        kitty_shown_in,
        {"never": [], "trump-only": ["Hearts"], "always": ["Hearts", "No Trump"]},
    ),
    "downtown_aces": (
        HOME,
        downtown_aces,
        {"good": [True], "bad": [False], "bidder-chooses": [True, False]},
    ),
    "first_lead": (
        HOME,
        first_leader,
        {"bidder": Seat.SOUTH, "left-of-dealer": Seat.EAST, "left-of-bidder": Seat.WEST},
    ),
    "no_trump_jokers": (FIFTY_FOUR, may_play_on("5H"), {"when-void": "2C BJ", "first-void": "BJ"}),
    "lead_dead_joker": (FIFTY_FOUR, may_play_on(""), {True: "2C BJ", False: "2C"}),
    "bare_bids": (
        HOME,
        lambda rules: Auction.start(rules=rules).why_not("four") is None,
        {False: False, True: True},
    ),
    "downtown_bids": (
        HouseRules(winner_declares="any-kind"),
        directions_open,
        {"always": (5, 5), "no-trump-only": (5, 1), "never": (5, 0)},
    ),
    "no_trump_bids": (HOME, bids_over_7_uptown(by_dealer=False), {True: "No Trump", False: ""}),
    "set_amount": (HOME, scores("5 up", 8), {"bid": "-5 to 0", "bid-plus-half": "-6 to 0"}),
    "boston_points": (HOME, scores("2 up", 13), {None: "+7 to 0", 13: "+13 to 0"}),
    "renege_penalty": (
        HOME,
        lambda rules: Scoreboard(rules=rules).record("NS", "1 up", 7, renege="EW").outcome is None,
        {"three-books": True, "loses-game": False},
    ),
    "time_limit": (HOME, may_have_no_target, {None: False, 15: True}),
    "tie_break": (
        HouseRules(time_limit=15),
        lambda rules: Scoreboard(rules=rules).call_time().record("NS", "1 up", 7).points("NS"),
        {"scored-hand": 1, "unscored-hand": 0},
    ),
    "walkover_points": (
        HOME,
        lambda rules: Scoreboard(rules=rules).forfeit("EW").points("NS"),
        {0: 0, 5: 5},
    ),
    "auction": (
        HOME,
        lambda rules: after(Auction(rules=rules), PASS, "1 up", PASS, PASS).to_act,
        {"once-round": None, "until-three-pass": Seat.EAST},
    ),
    "failed_seven_multiplier": (HOME, scores("7 up", 12), {1: "-7 to 0", 2: "-14 to 0"}),
    "shutout_at": (HOME, ends_after(("3 up", 9)), {None: False, 3: True, 4: False}),
}


def tables_for(keyword):
    table, _, answers = RULINGS[keyword]
    for value in answers:
        changes = {keyword: value}
        if keyword == "jokers":
            changes["kitty"] = 4 + value
        if keyword == "kitty":
            changes["jokers"] = max(value - 4, 0)
        yield value, table.replace(**changes)


@pytest.mark.parametrize("keyword", RULINGS)
def test_each_value_gives_its_own_ruling(keyword):
    _, ruling, answers = RULINGS[keyword]
    assert {value: ruling(rules) for value, rules in tables_for(keyword)} == answers


@pytest.mark.parametrize("keyword", RULINGS)
def test_each_value_is_described_in_its_own_words(keyword):
    descriptions = [rules.describe() for _, rules in tables_for(keyword)]
    assert len(set(descriptions)) == len(descriptions)


@pytest.mark.parametrize("option", HouseRules.options(), ids=lambda option: option.name)
def test_no_keyword_or_value_goes_without_a_ruling_above(option):
    answers = RULINGS[option.name][2]
    assert {option.default, *(option.choices or ())} <= set(answers)
    assert any(answer != answers[option.default] for answer in answers.values())


def test_keywords_about_a_kitty_or_jokers_are_harmless_without_them():
    idle = HouseRules(
        kitty_book="first-book",
        declare_after_kitty=True,
        show_kitty="always",
        no_trump_jokers="first-void",
        lead_dead_joker=False,
    )
    hand, home = won_by_east("4 NT", MIXED, idle), won_by_east("4 NT", MIXED)
    while home.to_act:
        assert hand.legal_actions() == home.legal_actions()
        hand, home = (each.apply(home.legal_actions()[-1]) for each in (hand, home))
    assert (hand.result, hand.view("West").kitty) == (home.result, ())
    assert idle.describe() == HOME.describe()
