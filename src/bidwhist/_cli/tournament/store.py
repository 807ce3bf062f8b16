"""The tournament's file, which several terminals may be changing at once, and its last change."""

import hashlib
import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bidwhist import BidWhistError, records
from bidwhist._basics import files
from bidwhist.tournament import Tournament

from ..files import at
from ..saved_games import no_custom_scoring


class Change(NamedTuple):
    before: Tournament
    after: Tournament
    what: str


def new_event() -> str:
    """Use letters alone, which no spreadsheet takes for a number or counts up from."""
    return "".join(secrets.choice("bcdfghjkmnpqrstvwxz") for _ in range(8))


def _read(path: str) -> tuple[Tournament, bytes]:
    if not os.path.exists(path):
        raise BidWhistError(f"{path}: There is no such file. 'new' starts a tournament.")
    with at(path), no_custom_scoring("tournament"):
        return records.loads(data := files.read_file(path), Tournament), data


def load(path: str) -> Tournament:
    return _read(path)[0]


def create(path: str, tournament: Tournament) -> None:
    def check_is_new() -> None:
        if os.path.lexists(path):
            raise BidWhistError(
                f"{path}: It exists already, and is left as it is. Use another name."
            )

    check_is_new()
    with files.locked(path):
        check_is_new()
        records.save(tournament, path)


@contextmanager
def _opened(path: str) -> Iterator[tuple[Tournament, bytes]]:
    if not files.beside(path, "lock").exists():
        _read(path)  # So as to leave no lock beside what is not a tournament.
    with files.locked(path):
        yield _read(path)


def change(path: str, how: Callable[[Tournament], tuple[Tournament, str]]) -> Change:
    """Change the tournament as it is now. ``how`` also says what it did, for `undo` to repeat."""
    with _opened(path) as (before, data):
        after, what = how(before)
        if after != before:
            after = after if after.event else after.with_event(new_event())
            tags = records.tags(data) if b'"tags"' in data.replace(b"\0", b"") else None
            files.write_atomically(path, text := records.dumps(after, tags=tags).encode())
            note = json.dumps({"what": what, "after": hashlib.sha256(text).hexdigest()})
            files.write_atomically(files.beside(path, "undo"), note.encode() + b"\n" + data)
    return Change(before, after, what)


def undo(path: str) -> Change:
    with _opened(path) as (now, data):
        if not (kept := files.beside(path, "undo")).exists():
            raise BidWhistError("There is no change to undo. Only the last one can be undone.")
        note, _, old = kept.read_bytes().partition(b"\n")
        if hashlib.sha256(data).hexdigest().encode() not in note:
            raise BidWhistError(
                f"{path}: It has changed since the last command, so nothing is undone."
            )
        # Sheets may have been exported since it gained its identity.
        restored = records.loads(old, Tournament).with_event(now.event)
        records.save(restored, path, tags=records.tags(old))
        kept.unlink()
    return Change(now, restored, json.loads(note)["what"])
