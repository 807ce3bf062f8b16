"""The errors for a table that nobody can play, and for an action against the rules."""

from .._basics.errors import BidWhistError
from .._values.cards import Card
from .._values.moves import Action
from .._values.text import Named

Refused = Action | tuple[Card, ...] | str | None


class RulesError(BidWhistError):
    """A keyword, value or combination that no table can play.

    ``keywords`` is a tuple of the keywords at fault.
    """

    __module__ = "bidwhist"

    keywords: tuple[str, ...]

    def __init__(self, message: str, keywords: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.keywords = keywords


class Reason(Named):
    """Why an action was refused. Later releases may add members."""

    NOT_YOUR_TURN = "not-your-turn"
    WRONG_PHASE = "wrong-phase"
    BID_TOO_LOW = "bid-too-low"
    BID_OUT_OF_RANGE = "bid-out-of-range"
    DEALER_MUST_BID = "dealer-must-bid"
    WRONG_CONTRACT = "wrong-contract"
    WRONG_DISCARD_COUNT = "wrong-discard-count"
    CARD_NOT_HELD = "card-not-held"
    MUST_FOLLOW_SUIT = "must-follow-suit"
    MUST_PLAY_JOKER = "must-play-joker"
    CANNOT_LEAD_JOKER = "cannot-lead-joker"
    GAME_OVER = "game-over"
    NOTHING_TO_UNDO = "nothing-to-undo"


class IllegalAction(BidWhistError):
    """An action that could be read, but is against the rules.

    - ``reason`` is a `Reason`.
    - ``action`` is what was refused: its value, or its text where it has no single value, or a
      tuple of discards. It is None for an undo.
    - ``allowed`` is a tuple of the actions that would do. It is empty out of turn.
    """

    __module__ = "bidwhist"

    reason: Reason
    action: Refused
    allowed: tuple[Action, ...]

    def __init__(
        self, message: str, reason: Reason, action: Refused = None, allowed: tuple[Action, ...] = ()
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.action = action
        self.allowed = allowed

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason), vars(self)


def nothing_to_undo(what: str) -> IllegalAction:
    return IllegalAction(f"There is no {what} to take back.", Reason.NOTHING_TO_UNDO)
