"""``bidwhist bid``: whether a bid may be made."""

import argparse

from bidwhist import (
    Bid,
    BidWhistError,
    HouseRules,
    IllegalAction,
    NotationError,
    legal_bids,
    validate_bid,
)

from .output import DONE, NOT_ALLOWED, Report, add_json_flag
from .table_rules import add_rules_flags, rules_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bid", nargs="*", metavar="BID", help="such as 4 downtown")
    parser.add_argument("--over", nargs="+", default=[], metavar="BID", help="the best bid so far")
    parser.add_argument("--by-dealer", action="store_true", help="the dealer is bidding")
    add_json_flag(parser)
    add_rules_flags(parser)


def _bid_and_over(words: list[str], over: list[str], table: HouseRules) -> tuple[Bid, Bid | None]:
    if not words:
        # When --over comes first, it takes the bid's words too. Its own are the most that read.
        cuts = [cut for cut in range(1, len(over)) if _is_bid(over[:cut], table)]
        if not cuts or _is_bid(over, table):
            raise BidWhistError("Name the bid to check, as in: bidwhist bid 4 low --over 3 high")
        words, over = over[cuts[-1] :], over[: cuts[-1]]
    return _read(words, table), _read(over, table) if over else None


def _read(words: list[str], table: HouseRules) -> Bid:
    """Read a bid as this table says them, whether or not it allows this one."""
    return validate_bid(" ".join(words), rules=HouseRules(bare_bids=table.bare_bids))


def _is_bid(words: list[str], table: HouseRules) -> bool:
    try:
        _read(words, table)
    except NotationError:
        return False
    return True


def run(arguments: argparse.Namespace) -> Report:
    table, reason = rules_from(arguments), None
    called, over = _bid_and_over(arguments.bid, arguments.over, table)
    text = f"{called} may be bid over {over}." if over else f"{called} may be bid."
    try:
        validate_bid(called, over=over, by_dealer=arguments.by_dealer, rules=table)
    except IllegalAction as refusal:
        text, reason = str(refusal), refusal.reason.value
    allowed = legal_bids(over=over, by_dealer=arguments.by_dealer, rules=table)
    data = {
        "bid": str(called),
        "over": over and str(over),
        "legal": reason is None,
        "reason": reason,
        "allowed": [str(each) for each in allowed],
        "explanation": text,
    }
    is_odd = over is not None and over not in legal_bids(rules=table)
    warnings = [f"Nobody could have bid {over} at this table."] if is_odd else []
    return Report([text], data, NOT_ALLOWED if reason else DONE, warnings)
