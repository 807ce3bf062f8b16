"""The networks, the player that uses them, and the trainer that makes them."""

import os
import pickle
import random
import subprocess
import sys
import zlib
from importlib import resources

import pytest
from support import after

from bidwhist import Card, Deal, Hand, HouseRules, Seat, coach, deck, parse_cards
from bidwhist._sense import networks
from bidwhist.players import BaselinePlayer, LearnedPlayer, match


def test_packed_rows_add_up_as_plain_numbers_do():
    rng = random.Random(1)
    for low, high in ((-127, 127), (127, 127), (-127, -127), (-20, 30)):
        rows = [[rng.randint(low, high) for _ in range(networks.WIDTH)] for _ in range(40)]
        data = bytes([40, *(byte for row in rows for byte in (1, *(n + 128 for n in row)))])
        weights = networks.unpacked(zlib.compress(data))
        units = [max(sum(column), 0) for column in zip(*rows, strict=True)]
        expected = (sum(units[:32]) - sum(units[32:])) * networks.STEP * networks.GAIN
        assert networks.output(weights, networks.summed(weights, 0, (0,) * 40, 0)) == expected


def test_the_weights_are_small_and_are_loaded_only_when_needed():
    assert len(resources.files("bidwhist._sense").joinpath("weights.bin").read_bytes()) < 300_000
    program = """from bidwhist import players, _sense
players.LearnedPlayer()
print(_sense.networks.trained.cache_info().currsize)"""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", program], env=env).strip() == b"0"


def test_the_learned_player_pickles_and_beats_the_baseline():
    view = Hand(rng=random.Random(1)).view("East")
    assert pickle.loads(pickle.dumps(LearnedPlayer()))(view) == LearnedPlayer()(view)
    assert match(LearnedPlayer, BaselinePlayer, pairs=15, seed=1).interval[0] > 0.5


def position(holding, contract, *cards):
    """Give South this holding as a defender, or as the bidder, and deal the rest round."""
    mine = parse_cards(holding)
    rest = [card for card in deck() if card not in mine]
    hand = Hand(Deal({"S": mine, **{seat: rest[n::3] for n, seat in enumerate("NEW")}}))
    return after(hand, *contract, *cards).view(Seat.SOUTH)


def test_the_coach_does_not_spend_an_ace_second_hand_on_a_weak_card():
    holding = "AC 9C 8C 7C 4C 9S 8S 7S 9H 8H 7H 9D 8D"
    view = position(holding, ["3 Downtown", "P", "P", "P", "Spades"], "TC")
    assert coach.advise(view).action != Card("AC")


@pytest.mark.skipif(
    os.environ.get("BIDWHIST_TRAINS") != "1", reason="Compiling the trainer takes a minute."
)
def test_a_few_seconds_of_training_beat_none(monkeypatch):
    import numpy as np

    from trainer import network, self_play, tables

    net, settings = network.new_net(np.random.default_rng(1)), tables.settings(6, random.Random(1))

    def player_after(deals, rate):
        error = self_play.train(net, settings, deals, rate, 0.03, 1)
        weights = networks.unpacked(network.packed(net))

        def play(view):
            for module in ("players._simple", "_sense.calls"):
                monkeypatch.setattr(f"bidwhist.{module}.trained", lambda: weights)
            return LearnedPlayer()(view)

        return error, lambda rng: play

    first_error, untrained = player_after(300, 0.0)
    player_after(2000, 0.01)
    last_error, trained = player_after(300, 0.002)
    assert last_error < 0.8 * first_error
    assert match(trained, untrained, rules=HouseRules(hand_limit=2), pairs=20, seed=1).rate > 0.7
