"""A game as its deals and moves, and back."""

import itertools
import json
from typing import Any

from bidwhist import (
    CustomScoring,
    Ending,
    Game,
    Hand,
    HouseRules,
    RecordError,
    Scoreboard,
    Seat,
    Team,
)
from bidwhist._basics import saved

# The rules belong to the opening score too, whose reader checks their keywords.
_VERSION_1 = saved.shape("rules opening_score", hands=saved.shape("dealer deal moves"))
_VERSION_2 = {**_VERSION_1, "hands": saved.shape("dealer deal moves time_called forfeit")}

GAME = saved.Format("bidwhist-game", "saved game", {1: _VERSION_1, 2: _VERSION_2})


def write(game: Game | Hand, more: dict[str, Any]) -> str:
    hands, boards = (
        (game.hands, game.scoreboards)
        if isinstance(game, Game)
        else ((game,), (Scoreboard(rules=game.rules),) * 2)
    )
    opening = boards[0].to_dict()
    head = {**GAME.header(), "rules": opening.pop("rules"), "opening_score": opening}
    # A hand's moves go on one line, where json.dumps would give each a line of its own.
    body = ",\n".join(
        _write_hand(hand, after.time_called and not before.time_called, _forfeit_on(after))
        for hand, (before, after) in zip(hands, itertools.pairwise(boards), strict=True)
    )
    before, _, after = json.dumps({**head, "hands": [], **more}, indent=2).partition('"hands": []')
    return f'{before}"hands": [\n{body}\n  ]{after}\n'


def _forfeit_on(board: Scoreboard) -> Team | None:
    outcome = board.outcome
    return outcome.loser if outcome and Ending.FORFEIT in outcome.endings else None


def _write_hand(hand: Hand, time_called: bool, forfeit: Team | None) -> str:
    fields = {
        "dealer": hand.dealer.value,
        "deal": str(hand.deal),
        "moves": [str(move.action) for move in hand.history],
        "time_called": time_called,
        "forfeit": forfeit and forfeit.value,
    }
    lines = ",\n".join(f'      "{key}": {json.dumps(value)}' for key, value in fields.items())
    return f"    {{\n{lines}\n    }}"


def read(parsed: object, custom_scoring: CustomScoring | None) -> Game:
    data, _ = GAME.opened(parsed)
    rules, opening = saved.entry(data, "rules", dict), saved.entry(data, "opening_score", dict)
    # Read first, so that a fault in them is not blamed on the score.
    HouseRules.from_dict(rules, custom_scoring=custom_scoring)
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
    data = {"time_called": False, "forfeit": None, **data}  # For version 1.
    with saved.reading(place):
        if saved.entry(data, "time_called", bool):
            game = game.call_time()
        forfeit = saved.optional_entry(data, "forfeit", str)
        return game if forfeit is None else game.forfeit(forfeit)
