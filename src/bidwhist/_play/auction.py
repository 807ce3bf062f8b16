"""The bidding for one hand."""

from __future__ import annotations

import functools
import itertools

from .._basics.errors import BidWhistError
from .._basics.immutable import Keyed
from .._rules.bidding import check_call, legal_calls, next_to_call
from .._rules.errors import nothing_to_undo
from .._rules.house_rules import HOME, HouseRules, as_rules
from .._values.bids import PASS, Bid, Call, Pass
from .._values.moves import Action, Move, check_action_type, refereed_move
from .._values.seats import CLOCKWISE_FROM, Seat
from .._values.text import as_value
from .turns import REFEREE, By, Phase, check_turn, refusal_of, wrong_phase
from .typed_actions import call_in


class Auction(Keyed):
    """The bidding alone, for a table that has its own cards.

    >>> auction = Auction(dealer="North").apply("3 Uptown")
    >>> auction.why_not("3 Downtown").reason
    Reason.BID_TOO_LOW
    >>> auction.apply("3 No Trump").bidder
    Seat.SOUTH
    """

    __slots__ = ("_bidder", "_calls", "_dealer", "_high_bid", "_rules", "_to_act")

    def __init__(self, *, dealer: Seat | str = Seat.NORTH, rules: HouseRules | str = HOME) -> None:
        self._rules = as_rules(rules)
        self._dealer = as_value(Seat, dealer)
        self._calls: tuple[Call, ...] = ()
        self._bidder: Seat | None = None
        self._high_bid: Bid | None = None
        self._to_act = next_to_call(self._dealer, (), self._rules)

    @classmethod
    def start(cls, *, dealer: Seat | str = Seat.NORTH, rules: HouseRules | str = HOME) -> Auction:
        """The same as calling the class."""
        return cls(dealer=dealer, rules=rules)

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._rules

    @property
    def dealer(self) -> Seat:
        """Who dealt. The player on their left speaks first."""
        return self._dealer

    @property
    def calls(self) -> tuple[Move[Bid | Pass], ...]:
        """Each bid and pass so far, with its seat."""
        return tuple(
            map(refereed_move, itertools.cycle(CLOCKWISE_FROM[self._dealer.left]), self._calls)
        )

    @property
    def high_bid(self) -> Bid | None:
        """The best bid so far."""
        return self._high_bid

    @property
    def bidder(self) -> Seat | None:
        """Who made the best bid so far."""
        return self._bidder

    @property
    def is_over(self) -> bool:
        """Whether the bidding has ended."""
        return self._to_act is None

    @property
    def to_act(self) -> Seat | None:
        """Who speaks next, or None once it is over."""
        return self._to_act

    def legal_actions(self) -> tuple[Bid | Pass, ...]:
        """List what may be called now: the pass, then the bids from the lowest."""
        if self._to_act is None:
            return ()
        return legal_calls(self._high_bid, self._to_act is self._dealer, self._rules)

    def apply(self, action: Bid | Pass | str, *, by: By = REFEREE) -> Auction:
        """Return the auction after a call, or raise.

        ``by`` is the seat that asked. None is a spectator, who is refused. Leave it out to act
        as the referee, for whoever is to act.
        """
        check_action_type(action)
        check_turn(action, by, Phase.BIDDING, self._to_act, self._rules)
        if isinstance(action, str):
            action = call_in(action, self._rules, self.legal_actions())
        return self._after(self._judged(action))

    def why_not(self, action: Bid | Pass | str, *, by: By = REFEREE) -> BidWhistError | None:
        """Return the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def undo(self) -> Auction:
        """Take back the last call."""
        if not self._calls:
            raise nothing_to_undo("call")
        return _replay(self._rules, self._dealer, self._calls[:-1])

    def _judged(self, action: Action) -> Call:
        if action is not PASS and not isinstance(action, Bid):
            raise wrong_phase(action, Phase.BIDDING, self.legal_actions())
        check_call(action, self._high_bid, self._to_act is self._dealer, self._rules)
        return action

    def _after(self, call: Call) -> Auction:
        seat, after = self._to_act, object.__new__(Auction)
        assert seat is not None
        after._rules, after._dealer, after._calls = self._rules, self._dealer, self._calls + (call,)
        after._bidder, after._high_bid = (
            (self._bidder, self._high_bid) if call is PASS else (seat, call)
        )
        after._to_act = next_to_call(seat, after._calls, self._rules)
        return after

    def _key(self) -> tuple[object, ...]:
        return self._rules, self._dealer, self._calls

    def __repr__(self) -> str:
        return (
            f"<Auction dealt by {self._dealer}: {', '.join(map(str, self._calls)) or 'no calls'}>"
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, self._key()


def _replay(rules: HouseRules, dealer: Seat, calls: tuple[Call, ...]) -> Auction:
    return functools.reduce(Auction._after, calls, Auction(dealer=dealer, rules=rules))
