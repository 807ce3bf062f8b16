"""``bidwhist score``: one hand's points, with the arithmetic."""

import argparse

from bidwhist import score_hand
from bidwhist._rules.results import books_in

from .report import Report, add_json_flag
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
    bid, books = " ".join(arguments.bid), books_in(arguments.books)
    result = score_hand(bid, books, rules=rules_from(arguments), renege=arguments.renege)
    return Report([result.explain()], {**result.to_dict(), "explanation": result.explain()})
