"""What it costs to turn a view into numbers, as a ratio to making the view."""

import functools
import random

from bidwhist import Game, HouseRules, encoding
from bidwhist.players import BaselinePlayer

from .timing import in_turns, show


def turns_of(rules: HouseRules, games: int) -> list[Game]:
    """Give the game at every turn of some whole games."""
    rng, player, turns = random.Random(1), BaselinePlayer(), []
    for _ in range(games):
        game = Game.start(rules=rules, rng=rng)
        while game.outcome is None:
            if game.to_act is None:
                game = game.next_hand(rng=rng)
            else:
                turns.append(game)
                game = game.apply(player(game.view(game.to_act)))
    return turns


def look(turns: list[Game]) -> None:
    for game in turns:
        game.view(game.to_act).legal_actions()


def encode(views: list) -> None:
    for view in views:
        encoding.observe(view)
        encoding.mask(view)


def observations(rounds: int) -> None:
    for name in ("home", "six-card-kitty"):
        turns = turns_of(HouseRules.preset(name), 10)
        views = [game.view(game.to_act) for game in turns]
        works = {"look": functools.partial(look, turns), "encode": functools.partial(encode, views)}
        took = {key: each / len(turns) for key, each in in_turns(works, 2, rounds).items()}
        show(f"observe, mask / view, legal: {name}", took["encode"], took["look"], "<= 12")
