"""The ``bidwhist`` command. Like the add-ons, it uses only the public API."""

import io
import os
import sys
from collections.abc import Sequence

from bidwhist import BidWhistError
from bidwhist._basics.wording import printable

from .arguments import build_parser
from .report import BAD_INPUT, DONE, INTERRUPTED, Report


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal.
    arguments = build_parser().parse_args(argv)
    try:
        # Nothing is printed until all the input is checked, so bad input prints no answer.
        report: Report | None = arguments.run(arguments)
        if report is None:
            return DONE
        for line in report.json_lines() if arguments.json else report.lines:
            print(line)
        print(end="", flush=True)
    except BrokenPipeError:
        # The reader has left. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except BidWhistError as error:
        return _complain(str(error))
    except OSError as error:
        return _complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return report.exit_code


def _complain(message: str) -> int:
    print(f"bidwhist: {printable(message)}", file=sys.stderr)
    return BAD_INPUT
