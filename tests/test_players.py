"""The computer players, and whole games between them."""

import pickle
import random

import pytest

from bidwhist import (
    PASS,
    BidWhistError,
    Game,
    Hand,
    HouseRules,
    IllegalAction,
    Phase,
    Reason,
    RulesError,
    Scoreboard,
    Seat,
    View,
    coach,
)
from bidwhist.players import CoachPlayer, RandomPlayer, SearchPlayer, play_game

PRESETS = HouseRules.presets()
COACH = CoachPlayer()


class Tenfold:
    name = "tenfold"

    def points(self, result):
        return 10 * result.bidder_points - 1, 10 * result.defender_points


NUMBERS = {
    "failed_seven_multiplier": [1, 2],
    "shutout_at": [None, 3],
    "no_trump_multiplier": [1, 2, 5],
    "boston_multiplier": [1, 4],
    "win_at": [None, 1, 5, 21, 10**50],
    "lose_at": [None, -1, -7, -(10**50)],
    "hand_limit": [None, 1, 4],
    "min_bid": [1, 1, 3, 4, 7],
    "min_no_trump_bid": [None, 1, 2, 5],
    "max_bid": [7, 7, 5, 1],
    "boston_points": [None, 1, 13],
    "time_limit": [None, 1, 15],
    "walkover_points": [0, 5],
    "custom_scoring": [None, None, Tenfold()],
}


def random_table(rng):
    while True:
        keywords = {
            option.name: rng.choice(NUMBERS.get(option.name) or option.choices)
            for option in HouseRules.options()
        }
        if keywords["kitty"] or keywords["jokers"]:
            keywords["kitty"] = 4 + keywords["jokers"]
        try:
            return HouseRules(**keywords)
        except RulesError:
            continue


@pytest.mark.parametrize("seed", range(25))
def test_no_player_makes_an_illegal_move_at_any_table(seed):
    rng = random.Random(seed)
    game = Game.start(rules=random_table(rng), rng=rng)
    players = [RandomPlayer(rng), COACH, COACH, SearchPlayer(rng, samples=1)]
    for _ in range(2):
        while game.to_act:
            view = game.view(game.to_act)
            action = rng.choice(players)(view)
            assert action in view.legal_actions()
            game = game.apply(action)
        game = game if game.outcome else game.next_hand(rng=rng)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_of_coaches_finishes_its_games(preset):
    for seed in range(3):
        game = play_game([COACH] * 4, rules=PRESETS[preset], rng=random.Random(seed), max_hands=40)
        assert game.phase is Phase.GAME_OVER


def test_the_coach_player_does_what_the_coach_advises():
    hand = Hand.start(rules=PRESETS["six-card-kitty"], rng=random.Random(1))
    while hand.to_act:
        view = hand.view(hand.to_act)
        assert COACH(view) == coach.advise(view).action
        hand = hand.apply(COACH(view))


def test_the_random_player_takes_every_legal_action_sooner_or_later():
    view, player = Hand.start().view("East"), RandomPlayer(random.Random(1))
    assert {player(view) for _ in range(400)} == set(view.legal_actions())


def test_one_seed_gives_one_game():
    def game():
        players = [SearchPlayer(random.Random(1), samples=2), RandomPlayer(random.Random(2))] * 2
        return play_game(players, rules=PRESETS["six-card-kitty"], rng=random.Random(3))

    assert game() == game()


@pytest.mark.parametrize("player", [RandomPlayer(), COACH, SearchPlayer(samples=3)], ids=repr)
def test_a_pickled_player_carries_on_as_the_original_does(player):
    hand = Hand.start(rules=PRESETS["six-card-kitty"], rng=random.Random(4))
    for action in ["4 Uptown", "pass", "pass", "pass", "Clubs"]:
        hand = hand.apply(action)
    while len(hand.books) < 2:
        twin, view = pickle.loads(pickle.dumps(player)), hand.view(hand.to_act)
        action = player(view)
        assert twin(view) == action
        hand = hand.apply(action)


@pytest.mark.parametrize("player", [RandomPlayer(), COACH, SearchPlayer()], ids=repr)
def test_a_player_refuses_to_move_out_of_turn(player):
    with pytest.raises(IllegalAction) as refused:
        player(Hand.start().view("North"))
    assert refused.value.reason is Reason.NOT_YOUR_TURN


def test_each_player_is_shown_only_its_own_view_and_only_on_its_turn():
    shown = []

    def spy(seat):
        def player(view):
            shown.append((type(view), view.seat is seat is view.to_act))
            return str(COACH(view))

        return player

    game = play_game([spy(seat) for seat in Seat], rng=random.Random(1))
    assert shown == [(View, True)] * sum(len(hand.history) for hand in game.hands)


