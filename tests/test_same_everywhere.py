"""One seed gives one game, in any process and on any thread."""

import hashlib
import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import played_out, states_of_a_game

from bidwhist import (
    HouseRules,
)

# It chooses moves by rng.random() alone, since rng.choice may change between Pythons.
PLAY_A_GAME = """
import random
from bidwhist import Game, HouseRules, records
rng = random.Random(2026)
game = Game.start(rules=HouseRules.preset("six-card-kitty").replace(lose_at=-30), rng=rng)
while game.outcome is None:
    if actions := game.legal_actions():
        game = game.apply(actions[int(rng.random() * len(actions))])
    else:
        game = game.next_hand(rng=rng)
for hand in game.hands:
    print(hand.deal, *hand.history, hand.view("N").sample(rng).deal)
"""


def in_another_process(code, hash_seed, stdin=b""):
    env = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    run = subprocess.run([sys.executable, "-c", code], env=env, input=stdin, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    return run.stdout.replace(b"\r", b"")


def test_one_seed_gives_one_game_whatever_the_hash_seed_or_python():
    games = {in_another_process(PLAY_A_GAME, hash_seed) for hash_seed in (0, 1, 2)}
    # Recorded once, so that each Python that runs the tests is held to the same game.
    assert [hashlib.sha256(game).hexdigest()[:16] for game in games] == ["c686bcaf53ca9d32"]


def test_a_pickled_state_is_equal_and_hashes_right_in_another_process():
    make = """
import pickle, random, sys
from bidwhist import *
game = Game.start(rules=HouseRules.preset("six-card-kitty"), rng=random.Random(1))
for _ in range(20):
    game = game.apply(game.legal_actions()[0])
hand = game.hand
values = {game, hand, hand.auction, hand.deal, hand.contract, hand.contract.bid, hand.book,
          game.rules, game.scoreboard, game.view("N"), *hand.history, score_hand("3 up", 9)}
"""
    pickled = in_another_process(make + "sys.stdout.write(pickle.dumps(values).hex())", 1)
    check = make + "print(pickle.loads(bytes.fromhex(input())) == values, len(values))"
    assert in_another_process(check, 2, pickled) == b"True 31\n"


def test_threads_share_states_safely():
    states = states_of_a_game(3, hands=1, rules=HouseRules.preset("six-card-kitty"))
    before = pickle.dumps(states)

    def work(game):
        return played_out(game), game.view("N").sample(random.Random(1)), hash(game)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(work, states * 4))
    finally:
        sys.setswitchinterval(interval)
    assert answers == [work(game) for game in pickle.loads(before)] * 4


@pytest.mark.parametrize("name", ["records", "party", "solver", "coach", "players", "svg", "_cli"])
def test_importing_the_library_loads_no_add_on(name):
    code = f"import sys, bidwhist; print('bidwhist.{name}' in sys.modules)"
    assert in_another_process(code, 0) == b"False\n"
