"""The way in for what a caller sends: the turn is checked, text is read, the referee judges."""

from .._values.cards import Card, Cards, as_cards
from .._values.masks import Mask
from .._values.moves import Action, check_action_type
from .._values.seats import Seat
from .._values.text import NotationError
from . import reading, referee
from .face_up import FaceUp
from .turns import Phase, check_turn


def admit(face_up: FaceUp, holding: Mask, action: Action | str, by: Seat | str | None) -> Action:
    """Give the action as a value if the seat to act, with this holding, may take it. Or raise."""
    check_action_type(action)
    check_turn(action, by, face_up.phase, face_up.to_act, face_up.auction._rules)
    if isinstance(action, str):
        action = _read(face_up, holding, action)
    referee.judge(face_up, holding, action)
    return action


def _read(face_up: FaceUp, holding: Mask, text: str) -> Action:
    auction, allowed = face_up.auction, referee.legal_actions(face_up, holding)
    if face_up.declared is not None:
        return reading.card_in(text, face_up.phase, allowed)
    if face_up.phase is Phase.DECLARING and auction.high_bid is not None:
        return reading.declaration_in(text, auction.high_bid, auction.rules)
    return reading.call_in(text, auction.rules, allowed)


def admit_discards(
    face_up: FaceUp, holding: Mask, cards: Cards, by: Seat | str | None
) -> tuple[Card, ...]:
    turn = by, face_up.phase, face_up.to_act, face_up.auction.rules
    try:
        discards = as_cards(cards)
    except NotationError:
        check_turn(cards if isinstance(cards, str) else (), *turn)  # The turn comes first.
        raise
    check_turn(discards, *turn)
    referee.judge_discards(face_up, holding, discards)
    return discards
