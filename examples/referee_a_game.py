"""A game project lets the library referee. Here four random players play at each preset table."""

import random

from bidwhist import Action, Game, HouseRules, View

rng = random.Random(7)


def choose(view: View) -> Action:
    """Stand in for a person or a bot, who is shown only what their seat may know."""
    return rng.choice(view.legal_actions()[:3])


for name, rules in HouseRules.presets().items():
    game = Game(rules=rules, rng=rng)
    while game.outcome is None:
        if game.to_act is None:
            game = game.next_hand(rng=rng)
        else:
            game = game.apply(choose(game.view(game.to_act)))
    print(name)
    for line in game.scoreboard.lines:
        print(f"  {line.bidders}: {line.result}")
    print(f"  {game.outcome.explain()}")
