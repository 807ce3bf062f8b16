"""``bidwhist replay``: a saved game, told hand by hand."""

import argparse
from collections.abc import Iterable, Iterator
from typing import Any

from bidwhist import Game, Hand, Scoreboard, Seat, Team, records
from bidwhist._basics.wording import counted

from .reading import LARGEST_FILE, at, file_name, read_text
from .report import Report, add_json_flag, endings_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game, or - for standard input")
    add_json_flag(parser)


def _spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def score_in_words(board: Scoreboard) -> str:
    sets = {team: f" ({counted(n, 'set')})" if (n := board.sets(team)) else "" for team in Team}
    return ", ".join(f"{team} {board.points(team)}{sets[team]}" for team in Team)


def _boards_after_each_hand(game: Game) -> list[Scoreboard]:
    boards, board = [], game.scoreboard
    for hand in reversed(game.hands):
        boards.append(board)
        board = board.undo() if hand.result else board
    return boards[::-1]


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


def _as_data(hand: Hand, board: Scoreboard) -> dict[str, Any]:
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
        "totals": {team.value: board.points(team) for team in Team},
    }


def _tell_game(game: Game, hands: Iterable[tuple[Hand, Scoreboard]]) -> Iterator[str]:
    for number, (hand, board) in enumerate(hands, start=1):
        yield f"Hand {number}, dealt by {hand.dealer}"
        yield from (f"  {line}" for line in _tell(hand))
        yield f"  Score: {score_in_words(board)}\n"
    waiting = f"{game.to_act} is to act" if game.to_act else "the next hand is to be dealt"
    yield game.outcome.explain() if game.outcome else f"The game goes on: {waiting}."


def run(arguments: argparse.Namespace) -> Report:
    with at(file_name(arguments.file)):
        game = records.loads(read_text(arguments.file, LARGEST_FILE))
    hands = list(zip(game.hands, _boards_after_each_hand(game), strict=True))
    data = {
        "rules": game.rules.to_dict(),
        "hands": (_as_data(hand, board) for hand, board in hands),
        "to_act": game.to_act and game.to_act.value,
        "winner": game.outcome and game.outcome.winner.value,
        "endings": endings_of(game.outcome),
    }
    return Report(_tell_game(game, hands), data)
