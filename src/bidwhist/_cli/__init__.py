"""The ``bidwhist`` command: arguments in, text out. It uses only the library's public names.

Each subcommand is a module with ``add_arguments(parser)`` and ``run(arguments)``, which returns a
`Report`. Only the one that is asked for is imported, so none pays for another's add-ons.
"""

import argparse
import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from bidwhist import BidWhistError, __version__
from bidwhist._basics.wording import printable

from .output import (
    BAD_INPUT,
    DONE,
    INTERRUPTED,
    Report,
    complain,
    show,
    show_json,
    standard_streams,
)

SUBCOMMANDS = {
    "score": "Score a hand, and show the arithmetic.",
    "bid": "Say whether a bid may be made.",
    "rules": "Put a table's rules in plain words.",
    "sheet": "Score a sheet with the columns team, bid and books.",
    "tournament": "Run a tournament, from the seating to the final.",
    "replay": "Tell a saved game, hand by hand.",
    "learn": "Learn the game from the start, in nine short lessons.",
    "play": "Play South, with three computer players and a coach.",
    "match": "Find how often one computer player beats another.",
}

_LONGEST_COMPLAINT = 200


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse repeats whatever was typed.
        more = "..." if len(message) > _LONGEST_COMPLAINT else ""
        super().error(printable(message[:_LONGEST_COMPLAINT]) + more)


def _parsed(argv: Sequence[str]) -> argparse.Namespace:
    # No abbreviations: a flag added later could make one ambiguous, and break a script.
    parser = _Parser(
        prog="bidwhist",
        description="The rules of Bid Whist.",
        epilog="Exit codes: 0 done, or legal; 1 the bid is not allowed; 2 bad input.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"bidwhist {__version__}")
    parser.set_defaults(json=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    asked_for = next((word for word in argv if word in SUBCOMMANDS), None)
    for name, summary in SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == asked_for:
            module = importlib.import_module(f".{name}", __package__)
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    with standard_streams():
        try:
            return _answer(sys.argv[1:] if argv is None else argv)
        except BrokenPipeError:
            return DONE  # Whoever was watching has left.
        except BidWhistError as error:
            for line in str(error).split("\n"):  # A refused file has a line for each bad row.
                complain(line)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            complain(f"{place}{error.strerror or error}.")
        except KeyboardInterrupt:
            return INTERRUPTED
        return BAD_INPUT


def _answer(argv: Sequence[str]) -> int:
    try:
        arguments = _parsed(argv)
    except SystemExit as leaving:
        show()  # The help may still be in the buffer.
        return BAD_INPUT if leaving.code else DONE
    # Nothing is printed until all the input is checked, so bad input prints no answer.
    report: Report = arguments.run(arguments)
    with suppress(BrokenPipeError):  # The exit code is an answer too, with or without a reader.
        if arguments.json:
            show_json(report.data)
        else:
            show(report.lines)
    for warning in report.warnings:
        complain(f"warning: {warning}")
    return report.exit_code
