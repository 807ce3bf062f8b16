"""What a subcommand has to say, and printing it where output may be closed, full or unread."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import Any, NamedTuple

from bidwhist import Outcome, Scoreboard, Team
from bidwhist._basics.wording import printable

DONE, NOT_ALLOWED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
_OBEYS_CODES = 0b101  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.

UNSCORED = "This hand was only to break the tie, so it is not added to the score."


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
    # Windows would write to a file or a pipe in a code page that lacks most letters.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A name may still not fit the terminal.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # With no standard error, print and argparse would write to standard output instead.
    with redirect_stderr(sys.stderr or io.StringIO()):
        yield
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again at exit, complain, and change the exit code.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def takes_colour() -> bool:
    """Say whether output is to a terminal that obeys colour codes. Windows must be asked to."""
    if sys.platform == "win32" and sys.stdout.isatty():
        from ctypes import byref, c_ulong, c_void_p, windll
        from msvcrt import get_osfhandle

        console, mode = c_void_p(get_osfhandle(sys.stdout.fileno())), c_ulong()
        windll.kernel32.GetConsoleMode(console, byref(mode))
        return bool(windll.kernel32.SetConsoleMode(console, mode.value | _OBEYS_CODES))
    return sys.stdout.isatty()


def show(lines: Iterable[str] = ()) -> None:
    """Print lines, and find out at once whether they could be written."""
    try:
        for line in lines:
            print(line)
        print(end="", flush=True)
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            raise BrokenPipeError from error
        error.filename = error.filename or "standard output"
        raise


def show_json(data: dict[str, Any]) -> None:
    show([json.dumps(data, indent=2, default=list)])


def complain(message: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        print(f"bidwhist: {printable(message)}", file=sys.stderr)


def walkover_of(board: Scoreboard, team: Team) -> int:
    outcome = board.outcome
    return outcome.walkover_points if outcome and outcome.winner is team else 0
