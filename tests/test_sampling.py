"""A sample deals the unseen cards so that all that was seen stays true."""

import collections
import math
import random

import pytest
from hypothesis import given, settings
from support import FIFTY_FOUR, WITH_KITTY, after, seeds, states_of_a_game, won_by_east
from uniformity import TABLES, chi_square, ending

from bidwhist import (
    Card,
    Hand,
    Seat,
)


@settings(max_examples=25)
@given(seeds)
def test_a_sample_replays_to_the_same_view(seed):
    rng = random.Random(seed)
    for game in states_of_a_game(seed, hands=1)[::2]:
        seat = rng.choice([*Seat, None])
        assert game.view(seat).sample(rng).view(seat) == game.hand.view(seat)


def test_one_seed_gives_one_sample():
    view = Hand.start().view("South")
    assert (
        view.sample(random.Random(1))
        == view.sample(random.Random(1))
        != view.sample(random.Random(2))
    )


def test_the_tightest_position_is_no_trouble():
    """Three seats have shown out of hearts, so East holds every one that is left."""
    hand = after(won_by_east("1 Uptown"), "Hearts", "AH", "AD", "AC", "AS")
    for seed in range(5):
        assert hand.view(None).sample(random.Random(seed)).holding("East") == hand.holding("East")


def test_a_seat_that_would_have_had_to_play_a_joker_is_dealt_none():
    rules, rng = FIFTY_FOUR.replace(no_trump_jokers="first-void"), random.Random(1)
    hand = won_by_east("4 NT", WITH_KITTY, rules).apply("up").discard("2S 2D 2C 3H 4H 5H")
    view = after(hand, "AH", "AD", "AC").view("North")
    held = {(seat, c) for _ in range(30) for seat in Seat for c in view.sample(rng).holding(seat)}
    assert {seat for seat, card in held if card.is_joker} == {Seat.EAST}


def test_a_hidden_kitty_is_any_six_of_the_bidders_eighteen_cards():
    rng, ace = random.Random(1), Card.parse("AH")
    hand = won_by_east("4 up", WITH_KITTY, FIFTY_FOUR).apply("Hearts").discard("2S 2D 2C 3H 4H 5H")
    view = hand.apply(ace).view("North")
    from_kitty = collections.Counter(ace in view.sample(rng).deal.kitty for _ in range(300))
    assert 70 < from_kitty[True] < 130


@pytest.mark.parametrize("name", TABLES)
def test_every_possible_deal_of_an_ending_is_drawn_equally_often(name):
    rng, rules = random.Random(2), TABLES[name]
    endings = [ending(rules, 3 if rules.kitty else 8, rng) for _ in range(4)]
    results = [chi_square(hand, seat, 20, rng) for hand, seat in zip(endings, Seat, strict=True)]
    total, freedom = map(sum, zip(*results, strict=True))
    assert freedom > 0
    assert total < freedom + 4 * math.sqrt(2 * freedom)
