"""The coach and the players at the tables of real clubs."""

import random
import re

import pytest
from support import random_rules
from test_coach_bidding import FAIR_DIAMONDS, HIGH_SPADES, LOW_SPADES, MIDDLING, PASSED_ROUND

from bidwhist import (
    PASS,
    Deal,
    Game,
    HouseRules,
    IllegalAction,
    Phase,
    Reason,
    RulesError,
    Scoreboard,
    Seat,
    coach,
    deck,
    parse_cards,
)
from bidwhist.players import BaselinePlayer, CoachPlayer, RandomPlayer, SearchPlayer, play_game

EAST_OPENS = ["pass", "pass", "2 Uptown"]
TIMED = HouseRules(win_at=None, lose_at=None, two_set_rule=False, time_limit=15)


def players(rng):
    return [RandomPlayer(rng), CoachPlayer(), SearchPlayer(rng, samples=1), BaselinePlayer()]


def advice(holding, calls, board):
    """Advise South, the dealer."""
    mine = parse_cards(holding)
    rest = [card for card in deck() if card not in mine]
    deal = Deal({"S": mine, **{seat: rest[n::3] for n, seat in enumerate("NEW")}})
    game = Game.start(deal, dealer="South", scoreboard=board)
    for call in calls:
        game = game.apply(call)
    return coach.advise(game.view("South"))


def at(**keywords):
    return Scoreboard(rules=HouseRules(**keywords))


def random_board(rng):
    """A game that goes on: level after time, level past its hand limit, or with an adjustment."""
    rules = random_rules(rng)
    board = rng.choice(
        [
            Scoreboard(rules=rules).call_time(),
            Scoreboard(rules=rules, hands_played=(rules.hand_limit or 0) + rng.randrange(2)),
            Scoreboard(rules=rules).adjust(rng.choice(["NS", "EW"]), rng.choice([-2, 2])),
        ]
    )
    return Scoreboard(rules=rules) if board.outcome else board


@pytest.mark.parametrize("seed", range(30))
def test_nobody_chooses_or_speaks_of_a_kind_that_the_table_forbids(seed):
    rng = random.Random(seed)
    game = Game.start(scoreboard=random_board(rng), rng=rng)
    rules, seated, said = game.rules, players(rng), []
    while game.to_act and len(game.hand.books) < 2:
        view = game.view(game.to_act)
        actions = [player(view) for player in seated]
        assert set(actions) <= set(view.legal_actions())
        said += [str(coach.advise(view)), *(line for s in Seat for line in coach.read(view, s))]
        game = game.apply(rng.choice(actions[rng.random() < 0.8 :]))
    words = " ".join(said)
    if not rules.no_trump_bids:
        assert "No Trump" not in words
    if rules.downtown_bids == "no-trump-only" and rules.no_trump_bids:
        assert "Downtown in" not in words
    elif rules.downtown_bids != "always":
        assert [each for each in ("Downtown", "low cards", "or low") if each in words] == []


def test_low_cards_are_no_reason_to_bid_where_they_never_win():
    assert str(advice(LOW_SPADES, EAST_OPENS, at()).action) == "3 Downtown"
    assert "Downtown" not in str(advice(LOW_SPADES, EAST_OPENS, at(downtown_bids="never")))


def test_where_extra_books_score_only_half_a_strong_hand_bids_more_than_it_has_to():
    assert advice(HIGH_SPADES, PASSED_ROUND, at()).action.number == 1
    assert advice(HIGH_SPADES, PASSED_ROUND, at(scoring="bid-plus-half")).action.number > 1


def test_a_boston_is_bid_where_only_a_bid_one_is_paid_its_flat_points():
    holding = "AS KS QS JS TS 9S 8S AH KH QH AD KD 2C"
    keywords = {"win_at": 50, "lose_at": -50, "two_set_rule": False, "boston_must_be_bid": True}
    assert advice(holding, PASSED_ROUND, at(**keywords)).action.number < 7
    assert advice(holding, PASSED_ROUND, at(boston_points=50, **keywords)).action.number == 7


