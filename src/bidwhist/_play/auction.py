"""One round of bidding."""

from __future__ import annotations

from .._basics.errors import BidWhistError
from .._basics.keyed import Keyed
from .._rules.bidding import check_call, legal_calls
from .._rules.errors import nothing_to_undo
from .._rules.house_rules import HOME, HouseRules, check_rules
from .._values.bids import PASS, Bid, Call, Pass
from .._values.moves import Action, Move, check_action_type, refereed_move
from .._values.seats import CLOCKWISE_FROM, LEFT_OF, SEATS, Seat
from .._values.text import as_value
from .reading import call_in
from .turns import Phase, check_turn, refusal_of, wrong_phase


class Auction(Keyed):
    """The bidding alone, for a table that has its own cards. Begin with `start`.

    >>> auction = Auction.start(dealer="North").apply("3 Uptown")
    >>> auction.why_not("3 Downtown").reason
    Reason.BID_TOO_LOW
    >>> auction.apply("3 No Trump").bidder
    Seat.SOUTH
    """

    __slots__ = ("_bidder", "_calls", "_dealer", "_high_bid", "_rules", "_to_act")

    def __init__(self, rules: HouseRules, dealer: Seat, calls: tuple[Bid | Pass, ...]) -> None:
        self._rules = rules
        self._dealer = dealer
        self._calls = calls
        self._bidder: Seat | None = None
        self._high_bid: Bid | None = None
        seat = dealer
        for call in calls:
            seat = LEFT_OF[seat]
            if call is not PASS:
                self._bidder, self._high_bid = seat, call
        self._to_act = LEFT_OF[seat] if len(calls) < len(SEATS) else None

    @classmethod
    def start(cls, *, dealer: Seat | str = Seat.NORTH, rules: HouseRules = HOME) -> Auction:
        """Open the bidding, on the dealer's left."""
        check_rules(rules)
        return cls(rules, as_value(Seat, dealer), ())

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._rules

    @property
    def dealer(self) -> Seat:
        """Who dealt, and so speaks last."""
        return self._dealer

    @property
    def calls(self) -> tuple[Move[Bid | Pass], ...]:
        """Each bid and pass so far, with its seat."""
        return tuple(map(refereed_move, CLOCKWISE_FROM[LEFT_OF[self._dealer]], self._calls))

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
        """Whether all four have spoken."""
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

    def apply(self, action: Bid | Pass | str, *, by: Seat | str | None = None) -> Auction:
        """Give the auction after a call, or raise.

        ``by`` is the seat that asked. None skips the check of the turn, so a server must never
        pass on a spectator's request, whose seat is None.
        """
        check_action_type(action)
        check_turn(action, by, Phase.BIDDING, self._to_act, self._rules)
        if isinstance(action, str):
            action = call_in(action, self._rules, self.legal_actions())
        return self._after(self._judged(action))

    def why_not(
        self, action: Bid | Pass | str, *, by: Seat | str | None = None
    ) -> BidWhistError | None:
        """Give the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def undo(self) -> Auction:
        """Take back the last call."""
        if not self._calls:
            raise nothing_to_undo("call")
        return Auction(self._rules, self._dealer, self._calls[:-1])

    def _judged(self, action: Action) -> Call:
        if action is not PASS and not isinstance(action, Bid):
            raise wrong_phase(action, Phase.BIDDING, self.legal_actions())
        check_call(action, self._high_bid, self._to_act is self._dealer, self._rules)
        return action

    def _after(self, call: Call) -> Auction:
        return Auction(self._rules, self._dealer, (*self._calls, call))

    def _key(self) -> tuple[object, ...]:
        return self._rules, self._dealer, self._calls

    def __repr__(self) -> str:
        return (
            f"<Auction dealt by {self._dealer}: {', '.join(map(str, self._calls)) or 'no calls'}>"
        )

    def __reduce__(self) -> tuple[object, ...]:
        return Auction, self._key()
