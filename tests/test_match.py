"""Matches between players, and the baseline that the coach is measured against."""

import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from benchmarks.baseline import BaselinePlayer
from benchmarks.match import Result, baseline, coach, main, match, play_pair
from bidwhist import Hand, HouseRules
from bidwhist.players import RandomPlayer

HOME = HouseRules()


def test_both_games_of_a_pair_have_the_same_deals_so_a_player_draws_with_itself():
    assert [play_pair(coach, coach, HOME, str(seed)) for seed in range(6)] == [1] * 6


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_one_seed_gives_one_result_on_any_executor(pool):
    terms = {"rules": HOME, "pairs": 12, "seed": 1}
    alone = match(RandomPlayer, reckless, **terms)
    with pool(2) as executor:
        assert match(RandomPlayer, reckless, **terms, executor=executor) == alone
    assert match(RandomPlayer, reckless, **{**terms, "seed": 2}) != alone


def reckless(rng):
    return RandomPlayer(random.Random(rng.random()))


@pytest.mark.parametrize("preset", HouseRules.presets())
def test_the_baseline_plays_legally_and_beats_random_play(preset):
    result = match(baseline, RandomPlayer, rules=HouseRules.preset(preset), pairs=4, seed=1)
    assert result.rate > 0.75


def test_the_baseline_pulls_trumps_and_does_not_overtake_its_partner():
    hand = Hand.start("N:32.AK43.Q432.432 AKQJ4.QJ2.K5.A65 T98.T98.T98.T987 765.765.AJ76.KQJ")
    for action in ["2 Uptown", "pass", "pass", "pass", "Spades"]:
        hand = hand.apply(action)
    assert str(BaselinePlayer()(hand.view("East"))) == "AS"
    assert str(BaselinePlayer()(hand.apply("KD").apply("8D").view("West"))) == "6D"


def test_games_that_are_independent_get_the_usual_interval():
    # 400 tosses of a coin: 50%, give or take 1.96 x 2.5%.
    assert Result((0, 1, 1, 2) * 50).interval == pytest.approx((0.451, 0.549), abs=0.001)


def test_a_pair_whose_games_always_go_the_same_way_counts_as_one_game():
    # 200 tosses: give or take 1.96 x 3.5%.
    assert Result((0, 2) * 100).interval == pytest.approx((0.431, 0.569), abs=0.001)


def test_a_short_match_is_never_sure():
    assert Result((2,) * 5).interval[0] < 0.7
    assert Result((1,) * 5).interval[0] < 0.4


def test_the_command_shows_progress_and_the_rate_with_its_interval(capsys):
    main(["coach", "random", "--pairs", "2"])
    printed = capsys.readouterr()
    assert "1 of 2 pairs" in printed.err
    assert "of 4 games" in printed.out
    assert "95% interval" in printed.out
