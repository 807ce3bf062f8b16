"""Actions, and moves: an action with the seat that took it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Generic, overload

import attrs
from typing_extensions import TypeVar

from .._basics.errors import wrong_type
from .bids import Bid, Pass, read_call
from .cards import Card
from .contracts import Contract
from .seats import Seat
from .text import NotationError, as_value, tidy, unreadable

Action = Bid | Pass | Contract | Card

_ACTION_OR_TEXT = Action | str

Action_co = TypeVar("Action_co", bound=Action, default=Action, covariant=True)
Checked = TypeVar("Checked", bound=Action)


def check_action_type(action: object) -> None:
    if not isinstance(action, _ACTION_OR_TEXT):
        raise wrong_type("An action", "a Bid, PASS, a Contract, a Card or text", action)


def action_named(text: str) -> Action | None:
    """Read text with no phase to go by. ``3D`` is then the card, whose own text it is."""
    for read in (Card.parse, read_call, Contract.parse):
        with suppress(NotationError):
            return read(text)
    return None


def seat_and_rest(text: str, what: str, example: str) -> tuple[Seat, str]:
    """Read the seat and colon that open the text of a move, a book or a deal."""
    seat, colon, rest = tidy(text).partition(":")
    if not colon:
        raise unreadable(text, what, f"it needs a seat and a colon, as in {example}")
    return Seat.parse(seat), rest


@attrs.frozen(init=False, repr=False)
class Move(Generic[Action_co]):
    """One seat's call, declaration, discard or play.

    >>> print(Move(Seat.EAST, Bid.parse("3 Uptown")))
    East: 3 Uptown
    """

    seat: Seat
    """Who moved."""
    if TYPE_CHECKING:  # mypy accepts a covariant attribute only as a property.

        @property
        def action(self) -> Action_co: ...

    else:
        action: Action_co
        """What they did."""

    @overload
    def __init__(self, seat: Seat | str, action: Action_co) -> None: ...
    @overload
    def __init__(self: Move[Action], seat: Seat | str, action: str) -> None: ...
    def __init__(self, seat: Seat | str, action: Action | str) -> None:
        check_action_type(action)
        if isinstance(action, str):
            if (named := action_named(action)) is None:
                raise unreadable(action, "an action", "name a call, a contract or a card.")
            action = named
        object.__setattr__(self, "seat", as_value(Seat, seat))
        object.__setattr__(self, "action", action)

    @staticmethod
    def parse(text: str) -> Move[Action]:
        """Read ``East: 3 Uptown`` or ``N: AS``. Here ``3D`` is the card, not the bid."""
        return Move(*seat_and_rest(text, "a move", "East: 3 Uptown."))

    def __str__(self) -> str:
        return f"{self.seat}: {self.action}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


_new = object.__new__
_set_seat, _set_action = (vars(Move)[field.name].__set__ for field in attrs.fields(Move))


def refereed_move(seat: Seat, action: Checked) -> Move[Checked]:
    """Make a move of values that are already checked, in a quarter of the time."""
    move: Move[Checked] = _new(Move)
    _set_seat(move, seat)
    _set_action(move, action)
    return move
