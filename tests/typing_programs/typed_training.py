"""Training a player on the encoding, and measuring it."""

import random
from concurrent.futures import ThreadPoolExecutor
from typing import assert_type

from bidwhist import Action, Game, View, encoding, players


class Linear:
    def __init__(self, rng: random.Random) -> None:
        self.weights = [rng.random() for _ in range(encoding.OBSERVATION_SIZE)]

    def __call__(self, view: View) -> Action:
        observation, mask = encoding.observe(view), encoding.mask(view)
        assert_type(observation[0], float)
        assert_type(mask[0], int)
        legal = [number for number in range(encoding.ACTION_COUNT) if mask[number]]
        return encoding.action_at(view, max(legal, key=self.weights.__getitem__))


so_far: list[players.MatchResult] = []
with ThreadPoolExecutor(1) as pool:
    result = players.match(
        Linear, players.BaselinePlayer, pairs=1, seed="a", executor=pool, progress=so_far.append
    )
assert_type(result.rate, float)
assert_type(result.interval, tuple[float, float])
assert_type(result.games, int)
players.match(players.CoachPlayer, lambda rng: Linear(rng), pairs=1, seed=result.seed)

game = players.play_game([players.BaselinePlayer()] * 4, game=Game.start())
for view, action in players.decisions(game):
    assert_type(view, View)
    assert_type(encoding.number_of(action), int)
