"""The result of a hand, and the protocol for a table's own scoring."""

from __future__ import annotations

import re
from typing import Any, Literal, Protocol, SupportsIndex

import attrs

from .._basics.errors import BidWhistError, instance, whole_number
from .._basics.wording import counted, quote, signed
from .._values.bids import ALL_BOOKS, Bid
from .._values.text import as_value, look_up, spellings, unreadable, without_full_stop

Side = Literal["bidders", "defenders"]

_SIDES: dict[str, Side] = spellings(
    {"bidders": "bidders, bidder, the bidders", "defenders": "defenders, defender, the defenders"}
)
_BOOKS_FOR_A_RENEGE = 3

_TEXT = (
    r"(?P<bid>.+?), ?(?P<books>[0-9]+) ?books?"
    r"(, ?(?P<renege>bidders|defenders) reneged(, ?leaving (?P<left>[0-9]+)| and lose the game))?"
    r" ?: ?(?P<bidders>[-+]?[0-9]+) to (?P<defenders>[-+]?[0-9]+)"
)


def as_side(side: str | None) -> Side | None:
    if side is None:
        return None
    return look_up(
        instance(side, str, "renege"), _SIDES, "who reneged", "say bidders or defenders."
    )


def books_after_renege(books: int, offenders: Side) -> int:
    """Return the bidders' books after the offenders hand over three, or all that they have."""
    if offenders == "bidders":
        return max(books - _BOOKS_FOR_A_RENEGE, 0)
    return min(books + _BOOKS_FOR_A_RENEGE, ALL_BOOKS)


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
    """The bidders' books out of 13, after any penalty for a renege."""
    bidder_points: int = attrs.field(converter=_as_points)
    """What the bidders gain or, if negative, lose."""
    defender_points: int = attrs.field(converter=_as_points)
    """What the defenders gain."""
    _steps: tuple[str, ...] = attrs.field(default=(), eq=False)
    renege: Side | None = attrs.field(default=None, kw_only=True, converter=as_side)
    """``"bidders"`` or ``"defenders"`` if they reneged, or else None."""
    # The books as taken, where a renege has been paid for in books.
    _before_penalty: int | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self._before_penalty is not None:
            taken = as_books(self._before_penalty)
            left = books_after_renege(taken, self.renege) if self.renege else None
            if left != self.bidder_books:
                raise BidWhistError(f"That renege leaves the bidders {counted(left or 0, 'book')}.")
        elif self.renege and (self.bidder_points or self.defender_points):
            raise BidWhistError(
                "This is a renege that loses the game, which scores 0 to 0. To score any other, "
                "use score_hand."
            )

    @classmethod
    def parse(cls, text: str) -> HandResult:
        """Read ``3 No Trump, 10 books: +8 to 0``, with the bidders' points first.

        A renege follows the books: ``11 books, bidders reneged, leaving 8``, or
        ``11 books, bidders reneged and lose the game``.
        """
        if (found := re.fullmatch(_TEXT, without_full_stop(text))) is None:
            raise unreadable(text, "a result", "write it as in 3 No Trump, 10 books: +8 to 0.")
        bid, renege = found["bid"], as_side(found["renege"])
        points = int(found["bidders"]), int(found["defenders"])
        try:
            taken = as_books(int(found["books"]))
            if found["left"] is None:
                return cls(bid, taken, *points, renege=renege)
            return cls(bid, int(found["left"]), *points, renege=renege, before_penalty=taken)
        except BidWhistError as error:
            raise unreadable(text, "a result", str(error)) from None

    @property
    def books_taken(self) -> int:
        """The bidders' books as they were really taken, before any penalty for a renege."""
        return self.bidder_books if self._before_penalty is None else self._before_penalty

    @property
    def loses_game(self) -> bool:
        """Whether a renege lost the game. Then the hand scores nothing, and nobody is set."""
        return self.renege is not None and self._before_penalty is None

    @property
    def made(self) -> bool:
        """Whether the bidders have the books for their bid. If not, they are set."""
        return self.bidder_books >= self.bid.books_needed

    @property
    def defender_books(self) -> int:
        """The rest of the 13 books."""
        return ALL_BOOKS - self.bidder_books

    @property
    def is_boston(self) -> bool:
        """Whether either team has all 13 books, in a hand that counts."""
        return ALL_BOOKS in (self.bidder_books, self.defender_books) and not self.loses_game

    def explain(self) -> str:
        """Show the arithmetic in plain words, a line to each step."""
        verdict = "they made it" if self.made else "they are set"
        story = (
            f"{self.bid} needs {self.bid.books_needed} books. The bidders took {self.books_taken}"
        )
        if self.renege is None:
            story += f", so {verdict}."
        elif self.loses_game:
            story += (
                f".\nThe {self.renege} reneged, so they lose the game. The hand scores nothing."
            )
        else:
            handed_over = abs(self.books_taken - self.bidder_books)
            paid = (
                f"hand over {counted(handed_over, 'book')}"
                if handed_over
                else "have no book to give"
            )
            story += (
                f".\nThe {self.renege} reneged, and {paid}. "
                f"The bidders have {self.bidder_books}, so {verdict}."
            )
        points = f"Bidders {signed(self.bidder_points)}, defenders {signed(self.defender_points)}."
        return "\n".join([story, *self._steps, points])

    def to_dict(self) -> dict[str, Any]:
        """Return the result as JSON-ready data."""
        return {
            "bid": str(self.bid),
            "made": self.made,
            "bidder_books": self.bidder_books,
            "defender_books": self.defender_books,
            "bidder_points": self.bidder_points,
            "defender_points": self.defender_points,
            "is_boston": self.is_boston,
            "renege": self.renege,
            "books_taken": self.books_taken,
            "loses_game": self.loses_game,
        }

    def __str__(self) -> str:
        points = f"{signed(self.bidder_points)} to {signed(self.defender_points)}"
        books = counted(self.books_taken, "book")
        if self.renege is not None:
            cost = " and lose the game" if self.loses_game else f", leaving {self.bidder_books}"
            books += f", {self.renege} reneged{cost}"
        return f"{self.bid}, {books}: {points}"

    def __repr__(self) -> str:
        return f"HandResult.parse('{self}')"


class CustomScoring(Protocol):
    """A scoring rule that no keyword covers. Pass one to `HouseRules` as ``custom_scoring``."""

    @property
    def name(self) -> str:
        """What rules compare it by, and all that saved data holds of it."""
        ...

    def points(self, result: HandResult, /) -> tuple[SupportsIndex, SupportsIndex]:
        """Return the bidders' and defenders' points, shown the hand as the keywords scored it."""
        ...
