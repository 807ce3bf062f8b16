"""``bidwhist tournament FILE ...``: a director's whole day, kept in one file."""

import argparse
from collections.abc import Callable

from bidwhist._basics.typed import whole_number_in
from bidwhist._basics.wording import quote

from ..output import Report, add_json_flag
from ..sheet import add_books_flag
from ..table_rules import add_rules_flags
from . import verbs


def _number(text: str) -> int:
    if (number := whole_number_in(text)) is None:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number")
    return number


def _add_settings(parser: argparse.ArgumentParser, *, is_playoff: bool) -> None:
    parser.add_argument(
        "--movement",
        required=not is_playoff,
        default="knockout",
        metavar="HOW",
        help="round-robin, stay-and-move, winners-meet, knockout or by-hand",
    )
    parser.add_argument(
        "--rounds", type=_number, metavar="N", help="how many; winners-meet must be told"
    )
    parser.add_argument(
        "--rank-by",
        metavar="A,B",
        help="any of wins, points, hands-won, bostons, head-to-head and seed, in order "
        + ("(default: as before)" if is_playoff else "(default: wins,points)"),
    )
    parser.add_argument(
        "--bye-is-win", action=argparse.BooleanOptionalAction, help="whether a bye counts as a win"
    )
    parser.add_argument("--best-of", type=_number, metavar="N", help="a knockout's games, as in 3")
    parser.add_argument("--third-place", action="store_true", help="a knockout plays for third too")
    parser.add_argument("--title", metavar="TEXT", help="what the pages call this event")
    add_rules_flags(parser)


def _add_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("round", type=_number, metavar="ROUND")
    parser.add_argument(
        "team", nargs="+", metavar="WINNER", help="with --sheet or --clear, either team"
    )
    parser.add_argument("--over", nargs="+", metavar="LOSER", help="who they played")
    parser.add_argument("--game", type=_number, metavar="N", help="one game of a series")
    for flag in ("--points", "--hands-won", "--bostons"):
        parser.add_argument(
            flag, nargs=2, type=_number, metavar=("W", "L"), help="the winner's, then the loser's"
        )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--sheet", metavar="SHEET", help="take it all from the game's score sheet")
    instead.add_argument("--clear", action="store_true", help="take this table's result back")
    parser.add_argument("--ns", "--we", metavar="TEAM", help="the sheet's North-South, or We")
    add_books_flag(parser)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where the tournament is kept, as in day.json")
    actions = parser.add_subparsers(title="what to do", metavar="VERB", required=True)

    def verb(
        name: str, work: Callable[[argparse.Namespace], Report], summary: str
    ) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        action.set_defaults(work=work)
        add_json_flag(action)
        return action

    new = verb("new", verbs.new, "Start a tournament from a list of names.")
    new.add_argument(
        "names", metavar="NAMES", help="a file with a team to a line, or - for standard input"
    )
    _add_settings(new, is_playoff=False)

    seats = verb("seats", verbs.seats, "Show a round's seating, by table and by team.")
    seats.add_argument(
        "round", nargs="?", type=_number, metavar="ROUND", help="default: the one being played"
    )

    _add_report(verb("report", verbs.report, "Enter or correct one table's result."))

    verb("add", verbs.add, "Add a late team.").add_argument("team", nargs="+", metavar="TEAM")

    rename = verb("rename", verbs.rename, "Change a team's name.")
    rename.add_argument("team", metavar="TEAM")
    rename.add_argument("name", metavar="NAME")

    seat = verb("seat", verbs.seat, "Give two teams a table in one round.")
    reseat = verb("reseat", verbs.reseat, "Seat a round afresh, before its first result.")
    for action in (seat, reseat):
        action.add_argument("round", type=_number, metavar="ROUND")
    seat.add_argument("team", metavar="TEAM")
    seat.add_argument("opponent", metavar="OPPONENT")

    verb("undo", verbs.undo, "Take back the last change.")

    withdraw = verb("withdraw", verbs.withdraw, "Let a team leave, from the current round on.")
    withdraw.add_argument("team", nargs="+", metavar="TEAM")
    withdraw.add_argument("--undo", action="store_true", help="reinstate the team")

    standings = verb("standings", verbs.standings, "Rank the teams.")
    standings.add_argument("--rank-by", metavar="A,B", help="rank in another way, as in bostons")
    for action in (seats, standings):
        action.add_argument("--html", metavar="PAGE", help="write a page to print, as in wall.html")

    export = verb("export", verbs.export, "Write a spreadsheet for volunteers to fill in.")
    export.add_argument("sheet", metavar="SHEET", help="a name that ends in .csv or .xlsx")
    export.add_argument("--round", type=_number, metavar="N", help="only this round")

    take = verb("import", verbs.import_, "Take the results in a spreadsheet that export wrote.")
    take.add_argument("sheet", metavar="SHEET")
    take.add_argument(
        "--correct", action="store_true", help="let it change results that are entered already"
    )

    playoff = verb("playoff", verbs.playoff, "Start the playoff, in a new file.")
    playoff.add_argument("new_file", metavar="NEW_FILE")
    who = playoff.add_mutually_exclusive_group(required=True)
    who.add_argument("--top", type=_number, metavar="N", help="the best N in the standings")
    who.add_argument("--teams", nargs="+", metavar="TEAM", help="these teams, best seed first")
    playoff.add_argument("--cut-by", metavar="A,B", help="pick the top in another way")
    _add_settings(playoff, is_playoff=True)


def run(arguments: argparse.Namespace) -> Report:
    report: Report = arguments.work(arguments)
    return report
