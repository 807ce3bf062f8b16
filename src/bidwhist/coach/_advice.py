"""One piece of advice, for whatever decision is due."""

from collections.abc import Callable

import attrs

from bidwhist import Action, IllegalAction, Phase, Reason, View
from bidwhist._basics.arguments import instance

from ._calls import advise_call, advise_contract
from ._discarding import advise_discard
from ._playing import advise_play

_ADVISERS: dict[Phase, Callable[[View], tuple[Action, list[str]]]] = {
    Phase.BIDDING: advise_call,
    Phase.DECLARING: advise_contract,
    Phase.DISCARDING: advise_discard,
    Phase.PLAYING: advise_play,
}


@attrs.frozen
class Advice:
    """What the coach would do, and why."""

    action: Action
    """A legal action."""
    reasons: tuple[str, ...]
    """The sentences that decided it."""

    def __str__(self) -> str:
        return " ".join([f"{self.action}.", *self.reasons])


def check_turn(view: View) -> None:
    """Refuse a view that has no decision to make."""
    instance(view, View, "The view")
    if view.phase is Phase.GAME_OVER:
        raise IllegalAction("The game is over, so there is nothing to decide.", Reason.GAME_OVER)
    if view.to_act is None:
        raise IllegalAction("The hand is over, so there is nothing to decide.", Reason.WRONG_PHASE)
    if view.seat is not view.to_act:
        message = (
            f"{view.seat or 'A spectator'} has nothing to decide: it is {view.to_act}'s turn. "
            f"Ask with {view.to_act}'s view."
        )
        raise IllegalAction(message, Reason.NOT_YOUR_TURN)


def advise(view: View) -> Advice:
    """Advise the seat to act on its call, contract, discard or card, from its view alone.

    The same view always gets the same advice. Any other seat's view raises `IllegalAction`.

    >>> from bidwhist import Hand
    >>> hand = Hand.start("N:AKQJT98.AK.A2.A2 765.QJT9.KQJ.KQJ 43.8765.T987.T98 2.432.6543.76543")
    >>> for action in ["pass", "pass", "pass", "2 Uptown", "Spades", "AS"]:
    ...     hand = hand.apply(action)
    >>> print(advise(hand.view("East")))
    5S. You cannot beat the ace of spades, so give up your weakest trump, the five of spades.
    """
    check_turn(view)
    action, reasons = _ADVISERS[view.phase](view)
    return Advice(action, tuple(reasons))
