"""Reading files as people save them, and writing so that nothing is lost."""

import errno
import io
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from .errors import BidWhistError

MEBIBYTE = 2**20

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BidWhistError(f"It is larger than the limit of {limit // MEBIBYTE} MiB.")


def decode(data: bytes) -> str:
    """Give the text of a file, with plain line ends and no byte-order mark."""
    import chardet  # Only reading a file pays for this import.

    # All of it, since the only accent may be on the last line.
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    with suppress(UnicodeError):
        if "\0" not in (text := io.TextIOWrapper(io.BytesIO(data), found or "utf-8").read()):
            return text.lstrip("\ufeff")
    raise BidWhistError("It is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")


def read_limited(stream: BinaryIO, limit: int) -> bytes:
    """Read a buffered stream to its end, or refuse as soon as it passes the limit."""
    data = stream.read(limit + 1)
    check_size(len(data), limit)
    return data


def _check_replaceable(target: Path) -> None:
    if not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    # Replacing asks only the folder's leave. The mode counts too, since root has access to all.
    if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")


def write_atomically(path: str | os.PathLike[str], text: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = target.parent / f".bidwhist-{os.urandom(8).hex()}.tmp"
    try:
        if is_there := target.exists():
            _check_replaceable(target)
        with draft.open("xb") as file:
            if is_there:
                shutil.copymode(target, draft)
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    finally:
        with suppress(OSError):  # It is gone if all went well, and may never have been made.
            draft.unlink()
