"""``bidwhist score``: one hand's points, with the arithmetic."""

import argparse

from bidwhist import BidWhistError, score_hand
from bidwhist._basics.typed import whole_number_in
from bidwhist._basics.wording import quote

from .output import Report, add_json_flag
from .table_rules import add_rules_flags, rules_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bid", nargs="+", metavar="BID", help="such as 3 no trump")
    parser.add_argument("books", metavar="BOOKS", help="the bidders' books, out of 13")
    parser.add_argument(
        "--renege",
        metavar="WHO",
        help="bidders or defenders, if they reneged; BOOKS is then the books really taken",
    )
    add_json_flag(parser)
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    bid, books = " ".join(arguments.bid), whole_number_in(arguments.books)
    if books is None:
        raise BidWhistError(f"The books must be a whole number, not {quote(arguments.books)}.")
    result = score_hand(bid, books, rules=rules_from(arguments), renege=arguments.renege)
    return Report([result.explain()], {**result.to_dict(), "explanation": result.explain()})
