"""Files as they reach the command."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import BinaryIO

from bidwhist import BidWhistError
from bidwhist._basics import files
from bidwhist._basics.wording import printable
from bidwhist._basics.workbooks import is_workbook


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the file, line or row in front of whatever is refused inside."""
    try:
        yield
    except BidWhistError as error:
        raise BidWhistError(f"{printable(place)}: {error}") from error


def opened(path: str) -> AbstractContextManager[BinaryIO]:
    """Open a file, or standard input for ``-``."""
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise BidWhistError("It is closed.")
    return nullcontext(sys.stdin.buffer)


def read_text(path: str, limit: int = files.LARGEST) -> str:
    with opened(path) as file:
        data = files.read_limited(file, limit)
    if is_workbook(data):
        raise BidWhistError("It is a workbook or a document. Save it as plain text.")
    return files.decode(data)


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path
