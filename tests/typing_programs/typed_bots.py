"""A bot writer's workbench: computer players, the coach and the solver."""

import random
from typing import assert_type

from bidwhist import Action, Card, Game, HouseRules, Seat, View, coach, players, solver

rng = random.Random(1)


def timid(view: View) -> str:
    return str(view.legal_actions()[0])


class Pupil:
    def __init__(self) -> None:
        self.lessons: list[coach.Advice] = []

    def __call__(self, view: View) -> Action:
        self.lessons.append(advice := coach.advise(view))
        assert_type(advice.reasons, tuple[str, ...])
        return advice.action


def lament(slip: coach.Slip) -> str:
    assert_type(slip.index + slip.books_lost, int)
    return f"Not the {slip.move.action.name}, but the {slip.better[0].name}."


def post_mortem(game: Game) -> list[str]:
    return [lament(slip) for slip in coach.review(game.hand, seconds=5)]


searcher: players.Player = players.SearchPlayer(rng, samples=2)
rules = HouseRules(hand_limit=1, dealer_must_bid=True)
game = players.play_game(
    [timid, Pupil(), players.RandomPlayer(rng), players.LearnedPlayer()],
    rules=rules,
    rng=rng,
    max_hands=50,
)

ending = game.hand
for _ in range(8):
    ending = ending.undo()
view = ending.view(ending.to_act)
books = solver.solve(ending, seconds=60)
assert_type(max(books, key=lambda card: books[card]), Card)
assert_type(solver.best_books(ending.apply(searcher(view))), int)
assert_type(coach.read(view, Seat.WEST), tuple[str, ...])
assert_type(coach.count_books(ending.deal.holding("N"), "3 Uptown in Spades", rules=rules), float)
assert_type(coach.debrief(game.hand, "South"), tuple[str, ...])
assert_type(coach.define("kitty"), str)
