"""Saved games, as readable JSON. Loading replays every move through the rules.

>>> from bidwhist import Game
>>> game = Game.start().apply("3 Uptown")
>>> loads(dumps(game)) == game
True
"""

import json
import os
from typing import Any

from bidwhist import CustomScoring, Game, Hand, HouseRules, RecordError, Scoreboard, Seat
from bidwhist._basics import files, saved
from bidwhist._basics.arguments import wrong_type
from bidwhist._basics.strict_json import parse_json

__all__ = ["dumps", "load", "loads", "save"]

_FORMAT = "bidwhist-game", 1
_LARGEST = 16 * files.MEBIBYTE
_CANNOT_READ = "Cannot read the saved game"


def dumps(game: Game | Hand, /) -> str:
    """Write a game as JSON. A lone hand is written as a game of one hand."""
    if not isinstance(game, Game | Hand):
        raise wrong_type("What is saved", "a Game or a Hand", game)
    hands = game.hands if isinstance(game, Game) else (game,)
    opening = _opening_score(game).to_dict()
    head = {**saved.header(*_FORMAT), "rules": opening.pop("rules"), "opening_score": opening}
    # A hand's moves go on one line, where json.dumps would give each a line of its own.
    body = ",\n".join(_write_hand(hand) for hand in hands)
    text = json.dumps(head, indent=2).removesuffix("\n}") + f',\n  "hands": [\n{body}\n  ]\n}}\n'
    with saved.reading("Cannot save a game that could not be loaded again"):
        files.check_size(len(text), _LARGEST)
    return text


def loads(text: str | bytes, *, custom_scoring: CustomScoring | None = None) -> Game:
    """Read a saved game, or raise `RecordError`.

    If its rules name a custom scoring, pass the object of that name.
    """
    if not isinstance(text, str | bytes):
        raise wrong_type("A saved game", "text", text)
    with saved.reading(_CANNOT_READ):
        files.check_size(len(text), _LARGEST)
        if isinstance(text, bytes):
            text = files.decode(text)
        files.check_size(len(text.encode(errors="replace")), _LARGEST)
        return _read_game(parse_json(text.lstrip("\ufeff")), custom_scoring)


def save(game: Game | Hand, path: str | os.PathLike[str], /) -> None:
    """Write a game to a file in one step. If that fails, any old file is left whole."""
    files.write_atomically(path, dumps(game))


def load(path: str | os.PathLike[str], *, custom_scoring: CustomScoring | None = None) -> Game:
    """Read a saved game from a file, as `loads` does. A file that will not open is an OSError."""
    with open(os.fspath(path), "rb") as file, saved.reading(_CANNOT_READ):
        data = files.read_limited(file, _LARGEST)
    return loads(data, custom_scoring=custom_scoring)


def _opening_score(game: Game | Hand) -> Scoreboard:
    if isinstance(game, Hand):
        return Scoreboard(rules=game.rules)
    board = game.scoreboard
    for hand in game.hands:
        if hand.result is not None:
            board = board.undo()
    return board


def _write_hand(hand: Hand) -> str:
    fields = {
        "dealer": hand.dealer.value,
        "deal": str(hand.deal),
        "moves": [str(move.action) for move in hand.history],
    }
    lines = ",\n".join(f'      "{key}": {json.dumps(value)}' for key, value in fields.items())
    return f"    {{\n{lines}\n    }}"


def _read_game(parsed: object, custom_scoring: CustomScoring | None) -> Game:
    data = saved.check_header(parsed, *_FORMAT)
    saved.check_keys(data, ("format", "version", "rules", "opening_score", "hands"))
    rules, opening = saved.entry(data, "rules", dict), saved.entry(data, "opening_score", dict)
    HouseRules.from_dict(
        rules, custom_scoring=custom_scoring
    )  # So that a fault is not the score's.
    if "rules" in opening:
        raise RecordError("'opening_score' has rules of its own.")
    state: Scoreboard | Game = Scoreboard.from_dict(
        {**opening, "rules": rules}, custom_scoring=custom_scoring
    )
    for number, hand in enumerate(saved.entries(data, "hands", dict), start=1):
        state = _read_hand(state, hand, f"hand {number}")
    if not isinstance(state, Game):
        raise RecordError("'hands' is empty, but every game has a first hand.")
    return state


def _read_hand(before: Scoreboard | Game, data: dict[str, Any], place: str) -> Game:
    with saved.reading(place):
        saved.check_keys(data, ("dealer", "deal", "moves"))
        dealer, deal = Seat.parse(saved.entry(data, "dealer", str)), saved.entry(data, "deal", str)
        moves = saved.entry(data, "moves", list)
        if isinstance(before, Game):
            game = before.next_hand(deal)
        else:
            game = Game.start(deal, dealer=dealer, scoreboard=before)
        if game.hand.dealer is not dealer:
            raise RecordError(
                f"The dealer is given as {dealer}, but it is {game.hand.dealer}'s deal."
            )
    for number, move in enumerate(moves, start=1):
        with saved.reading(f"{place}, move {number}"):
            game = game.apply(saved.expect(move, str, "A move"))
    return game
