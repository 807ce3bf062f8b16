"""The result of a hand, and the protocol for a table's own scoring."""

from __future__ import annotations

import re
from typing import Any, Protocol, SupportsIndex

import attrs

from .._basics.arguments import whole_number
from .._basics.errors import BidWhistError
from .._basics.wording import counted, quote, signed
from .._values.bids import ALL_BOOKS, Bid
from .._values.text import as_value, unreadable, without_full_stop


def as_books(books: SupportsIndex) -> int:
    number = whole_number(books, "The count of books")
    if not 0 <= number <= ALL_BOOKS:
        raise BidWhistError(f"A team takes from 0 to {ALL_BOOKS} books, not {quote(number)}.")
    return number


def _as_bid(bid: Bid | str) -> Bid:
    return as_value(Bid, bid)


def _as_points(points: SupportsIndex) -> int:
    return whole_number(points, "A hand's points")


@attrs.frozen(repr=False)
class HandResult:
    """What one hand scored. `score_hand` makes one.

    >>> result = HandResult.parse("2 Downtown, 6 books: -2 to +1")
    >>> result.made, result.defender_books, result.defender_points
    (False, 7, 1)
    """

    bid: Bid = attrs.field(converter=_as_bid)
    """The bid that was scored."""
    bidder_books: int = attrs.field(converter=as_books)
    """The bidders' books, out of 13."""
    bidder_points: int = attrs.field(converter=_as_points)
    """What the bidders gain or, if negative, lose."""
    defender_points: int = attrs.field(converter=_as_points)
    """What the defenders gain."""
    _steps: tuple[str, ...] = attrs.field(default=(), eq=False)

    @classmethod
    def parse(cls, text: str) -> HandResult:
        """Read ``3 No Trump, 10 books: +8 to 0``, with the bidders' points first."""
        pattern = r"(.+), ?([0-9]+) ?books? ?: ?([-+]?[0-9]+) to ([-+]?[0-9]+)"
        if (found := re.fullmatch(pattern, without_full_stop(text))) is None:
            raise unreadable(text, "a result", "write it as in 3 No Trump, 10 books: +8 to 0.")
        try:
            return cls(found[1], int(found[2]), int(found[3]), int(found[4]))
        except BidWhistError as error:
            raise unreadable(text, "a result", str(error)) from None

    @property
    def made(self) -> bool:
        """Whether the bidders made their bid. If not, they were set."""
        return self.bidder_books >= self.bid.books_needed

    @property
    def defender_books(self) -> int:
        """The rest of the 13 books."""
        return ALL_BOOKS - self.bidder_books

    @property
    def is_boston(self) -> bool:
        """Whether either team took all 13 books."""
        return ALL_BOOKS in (self.bidder_books, self.defender_books)

    def explain(self) -> str:
        """Show the arithmetic in plain words, a line to each step."""
        verdict = "they made it" if self.made else "they are set"
        needed = f"{self.bid} needs {self.bid.books_needed} books."
        return "\n".join(
            [
                f"{needed} The bidders took {self.bidder_books}, so {verdict}.",
                *self._steps,
                f"Bidders {signed(self.bidder_points)}, defenders {signed(self.defender_points)}.",
            ]
        )

    def to_dict(self) -> dict[str, Any]:
        """Give the result as data fit for JSON."""
        return {
            "bid": str(self.bid),
            "made": self.made,
            "bidder_books": self.bidder_books,
            "defender_books": self.defender_books,
            "bidder_points": self.bidder_points,
            "defender_points": self.defender_points,
            "is_boston": self.is_boston,
        }

    def __str__(self) -> str:
        points = f"{signed(self.bidder_points)} to {signed(self.defender_points)}"
        return f"{self.bid}, {counted(self.bidder_books, 'book')}: {points}"

    def __repr__(self) -> str:
        return f"HandResult.parse('{self}')"


class CustomScoring(Protocol):
    """A scoring rule that no keyword covers. Pass one to `HouseRules` as ``custom_scoring``."""

    @property
    def name(self) -> str:
        """What rules compare it by, and all that saved data holds of it."""
        ...

    def points(self, result: HandResult, /) -> tuple[SupportsIndex, SupportsIndex]:
        """Give the bidders' and defenders' points, shown the hand as the keywords scored it."""
        ...
