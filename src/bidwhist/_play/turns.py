"""The phases of a hand, and the checks that every action meets before its own rule."""

from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from .._basics.errors import BidWhistError
from .._basics.wording import quote
from .._rules.errors import IllegalAction, Reason, Refused
from .._values.bids import PASS, Bid, Pass, read_call
from .._values.cards import Card
from .._values.contracts import Contract
from .._values.moves import Action, action_named
from .._values.seats import Seat
from .._values.terms import Terms, read_terms
from .._values.text import Named, NotationError, as_value


class Phase(Named):
    """What a hand or game is waiting for."""

    BIDDING = "bidding"
    DECLARING = "declaring"
    DISCARDING = "discarding"
    PLAYING = "playing"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


# For the paths that every move takes: finding a member on its enum is slow in Python 3.11.
BIDDING, PLAYING = Phase.BIDDING, Phase.PLAYING

_TASKS = {
    Phase.BIDDING: "bid or pass",
    Phase.DECLARING: "declare the contract",
    Phase.DISCARDING: "discard",
    Phase.PLAYING: "play a card",
}
_NOUNS = {Bid: "a bid", Pass: "a pass", Contract: "a contract", Card: "a card"}


def as_refused(action: Refused, phase: Phase) -> Refused:
    """Give the value of an action refused before it was read, or its text if it has none."""
    if not isinstance(action, str):
        return action
    if phase is Phase.BIDDING:
        with suppress(NotationError):
            return read_call(action)
    return action_named(action) or action


def check_turn(action: Refused, by: Seat | str | None, phase: Phase, to_act: Seat) -> None:
    if by is not None and (seat := as_value(Seat, by)) is not to_act:
        message = f"It is {to_act}'s turn to {_TASKS[phase]}, not {seat}'s."
        raise IllegalAction(message, Reason.NOT_YOUR_TURN, as_refused(action, phase))


def nobody_to_act(action: Refused, phase: Phase, what_is_over: str) -> IllegalAction:
    message = f"The {what_is_over} is over, so nobody is to act."
    return IllegalAction(message, Reason.WRONG_PHASE, as_refused(action, phase))


def wrong_phase(
    action: Refused, phase: Phase, allowed: tuple[Action, ...], fault: str | None = None
) -> IllegalAction:
    fault = fault or f"{action} is {_NOUNS[type(action)]}."
    examples = [each for each in allowed if each is not PASS]
    advice = f"It is time to {_TASKS[phase]}" + (f", such as {examples[0]}." if examples else ".")
    return IllegalAction(f"{fault} {advice}", Reason.WRONG_PHASE, action, allowed)


def refuse_text(
    text: str, error: NotationError, phase: Phase, allowed: tuple[Action, ...]
) -> NoReturn:
    """Raise for text that this phase cannot read: it is mistimed if another phase can."""
    if (action := action_named(text)) is None and not _could_declare(text):
        raise NotationError(f"{error} You may also pass.") if PASS in allowed else error
    # In the auction the reader's own words say best what a bid lacks or has too much of.
    fault = (
        str(error) if phase is Phase.BIDDING else None if action else f"{quote(text)} is no card."
    )
    raise wrong_phase(action or text, phase, allowed, fault) from None


def _could_declare(text: str) -> bool:
    try:
        terms = read_terms(text, "a contract")
    except NotationError:
        return False
    # A number with at most a suit is a slip in a bid or a card: 4, or 1H.
    return terms.number is None or terms != Terms(terms.number, trump=terms.trump)


def nothing_to_undo(what: str) -> IllegalAction:
    return IllegalAction(f"There is no {what} to take back.", Reason.NOTHING_TO_UNDO)


def refusal_of(attempt: Callable[[], object]) -> BidWhistError | None:
    try:
        attempt()
    except BidWhistError as error:
        # A traceback holds every frame that it passed through, and with them the hidden cards.
        error.__cause__ = error.__context__ = None
        return error.with_traceback(None)
    return None
