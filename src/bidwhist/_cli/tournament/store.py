"""The tournament's file, which several terminals may be changing at once."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from bidwhist import BidWhistError, records
from bidwhist._basics import files
from bidwhist.tournament import Tournament

from ..reading import LARGEST_FILE, at
from ..save_file import no_custom_scoring

_PATIENCE = 60  # Seconds.


def _lock_of(path: str) -> Path:
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name}.lock"


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """Wait for any other command that is changing this file.

    SQLite has the standard library's one lock that works on every system, and that is let go when
    a process dies. Its empty file stays: if it were removed, two commands could lock one each.
    """
    lock = _lock_of(path)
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
            raise OSError(errno.EBUSY, why, path) from error
        yield


def _read(path: str) -> tuple[Tournament, Mapping[str, str]]:
    if not os.path.exists(path):
        raise BidWhistError(f"{path}: There is no such file. 'new' starts a tournament.")
    with at(path), open(path, "rb") as file, no_custom_scoring("tournament"):
        data = files.read_limited(file, LARGEST_FILE)
        return records.loads(data, Tournament), records.tags(data)


def _save(tournament: Tournament, path: str, tags: Mapping[str, str]) -> None:
    records.save(tournament, path, tags=tags)
    # The new file is not safe from a power cut until its folder is. Windows cannot open a folder.
    with suppress(OSError), ExitStack() as stack:
        folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
        stack.callback(os.close, folder)
        os.fsync(folder)


def _check_is_new(path: str) -> None:
    if os.path.lexists(path):
        raise BidWhistError(f"{path}: It exists already, and is left as it is. Use another name.")


def load(path: str) -> Tournament:
    return _read(path)[0]


def create(path: str, tournament: Tournament) -> None:
    _check_is_new(path)
    with _locked(path):
        _check_is_new(path)
        _save(tournament, path, {})


def change(path: str, how: Callable[[Tournament], Tournament]) -> tuple[Tournament, Tournament]:
    """Change the tournament as it is now, and give it as it was before and after."""
    if not _lock_of(path).exists():
        _read(path)  # So as to leave no lock beside what is not a tournament.
    with _locked(path):
        before, tags = _read(path)
        if (after := how(before)) != before:
            _save(after, path, tags)
    return before, after
