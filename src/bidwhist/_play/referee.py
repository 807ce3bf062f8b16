"""What the seat to act may do, judged from the face-up cards and that seat's holding alone.

Nothing else is passed in, so no refusal can give away another seat's cards.
"""

from contextlib import suppress

from .._basics.wording import counted
from .._rules.declaring import (
    check_contract,
    contract_fitting,
    contracts_after,
    declared_terms,
    read_contract,
    wrong_contract,
)
from .._rules.errors import IllegalAction, Reason, Refused
from .._rules.playing import check_card, check_held, playable
from .._values.bids import Bid
from .._values.cards import Card, Cards, as_cards
from .._values.contracts import Contract
from .._values.masks import NO_CARDS, Mask, cards_in
from .._values.moves import Action, action_named, check_action_type
from .._values.seats import Seat
from .._values.text import NotationError, words_of
from .face_up import FaceUp
from .turns import (
    BIDDING,
    PLAYING,
    Phase,
    check_turn,
    nobody_to_act,
    refuse_text,
    wrong_phase,
)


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


def _check_turn(face_up: FaceUp, action: Refused, by: Seat | str | None) -> None:
    if face_up.to_act is None:
        raise nobody_to_act(action, face_up.phase, "hand")
    check_turn(action, by, face_up.phase, face_up.to_act)


def judge(
    face_up: FaceUp, holding: Mask, action: Action | str, by: Seat | str | None
) -> tuple[FaceUp, Card | None]:
    """Check an action. Give what lies face up after it, and the card that it gave up, if any."""
    if face_up.phase is BIDDING:
        return FaceUp.after_calls(face_up.auction._after(action, by)), None
    check_action_type(action)
    _check_turn(face_up, action, by)
    if face_up.declared is None:
        return face_up.after_contract(_contract(face_up, action)), None
    card = _card(face_up, holding, action)
    if (book := face_up.book) is None:
        check_held(card, holding, holding, "discard")
        return face_up.after_discard(), card
    check_card(card, holding, book, face_up.declared.rules)
    return face_up.after_card(card), card


def _card(face_up: FaceUp, holding: Mask, action: Action | str) -> Card:
    if isinstance(action, str):
        try:
            return Card.parse(action)
        except NotationError as error:
            refuse_text(action, error, face_up.phase, legal_cards(face_up, holding))
    if not isinstance(action, Card):
        raise wrong_phase(action, face_up.phase, legal_cards(face_up, holding))
    return action


def _contract(face_up: FaceUp, action: Action | str) -> Contract:
    bid, rules = face_up.auction.high_bid, face_up.auction.rules
    assert bid is not None
    if isinstance(action, str):
        action = _read_while_declaring(face_up, action, bid)
    if not isinstance(action, Contract):
        raise wrong_phase(action, face_up.phase, legal_contracts(face_up))
    check_contract(action, bid, rules)
    return action


def _read_while_declaring(face_up: FaceUp, text: str, bid: Bid) -> Action:
    rules, named = face_up.auction.rules, action_named(text)
    # "4 Spades" may declare, but "4S" is how a card is written, and could be an early discard.
    if isinstance(named, Card) and len(words_of(text)[-1]) == 1:
        return named
    try:
        terms = declared_terms(text, bid, rules)
    except NotationError:
        if named is None:
            raise
        return named
    if (declared := contract_fitting(terms, text, bid, rules)) is not None:
        return declared
    with suppress(NotationError):
        return read_contract(text, rules)
    if named is None:
        raise wrong_contract(text, bid, rules)
    return named


def judge_discards(
    face_up: FaceUp, holding: Mask, cards: Cards, by: Seat | str | None
) -> tuple[Card, ...]:
    """Check several discards together, against the holding as it stands."""
    try:
        discards = as_cards(cards)
    except NotationError:
        _check_turn(face_up, cards if isinstance(cards, str) else (), by)  # The turn comes first.
        raise
    _check_turn(face_up, discards, by)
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
    return discards
