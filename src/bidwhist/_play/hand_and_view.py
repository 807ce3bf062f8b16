"""The two public faces of a hand: all of it, and what one seat knows.

They share a file because each makes the other, through `Hand.view` and `View.sample`.
"""

from __future__ import annotations

import functools
import json
import random
from collections.abc import Iterable, Mapping
from typing import Any, Never

from .. import _saved as saved
from .._basics.errors import BidWhistError
from .._rules.errors import nothing_to_undo
from .._rules.house_rules import HOME, HouseRules
from .._rules.playing import playable
from .._rules.results import CustomScoring
from .._score.scoreboard import Scoreboard, blank_scoreboard, check_not_over, with_result
from .._values.bids import PASS, Bid
from .._values.books import CARDS_IN_A_BOOK, Book, refereed_book
from .._values.cards import Card, Cards, Suit
from .._values.contracts import Contract
from .._values.kinds import Direction
from .._values.masks import ALL_CARDS, NO_CARDS, Mask, cards_in
from .._values.moves import Action, Move, check_action_type
from .._values.seats import LEFT_OF, Seat
from .._values.text import as_value
from . import referee, view_data, view_text
from .auction import Auction
from .deal import Deal, deal_for
from .face_up import FaceUp
from .face_up_properties import FaceUpProperties
from .seen import Seen, sample, seen_by
from .turns import BIDDING, PLAYING, REFEREE, By, Phase, refusal_of

_new = object.__new__


class Hand(FaceUpProperties):
    """The referee's knowledge of one hand. Give players only a `view`.

    It begins with the deal given, or else with a shuffle.

    >>> import random
    >>> hand = Hand(rng=random.Random(1))
    >>> for action in ["3 Uptown", "pass", "pass", "pass", "Spades"]:
    ...     hand = hand.apply(action)
    >>> hand
    <Hand dealt by North, 3 Uptown in Spades: playing, East to act>
    """

    __slots__ = ("_base", "_books", "_cards", "_live", "_playable", "_played", "_received", "_seat")

    def __init__(
        self,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules | str = HOME,
        rng: random.Random | None = None,
    ) -> None:
        auction = Auction(dealer=dealer, rules=rules)
        # During the play, this stays as it was before the first lead, and the next three move on.
        self._base = FaceUp.after_calls(auction)
        self._seat = auction._to_act
        self._books: tuple[Book, ...] = ()
        self._played: tuple[Card, ...] = ()
        deal = deal_for(deal, auction._rules, rng)
        self._cards: tuple[Deal, tuple[Card, ...]] = deal, ()  # With the discards.
        self._received = deal._holdings  # As dealt, with the kitty once it is picked up.
        self._live = ALL_CARDS  # Not yet played or discarded.
        self._playable = NO_CARDS

    @classmethod
    def start(
        cls,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules | str = HOME,
        rng: random.Random | None = None,
    ) -> Hand:
        """The same as calling the class."""
        return cls(deal, dealer=dealer, rules=rules, rng=rng)

    @property
    def _face_up(self) -> FaceUp:
        base = self._base
        if base.phase is not PLAYING:
            return base
        return FaceUp(
            PLAYING,
            self._seat,
            base.auction,
            base.declared,
            base.discarded,
            self._books,
            self._played,
        )

    @property
    def to_act(self) -> Seat | None:
        """Whose turn it is, or None once the hand is over."""
        return self._seat

    @property
    def deal(self) -> Deal:
        """The cards as they were dealt."""
        return self._cards[0]

    @property
    def discards(self) -> tuple[Card, ...]:
        """The bidder's discards so far, in the order laid down."""
        return self._cards[1]

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move, in order."""
        return tuple(self._face_up.history(self.discards))

    def holding(self, seat: Seat | str) -> tuple[Card, ...]:
        """Return the cards that a seat holds now, in the order of the deck."""
        return cards_in(self._held_by(as_value(Seat, seat)))

    def legal_actions(self) -> tuple[Action, ...]:
        """List what the seat to act may do, in a fixed order."""
        if self._playable:
            return cards_in(self._playable)
        if self._base.phase is BIDDING:
            return self._base.auction.legal_actions()
        return referee.legal_actions(self._base, self._held_by(self._seat))

    def legal_cards(self) -> tuple[Card, ...]:
        """List the cards that may be played or discarded now."""
        return referee.legal_cards(self._face_up, self._held_by(self._seat))

    def legal_contracts(self) -> tuple[Contract, ...]:
        """List the contracts that may be declared now."""
        return referee.legal_contracts(self._face_up)

    def apply(self, action: Action | str, *, by: By = REFEREE) -> Hand:
        """Return the hand after an action, or raise.

        ``by`` is the seat that asked. None is a spectator, who is refused. Leave it out to act
        as the referee, for whoever is to act.
        """
        # Nine actions in ten are a legal card, so the shortcuts of the play are all here. A card
        # found among the playable ones needs no more judging, and the hand after it is filled in
        # directly, since a constructor would cost as much again.
        base, seat = self._base, self._seat
        if type(action) is Card and action._bit & self._playable and (by is REFEREE or by is seat):
            declared = base.declared
            assert declared is not None
            assert seat is not None
            seat, played, books = LEFT_OF[seat], self._played + (action,), self._books
            if len(played) == CARDS_IN_A_BOOK:  # The turn has come round to the leader again.
                if len(books) + 1 == declared.books_to_play:
                    return self._after(action)
                book = refereed_book(declared.contract, declared.ranking, seat, played)
                seat, played, books = book.winner, (), books + (book,)
            hand = _new(Hand)
            hand._base = base
            hand._seat = seat
            hand._books = books
            hand._played = played
            hand._cards = self._cards
            hand._received = received = self._received
            hand._live = live = self._live ^ action._bit
            hand._playable = playable(
                received[seat] & live, played, declared.ranking, declared.rules
            )
            return hand
        if (
            base.phase is BIDDING
            and by in (REFEREE, seat)
            and (type(action) is Bid or action is PASS)
        ):
            return self._after(base.auction._judged(action))
        return self._after(referee.admit(self._face_up, self._held_by(seat), action, by))

    def discard(self, cards: Cards, *, by: By = REFEREE) -> Hand:
        """Lay down all the discards that remain. If one is refused, none is made."""
        discards = referee.admit_discards(self._face_up, self._held_by(self.to_act), cards, by)
        return functools.reduce(Hand._after, discards, self)

    def why_not(self, action: Action | str, *, by: By = REFEREE) -> BidWhistError | None:
        """Return the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def undo(self) -> Hand:
        """Take back the last move."""
        if not (actions := self._actions()):
            raise nothing_to_undo("move")
        return replay(self.rules, self.dealer, self.deal, actions[:-1])

    def view(self, seat: Seat | str | None) -> View:
        """Return what one seat knows, or with None what a spectator does."""
        return self._view(seat, None, False)

    def _after(self, action: Action) -> Hand:
        """Return the hand after an action that the referee has passed."""
        before, hand = self._face_up, _new(Hand)
        hand._base = after = before.after(action)
        hand._seat, hand._books, hand._played = after.to_act, after.books, after.played
        hand._cards = deal, discards = self._cards
        hand._received, hand._live, hand._playable = self._received, self._live, NO_CARDS
        if isinstance(action, Card):
            hand._live ^= action._bit
            hand._cards = deal, discards + (action,) * (after.discarded - before.discarded)
        elif deal._kitty and (holder := after.kitty_holder) is not None:
            hand._received = {**self._received, holder: self._received[holder] | deal._kitty}
        if after.phase is PLAYING:
            hand._playable = referee.playable_now(after, hand._held_by(after.to_act))
        return hand

    def _view(self, seat: Seat | str | None, board: Scoreboard | None, game_over: bool) -> View:
        if type(seat) is not Seat and seat is not None:
            seat = as_value(Seat, seat)
        deal, discards = self._cards
        holding = self._received[seat] & self._live if seat else NO_CARDS
        return _view(seen_by(seat, self._face_up, holding, deal._kitty, discards), board, game_over)

    def _held_by(self, seat: Seat | None) -> Mask:
        return NO_CARDS if seat is None else self._received[seat] & self._live

    def _actions(self) -> tuple[Action, ...]:
        return tuple(self._face_up.actions(self.discards))

    def _key(self) -> tuple[object, ...]:
        return self.rules, self.dealer, self.deal, self._actions()

    def __repr__(self) -> str:
        return f"<Hand {self._progress()}>"

    def __reduce__(self) -> tuple[object, ...]:
        return replay, self._key()


