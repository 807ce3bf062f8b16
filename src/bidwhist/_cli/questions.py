"""The one-line questions: ``score``, ``bid`` and ``rules``."""

import argparse
from contextlib import suppress

from bidwhist import Bid, BidWhistError, IllegalAction, NotationError, score_hand, validate_bid

from .reading import read_books
from .report import NOT_ALLOWED, Report
from .table_rules import rules_from


def score(arguments: argparse.Namespace) -> Report:
    books = read_books(arguments.books)
    result = score_hand(" ".join(arguments.bid), books, rules=rules_from(arguments))
    return Report(result.explain(), {**result.to_dict(), "explanation": result.explain()})


def _bid_and_over(words: list[str], over: list[str]) -> tuple[Bid, Bid | None]:
    if words:
        return Bid.parse(" ".join(words)), Bid.parse(" ".join(over)) if over else None
    # When --over comes first, it takes the bid's words along with its own.
    for cut in range(1, len(over)):
        with suppress(NotationError):
            return Bid.parse(" ".join(over[cut:])), Bid.parse(" ".join(over[:cut]))
    raise BidWhistError("Name the bid to check, as in: bidwhist bid 4 downtown --over 3 uptown")


def bid(arguments: argparse.Namespace) -> Report:
    called, over = _bid_and_over(arguments.bid, arguments.over)
    data = {"bid": str(called), "over": over and str(over)}
    try:
        validate_bid(called, over=over, by_dealer=arguments.by_dealer, rules=rules_from(arguments))
    except IllegalAction as refusal:
        verdict = {
            "legal": False,
            "reason": refusal.reason.value,
            "allowed": [str(each) for each in refusal.allowed],
            "explanation": str(refusal),
        }
        return Report(str(refusal), data | verdict, NOT_ALLOWED)
    text = f"{called} may be bid over {over}." if over else f"{called} may be bid."
    return Report(text, {**data, "legal": True, "reason": None, "explanation": text})


def rules(arguments: argparse.Namespace) -> Report:
    table = rules_from(arguments)
    return Report(table.describe(), table.to_dict())
