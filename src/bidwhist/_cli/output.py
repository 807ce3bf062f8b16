"""What a subcommand has to say, and printing it where output may be closed, full or unread."""

import argparse
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import Any, NamedTuple

from bidwhist import Outcome
from bidwhist._basics.wording import printable

DONE, NOT_ALLOWED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Report(NamedTuple):
    """An answer whose input has all been checked. A long one is worked out as it is printed."""

    lines: Iterable[str]
    data: dict[str, Any]  # The same answer, for --json. An iterator stands for a list.
    exit_code: int = DONE
    warnings: Iterable[str] = ()  # For standard error, after the answer.


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def endings_of(outcome: Outcome | None) -> list[str]:
    return [ending.value for ending in outcome.endings] if outcome else []


@contextmanager
def standard_streams() -> Iterator[None]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal.
    # With no standard error, print and argparse would write to standard output instead.
    with redirect_stderr(sys.stderr or io.StringIO()):
        yield
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again at exit, complain, and change the exit code.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(lines: Iterable[str] = ()) -> None:
    """Print lines, and find out at once whether they could be written."""
    try:
        for line in lines:
            print(line)
        print(end="", flush=True)
    except OSError as error:
        error.filename = error.filename or "standard output"
        raise


def show_json(data: dict[str, Any]) -> None:
    show([json.dumps(data, indent=2, default=list)])


def complain(message: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        print(f"bidwhist: {printable(message)}", file=sys.stderr)
