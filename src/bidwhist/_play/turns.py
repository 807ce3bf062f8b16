"""The phases of a hand, and the refusal of an action that comes at the wrong time."""

from collections.abc import Callable
from typing import Final

from .._basics.errors import BidWhistError
from .._rules.errors import IllegalAction, Reason, Refused
from .._rules.house_rules import HouseRules
from .._rules.notation import as_refused
from .._values.bids import PASS, Bid, Pass
from .._values.cards import Card
from .._values.contracts import Contract
from .._values.moves import Action
from .._values.seats import Seat
from .._values.text import Named, as_value


class Phase(Named):
    """What a hand or game is waiting for."""

    BIDDING = "bidding"
    DECLARING = "declaring"
    DISCARDING = "discarding"
    PLAYING = "playing"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


# For the paths that every action takes: finding a member on its enum is slow in Python 3.11.
BIDDING, PLAYING = Phase.BIDDING, Phase.PLAYING

TASKS = {
    Phase.BIDDING: "bid or pass",
    Phase.DECLARING: "declare the contract",
    Phase.DISCARDING: "discard",
    Phase.PLAYING: "play a card",
}
_NOUNS = {Bid: "a bid", Pass: "a pass", Contract: "a contract", Card: "a card"}


class Referee(Named):
    """Who is asking when ``by`` is left out."""

    REFEREE = "referee"

    def __repr__(self) -> str:
        return self.name


REFEREE: Final = Referee.REFEREE
By = Seat | str | Referee | None  # None is a spectator.


def check_turn(
    action: Refused, by: By, phase: Phase, to_act: Seat | None, rules: HouseRules
) -> None:
    if to_act is None:
        over = "auction" if phase is Phase.BIDDING else "hand"
        reason, message = Reason.WRONG_PHASE, f"The {over} is over, so nobody is to act."
    elif by is None:
        reason, message = Reason.NOT_YOUR_TURN, f"A spectator has no turn. {to_act} is to act."
    elif by is not REFEREE and (seat := as_value(Seat, by)) is not to_act:
        reason = Reason.NOT_YOUR_TURN
        message = f"It is {to_act}'s turn to {TASKS[phase]}, not {seat}'s."
    else:
        return
    raise IllegalAction(message, reason, as_refused(action, rules, is_call=phase is Phase.BIDDING))


def wrong_phase(
    action: Refused, phase: Phase, allowed: tuple[Action, ...], fault: str | None = None
) -> IllegalAction:
    fault = fault or f"{action} is {_NOUNS[type(action)]}."
    examples = [each for each in allowed if each is not PASS]
    advice = f"It is time to {TASKS[phase]}" + (f", such as {examples[0]}." if examples else ".")
    return IllegalAction(f"{fault} {advice}", Reason.WRONG_PHASE, action, allowed)


def refusal_of(attempt: Callable[[], object]) -> BidWhistError | None:
    try:
        attempt()
    except BidWhistError as error:
        # A traceback holds every frame that it passed through, and with them the hidden cards.
        error.__cause__ = error.__context__ = None
        return error.with_traceback(None)
    return None