def replay(rules: HouseRules, dealer: Seat, deal: Deal, actions: Iterable[Action]) -> Hand:
    return functools.reduce(Hand.apply, actions, Hand(deal, dealer=dealer, rules=rules))


class View(FaceUpProperties):
    """All that one seat has seen, and nothing else. `Hand.view` and `Game.view` give one.

    Its ``str`` is the table in ASCII, for people to read.

    >>> import random
    >>> from bidwhist import Hand
    >>> view = Hand(rng=random.Random(1)).view("South")
    >>> len(view.holding), view.cards_left("West"), view.legal_actions()
    (13, 13, ())
    """

    __slots__ = ("_board", "_face_up", "_game_over", "_seen")
    _face_up: FaceUp
    _seen: Seen
    _board: Scoreboard | None  # A lone hand's is worked out when it is wanted.
    _game_over: bool

    def __init__(self, *args: Never, **keywords: Never) -> None:
        raise TypeError("Only a game or a hand can make a View. Call game.view(seat).")

    @property
    def seat(self) -> Seat | None:
        """Whose view this is, or None for a spectator's."""
        return self._seen.seat

    @property
    def phase(self) -> Phase:
        """What the hand is waiting for. Only a game's view can be ``GAME_OVER``."""
        return Phase.GAME_OVER if self._game_over else self._face_up.phase

    @property
    def to_act(self) -> Seat | None:
        """Whose turn it is, or None once the hand or the game is over."""
        return None if self._game_over else self._face_up.to_act

    @property
    def scoreboard(self) -> Scoreboard:
        """The game's score. A lone hand's starts from nothing."""
        return self._board or scored_on(blank_scoreboard(self.rules), self._face_up)

    @property
    def holding(self) -> tuple[Card, ...]:
        """This seat's cards, in the order of the deck."""
        return cards_in(self._seen.holding)

    @property
    def sorted_holding(self) -> tuple[Card, ...]:
        """This seat's cards by suit, best first for the contract or the winning bid."""
        return self._seen.sorted_holding()

    @property
    def trump(self) -> Suit | None:
        """The trump suit: None in No Trump, and until the contract is declared."""
        return None if (contract := self.contract) is None else contract.trump

    @property
    def direction(self) -> Direction | None:
        """Whether high or low cards win, or None until the contract is declared."""
        return None if (contract := self.contract) is None else contract.direction

    @property
    def discard_count(self) -> int:
        """How many discards lie face down, whoever made them."""
        return self._face_up.discarded

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The kitty as it was dealt, or nothing unless this seat has seen it."""
        return cards_in(self._seen.kitty)

    @property
    def discards(self) -> tuple[Card, ...]:
        """This seat's own discards, in the order laid down."""
        return self._seen.discards

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move, in order, except another seat's discards."""
        return tuple(self._face_up.history(self._seen.discards))

    def cards_left(self, seat: Seat | str) -> int:
        """Count the cards that a seat holds now."""
        return self._face_up.cards_left(as_value(Seat, seat))

    def voids(self, seat: Seat | str) -> frozenset[Suit]:
        """Return the suits in which a seat has failed to follow."""
        return self._face_up.voids(as_value(Seat, seat))

    def legal_actions(self) -> tuple[Action, ...]:
        """List what this seat may do, which out of turn is nothing."""
        if not self._is_to_act():
            return ()
        if cards := referee.playable_now(self._face_up, self._seen.holding):
            return cards_in(cards)
        return referee.legal_actions(self._face_up, self._seen.holding)

    def legal_cards(self) -> tuple[Card, ...]:
        """List the cards that this seat may play or discard now."""
        return referee.legal_cards(self._face_up, self._seen.holding) if self._is_to_act() else ()

    def legal_contracts(self) -> tuple[Contract, ...]:
        """List the contracts that this seat may declare now."""
        return referee.legal_contracts(self._face_up) if self._is_to_act() else ()

    def why_not(self, action: Action | str) -> BidWhistError | None:
        """Return the error that this seat would get for an action, or None."""
        return refusal_of(lambda: self._judge(action))

    def sample(self, rng: random.Random) -> Hand:
        """Deal the unseen cards at random, into a hand that would have shown this seat the same.

        Every such hand is equally likely. What the bids hint at is not weighed.
        """
        return replay(self.rules, self.dealer, *sample(self._seen, rng))

    def to_dict(self) -> dict[str, Any]:
        """Return the view as JSON-ready data, with enough to draw the table from."""
        return view_data.write(self._seen, self.scoreboard, self._game_over)

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> View:
        """Read the output of `to_dict`, or raise `RecordError` if no legal hand could show it."""
        with saved.reading("Cannot read the view"):
            data = saved.VIEW.checked(mapping)
            claimed = _view(*view_data.read(data, custom_scoring))
            # A real hand is the proof that the view can occur. Any seed finds one if there is one.
            hand = claimed.sample(random.Random(0))
            view = hand._view(claimed.seat, claimed.scoreboard, claimed._game_over)
            view_data.check_agrees(data, view.to_dict())
        return view

    def _is_to_act(self) -> bool:
        return self._seen.seat is self._face_up.to_act and not self._game_over

    def _judge(self, action: Action | str) -> None:
        check_action_type(action)
        if self._game_over:
            check_not_over(self.scoreboard, action)
        referee.admit(self._face_up, self._seen.holding, action, self.seat)

    def _key(self) -> tuple[object, ...]:
        face_up, *own = self._seen
        return face_up.key(), *own, self.scoreboard, self._game_over

    def __str__(self) -> str:
        return view_text.write(self._seen, self.scoreboard, self._game_over)

    def __repr__(self) -> str:
        return f"<View for {self.seat or 'a spectator'}, {self._progress()}>"

    def __reduce__(self) -> tuple[object, ...]:
        # As one text, so that the bytes cannot depend on which objects the hand happened to share.
        return _unpickle_view, (json.dumps(self.to_dict()), self.rules.custom_scoring)


def scored_on(board: Scoreboard, face_up: FaceUp) -> Scoreboard:
    """Add a hand to the score, if it is over."""
    if face_up.result is None or face_up.declared is None:
        return board
    return with_result(board, face_up.declared.bidder.team, face_up.result)


def _view(seen: Seen, board: Scoreboard | None, game_over: bool) -> View:
    view = _new(View)
    view._face_up, view._seen = seen.face_up, seen
    view._board, view._game_over = board, game_over
    return view


def _unpickle_view(text: str, custom_scoring: CustomScoring | None) -> View:
    return _view(*view_data.read(json.loads(text), custom_scoring))
