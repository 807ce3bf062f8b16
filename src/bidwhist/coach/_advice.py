"""One piece of advice, for whatever decision is due."""

from collections.abc import Callable

import attrs

from bidwhist import Action, Phase, View
from bidwhist._sense.seeing import check_turn

from ._calls import advise_call, advise_contract
from ._discards import advise_discard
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


def advise(view: View) -> Advice:
    """Advise the seat to act on its call, contract, discard or card, from its view alone.

    The same view always gets the same advice. Any other seat's view raises `IllegalAction`.

    >>> from bidwhist import Hand
    >>> hand = Hand("N:AKQJT98.AK.A2.A2 765.QJT9.KQJ.KQJ 43.8765.T987.T98 2.432.6543.76543")
    >>> for action in ["pass", "pass", "pass", "2 Uptown", "Spades", "AS"]:
    ...     hand = hand.apply(action)
    >>> print(advise(hand.view("East")))
    5S. You cannot beat the ace of spades, so give up your weakest trump, the five of spades.
    """
    check_turn(view)
    action, reasons = _ADVISERS[view.phase](view)
    return Advice(action, tuple(reasons))
