"""Standard output and standard error, either of which may be closed, full, or left unread."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress

from bidwhist._basics.wording import printable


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


def complain(message: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        print(f"bidwhist: {printable(message)}", file=sys.stderr)
