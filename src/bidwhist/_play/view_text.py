"""A view as plain text. It is made from what one seat has seen, so it holds no hidden card."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from .._score.scoreboard import Scoreboard
from .._values.bids import ALL_BOOKS
from .._values.masks import cards_in
from .._values.moves import Move
from .._values.seats import TEAMS, Seat
from .seen import Seen
from .turns import TASKS, Phase


def write(seen: Seen, board: Scoreboard, game_over: bool) -> str:
    rows = (f"{label + ':':7} {text}" for label, text in _rows(seen, board, game_over) if text)
    return "\n".join([" | ".join(_heading(seen, game_over)), *rows])


def _heading(seen: Seen, game_over: bool) -> Iterator[str]:
    face_up = seen.face_up
    if face_up.book is not None:
        yield f"Book {len(face_up.books) + 1}"
    if face_up.bidder is None:
        yield f"Dealt by {face_up.auction.dealer}"
    else:
        yield f"{face_up.contract or face_up.auction.high_bid} by {face_up.bidder}"
    if game_over or face_up.to_act is None:
        yield "Game over" if game_over else "Hand over" if face_up.result else "Thrown in"
    else:
        yield f"{_who(face_up.to_act, seen)} to {TASKS[face_up.phase]}"


def _rows(seen: Seen, board: Scoreboard, game_over: bool) -> Iterator[tuple[str, object]]:
    face_up, contract = seen.face_up, seen.face_up.contract
    if face_up.phase is not Phase.PLAYING or game_over:
        yield "Score", board
    if not face_up.books:
        yield "Calls", _moves(face_up.auction.calls, seen)
        yield "Kitty", _spaced(cards_in(seen.kitty))
        yield "Discards", _spaced(seen.discards)
    if face_up.book is not None or face_up.result is not None:
        yield "Books", _books(seen)
    if face_up.book is not None:
        yield "Table", _moves(face_up.book.plays, seen) or "no card yet"
    yield "Result", face_up.result and board.lines[-1]
    yield "Winner", game_over and board.outcome
    cards = seen.sorted_holding()
    suits = itertools.groupby(cards, contract.suit_of if contract else lambda card: card.suit)
    yield "Yours", " | ".join(_spaced(suit) for _, suit in suits)


def _books(seen: Seen) -> str:
    """Count each side's books, and how many more would make the bid or set it."""
    face_up, seat = seen.face_up, seen.seat
    assert face_up.declared is not None
    to_make = face_up.declared.contract.bid.books_needed
    teams = (seat.team, seat.team.opponents) if seat else TEAMS
    goals = [
        (to_make, "make it")
        if team is face_up.declared.bidder.team
        else (ALL_BOOKS + 1 - to_make, "set it")
        for team in teams
    ]
    won = [face_up.books_won(team) for team in teams]
    is_open = all(books < goal for books, (goal, _) in zip(won, goals, strict=True))
    return ", ".join(
        f"{name} {books}"
        + (f" ({goal - books} more to {aim})" if is_open else "")
        + (f" (enough to {aim})" if books >= goal else "")
        for name, books, (goal, aim) in zip(
            ("us", "them") if seat else teams, won, goals, strict=True
        )
    )


def _who(seat: Seat, seen: Seen) -> str:
    return "You" if seat is seen.seat else str(seat)


def _moves(moves: Sequence[Move], seen: Seen) -> str:
    return ", ".join(f"{_who(move.seat, seen)} {move.action}" for move in moves)


def _spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
