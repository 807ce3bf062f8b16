"""The subcommands and their flags."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from bidwhist import HouseRules, __version__
from bidwhist._basics.wording import listed, printable

from . import questions, replay, sheet
from .report import Report

_LONGEST_COMPLAINT = 200


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse repeats whatever was typed.
        more = "..." if len(message) > _LONGEST_COMPLAINT else ""
        super().error(printable(message[:_LONGEST_COMPLAINT]) + more)


def _play(arguments: argparse.Namespace) -> None:
    from .play import play  # Only this subcommand needs the coach and the solver.

    play(arguments)


def _add_house_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument(
        "--rules",
        metavar="PRESET_OR_FILE",
        help=f"{listed([*HouseRules.presets(), 'a TOML file'], 'or')} (default: home)",
    )
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEYWORD=VALUE",
        help="change one house rule, as in win_at=7; may be repeated",
    )
    group.add_argument(
        "--scoring", metavar="HOW", help="what a made bid scores: books-over-six or bid-number"
    )
    group.add_argument(
        "--no-two-set-rule", action="store_true", help="a second set does not lose the game"
    )


def build_parser() -> argparse.ArgumentParser:
    # No abbreviations: a flag added later could make one ambiguous, and break a script.
    parser = _Parser(
        prog="bidwhist",
        description="The rules of Bid Whist.",
        epilog="Exit codes: 0 done, or legal; 1 the bid is not allowed; 2 bad input.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"bidwhist {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], Report | None], summary: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        if name != "play":
            sub.add_argument("--json", action="store_true", help="print the answer as JSON")
        if name != "replay":
            _add_house_rules(sub)
        return sub

    score = command("score", questions.score, "Score a hand, and show the arithmetic.")
    score.add_argument("bid", nargs="+", metavar="BID", help="such as 3 no trump")
    score.add_argument("books", metavar="BOOKS", help="the bidders' books, out of 13")

    bid = command("bid", questions.bid, "Say whether a bid may be made.")
    bid.add_argument("bid", nargs="*", metavar="BID", help="such as 4 downtown")
    bid.add_argument("--over", nargs="+", default=[], metavar="BID", help="the best bid so far")
    bid.add_argument("--by-dealer", action="store_true", help="the dealer is bidding")

    command("rules", questions.rules, "Put a table's rules in plain words.")

    command("sheet", sheet.run, "Score a sheet with the columns team, bid and books.").add_argument(
        "file", metavar="FILE", help="a CSV or tab-separated file, or - for standard input"
    )
    command("replay", replay.run, "Tell a saved game, hand by hand.").add_argument(
        "file", metavar="FILE", help="a saved game, or - for standard input"
    )

    play = command("play", _play, "Learn by playing South, with three computer players.")
    play.add_argument("--seed", type=int, metavar="N", help="get the same deals every time")
    play.add_argument("--save", metavar="FILE", help="save after every move, and resume from it")
    return parser
