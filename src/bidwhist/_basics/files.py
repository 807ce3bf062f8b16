"""Reading files as people save them, and writing so that nothing is lost."""

import codecs
import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from .errors import BidWhistError

MEBIBYTE = 2**20

# UTF-32 comes first, because one of its marks begins with one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BidWhistError(f"It is larger than the limit of {limit // MEBIBYTE} MiB.")


def _encodings_to_try(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    start = data[:64]
    if start.count(0) > len(start) // 8:
        # With no mark, UTF-16 shows by the zero half of each Latin letter.
        return ("utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le",)
    return "utf-8", "cp1252"


def decode(data: bytes) -> str:
    """Give the text of a file, with plain line ends and no byte-order mark."""
    for encoding in _encodings_to_try(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise BidWhistError("It is not text in UTF-8, UTF-16 or Windows-1252.")


def read_limited(stream: BinaryIO, limit: int) -> bytes:
    """Read a stream to its end, or refuse as soon as it passes the limit."""
    data = bytearray()
    while chunk := stream.read(2**16):
        data += chunk
        check_size(len(data), limit)
    return bytes(data)


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    draft = target.with_name(f".bidwhist-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    finally:
        with suppress(OSError):  # It is gone if all went well, and may never have been made.
            draft.unlink()
