"""The contract: a winning bid, with the trump or direction that its winner names."""

from __future__ import annotations

import attrs

from .._basics.errors import BidWhistError, instance
from .._basics.wording import quote
from .bids import Bid, bid_stated, is_pass
from .cards import Card, Suit
from .kinds import DIRECTION_OF, BidKind, Direction
from .terms import Terms, contradiction_in, read_terms
from .text import as_value, unreadable


@attrs.frozen(init=False, repr=False)
class Contract:
    """What a hand is played in.

    >>> Contract("4 low in hearts") == Contract("4 Downtown", trump="Hearts")
    True
    >>> print(Contract("3 No Trump", direction="Downtown", aces_good=False))
    3 No Trump Downtown, aces bad
    """

    bid: Bid
    """The bid that is scored."""
    trump: Suit | None
    """The trump suit, or None in No Trump."""
    direction: Direction
    """Whether high or low cards win. It comes from the bid, except in No Trump."""
    aces_good: bool
    """False when aces are the worst cards, which can be so only Downtown."""

    def __init__(
        self,
        bid: Bid | str,
        *,
        trump: Suit | str | None = None,
        direction: Direction | str | None = None,
        aces_good: bool | None = None,
    ) -> None:
        trump = None if trump is None else as_value(Suit, trump)
        direction = None if direction is None else as_value(Direction, direction)
        if aces_good is not None:
            instance(aces_good, bool, "aces_good")
        if isinstance(bid, str) and not is_pass(bid):
            said = read_terms(bid, "a contract")
            pairs = (
                (said.trump, trump),
                (said.direction, direction),
                (said.aces_good, aces_good),
            )
            if any(None not in pair and pair[0] != pair[1] for pair in pairs):
                raise BidWhistError(f"{quote(bid)} disagrees with the other arguments.")
            trump, direction = trump or said.trump, direction or said.direction
            aces_good = said.aces_good if aces_good is None else aces_good
            bid = bid_stated(said._replace(direction=direction), bid, "a contract")
        bid, aces_good = as_value(Bid, bid), aces_good is not False
        direction, no_trump = direction or DIRECTION_OF.get(bid.kind), bid.kind is BidKind.NO_TRUMP
        if clash := contradiction_in(Terms(bid.number, no_trump, direction, trump, aces_good)):
            raise BidWhistError(clash)
        if direction is None:
            raise BidWhistError(f"{bid} needs a direction: {bid} Uptown or {bid} Downtown.")
        if not no_trump and trump is None:
            raise BidWhistError(f"{bid} needs a trump suit, as in {bid} in Spades.")
        if direction is not DIRECTION_OF.get(bid.kind, direction):
            raise BidWhistError(f"{bid} cannot be played {direction}.")
        object.__setattr__(self, "bid", bid)
        object.__setattr__(self, "trump", trump)
        object.__setattr__(self, "direction", direction)
        object.__setattr__(self, "aces_good", aces_good)

    @classmethod
    def parse(cls, text: str) -> Contract:
        """Read ``4 Downtown in Hearts``, ``4♥↓`` or ``6NT high``. Unsaid aces are good."""
        return contract_stated(read_terms(text, "a contract"), text)

    def suit_of(self, card: Card | str) -> Suit | None:
        """Return the suit that a card plays as. A joker is a trump, so in No Trump it has none."""
        return as_value(Card, card).suit or self.trump

    def __str__(self) -> str:
        named = f" in {self.trump}" if self.trump else f" {self.direction}"
        return f"{self.bid}{named}" + ("" if self.aces_good else ", aces bad")

    def __repr__(self) -> str:
        return f"Contract.parse('{self}')"


def contract_stated(terms: Terms, text: str) -> Contract:
    bid = bid_stated(terms, text, "a contract")
    aces_good = terms.aces_good is not False
    try:
        return Contract(bid, trump=terms.trump, direction=terms.direction, aces_good=aces_good)
    except BidWhistError as error:
        raise unreadable(text, "a contract", str(error)) from None


def fits(contract: Contract, terms: Terms) -> bool:
    """Say whether a contract agrees with every term that was stated."""
    actual = Terms(
        contract.bid.number,
        contract.trump is None,
        contract.direction,
        contract.trump,
        contract.aces_good,
    )
    return all(said in (None, term) for said, term in zip(terms, actual, strict=True))
