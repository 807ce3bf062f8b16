"""Files and numbers as they reach the command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bidwhist import BidWhistError
from bidwhist._basics import files
from bidwhist._basics.numerals import whole_number_in
from bidwhist._basics.wording import quote

LARGEST_FILE = 16 * files.MEBIBYTE


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the file, line or row in front of whatever is refused inside."""
    try:
        yield
    except BidWhistError as error:
        raise BidWhistError(f"{place}: {error}") from error


def read_text(path: str, limit: int) -> str:
    """Read a file, or standard input for ``-``."""
    if path == "-":
        if sys.stdin is None:
            raise BidWhistError("It is closed.")
        data = files.read_limited(sys.stdin.buffer, limit)
    else:
        with open(path, "rb") as file:
            data = files.read_limited(file, limit)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BidWhistError("It is a workbook or a document. Save it as CSV or plain text.")
    return files.decode(data)


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path


def read_books(text: str) -> int:
    if (books := whole_number_in(text)) is None:
        raise BidWhistError(f"The books must be a whole number from 0 to 13, not {quote(text)}.")
    return books
