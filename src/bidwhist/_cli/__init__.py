"""The ``bidwhist`` command. Like the add-ons, it uses only the public API."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from bidwhist import BidWhistError

from .arguments import parse_arguments
from .report import BAD_INPUT, DONE, INTERRUPTED, Report
from .streams import complain, show, standard_streams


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
        arguments = parse_arguments(argv)
    except SystemExit as leaving:
        show()  # The help may still be in the buffer.
        return BAD_INPUT if leaving.code else DONE
    # Nothing is printed until all the input is checked, so bad input prints no answer.
    report: Report = arguments.run(arguments)
    with suppress(BrokenPipeError):  # The exit code is an answer too, with or without a reader.
        show(report.json_lines() if arguments.json else report.lines)
    for warning in report.warnings:
        complain(f"warning: {warning}")
    return report.exit_code
