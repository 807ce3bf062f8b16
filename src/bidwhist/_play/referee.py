"""What the seat to act may do, judged from the face-up cards and that seat's holding alone.

Nothing else is passed in, so no refusal can give away another seat's cards.
"""

from .._basics.wording import counted
from .._rules.declaring import check_contract, contracts_after
from .._rules.errors import IllegalAction, Reason
from .._rules.playing import check_card, check_held, playable
from .._values.cards import Card, Cards, as_cards
from .._values.contracts import Contract
from .._values.masks import NO_CARDS, Mask, cards_in
from .._values.moves import Action, check_action_type
from .._values.text import NotationError
from . import typed_actions
from .face_up import FaceUp
from .turns import BIDDING, PLAYING, By, Phase, check_turn, wrong_phase


def admit(face_up: FaceUp, holding: Mask, action: Action | str, by: By) -> Action:
    """Return the action as a value if the seat to act, with this holding, may take it. Or raise."""
    check_action_type(action)
    check_turn(action, by, face_up.phase, face_up.to_act, face_up.auction._rules)
    if isinstance(action, str):
        action = _read(face_up, holding, action)
    judge(face_up, holding, action)
    return action


def _read(face_up: FaceUp, holding: Mask, text: str) -> Action:
    auction, allowed = face_up.auction, legal_actions(face_up, holding)
    if face_up.declared is not None:
        return typed_actions.card_in(text, face_up.phase, allowed)
    if face_up.phase is Phase.DECLARING and auction.high_bid is not None:
        return typed_actions.declaration_in(text, auction.high_bid, auction.rules)
    return typed_actions.call_in(text, auction.rules, allowed)


def admit_discards(face_up: FaceUp, holding: Mask, cards: Cards, by: By) -> tuple[Card, ...]:
    turn = by, face_up.phase, face_up.to_act, face_up.auction.rules
    try:
        discards = as_cards(cards)
    except NotationError:
        check_turn(cards if isinstance(cards, str) else (), *turn)  # The turn comes first.
        raise
    check_turn(discards, *turn)
    judge_discards(face_up, holding, discards)
    return discards


def playable_now(face_up: FaceUp, holding: Mask) -> Mask:
    declared = face_up.declared
    if declared is None or face_up.phase is not PLAYING:
        return NO_CARDS
    return playable(holding, face_up.played, declared.ranking, declared.rules)


def legal_cards(face_up: FaceUp, holding: Mask) -> tuple[Card, ...]:
    if cards := playable_now(face_up, holding):
        return cards_in(cards)
    return cards_in(holding) if face_up.phase is Phase.DISCARDING else ()


def legal_contracts(face_up: FaceUp) -> tuple[Contract, ...]:
    bid = face_up.auction.high_bid
    if bid is None or face_up.phase is not Phase.DECLARING:
        return ()
    return contracts_after(bid, face_up.auction.rules)


def legal_actions(face_up: FaceUp, holding: Mask) -> tuple[Action, ...]:
    if face_up.declared is not None:
        return legal_cards(face_up, holding)
    return face_up.auction.legal_actions() or legal_contracts(face_up)


def judge(face_up: FaceUp, holding: Mask, action: Action) -> None:
    """Raise if the seat to act may not take this action."""
    phase, auction = face_up.phase, face_up.auction
    if phase is BIDDING:
        auction._judged(action)
    elif phase is Phase.DECLARING and isinstance(action, Contract):
        assert auction.high_bid is not None
        check_contract(action, auction.high_bid, auction.rules)
    elif phase is Phase.DISCARDING and isinstance(action, Card):
        check_held(action, holding, holding, "discard")
    elif (book := face_up.book) is not None and isinstance(action, Card):
        check_card(action, holding, book, auction.rules)
    else:
        raise wrong_phase(action, phase, legal_actions(face_up, holding))


def judge_discards(face_up: FaceUp, holding: Mask, discards: tuple[Card, ...]) -> None:
    """Check several discards together, against the holding as it stands."""
    allowed = legal_actions(face_up, holding)
    if face_up.phase is not Phase.DISCARDING:
        raise wrong_phase(discards, face_up.phase, allowed, "There is nothing to discard now.")
    for place, card in enumerate(discards):
        check_held(card, holding, holding, "discard")
        if card in discards[:place]:
            message = f"You hold only one {card.name} ({card}), but have named it twice."
            raise IllegalAction(message, Reason.CARD_NOT_HELD, card, allowed)
    wanted = face_up.auction.rules.kitty - face_up.discarded
    if len(discards) != wanted:
        message = f"Discard {counted(wanted, 'card')}, not {len(discards)}."
        raise IllegalAction(message, Reason.WRONG_DISCARD_COUNT, discards, allowed)
