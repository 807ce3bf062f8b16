"""A game as its deals and moves, and back."""

import json
from typing import Any

from bidwhist import CustomScoring, Game, Hand, HouseRules, RecordError, Scoreboard, Seat
from bidwhist._basics import saved

# The rules belong to the opening score too, whose reader checks their keywords.
_VERSION_1 = saved.shape("rules opening_score", hands=saved.shape("dealer deal moves"))

GAME = saved.Format("bidwhist-game", "saved game", {1: _VERSION_1})


def write(game: Game | Hand, more: dict[str, Any]) -> str:
    hands = game.hands if isinstance(game, Game) else (game,)
    opening = _opening_score(game).to_dict()
    head = {**GAME.header(), "rules": opening.pop("rules"), "opening_score": opening}
    # A hand's moves go on one line, where json.dumps would give each a line of its own.
    body = ",\n".join(_write_hand(hand) for hand in hands)
    before, _, after = json.dumps({**head, "hands": [], **more}, indent=2).partition('"hands": []')
    return f'{before}"hands": [\n{body}\n  ]{after}\n'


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
    return game
