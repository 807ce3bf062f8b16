"""Saving and loading, as readable JSON. Loading replays everything through the rules.

>>> from bidwhist import Game, Scoreboard
>>> game = Game.start().apply("3 Uptown")
>>> loads(dumps(game)) == game
True
>>> text = dumps(Scoreboard().record("NS", "3 Uptown", 9), tags={"where": "the porch"})
>>> loads(text, Scoreboard).points("NS"), tags(text)
(3, {'where': 'the porch'})
"""

import json
import os
from collections.abc import Mapping
from typing import Any, TypeVar, overload

from bidwhist import CustomScoring, Game, Hand
from bidwhist._basics import files, saved
from bidwhist._basics.arguments import instance, pairs_of, wrong_type
from bidwhist._basics.strict_json import parse_json

from . import _games

__all__ = ["dumps", "load", "loads", "save", "tags"]

Kind = TypeVar("Kind", bound=Game | saved.Saved)

_LARGEST = 16 * files.MEBIBYTE
_KINDS = "a Game, a Scoreboard, a ScoreSheet, a Tournament or a RiseAndFly"


def dumps(thing: Game | Hand | saved.Saved, /, *, tags: Mapping[str, str] | None = None) -> str:
    """Write a game, a scoreboard, a score sheet, a tournament or a party as JSON.

    A lone hand becomes a game of one hand. ``tags`` is text of your own, by name, such as who
    played. `tags` gives it back.
    """
    own = {
        instance(name, str, "A tag's name"): instance(tag, str, "A tag")
        for name, tag in pairs_of({} if tags is None else tags, "tags")
    }
    more = {saved.TAGS: own} if own else {}
    if isinstance(thing, Game | Hand):
        text = _games.write(thing, more)
    elif isinstance(thing, saved.Saved):
        text = json.dumps({**thing.to_dict(), **more}, indent=2) + "\n"
    else:
        raise wrong_type("What is saved", f"a Hand, {_KINDS}", thing)
    with saved.reading("Cannot save what could not be loaded again"):
        files.check_size(len(text), _LARGEST)
    return text


@overload
def loads(text: str | bytes, *, custom_scoring: CustomScoring | None = None) -> Game: ...
@overload
def loads(
    text: str | bytes, kind: type[Kind], *, custom_scoring: CustomScoring | None = None
) -> Kind: ...
def loads(
    text: str | bytes,
    kind: type[Any] = Game,
    *,
    custom_scoring: CustomScoring | None = None,
) -> Game | saved.Saved:
    """Read what `dumps` wrote, or raise `RecordError`. ``kind`` is the class that you expect.

    If its rules name a custom scoring, pass the object of that name.
    """
    with saved.reading(_cannot_read(kind)):
        data = _parsed(text)
        if issubclass(kind, Game):
            return _games.read(data, custom_scoring)
    loaded: saved.Saved = kind._loaded(data, custom_scoring)
    return loaded


def save(
    thing: Game | Hand | saved.Saved,
    path: str | os.PathLike[str],
    /,
    *,
    tags: Mapping[str, str] | None = None,
) -> None:
    """Write to a file, as `dumps` does, in one step. If that fails, any old file is left whole."""
    files.write_atomically(path, dumps(thing, tags=tags))


@overload
def load(path: str | os.PathLike[str], *, custom_scoring: CustomScoring | None = None) -> Game: ...
@overload
def load(
    path: str | os.PathLike[str], kind: type[Kind], *, custom_scoring: CustomScoring | None = None
) -> Kind: ...
def load(
    path: str | os.PathLike[str],
    kind: type[Any] = Game,
    *,
    custom_scoring: CustomScoring | None = None,
) -> Game | saved.Saved:
    """Read from a file, as `loads` does. A file that will not open is an OSError."""
    with saved.reading(_cannot_read(kind)), open(os.fspath(path), "rb") as file:
        data = files.read_limited(file, _LARGEST)
    loaded: Game | saved.Saved = loads(data, kind, custom_scoring=custom_scoring)
    return loaded


def tags(text: str | bytes) -> Mapping[str, str]:
    """Give the tags that something was saved with. Nothing else in it is checked."""
    with saved.reading("Cannot read the tags"):
        return saved.tags_in(_parsed(text))


def _cannot_read(kind: object) -> str:
    if not (isinstance(kind, type) and issubclass(kind, Game | saved.Saved)):
        raise wrong_type("kind", f"the class of {_KINDS}", kind)
    return f"Cannot read the {(_games.GAME if issubclass(kind, Game) else kind._FORMAT).noun}"


def _parsed(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise wrong_type("What was saved", "text", text)
    size = len(text.encode(errors="replace") if isinstance(text, str) else text)
    files.check_size(size, _LARGEST)
    text = files.decode(text) if isinstance(text, bytes) else text.lstrip("\ufeff")
    return saved.expect(parse_json(text), dict, "The data")
