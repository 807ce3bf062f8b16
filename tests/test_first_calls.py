"""What a newcomer tries first works, and what cannot be right is refused."""

import random

import pytest
from support import MIXED, WITH_KITTY, refused, won_by_east

import bidwhist
from bidwhist import (
    PASS,
    Auction,
    Bid,
    BidWhistError,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    HandResult,
    HouseRules,
    NotationError,
    Outcome,
    Reason,
    RulesError,
    Scoreboard,
    Seat,
    Team,
    View,
    coach,
    players,
    sheets,
    validate_bid,
)
from bidwhist.tournament import Tournament


def test_a_constructor_takes_what_start_takes():
    assert Game(MIXED, dealer="W") == Game.start(MIXED, dealer="W")
    assert Hand(rng=random.Random(1)) == Hand.start(rng=random.Random(1))
    assert (Game().to_act, Auction().to_act) == (Seat.EAST, Seat.EAST)
    with pytest.raises(TypeError):
        Auction(HouseRules(), Seat.NORTH, (Bid("7 up"), Bid("1 up")))


@pytest.mark.parametrize("kind", [View, Outcome])
def test_only_a_game_makes_a_view_or_an_outcome(kind):
    with pytest.raises(TypeError, match="Only a game"):
        kind()


@pytest.mark.parametrize(
    ("kind", "text", "written"),
    [
        (Card, "AS", "AS"),
        (Card, "big joker", "BJ"),
        (Bid, "4 low", "4 Downtown"),
        (Contract, "4 low in clubs, aces bad", "4 Downtown in Clubs, aces bad"),
        (Contract, "6NT high", "6 No Trump Uptown"),
        (Seat, "South", "South"),
        (Team, "NS", "North-South"),
    ],
)
def test_a_value_is_made_from_its_text(kind, text, written):
    assert str(kind(text)) == written
    with pytest.raises(NotationError):
        kind("banana")


def test_a_contracts_text_must_agree_with_its_other_arguments():
    assert Contract("4 low in clubs", trump="clubs", aces_good=False).aces_good is False
    for keywords in ({"trump": "hearts"}, {"direction": "up"}, {"aces_good": False}):
        with pytest.raises(BidWhistError, match="disagrees"):
            Contract("4 low in clubs, aces good", **keywords)


@pytest.mark.parametrize(("renege", "why"), [("banana", "who reneged"), ("bidders", "0 to 0")])
def test_a_result_cannot_hold_nonsense(renege, why):
    with pytest.raises(BidWhistError, match=why):
        HandResult("3 up", 2, 50, 50, renege=renege)


BOOK = "4 Uptown in Spades; North: 5S"


@pytest.mark.parametrize(
    "call",
    [
        lambda rules: Game(WITH_KITTY, rules=rules),
        lambda rules: Game(WITH_KITTY, rules=rules, scoreboard=Scoreboard(rules=rules)),
        lambda rules: Hand(WITH_KITTY, rules=rules),
        lambda rules: Auction(rules=rules),
        lambda rules: Deal.shuffled(rules=rules, rng=random.Random(1)),
        lambda rules: bidwhist.score_hand("4 up", 5, rules=rules),
        lambda rules: (bidwhist.deck(rules=rules), bidwhist.legal_bids(rules=rules)),
        lambda rules: bidwhist.outbids("5 up", "4 up", rules=rules),
        lambda rules: bidwhist.legal_contracts("4 up", rules=rules),
        lambda rules: bidwhist.legal_cards("BJ 2H", BOOK, rules=rules),
        lambda rules: bidwhist.validate_card("BJ", "BJ 2H", BOOK, rules=rules),
        lambda rules: sheets.ScoreSheet(["A", "B"], rules=rules),
        lambda rules: sheets.from_rows([{"team": "A", "bid": "4 up", "books": 10}], rules=rules),
        lambda rules: Tournament(["A", "B"], movement="knockout", rules=rules),
        lambda rules: coach.count_books(Deal.parse(WITH_KITTY).holding("N"), "4♠↑", rules=rules),
        lambda rules: players.match(*[players.RandomPlayer] * 2, rules=rules, pairs=1, seed=1),
        lambda rules: players.play_game(
            [players.BaselinePlayer()] * 4, rules=rules, rng=random.Random(1)
        ),
    ],
)
def test_a_presets_name_will_do_wherever_rules_are_taken(call):
    assert call("six-card-kitty") == call(HouseRules.preset("six-card-kitty"))
    with pytest.raises(RulesError, match="Did you mean 'six-card-kitty'"):
        call("six-card-kity")


@pytest.mark.parametrize("state", [Game(MIXED), Hand(MIXED), Auction()])
def test_a_spectator_cannot_move_but_the_referee_can(state):
    refused(Reason.NOT_YOUR_TURN, state.apply, PASS, by=None)
    assert state.why_not("1 up", by=None).reason is Reason.NOT_YOUR_TURN
    assert state.apply(PASS).to_act is Seat.SOUTH


@pytest.mark.parametrize("start", [Game, Hand])
def test_a_spectator_cannot_discard_or_play(start):
    state = won_by_east("4 up", WITH_KITTY, "six-card-kitty", start).apply("hearts")
    refused(Reason.NOT_YOUR_TURN, state.discard, "2S 2H 2D 2C BJ LJ", by=None)
    refused(Reason.NOT_YOUR_TURN, state.discard("2S 2H 2D 2C BJ LJ").apply, Card("AH"), by=None)


@pytest.mark.parametrize(
    "text",
    ["I'll bid 4 low", "bid 4 low", "4 low please", "low 4", "We bid downtown four, please!"],
)
def test_a_bid_may_be_said_politely_or_with_its_kind_first(text):
    assert validate_bid(text) == Bid(4, "downtown")


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: Bid("4 uptwn"), "Did you mean 'Uptown'"),
        (lambda: HouseRules(winning_score=7), "Did you mean 'win_at'"),
        (lambda: validate_bid("boston"), "7 Uptown, 7 Downtown or 7 No Trump"),
        (lambda: Bid("uptown 3 4"), "does not belong"),
        (lambda: Bid(4), "needs a kind"),
    ],
)
def test_a_near_miss_gets_a_suggestion(call, advice):
    with pytest.raises(BidWhistError, match=advice):
        call()


def test_rules_are_read_from_toml_and_keywords_overrule_it():
    assert HouseRules.from_toml("jokers = 2\nwin_at = 7", kitty=6, win_at=9) == HouseRules(
        jokers=2, kitty=6, win_at=9
    )
    with pytest.raises(RulesError, match="line 2: win_at must be at least 1"):
        HouseRules.from_toml("# Ours\nwin_at = 0")