def test_a_dearer_set_makes_the_coach_bid_less_often():
    def bids(set_amount):
        rules = HouseRules(set_amount=set_amount, win_at=21, lose_at=-21, min_bid=3)
        games = (Game.start(rules=rules, rng=random.Random(seed)) for seed in range(150))
        views = (game.apply(PASS).apply(PASS).apply(PASS).view("North") for game in games)
        return sum(coach.advise(view).action is not PASS for view in views)

    assert bids("bid-plus-half") < bids("bid")


def test_the_price_of_a_set_is_given_as_one_book_short_where_it_grows():
    assert "a set scores -3" in str(advice(HIGH_SPADES, EAST_OPENS, at()))
    dearer = at(set_amount="bid-plus-half")
    assert "one book short scores -3" in str(advice(HIGH_SPADES, EAST_OPENS, dearer))


@pytest.mark.parametrize("tie_break", ["scored-hand", "unscored-hand"])
@pytest.mark.parametrize("limit", ["time", "hands"])
def test_a_level_game_past_its_limit_is_played_for_the_safest_bid_that_wins_it(tie_break, limit):
    rules = TIMED.replace(scoring="bid-number", tie_break=tie_break, hand_limit=9)
    level = {"rules": rules, "points": {"NS": 8, "EW": 8}}
    assert advice(HIGH_SPADES, PASSED_ROUND, Scoreboard(**level)).action.number > 1
    board = Scoreboard(hands_played=11, **level)
    board = Scoreboard(**level).call_time() if limit == "time" else board
    given = advice(HIGH_SPADES, PASSED_ROUND, board)
    assert given.action.number == 1
    assert ("only breaks the tie" in str(given)) is (tie_break == "unscored-hand")
    assert ("making it scores" in str(given)) is (tie_break == "scored-hand")


def test_an_earlier_set_counts_for_nothing_in_an_unscored_hand():
    rules = HouseRules(tie_break="unscored-hand")
    for holding in (FAIR_DIAMONDS, MIDDLING, HIGH_SPADES):
        clean, set_once = (Scoreboard(rules=rules, sets={"NS": n}).call_time() for n in (0, 1))
        one, other = (advice(holding, EAST_OPENS, board) for board in (clean, set_once))
        assert one.action == other.action
        assert re.findall(r"\d+%", str(one)) == re.findall(r"\d+%", str(other))
        assert "set down" not in str(other)


def test_an_adjustment_counts_as_any_other_points_do():
    adjusted = advice(FAIR_DIAMONDS, EAST_OPENS, at().adjust("EW", 4))
    assert adjusted == advice(FAIR_DIAMONDS, EAST_OPENS, Scoreboard(points={"EW": 4}))
    assert adjusted != advice(FAIR_DIAMONDS, EAST_OPENS, at())


@pytest.mark.parametrize("moves", [0, 4, 5, 11, 14])
def test_a_forfeited_game_has_nothing_to_decide_in_any_phase(moves):
    game = Game.start(rules=HouseRules.preset("six-card-kitty"), rng=random.Random(1))
    for _ in range(moves):
        game = game.apply(game.legal_actions()[0])
    view = game.forfeit("NS").view(game.to_act)
    for ask in (coach.advise, *players(random.Random(1))):
        with pytest.raises(IllegalAction, match="game is over") as refused:
            ask(view)
        assert refused.value.reason is Reason.GAME_OVER
    assert coach.read(view, "East") == coach.read(game.view(game.to_act), "East")


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"lose_at": -7, "set_scoring": "defenders-gain"},
        {"boston_wins": True, "boston_must_be_bid": True, "max_bid": 6},
    ],
)
def test_a_table_that_only_time_can_end_is_refused_before_anyone_moves(keywords):
    with pytest.raises(RulesError, match="Only time can end"):
        play_game([pytest.fail] * 4, rules=TIMED.replace(**keywords))


@pytest.mark.parametrize(
    "keywords",
    [
        {"win_at": 5},
        {"hand_limit": 2},
        {"lose_at": -7},
        {"two_set_rule": True},
        {"boston_wins": True},
    ],
)
def test_a_timed_table_that_can_end_in_another_way_is_played(keywords):
    rng = random.Random(1)
    seated = [RandomPlayer(rng), CoachPlayer()] * 2
    assert play_game(seated, rules=TIMED.replace(**keywords), rng=rng).phase is Phase.GAME_OVER
