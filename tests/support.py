"""Tables, deals and helpers that the tests share."""

import functools
import random

import pytest
from hypothesis import strategies as st

from bidwhist import PASS, Bid, BidKind, Game, Hand, HouseRules, IllegalAction, Phase

ALL_BIDS = [Bid(number, kind) for number in range(1, 8) for kind in BidKind]

FIFTY_FOUR = HouseRules(jokers=2, kitty=6)
ENDLESS = HouseRules(win_at=10**6, lose_at=None, two_set_rule=False)

# North holds the spades, East the hearts, South the diamonds and West the clubs.
ONE_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
# The same, with the twos and the jokers in the kitty.
WITH_KITTY = "N:AKQJT9876543... .AKQJT9876543.. ..AKQJT9876543. ...AKQJT9876543 2.2.2.2.BL"
# Everyone holds every suit.
MIXED = "N:AKQJ.T65.432.432 T98.KQJ.AKQJ.765 765.432.T98.AKQJ 432.A987.765.T98"


class Scorer:
    """A custom scoring made of a function."""

    def __init__(self, function, name="test scoring"):
        self.name, self.points = name, function


class OwnEnding:
    """A custom scoring that keeps the points, and says who has won."""

    def __init__(self, function, name="test ending"):
        self.name, self.winner = name, function

    def points(self, result):
        return result.bidder_points, result.defender_points


def flat_ten(result):
    return (10, 0) if result.made else (0, 10)


def texts(values):
    return " ".join(str(value) for value in values)


def after(state, *actions):
    return functools.reduce(lambda before, action: before.apply(action), actions, state)


def won_by_east(bid, deal=ONE_SUIT_EACH, rules=None, start=Hand.start):
    """North deals, East bids, and the rest pass."""
    return after(start(deal, rules=rules or HouseRules()), bid, PASS, PASS, PASS)


def played_out(state):
    """Take the first legal action until the hand is over."""
    while state.to_act is not None:
        state = state.apply(state.legal_actions()[0])
    return state


def refused(reason, function, *args, **keywords):
    with pytest.raises(IllegalAction) as caught:
        function(*args, **keywords)
    assert caught.value.reason is reason
    return caught.value


def random_rules(rng):
    """Any table that can be played."""
    keywords = {o.name: rng.choice(o.choices) for o in HouseRules.options() if o.choices}
    keywords["kitty"] = rng.choice([0, 4, 5, 6, 6])
    keywords["jokers"] = max(keywords["kitty"] - 4, 0)
    minimums = [keywords["min_bid"], keywords["min_no_trump_bid"] or 1]
    keywords["max_bid"] = max(keywords["max_bid"], *minimums)
    keywords["hand_limit"] = rng.choice([None, 1, 3])
    keywords["time_limit"] = rng.choice([None, 15])
    keywords["win_at"] = rng.choice([1, 5, 21, None if keywords["hand_limit"] else 7])
    keywords["boston_points"] = rng.choice([None, None, 13])
    keywords["shutout_at"] = rng.choice([None, None, 4])
    keywords["failed_seven_multiplier"] = rng.choice([1, 2])
    keywords["walkover_points"] = rng.choice([0, 5])
    if rng.random() < 0.5:  # Or few tables would have every kind of bid.
        keywords |= {"downtown_bids": "always", "no_trump_bids": True}
    keywords["lose_at"] = rng.choice([None, -1, -7, -21])
    keywords["no_trump_multiplier"] = rng.randint(1, 3)
    keywords["boston_multiplier"] = rng.randint(1, 3)
    return HouseRules(**keywords)


def random_action(state, rng):
    """Pass often, or nearly every auction would end at 7."""
    actions = state.legal_actions()
    return PASS if PASS in actions and rng.random() < 0.6 else rng.choice(actions)


def states_of_a_game(seed, hands=2, rules=None):
    """Every state of a random game, at a random table unless one is given."""
    rng = random.Random(seed)
    game = Game.start(rules=rules or random_rules(rng), dealer=rng.choice("NESW"), rng=rng)
    states = [game]
    while game.outcome is None and (game.to_act or len(game.hands) < hands):
        game = game.apply(random_action(game, rng)) if game.to_act else game.next_hand(rng=rng)
        states.append(game)
    return states


def long_game(hands, rules=ENDLESS):
    rng = random.Random(1)
    game = Game.start(rules=rules, rng=rng)
    for number in range(hands):
        game = game.next_hand(rng=rng) if number else game
        game = played_out(game.apply(game.legal_actions()[1]))
    assert game.phase is Phase.HAND_OVER
    return game


seeds = st.integers(0, 2**32)
