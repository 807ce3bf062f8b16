"""Reading files as people save them, and writing so that nothing is lost."""

import errno
import io
import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from .errors import BidWhistError, wrong_type

if sys.platform != "win32":
    import fcntl

MEBIBYTE = 2**20
LARGEST = 16 * MEBIBYTE

_T = TypeVar("_T")

_PATIENCE = 60  # Seconds.
_PAUSES = (0.02,) * 100 if sys.platform == "win32" else ()
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BidWhistError(f"It is larger than the limit of {limit // MEBIBYTE} MiB.")


def decode(data: bytes) -> str:
    """Return the text of a file, with plain line ends and no byte-order mark."""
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


def read_file(path: str | os.PathLike[str]) -> bytes:
    with _when_free(path, lambda: open(os.fspath(path), "rb")) as file:
        return read_limited(file, LARGEST)


def _when_free(path: str | os.PathLike[str], use: Callable[[], _T]) -> _T:
    """Windows refuses a file that another program has open, which is often only for a moment."""
    if not _PAUSES or os.path.isdir(path):
        return use()
    for pause in _PAUSES:
        with suppress(PermissionError):
            return use()
        time.sleep(pause)
    why = "Access is denied. If it is open in another program, such as Excel, close it there"
    raise OSError(errno.EACCES, why, os.fspath(path))


def read_any(path: str | os.PathLike[str] | BinaryIO) -> bytes:
    if isinstance(path, str | os.PathLike):
        return read_file(path)
    if not (hasattr(path, "read") and path.read(0) == b""):
        raise wrong_type("What is read", "a path, or a file open for reading bytes", path)
    return read_limited(path, LARGEST)


def write_atomically(path: str | os.PathLike[str], text: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    data = text.encode() if isinstance(text, str) else text
    start = f".bidwhist-{zlib.crc32(os.fsencode(target.name)):08x}-"
    try:
        if target.exists():
            _check_replaceable(target)
        _clear_drafts(target.parent, start)
        while not _saved(data, target, target.parent / f"{start}{os.urandom(8).hex()}.tmp"):
            pass
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    # The new file is not safe from a power cut until its folder is. Windows cannot open a folder.
    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, folder := os.open(target.parent, os.O_RDONLY))
        os.fsync(folder)


def _check_replaceable(target: Path) -> None:
    if not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    # os.replace checks only the folder's permissions. The mode counts too, even for root.
    if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")


def _saved(data: bytes, target: Path, draft: Path) -> bool:
    """Return False if another save cleared the draft in the instant before it was held."""
    try:
        with draft.open("xb") as file:
            _hold(file)
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # It cannot rename an open file.
            try:
                _when_free(target, lambda: os.replace(draft, target))
            except FileNotFoundError:
                return False
        return True
    finally:
        with suppress(OSError):  # It is gone if all went well, and may never have been made.
            draft.unlink()


def _clear_drafts(folder: Path, start: str) -> None:
    """Delete what killed saves of one file left behind. A live save holds its draft."""
    with suppress(OSError):
        for draft in [folder / name for name in os.listdir(folder) if name.startswith(start)]:
            with suppress(OSError), ExitStack() as stack:
                if sys.platform == "win32" or _hold(stack.enter_context(draft.open("rb"))):
                    draft.unlink()


def _hold(file: BinaryIO) -> bool:
    """Lock a file until it is closed, or its process dies. Windows deletes no open file."""
    with suppress(OSError):
        if sys.platform != "win32":
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def beside(path: str | os.PathLike[str], suffix: str) -> Path:
    """Name a hidden file that goes with another."""
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name}.{suffix}"


@contextmanager
def locked(path: str | os.PathLike[str]) -> Iterator[None]:
    """Wait for any other program that is changing this file.

    SQLite has the standard library's one lock that works on every system, and that is let go when
    a process dies. Its empty file stays: if it were removed, two programs could lock one each.
    """
    import sqlite3

    lock = beside(path, "lock")
    with ExitStack() as stack:
        try:
            database = stack.enter_context(closing(sqlite3.connect(lock, timeout=_PATIENCE)))
            database.execute("PRAGMA journal_mode = MEMORY")
            database.execute("BEGIN EXCLUSIVE")
            database.execute("PRAGMA user_version = 1")  # A read-only lock would fail only here.
        except sqlite3.Error as error:
            why = (
                "Another command is still changing it. Try again"
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY
                else f"Cannot use {lock.name}. Check that its folder exists, and can be written to"
            )
            raise OSError(errno.EBUSY, why, os.fspath(path)) from error
        yield
