"""What a hand scores."""

import functools
from typing import SupportsIndex

import attrs

from .._basics.errors import BidWhistError
from .._basics.wording import quote
from .._values.bids import ALL_BOOKS, FREE_BOOKS, Bid
from .._values.contracts import Contract
from .._values.kinds import BidKind
from .bidding import validate_bid
from .dealing import bidders_start_with_a_book
from .declaring import check_can_occur
from .errors import RulesError
from .house_rules import HOME, HouseRules, check_rules
from .notation import read_bid_or_contract
from .results import CustomScoring, HandResult, as_books


def score_hand(
    bid: Bid | Contract | str, books: SupportsIndex, *, rules: HouseRules = HOME
) -> HandResult:
    """Score a hand from its bid or contract and the bidders' books, the kitty's included.

    >>> print(score_hand("3 No Trump", books=10).explain())
    3 No Trump needs 9 books. The bidders took 10, so they made it.
    The bidders score every book over six: 10 - 6 = 4.
    No Trump doubles the bidders' points: 4 x 2 = 8.
    Bidders +8, defenders 0.
    """
    check_rules(rules)
    if not isinstance(bid, Bid):
        bid = _bid_played(bid, rules)
    result = _by_the_keywords(bid, as_books(books), rules)
    return result if rules.custom_scoring is None else _by_custom(result, rules.custom_scoring)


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
        return result.made and result.bid.books_needed == ALL_BOOKS
    return result.is_boston


class _Tally:
    """Each side's points so far, with the steps that led to them."""

    def __init__(self) -> None:
        self.points = {"bidders": 0, "defenders": 0}
        self.steps: list[str] = []

    def add(self, side: str, points: int, step: str) -> None:
        before = self.points[side]
        self.points[side] += points
        in_all = f" That makes {before} + {points} = {self.points[side]}." if before else ""
        self.steps.append(f"The {side} {step}.{in_all}")

    def add_books_over_six(self, side: str, books: int) -> None:
        over = books - FREE_BOOKS
        self.add(side, over, f"score every book over six: {books} - {FREE_BOOKS} = {over}")

    def multiply(self, side: str, factor: int, cause: str) -> None:
        before = self.points[side]
        self.points[side] *= factor
        if self.points[side] != before:
            verb = "doubles" if factor == 2 else "multiplies"
            sum_shown = f"{before} x {factor} = {self.points[side]}"
            self.steps.append(f"{cause} {verb} the {side}' points: {sum_shown}.")


# Safe to cache although rules compare custom scoring by name, because it plays no part here.
@functools.lru_cache(maxsize=4096)
def _by_the_keywords(bid: Bid, books: int, rules: HouseRules) -> HandResult:
    validate_bid(bid, rules=rules)
    if not books and bidders_start_with_a_book(rules):
        raise BidWhistError(
            "The bidders cannot end with 0 books at this table, because the kitty's book is "
            "theirs. Count it with the rest."
        )
    hand, tally = HandResult(bid, books, 0, 0), _Tally()
    if hand.made and rules.scoring == "books-over-six":
        tally.add_books_over_six("bidders", books)
    elif hand.made:
        tally.add("bidders", bid.number, f"score the number bid: {bid.number}")
    elif rules.set_scoring == "bidders-lose":
        tally.add("bidders", -bid.number, f"lose the number bid: -{bid.number}")
    else:
        tally.add("defenders", bid.number, f"gain the number bid: {bid.number}")
    if hand.defender_books > FREE_BOOKS:
        if rules.defenders_score:
            tally.add_books_over_six("defenders", hand.defender_books)
        else:
            tally.steps.append("At this table the defenders score nothing for their books.")
    if bid.kind is BidKind.NO_TRUMP:
        for side in tally.points:
            tally.multiply(side, rules.no_trump_multiplier, "No Trump")
    if boston_counts(hand, rules):
        tally.multiply("bidders" if hand.made else "defenders", rules.boston_multiplier, "A Boston")
    elif hand.is_boston:
        tally.steps.append("At this table a Boston counts only for bidders who bid 7.")
    return HandResult(
        bid, books, tally.points["bidders"], tally.points["defenders"], tuple(tally.steps)
    )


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
