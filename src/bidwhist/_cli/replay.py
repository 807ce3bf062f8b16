"""``bidwhist replay``: a saved game, told hand by hand."""

import argparse
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bidwhist import Forfeit, Game, Hand, Scoreboard, Seat, Team, TimeCalled

from .files import at, file_name, read_text
from .output import UNSCORED, Report, add_json_flag, endings_of, walkover_of
from .saved_games import game_in


class _Played(NamedTuple):
    """A hand, and what happened before the next was dealt."""

    hand: Hand
    is_unscored: bool
    time_called: bool
    board: Scoreboard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game, or - for standard input")
    add_json_flag(parser)


def _spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def _hands(game: Game) -> Iterator[_Played]:
    boards = game.scoreboards
    lines = iter(game.scoreboard.lines[len(boards[0].lines) :])
    for hand, (before, after) in zip(game.hands, itertools.pairwise(boards), strict=True):
        is_unscored = hand.result is not None and next(lines).is_unscored
        yield _Played(hand, is_unscored, after.time_called and not before.time_called, after)


def _tell(hand: Hand) -> Iterator[str]:
    for seat in Seat:
        yield f"{seat!s:6}{_spaced(hand.deal.holding(seat))}"
    if hand.deal.kitty:
        yield f"Kitty {_spaced(hand.deal.kitty)}"
    if hand.auction.calls:
        yield f"Auction. {', '.join(map(str, hand.auction.calls))}."
    if hand.contract:
        yield f"{hand.bidder} declares {hand.contract}."
    if hand.discards:
        yield f"{hand.bidder} discards {_spaced(hand.discards)}."
    for number, book in enumerate([*hand.books, hand.book], start=1):
        if book and book.cards:
            yield f"Book {number}. {book.leader} leads: {_spaced(book.cards)}. {book.explain()}"
    if hand.result:
        yield from hand.result.explain().splitlines()
    elif hand.to_act is None:
        yield "All four passed, so the hand is thrown in."


def _as_data(played: _Played) -> dict[str, Any]:
    hand, board = played.hand, played.board
    forfeit = board.outcome and board.outcome.forfeited_by
    return {
        "dealer": hand.dealer.value,
        "deal": str(hand.deal),
        "calls": [
            {"seat": call.seat.value, "action": str(call.action)} for call in hand.auction.calls
        ],
        "bidder": hand.bidder and hand.bidder.value,
        "contract": hand.contract and str(hand.contract),
        "discards": [str(card) for card in hand.discards],
        "books": [
            {
                "leader": book.leader.value,
                "cards": [str(card) for card in book.cards],
                "winner": book.winner.value,
                "explanation": book.explain(),
            }
            for book in [*hand.books, hand.book]
            if book and book.cards
        ],
        "result": hand.result and {**hand.result.to_dict(), "explanation": hand.result.explain()},
        "totals": {team.value: board.points(team) - walkover_of(board, team) for team in Team},
        "is_unscored": played.is_unscored,
        "time_called": played.time_called,
        "forfeit": forfeit and forfeit.value,
    }


def _tell_game(game: Game) -> Iterator[str]:
    opening = game.scoreboards[0]
    if opening != Scoreboard(rules=game.rules):
        yield f"Brought forward: {opening}"
        yield from (f"  {entry}" for entry in opening.entries)
        yield ""
    for number, played in enumerate(_hands(game), start=1):
        yield f"Hand {number}, dealt by {played.hand.dealer}"
        yield from (f"  {line}" for line in _tell(played.hand))
        if played.is_unscored:
            yield f"  {UNSCORED}"
        if played.time_called:
            yield f"  {TimeCalled()}"
        if played.board.outcome and (team := played.board.outcome.forfeited_by):
            yield f"  {Forfeit(team)}"
        yield f"  Score: {played.board}\n"
    waiting = f"{game.to_act} is to act" if game.to_act else "the next hand is to be dealt"
    yield game.outcome.explain() if game.outcome else f"The game goes on: {waiting}."


def run(arguments: argparse.Namespace) -> Report:
    with at(file_name(arguments.file)):
        game = game_in(read_text(arguments.file))
    opening = game.scoreboards[0].to_dict()
    data = {
        "rules": opening.pop("rules"),
        "hands": map(_as_data, _hands(game)),
        "to_act": game.to_act and game.to_act.value,
        "winner": game.outcome and game.outcome.winner.value,
        "endings": endings_of(game.outcome),
        "points": {team.value: game.scoreboard.points(team) for team in Team},
        "walkover_points": game.outcome.walkover_points if game.outcome else 0,
        "opening_score": opening,
    }
    return Report(_tell_game(game), data)
