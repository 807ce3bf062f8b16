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

from bidwhist import Book, Card, Deal, Hand, HouseRules, Seat, coach, deck, parse_cards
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


@pytest.mark.parametrize(
    ("holding", "moves", "habit"),
    [
        ("AC 9C 8C 7C 4C 9S 8S 7S 9H 8H 7H 9D 8D", "3D P P P Spades TC", {"AC"}),
        (
            "JS 7S 4S QC 9C 8C 6C AS 2S 3S AH AD 2D",
            "P 3D P P Spades AS 5S 9S QS 2S 6S TS KS 3S 8S 4H 6H "
            "AH 3H 5H 7H AD 3D 5D 7D 2D 4D 6D 8D",
            {"4S", "7S", "JS"},
        ),
        (
            "8S 9H 8H 7H 2H AD JD KC JC 4C 2C AS 3D",
            "5U P P P Clubs 4D 3D KD 5D 3S 4S 2S AS",
            {"AD"},
        ),
        ("QC JC 9C 6C 2C AC AS 5S 4S 8H 7H 9D 8D", "P 3U P P Clubs AC 3C 4C 5C", {"2C"}),
    ],
    ids=["ace second hand", "spare trump", "early ace", "lowest trump"],
)
def test_the_coach_has_none_of_these_bad_habits(holding, moves, habit):
    moves, held = moves.split(), {Seat.SOUTH: [*parse_cards(holding)]}
    contract = after(Hand(), *moves[:5]).contract
    seat, book = after(Hand(), *moves[:5]).to_act, []
    for card in map(Card, moves[5:]):  # Deal each card to the seat that plays it.
        held.setdefault(seat, []).extend([card] * (seat is not Seat.SOUTH))
        seat, book = seat.left, [*book, card]
        if len(book) == 4:
            seat, book = Book(contract, seat, book).winner, []
    rest = [card for card in deck() if not any(card in cards for cards in held.values())]
    for seat in (Seat.WEST, Seat.NORTH, Seat.EAST):
        cards = held.setdefault(seat, [])
        cards += [rest.pop() for _ in range(13 - len(cards))]
    assert str(coach.advise(after(Hand(Deal(held)), *moves).view("South")).action) not in habit


@pytest.mark.skipif(os.environ.get("BIDWHIST_BUILD") == "compiled", reason="Numba needs source.")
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
