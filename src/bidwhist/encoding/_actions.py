"""One number for each action: the cards, the pass, the bids, then the contracts."""

from array import array
from typing import TYPE_CHECKING, Final, SupportsIndex, TypeAlias

from bidwhist import (
    PASS,
    Action,
    Bid,
    BidKind,
    BidWhistError,
    Card,
    Contract,
    Direction,
    Move,
    Pass,
    Seat,
    Suit,
    View,
)
from bidwhist._basics.errors import instance, whole_number
from bidwhist._values.bids import BIDS
from bidwhist._values.cards import CARDS

if TYPE_CHECKING:
    Flags: TypeAlias = array[int]
else:  # Python 3.11 cannot subscript an array.
    Flags = array

_ORDERS = (Direction.UPTOWN, True), (Direction.DOWNTOWN, True), (Direction.DOWNTOWN, False)

_CALLS: tuple[Bid | Pass, ...] = (PASS, *BIDS)
# A contract's trump, direction and whether aces are good. Its bid's number is the auction's.
_TERMS = tuple((trump, *order) for trump in (*Suit, None) for order in _ORDERS)

FIRST_CALL = 54
FIRST_CONTRACT = FIRST_CALL + len(_CALLS)

ACTION_COUNT: Final[int] = FIRST_CONTRACT + len(_TERMS)
"""How many actions there are: 91."""

CALL_PLACES = {call: place for place, call in enumerate(_CALLS)}
_TERM_PLACES = {terms: place for place, terms in enumerate(_TERMS)}
_NOTHING_ALLOWED = array("b", bytes(ACTION_COUNT))


def place_of_contract(contract: Contract) -> int:
    return _TERM_PLACES[contract.trump, contract.direction, contract.aces_good]


def number_of(action: Action | str) -> int:
    """Return an action's number. A card has the same one whether it is played or discarded.

    Text is read with no phase to go by, so ``3D`` is the card and a contract is given in full.

    >>> number_of("AS"), number_of("pass"), number_of("4 Uptown in Spades")
    (0, 54, 76)
    """
    if isinstance(action, Card):
        return action._place
    if isinstance(action, Bid) or action is PASS:
        return FIRST_CALL + CALL_PLACES[action]
    if isinstance(action, Contract):
        return FIRST_CONTRACT + place_of_contract(action)
    return number_of(Move(Seat.NORTH, action).action)


def action_at(view: View, number: SupportsIndex) -> Action:
    """Return the action that a number stands for, whether or not it is legal.

    A contract takes its bid's number from the view's best bid, and is at 1 if nobody has bid.
    """
    instance(view, View, "The view")
    if not 0 <= (place := whole_number(number, "An action's number")) < ACTION_COUNT:
        raise BidWhistError(f"An action's number is from 0 to {ACTION_COUNT - 1}, not {place}.")
    if place < FIRST_CALL:
        return CARDS[place]
    if place < FIRST_CONTRACT:
        return _CALLS[place - FIRST_CALL]
    trump, direction, aces_good = _TERMS[place - FIRST_CONTRACT]
    best = view.auction.high_bid
    bid = Bid(best.number if best else 1, direction.value if trump else BidKind.NO_TRUMP)
    return Contract(bid, trump=trump, direction=direction, aces_good=aces_good)


def mask(view: View) -> Flags:
    """Return an ``array("b")`` with 1 at each legal action's number. Out of turn it is all 0."""
    allowed = _NOTHING_ALLOWED[:]
    for action in instance(view, View, "The view").legal_actions():
        allowed[action._place if type(action) is Card else number_of(action)] = 1
    return allowed
