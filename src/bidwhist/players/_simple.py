"""The players that do not search."""

import random

from bidwhist import Action, View
from bidwhist._basics.errors import instance
from bidwhist._tactics.turn import check_turn
from bidwhist.coach import advise


def own_rng(rng: random.Random | None) -> random.Random:
    # Seeded by the operating system. A SystemRandom would not pickle.
    return random.Random() if rng is None else instance(rng, random.Random, "rng")


class RandomPlayer:
    """Takes any legal action, each as likely as the next."""

    def __init__(self, rng: random.Random | None = None) -> None:
        self._rng = own_rng(rng)

    def __call__(self, view: View) -> Action:
        check_turn(view)
        actions = view.legal_actions()
        return actions[int(self._rng.random() * len(actions))]

    def __repr__(self) -> str:
        return "RandomPlayer()"


class CoachPlayer:
    """Does what `coach.advise` says. It keeps nothing, so one can fill any number of seats.

    It needs no ``rng``, and takes one so that `match` can make it.
    """

    def __init__(self, rng: random.Random | None = None) -> None:
        if rng is not None:
            instance(rng, random.Random, "rng")

    def __call__(self, view: View) -> Action:
        return advise(view).action

    def __repr__(self) -> str:
        return "CoachPlayer()"
