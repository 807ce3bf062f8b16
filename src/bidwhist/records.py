"""Saving and loading, as readable JSON. Loading replays everything through the rules.

>>> from bidwhist import Game, Scoreboard
>>> game = Game().apply("3 Uptown")
>>> loads(dumps(game)) == game
True
>>> text = dumps(Scoreboard().record("NS", "3 Uptown", 9), tags={"where": "the porch"})
>>> loads(text, Scoreboard).points("NS"), tags(text)
(3, {'where': 'the porch'})
"""

from __future__ import annotations

import itertools
import json
import os
import pkgutil
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, overload

from bidwhist import (
    BidWhistError,
    CustomScoring,
    Game,
    Hand,
    HouseRules,
    RecordError,
    Scoreboard,
    Seat,
)
from bidwhist import _saved as saved
from bidwhist._basics import files
from bidwhist._basics.errors import instance, pairs_of, wrong_type
from bidwhist._basics.wording import quote
from bidwhist._saved.shapes import GameData, HandData

if TYPE_CHECKING:
    from bidwhist.party import RiseAndFly
    from bidwhist.sheets import ScoreSheet
    from bidwhist.tournament import Tournament

    _Any = Game | Scoreboard | ScoreSheet | Tournament | RiseAndFly

__all__ = ["dumps", "load", "loads", "save", "tags", "update"]

Kind = TypeVar("Kind", bound=Game | saved.Saved)
_Path = str | os.PathLike[str]
_Scoring = CustomScoring | None

_KINDS = "a Game, a Scoreboard, a ScoreSheet, a Tournament or a RiseAndFly"
_CLASSES = {  # By name, so that only the one that a file needs is imported.
    saved.GAME.name: "bidwhist:Game",
    saved.SCOREBOARD.name: "bidwhist:Scoreboard",
    saved.SCORE_SHEET.name: "bidwhist.sheets:ScoreSheet",
    saved.TOURNAMENT.name: "bidwhist.tournament:Tournament",
    saved.PARTY.name: "bidwhist.party:RiseAndFly",
}


def dumps(thing: Game | Hand | saved.Saved, /, *, tags: Mapping[str, str] | None = None) -> str:
    """Write a game, a scoreboard, a score sheet, a tournament or a party as JSON.

    A lone hand becomes a game of one hand. ``tags`` is a dict of strings of your own, such as who
    played. `tags` reads it back.
    """
    own = {
        instance(name, str, "A tag's name"): instance(tag, str, "A tag")
        for name, tag in pairs_of({} if tags is None else tags, "tags")
    }
    more = {saved.TAGS: own} if own else {}
    if isinstance(thing, Game | Hand):
        text = _game_text(thing, more)
    elif isinstance(thing, saved.Saved):
        text = (
            "{\n"
            + ",\n".join(itertools.starmap(_key_text, (thing.to_dict() | more).items()))
            + "\n}\n"
        )
    else:
        raise wrong_type("What is saved", f"a Hand, {_KINDS}", thing)
    with saved.reading("Cannot save what could not be loaded again"):
        files.check_size(len(text), files.LARGEST)
    return text


@overload
def loads(text: str | bytes, *, custom_scoring: _Scoring = None) -> Game: ...
@overload
def loads(text: str | bytes, kind: type[Kind], *, custom_scoring: _Scoring = None) -> Kind: ...
@overload
def loads(text: str | bytes, kind: None, *, custom_scoring: _Scoring = None) -> _Any: ...
def loads(text: str | bytes, kind: Any = Game, *, custom_scoring: _Scoring = None) -> Any:
    """Read what `dumps` wrote, or raise `RecordError`.

    ``kind`` is the class that you expect, or None for whichever the text says that it is. If its
    rules name a custom scoring, pass the object of that name. With None, one that the text does
    not need is ignored.
    """
    with saved.reading(_cannot_read(kind)):
        data = _parsed(text)
        if kind is None:
            if not isinstance(name := data.get("format"), str) or name not in _CLASSES:
                raise RecordError(f"Its 'format' is {quote(name)}, which is not that of {_KINDS}.")
            kind, rules = pkgutil.resolve_name(_CLASSES[name]), data.get("rules")
            is_needed = isinstance(rules, dict) and rules.get("custom_scoring") is not None
            custom_scoring = custom_scoring if is_needed else None
        if issubclass(kind, Game):
            return _read_game(saved.GAME.checked(data), custom_scoring)
    if kind._FORMAT is saved.PARTY:
        return kind.from_dict(data)
    return kind.from_dict(data, custom_scoring=custom_scoring)


def save(
    thing: Game | Hand | saved.Saved, path: _Path, /, *, tags: Mapping[str, str] | None = None
) -> None:
    """Write to a file, as `dumps` does, in one step. If that fails, any old file is left whole."""
    files.write_atomically(path, dumps(thing, tags=tags))


@overload
def load(path: _Path, *, custom_scoring: _Scoring = None) -> Game: ...
@overload
def load(path: _Path, kind: type[Kind], *, custom_scoring: _Scoring = None) -> Kind: ...
@overload
def load(path: _Path, kind: None, *, custom_scoring: _Scoring = None) -> _Any: ...
def load(path: _Path, kind: Any = Game, *, custom_scoring: _Scoring = None) -> Any:
    """Read from a file, as `loads` does. A file that will not open is an OSError."""
    return loads(_read(path, kind), kind, custom_scoring=custom_scoring)


