"""The list of subcommands.

Each is the module of its name, which has ``add_arguments(parser)`` and ``run(arguments)``, giving a
`Report`. Only the one that is asked for is imported, so none pays for another's add-ons.
"""

import argparse
import importlib
from collections.abc import Sequence
from typing import NoReturn

from bidwhist import __version__
from bidwhist._basics.wording import printable

SUBCOMMANDS = {
    "score": "Score a hand, and show the arithmetic.",
    "bid": "Say whether a bid may be made.",
    "rules": "Put a table's rules in plain words.",
    "sheet": "Score a sheet with the columns team, bid and books.",
    "tournament": "Run a tournament, from the seating to the final.",
    "replay": "Tell a saved game, hand by hand.",
    "play": "Learn by playing South, with three computer players.",
    "match": "Find how often one computer player beats another.",
}

_LONGEST_COMPLAINT = 200


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse repeats whatever was typed.
        more = "..." if len(message) > _LONGEST_COMPLAINT else ""
        super().error(printable(message[:_LONGEST_COMPLAINT]) + more)


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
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
