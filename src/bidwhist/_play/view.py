"""What one seat knows of a hand."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._basics.errors import BidWhistError
from .._rules.errors import IllegalAction, Reason
from .._rules.results import CustomScoring
from .._values.cards import Card, Suit
from .._values.contracts import Contract
from .._values.masks import Mask, cards_in
from .._values.moves import Action, Move, check_action_type
from .._values.seats import Seat
from .._values.text import as_value
from . import referee
from .face_up import FaceUp
from .public_facts import PublicFacts
from .scoreboard import Scoreboard, check_not_over
from .turns import Phase, as_refused, refusal_of

if TYPE_CHECKING:
    from .hand import Hand


class View(PublicFacts):
    """All that one seat has seen, and nothing else. `Hand.view` and `Game.view` give one.

    >>> import random
    >>> from bidwhist import Hand
    >>> view = Hand.start(rng=random.Random(1)).view("South")
    >>> len(view.holding), view.cards_left("West"), view.legal_actions()
    (13, 13, ())
    """

    __slots__ = ("_discards", "_game_over", "_holding", "_kitty", "_scoreboard", "_seat")

    def __init__(
        self,
        face_up: FaceUp,
        seat: Seat | None,
        holding: Mask,
        kitty: Mask,
        discards: tuple[Card, ...],
        scoreboard: Scoreboard,
        game_over: bool,
    ) -> None:
        self._face_up = face_up
        self._seat = seat
        self._holding = holding
        self._kitty = kitty
        self._discards = discards
        self._scoreboard = scoreboard
        self._game_over = game_over

    @property
    def seat(self) -> Seat | None:
        """Whose view this is, or None for a spectator's."""
        return self._seat

    @property
    def phase(self) -> Phase:
        """What the hand is waiting for. Only a game's view can be ``GAME_OVER``."""
        return Phase.GAME_OVER if self._game_over else self._face_up.phase

    @property
    def scoreboard(self) -> Scoreboard:
        """The game's score. A lone hand's starts from nothing."""
        return self._scoreboard

    @property
    def holding(self) -> tuple[Card, ...]:
        """This seat's cards, in the order of the deck."""
        return cards_in(self._holding)

    @property
    def kitty(self) -> tuple[Card, ...]:
        """The kitty as it was dealt, or nothing unless this seat has seen it."""
        return cards_in(self._kitty)

    @property
    def discards(self) -> tuple[Card, ...]:
        """This seat's own discards, in the order laid down."""
        return self._discards

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move, in order, except another seat's discards."""
        return tuple(self._face_up.history(self._discards))

    def cards_left(self, seat: Seat | str) -> int:
        """Count the cards that a seat holds now."""
        return self._face_up.cards_left(as_value(Seat, seat))

    def voids(self, seat: Seat | str) -> frozenset[Suit]:
        """Give the suits in which a seat has failed to follow."""
        return self._face_up.voids(as_value(Seat, seat))

    def legal_actions(self) -> tuple[Action, ...]:
        """List what this seat may do, which out of turn is nothing."""
        return referee.legal_actions(self._face_up, self._holding) if self._is_to_act() else ()

    def legal_cards(self) -> tuple[Card, ...]:
        """List the cards that this seat may play or discard now."""
        return referee.legal_cards(self._face_up, self._holding) if self._is_to_act() else ()

    def legal_contracts(self) -> tuple[Contract, ...]:
        """List the contracts that this seat may declare now."""
        return referee.legal_contracts(self._face_up) if self._is_to_act() else ()

    def why_not(self, action: Action | str) -> BidWhistError | None:
        """Give the error that this seat would get for an action, or None."""
        return refusal_of(lambda: self._judge(action))

    def sample(self, rng: random.Random) -> Hand:
        """Deal the unseen cards at random, into a hand that would have shown this seat the same.

        Every such hand is equally likely. What the bids hint at is not weighed.
        """
        from .sampling import sample  # Views come from hands, so the way back is imported late.

        return sample(self, rng)

    def to_dict(self) -> dict[str, Any]:
        """Give the view as data fit for JSON, with enough to draw the table from."""
        from .view_data import write_view

        return write_view(self)

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> View:
        """Read what `to_dict` gave, or raise `RecordError` if no legal hand could show it."""
        from .view_data import read_view

        return read_view(mapping, custom_scoring)

    def _is_to_act(self) -> bool:
        return self._seat is self._face_up.to_act

    def _judge(self, action: Action | str) -> None:
        check_action_type(action)
        if self._game_over:
            check_not_over(self._scoreboard, action, self.phase)
        if self._seat is None and self.to_act is not None:
            message = f"A spectator has no turn. {self.to_act} is to act."
            raise IllegalAction(message, Reason.NOT_YOUR_TURN, as_refused(action, self.phase))
        referee.judge(self._face_up, self._holding, action, self._seat)

    def _key(self) -> tuple[object, ...]:
        seen = self._holding, self._kitty, self._discards
        return self._face_up.key(), self._seat, seen, self._scoreboard, self._game_over

    def __repr__(self) -> str:
        return f"<View for {self._seat or 'a spectator'}, {self._progress()}>"

    def __reduce__(self) -> tuple[object, ...]:
        from .view_data import pickled

        return pickled(self)