def update(
    path: _Path,
    kind: type[Kind],
    change: Callable[[Kind], Kind],
    *,
    custom_scoring: _Scoring = None,
) -> Kind:
    """Load a file, change it, save it with its tags, and return the new value.

    It holds the command's lock meanwhile, so no other update is lost. If ``change`` raises, the
    file stays as it was.
    """
    if not files.beside(path, "lock").exists():  # Leave no lock beside what is not of this kind.
        load(path, kind, custom_scoring=custom_scoring)
    with files.locked(path):
        before = loads(data := _read(path, kind), kind, custom_scoring=custom_scoring)
        after = instance(change(before), type(before), "What change returns")
        if after is not before:
            save(after, path, tags=tags(data))
    return after


def tags(text: str | bytes) -> Mapping[str, str]:
    """Return the tags that something was saved with. Nothing else in it is checked."""
    with saved.reading("Cannot read the tags"):
        return saved.tags_in(_parsed(text))


def _read(path: _Path, kind: object) -> bytes:
    with saved.reading(_cannot_read(kind)):
        return files.read_file(path)


def _cannot_read(kind: object) -> str:
    if kind is None:
        return "Cannot read what was saved"
    if not (isinstance(kind, type) and issubclass(kind, Game | saved.Saved)):
        raise wrong_type("kind", f"None, or the class of {_KINDS}", kind)
    return f"Cannot read the {(saved.GAME if issubclass(kind, Game) else kind._FORMAT).noun}"


def _parsed(text: str | bytes) -> Mapping[str, Any]:
    if not isinstance(text, str | bytes):
        raise wrong_type("What was saved", "text", text)
    size = len(text.encode(errors="replace") if isinstance(text, str) else text)
    files.check_size(size, files.LARGEST)
    text = files.decode(text) if isinstance(text, bytes) else text.lstrip("\ufeff")
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"It is not JSON, or it is cut off ({place}: {error.msg}).") from None
    except RecursionError:
        raise RecordError("It is nested too deeply.") from None
    except BidWhistError:
        raise
    except ValueError:
        raise RecordError("It holds a number too long to read.") from None
    mapping: Mapping[str, Any] = saved.expect(data, dict, "The data")
    return mapping


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        repeated = next(key for key, _ in pairs if mapping.pop(key, pairs) is pairs)
        raise RecordError(f"The key {quote(repeated)} appears twice.")
    return mapping


def _key_text(key: str, value: object) -> str:
    """Return each item of a list one line. That reads well, and is much quicker than indenting."""
    if isinstance(value, list) and value:
        return f'  "{key}": [\n    ' + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
    return f'  "{key}": ' + json.dumps(value, indent=2).replace("\n", "\n  ")


def _game_text(game: Game | Hand, more: dict[str, Any]) -> str:
    hands, boards = (
        (game.hands, game.scoreboards)
        if isinstance(game, Game)
        else ((game,), (Scoreboard(rules=game.rules),) * 2)
    )
    opening = boards[0].to_dict()
    head = {**saved.GAME.header(), "rules": opening.pop("rules"), "opening_score": opening}
    body = ",\n".join(map(_hand_text, hands, itertools.pairwise(boards)))
    before, _, after = json.dumps({**head, "hands": [], **more}, indent=2).partition('"hands": []')
    return f'{before}"hands": [\n{body}\n  ]{after}\n'


def _hand_text(hand: Hand, boards: tuple[Scoreboard, Scoreboard]) -> str:
    """Put a hand's moves on one line, where json.dumps would give each a line of its own."""
    before, after = boards
    forfeit = after.outcome.forfeited_by if after.outcome else None
    fields = {
        "dealer": hand.dealer.value,
        "deal": str(hand.deal),
        "moves": [str(move.action) for move in hand.history],
        "time_called": after.time_called and not before.time_called,
        "forfeit": forfeit and forfeit.value,
    }
    lines = ",\n".join(f'      "{key}": {json.dumps(value)}' for key, value in fields.items())
    return f"    {{\n{lines}\n    }}"


def _read_game(data: GameData, custom_scoring: _Scoring) -> Game:
    # First, so that a fault in them is not blamed on the score.
    HouseRules.from_dict(data["rules"], custom_scoring=custom_scoring)
    if "rules" in data["opening_score"]:
        raise RecordError("'opening_score' has rules of its own.")
    opening = {**data["opening_score"], "rules": data["rules"]}
    with saved.reading("'opening_score'"):
        state: Scoreboard | Game = Scoreboard.from_dict(opening, custom_scoring=custom_scoring)
    for number, hand in enumerate(data["hands"], start=1):
        state = _read_hand(state, hand, f"hand {number}")
    if not isinstance(state, Game):
        raise RecordError("'hands' is empty, but every game has a first hand.")
    return state


def _read_hand(before: Scoreboard | Game, data: HandData, place: str) -> Game:
    with saved.reading(place):
        dealer = Seat.parse(data["dealer"])
        if isinstance(before, Game):
            game = before.next_hand(data["deal"])
        else:
            game = Game(data["deal"], dealer=dealer, scoreboard=before)
        if (due := game.hand.dealer) is not dealer:
            raise RecordError(f"The dealer is given as {dealer}, but it is {due}'s deal.")
    for number, move in enumerate(data["moves"], start=1):
        with saved.reading(f"{place}, move {number}"):
            game = game.apply(move)
    with saved.reading(place):
        game = game.call_time() if data.get("time_called") else game
        return game.forfeit(team) if (team := data.get("forfeit")) else game
