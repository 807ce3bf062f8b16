"""One hand, from the deal to the last book, with every card known."""

from __future__ import annotations

import random
from collections.abc import Iterable

from .._basics.errors import BidWhistError
from .._rules.dealing import kitty_is_shown
from .._rules.house_rules import HOME, HouseRules
from .._rules.playing import playable
from .._values.cards import Card, Cards
from .._values.contracts import Contract
from .._values.masks import ALL_CARDS, NO_CARDS, Mask, cards_in
from .._values.moves import Action, Move
from .._values.seats import Seat
from .._values.text import as_value
from . import referee
from .auction import Auction
from .deal import Deal, deal_for
from .face_up import FaceUp
from .public_facts import PublicFacts
from .scoreboard import Scoreboard, blank_scoreboard, with_result
from .turns import nothing_to_undo, refusal_of
from .view import View

_new = object.__new__


class Hand(PublicFacts):
    """The referee's knowledge of one hand. Begin with `start`, and give players only a `view`.

    >>> import random
    >>> hand = Hand.start(rng=random.Random(1))
    >>> for action in ["3 Uptown", "pass", "pass", "pass", "Spades"]:
    ...     hand = hand.apply(action)
    >>> hand
    <Hand dealt by North, 3 Uptown in Spades: playing, East to act>
    """

    __slots__ = ("_deal", "_discards", "_live", "_playable", "_received")

    def __init__(
        self,
        face_up: FaceUp,
        deal: Deal,
        received: dict[Seat, Mask],
        live: Mask = ALL_CARDS,
        discards: tuple[Card, ...] = (),
    ) -> None:
        self._face_up = face_up
        self._deal = deal
        self._received = received  # As dealt, with the kitty once it is picked up.
        self._live = live  # Not yet played or discarded.
        self._discards = discards
        seat = face_up.to_act
        self._playable = (
            NO_CARDS if seat is None else referee.playable_now(face_up, received[seat] & live)
        )

    @classmethod
    def start(
        cls,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules = HOME,
        rng: random.Random | None = None,
    ) -> Hand:
        """Begin a hand with the deal given, or else with a shuffle."""
        auction = Auction.start(dealer=dealer, rules=rules)
        deal = deal_for(deal, rules, rng)
        return cls(FaceUp.after_calls(auction), deal, deal._holdings)

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt."""
        return self._deal

    @property
    def discards(self) -> tuple[Card, ...]:
        """The bidder's discards so far, in the order laid down."""
        return self._discards

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move, in order."""
        return tuple(self._face_up.history(self._discards))

    def holding(self, seat: Seat | str) -> tuple[Card, ...]:
        """Give the cards that a seat holds now, in the order of the deck."""
        return cards_in(self._held_by(as_value(Seat, seat)))

    def legal_actions(self) -> tuple[Action, ...]:
        """List what the seat to act may do, in a fixed order."""
        if self._playable:
            return cards_in(self._playable)
        return referee.legal_actions(self._face_up, self._held_by(self._face_up.to_act))

    def legal_cards(self) -> tuple[Card, ...]:
        """List the cards that may be played or discarded now."""
        return referee.legal_cards(self._face_up, self._held_by(self._face_up.to_act))

    def legal_contracts(self) -> tuple[Contract, ...]:
        """List the contracts that may be declared now."""
        return referee.legal_contracts(self._face_up)

    def apply(self, action: Action | str, *, by: Seat | str | None = None) -> Hand:
        """Give the hand after an action, or raise.

        ``by`` is the seat that asked. None skips the check of the turn, so a server must never
        pass on a spectator's request, whose seat is None.
        """
        # Most moves are a legal card, which need only be found among the playable ones.
        in_turn = by is None or by is self._face_up.to_act
        if not (in_turn and type(action) is Card and action._bit & self._playable):
            return self._after_judging(action, by)
        hand = _new(Hand)  # Filled in here, as a call to __init__ would cost as much again.
        hand._face_up = face_up = self._face_up.after_card(action)
        hand._deal = self._deal
        hand._received = self._received
        hand._live = self._live ^ action._bit
        hand._discards = self._discards
        seat, declared = face_up.to_act, face_up.declared
        if seat is None or declared is None:
            hand._playable = NO_CARDS
        else:
            holding = hand._received[seat] & hand._live
            hand._playable = playable(holding, face_up.played, declared.ranking, declared.rules)
        return hand

    def discard(self, cards: Cards, *, by: Seat | str | None = None) -> Hand:
        """Lay down all the discards that remain. If one is refused, none is made."""
        face_up = self._face_up
        return self._after(
            referee.judge_discards(face_up, self._held_by(face_up.to_act), cards, by)
        )

    def why_not(
        self, action: Action | str, *, by: Seat | str | None = None
    ) -> BidWhistError | None:
        """Give the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def undo(self) -> Hand:
        """Take back the last move."""
        if not (actions := self._actions()):
            raise nothing_to_undo("move")
        return replay(self.rules, self.dealer, self._deal, actions[:-1])

    def view(self, seat: Seat | str | None) -> View:
        """Give what one seat knows, or with None what a spectator does."""
        return self._view(seat, self._scored_on(blank_scoreboard(self.rules)), game_over=False)

    def _after_judging(self, action: Action | str, by: Seat | str | None) -> Hand:
        before, deal, received = self._face_up, self._deal, self._received
        after, card = referee.judge(before, self._held_by(before.to_act), action, by)
        if card is not None:
            is_discard = after.discarded > before.discarded
            discards = (*self._discards, card) if is_discard else self._discards
            return Hand(after, deal, received, self._live ^ card._bit, discards)
        if deal._kitty and (holder := after.kitty_holder) is not None:
            received = {**received, holder: received[holder] | deal._kitty}
        return Hand(after, deal, received)

    def _view(self, seat: Seat | str | None, scoreboard: Scoreboard, game_over: bool) -> View:
        face_up = self._face_up
        seat = None if seat is None else as_value(Seat, seat)
        kitty = NO_CARDS
        discards: tuple[Card, ...] = ()
        if self._deal._kitty:
            if seat is not None and seat is face_up.kitty_holder:
                kitty, discards = self._deal._kitty, self._discards
            elif kitty_is_shown(face_up.contract, self.rules):
                kitty = self._deal._kitty
        return View(face_up, seat, self._held_by(seat), kitty, discards, scoreboard, game_over)

    def _scored_on(self, scoreboard: Scoreboard) -> Scoreboard:
        result, declared = self._face_up.result, self._face_up.declared
        if result is None or declared is None:
            return scoreboard
        return with_result(scoreboard, declared.bidder.team, result)

    def _held_by(self, seat: Seat | None) -> Mask:
        return NO_CARDS if seat is None else self._received[seat] & self._live

    def _after(self, actions: Iterable[Action]) -> Hand:
        hand = self
        for action in actions:
            hand = hand.apply(action)
        return hand

    def _actions(self) -> tuple[Action, ...]:
        return tuple(self._face_up.actions(self._discards))

    def _key(self) -> tuple[object, ...]:
        return self.rules, self.dealer, self._deal, self._actions()

    def __repr__(self) -> str:
        return f"<Hand {self._progress()}>"

    def __reduce__(self) -> tuple[object, ...]:
        return replay, self._key()


def replay(rules: HouseRules, dealer: Seat, deal: Deal, actions: Iterable[Action]) -> Hand:
    return Hand.start(deal, dealer=dealer, rules=rules)._after(actions)