def test_a_game_that_nobody_bids_in_stops_at_max_hands():
    calls = []
    with pytest.raises(BidWhistError, match="not over after 3 hands"):
        play_game([lambda view: calls.append(view) or PASS] * 4, max_hands=3)
    assert len(calls) == 3 * 4


class Nothing:
    name = "nothing"

    def points(self, result):
        return 0, 0


@pytest.mark.parametrize(
    ("player", "keywords", "words"),
    [
        (COACH, {"min_bid": 6, "win_at": 7}, "Both teams are sinking .* no lose_at"),
        (lambda view: PASS, {}, "Everyone passed in 30 of them.* players who bid"),
        (COACH, {"win_at": 1000}, "The score is .* a nearer end"),
        (COACH, {"hand_limit": 2, "custom_scoring": Nothing()}, "level past its hand_limit"),
    ],
)
def test_a_game_that_does_not_end_is_told_the_true_cause(player, keywords, words):
    rules = HouseRules(lose_at=None, two_set_rule=False, **keywords)
    with pytest.raises(BidWhistError, match=words):
        play_game([player] * 4, rules=rules, rng=random.Random(1), max_hands=30)


@pytest.mark.parametrize(
    "keywords",
    [
        {"no_trump_multiplier": 10**99},
        {"no_trump_multiplier": 10**100 - 1, "boston_multiplier": 10**100 - 1},
        {"boston_multiplier": 10**99, "set_scoring": "defenders-gain"},
        {"boston_points": 10**100 - 1, "boston_multiplier": 10**99, "time_limit": 10**100 - 1},
        {"win_at": 10**100 - 1, "lose_at": 1 - 10**100, "hand_limit": 10**100 - 1},
    ],
    ids=" ".join,
)
def test_the_largest_numbers_that_a_table_may_have_stop_no_player(keywords):
    for seed in range(8):
        hand = Hand.start(rules=HouseRules(**keywords), rng=random.Random(seed))
        player = COACH if seed else SearchPlayer(random.Random(seed), samples=2)
        while hand.to_act and not hand.books:
            view = hand.view(hand.to_act)
            assert len(str(coach.advise(view))) < 2000
            hand = hand.apply(player(view))


def test_a_score_too_long_to_take_over_from_paper_still_gets_advice():
    rules = HouseRules(no_trump_multiplier=9 * 10**99, win_at=None, hand_limit=9)
    board = Scoreboard(rules=rules).record("NS", "1 No Trump", 7).record("NS", "1 No Trump", 7)
    view = Game.start(scoreboard=board).view("East")
    assert coach.advise(view).action in view.legal_actions()


def test_a_game_may_end_on_its_last_allowed_hand():
    rules = HouseRules(win_at=1, lose_at=-1, dealer_must_bid=True)
    game = play_game([COACH] * 4, rules=rules, rng=random.Random(1), max_hands=1)
    assert game.scoreboard != Scoreboard(rules=rules)
    assert game.outcome is not None


def test_an_illegal_action_names_the_player_who_chose_it():
    with pytest.raises(IllegalAction) as refused:
        play_game([COACH, lambda view: "AS", COACH, COACH])
    assert "East's player" in refused.value.__notes__[0]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: play_game([COACH] * 3), BidWhistError, "four players"),
        (lambda: play_game([COACH] * 5), BidWhistError, "not 5"),
        (lambda: play_game(COACH), TypeError, "a list of four"),
        (lambda: play_game([COACH, COACH, "me", COACH]), TypeError, "South's player"),
        (lambda: play_game([CoachPlayer] * 4), TypeError, r"CoachPlayer\(\)"),
        (lambda: play_game([COACH] * 4, max_hands=0), BidWhistError, "max_hands"),
        (lambda: play_game([COACH] * 4, max_hands=True), TypeError, "max_hands"),
        (lambda: play_game([COACH] * 4, rules={}), TypeError, "HouseRules"),
        (lambda: play_game([COACH] * 4, rng=1), TypeError, "rng"),
        (lambda: RandomPlayer(1), TypeError, "rng"),
        (lambda: SearchPlayer(samples=0), BidWhistError, "samples"),
        (lambda: SearchPlayer(samples=2.5), TypeError, "samples"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("lowest", [6, 7])
def test_coaches_finish_a_game_even_where_no_hand_is_worth_the_lowest_bid(lowest):
    game = play_game([CoachPlayer()] * 4, rules=HouseRules(min_bid=lowest), rng=random.Random(0))
    assert len(game.hands) < 50
