"""The players that do not search."""

import random

from bidwhist import Action, Card, View
from bidwhist._basics.errors import instance
from bidwhist._sense.calls import Calls
from bidwhist._sense.networks import trained
from bidwhist._sense.order import order_of
from bidwhist._sense.playing import scored_cards
from bidwhist._sense.seeing import check_turn, table_in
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


def best_card(view: View) -> Card:
    assert view.contract is not None
    if len(legal := view.legal_cards()) == 1:
        return legal[0]
    order = order_of(view.contract, view.rules)
    _, suit, bit = max(scored_cards(trained(), table_in(view, order)))
    return order.card(suit, bit)


class LearnedPlayer:
    """Chooses at a glance, by small networks that were trained by self-play. It keeps nothing.

    It needs no ``rng``, and takes one so that `match` can make it.
    """

    def __init__(self, rng: random.Random | None = None) -> None:
        if rng is not None:
            instance(rng, random.Random, "rng")

    def __call__(self, view: View) -> Action:
        check_turn(view)
        if view.contract is not None:
            return best_card(view)
        calls = Calls(view)
        return calls.action(calls.weighed()[0])

    def __repr__(self) -> str:
        return "LearnedPlayer()"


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
