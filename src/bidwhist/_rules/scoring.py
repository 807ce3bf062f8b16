"""What a hand scores."""

import functools
from collections.abc import Iterator
from typing import SupportsIndex

import attrs

from .._basics.errors import BidWhistError
from .._basics.wording import counted, quote
from .._values.bids import ALL_BOOKS, FREE_BOOKS, Bid
from .._values.contracts import Contract
from .._values.kinds import BidKind
from .bidding import validate_bid
from .dealing import bidders_start_with_a_book
from .declaring import check_can_occur
from .errors import RulesError
from .house_rules import HOME, HouseRules, as_rules
from .notation import read_bid_or_contract
from .results import CustomScoring, HandResult, Side, as_books, as_side, books_after_renege


def score_hand(
    bid: Bid | Contract | str,
    books: SupportsIndex,
    *,
    rules: HouseRules | str = HOME,
    renege: str | None = None,
) -> HandResult:
    """Score a hand from its bid or contract and the bidders' books, the kitty's included.

    If the ``"bidders"`` or the ``"defenders"`` reneged, name them as ``renege``, and give the books
    as they were really taken.

    >>> print(score_hand("3 No Trump", books=10).explain())
    3 No Trump needs 9 books. The bidders took 10, so they made it.
    The bidders score every book over six: 10 - 6 = 4.
    No Trump doubles the bidders' points: 4 x 2 = 8.
    Bidders +8, defenders 0.
    """
    rules = as_rules(rules)
    if not isinstance(bid, Bid):
        bid = _bid_played(bid, rules)
    result = _by_the_keywords(bid, as_books(books), as_side(renege), rules)
    if rules.custom_scoring is None or result.loses_game:
        return result
    return _by_custom(result, rules.custom_scoring)


def _bid_played(played: Contract | str, rules: HouseRules) -> Bid:
    """Take a bid or a whole contract, provided that this table could have played it."""
    value = read_bid_or_contract(played, rules) if isinstance(played, str) else played
    if isinstance(value, Contract):
        check_can_occur(value, rules)
        return value.bid
    return validate_bid(value, rules=rules)


def boston_counts(result: HandResult, rules: HouseRules) -> bool:
    """Say whether the hand is a Boston that earns whatever this table gives for one."""
    if rules.boston_must_be_bid:
        return result.is_boston and result.made and result.bid.books_needed == ALL_BOOKS
    return result.is_boston


class _Tally:
    """Each side's points so far, with the steps that led to them."""

    def __init__(self) -> None:
        self.points = {"bidders": 0, "defenders": 0}
        self.steps: list[str] = []

    def add(self, side: str, points: int, step: str) -> None:
        before = self.points[side]
        self.points[side] += points
        in_all = (
            f" That makes {before} + {points} = {self.points[side]}." if before and points else ""
        )
        self.steps.append(f"The {side} {step}.{in_all}")

    def multiply(self, side: str, factor: int, cause: str) -> None:
        before = self.points[side]
        self.points[side] *= factor
        if self.points[side] != before:
            verb = "doubles" if factor == 2 else "multiplies"
            sum_shown = f"{before} x {factor} = {self.points[side]}"
            self.steps.append(f"{cause} {verb} the {side}' points: {sum_shown}.")


# Safe to cache although rules compare custom scoring by name, because it plays no part here.
@functools.lru_cache(maxsize=4096)
def _by_the_keywords(bid: Bid, books: int, renege: Side | None, rules: HouseRules) -> HandResult:
    validate_bid(bid, rules=rules)
    if not books and bidders_start_with_a_book(rules):
        raise BidWhistError(
            "The bidders cannot end with 0 books at this table, because the kitty's book is "
            "theirs. Count it with the rest."
        )
    if renege is None:
        hand = HandResult(bid, books, 0, 0)
    elif rules.renege_penalty == "loses-game":
        return HandResult(bid, books, 0, 0, renege=renege)
    else:
        left = books_after_renege(books, renege)
        hand = HandResult(bid, left, 0, 0, renege=renege, before_penalty=books)
    tally = _Tally()
    boston = ("bidders" if hand.made else "defenders") if boston_counts(hand, rules) else None
    for side, points, step in _usual_points(hand, rules):
        if side != boston or rules.boston_points is None:
            tally.add(side, points, step)
    if boston and rules.boston_points is not None:
        tally.add(boston, rules.boston_points, f"score a flat {rules.boston_points} for a Boston")
    if bid.kind is BidKind.NO_TRUMP:
        for side in tally.points:
            tally.multiply(side, rules.no_trump_multiplier, "No Trump")
    if boston:
        tally.multiply(boston, rules.boston_multiplier, "A Boston")
    elif hand.is_boston:
        tally.steps.append("At this table a Boston counts only for bidders who bid 7.")
    points_and_steps = tally.points["bidders"], tally.points["defenders"], tuple(tally.steps)
    return HandResult(
        bid,
        hand.bidder_books,
        *points_and_steps,
        renege=renege,
        before_penalty=hand._before_penalty,
    )


def _usual_points(hand: HandResult, rules: HouseRules) -> Iterator[tuple[str, int, str]]:
    """Return each side's points before any multiplying, with the words for them."""
    number, extra = hand.bid.number, hand.bidder_books - hand.bid.books_needed
    points, words, working = number, "the number bid", ""
    if (rules.scoring if hand.made else rules.set_amount) == "bid-plus-half":
        books = counted(extra, "extra book") if hand.made else f"{counted(-extra, 'book')} short"
        points += abs(extra) // 2
        words += f", plus half of {books}{' rounded down' if extra % 2 else ''}"
        working = f"{number} + {points - number}"
    if not hand.made and hand.bid.books_needed == ALL_BOOKS and rules.failed_seven_multiplier > 1:
        words += f", times {rules.failed_seven_multiplier} for a failed 7"
        working = f"{f'({working})' if working else number} x {rules.failed_seven_multiplier}"
        points *= rules.failed_seven_multiplier
    gain = f"{working} = {points}" if working else points
    if hand.made and rules.scoring == "books-over-six":
        yield "bidders", *_books_over_six(hand.bidder_books)
    elif hand.made:
        yield "bidders", points, f"score {words}: {gain}"
    elif rules.set_scoring == "bidders-lose":
        loss = f"-({working}) = {-points}" if working else -points
        yield "bidders", -points, f"lose {words}: {loss}"
    else:
        yield "defenders", points, f"gain {words}: {gain}"
    if hand.defender_books > FREE_BOOKS:
        if rules.defenders_score:
            yield "defenders", *_books_over_six(hand.defender_books)
        else:
            yield "defenders", 0, "score nothing for their books at this table"


def _books_over_six(books: int) -> tuple[int, str]:
    over = books - FREE_BOOKS
    return over, f"score every book over six: {books} - {FREE_BOOKS} = {over}"


def _by_custom(result: HandResult, scorer: CustomScoring) -> HandResult:
    points = scorer.points(result)
    name = quote(scorer.name)
    steps = (*result._steps, f"The table's own scoring, {name}, has the last word.")
    if not isinstance(points, tuple | list) or len(points) != 2:
        fault = f"It returned {quote(points)}."
    else:
        try:
            return attrs.evolve(
                result, bidder_points=points[0], defender_points=points[1], steps=steps
            )
        except (TypeError, BidWhistError) as error:
            fault = str(error)
    raise RulesError(
        f"The custom scoring {name} must return two whole numbers, the bidders' points and the "
        f"defenders'. {fault}",
        ("custom_scoring",),
    )
