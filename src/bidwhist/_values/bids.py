"""The calls of an auction: bids, and the pass."""

from __future__ import annotations

from typing import Final, SupportsIndex, overload

import attrs

from .._basics.errors import BidWhistError, whole_number
from .._basics.wording import listed
from .kinds import KIND_OF, BidKind
from .terms import BID_NUMBERS, Terms, read_terms
from .text import Named, as_value, spellings, unreadable, words_of

FREE_BOOKS = 6  # Bids and points count from the seventh book.
ALL_BOOKS = 13


class Pass(Named):
    """The type of `PASS`, which is its only value."""

    PASS = "pass"

    @classmethod
    def parse(cls, text: str) -> Pass:
        """Read ``Pass``, ``P`` or ``I pass``."""
        if not is_pass(text):
            raise unreadable(text, "a pass", "say Pass.")
        return PASS

    def __repr__(self) -> str:
        return "PASS"


PASS: Final = Pass.PASS

_PASS_NAMES = spellings({PASS: "pass, p, i pass, i ' ll pass, i will pass, no bid"})


@attrs.frozen(init=False, repr=False, eq=False)
class Bid:
    """A promise to take six books and ``number`` more. `outbids` says which bid is better.

    >>> bid = Bid("three no")
    >>> str(bid), bid.books_needed, bid == Bid(3, BidKind.NO_TRUMP)
    ('3 No Trump', 9, True)
    """

    number: int
    """From 1 to 7."""
    kind: BidKind
    """Uptown, Downtown or No Trump."""

    @overload
    def __init__(self, number: SupportsIndex, kind: BidKind | str) -> None: ...
    @overload
    def __init__(self, number: str, /) -> None: ...
    def __init__(self, number: SupportsIndex | str, kind: BidKind | str | None = None) -> None:
        if isinstance(number, str) and kind is None:
            number, kind = (named := Bid.parse(number)).number, named.kind
        if (whole := whole_number(number, "A bid's number")) not in BID_NUMBERS:  # type: ignore[arg-type]
            raise BidWhistError(f"A bid is from 1 to 7, not {whole}.")
        if kind is None:
            raise BidWhistError(f"A bid needs a kind too, as in Bid({whole}, 'Uptown').")
        object.__setattr__(self, "number", whole)
        object.__setattr__(self, "kind", as_value(BidKind, kind))

    @classmethod
    def parse(cls, text: str) -> Bid:
        """Read ``3 Uptown``, ``4 low`` or ``5NT``."""
        if is_pass(text):
            raise unreadable(text, "a bid", "a pass is not a bid. Name one such as 3 Uptown.")
        terms = read_terms(text, "a bid")
        bid = bid_stated(terms, text, "a bid")
        if says_more_than_a_bid(terms):
            later = (
                "trump" if terms.trump else "the direction" if terms.aces_good is None else "aces"
            )
            raise unreadable(
                text, "a bid", f"a bid stops at {bid}. Name {later} after the auction."
            )
        return bid

    @property
    def books_needed(self) -> int:
        """The books that make this bid, out of 13."""
        return FREE_BOOKS + self.number

    def __str__(self) -> str:
        return f"{self.number} {self.kind}"

    def __repr__(self) -> str:
        return f"Bid.parse('{self}')"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Bid):
            return NotImplemented
        return self.number == other.number and self.kind is other.kind

    def __hash__(self) -> int:
        return hash(self.kind) + self.number


BIDS = tuple(Bid(number, kind) for number in BID_NUMBERS for kind in BidKind)

Call = Bid | Pass


def is_pass(text: str) -> bool:
    return " ".join(words_of(text)).removesuffix(" please") in _PASS_NAMES


def read_call(text: str) -> Call:
    return PASS if is_pass(text) else Bid.parse(text)


def says_more_than_a_bid(terms: Terms) -> bool:
    has_both = terms.no_trump and terms.direction
    return bool(has_both or terms.trump) or terms.aces_good is not None


def bid_stated(terms: Terms, text: str, what: str) -> Bid:
    if terms.number is None:
        raise unreadable(text, what, "start with a number from 1 to 7, as in 3 Uptown.")
    if terms.no_trump:
        return Bid(terms.number, BidKind.NO_TRUMP)
    if terms.direction is None:
        fault = "a suit but no direction" if terms.trump else "no kind"
        bids = listed((Bid(terms.number, kind) for kind in BidKind), "or")
        raise unreadable(text, what, f"it names {fault}. Do you mean {bids}?")
    return Bid(terms.number, KIND_OF[terms.direction])
