"""A view as plain data, and back."""

from collections.abc import Iterable
from typing import Any

from .._basics import saved
from .._basics.errors import RecordError
from .._rules.house_rules import HouseRules
from .._rules.results import CustomScoring
from .._rules.versions import RULES_1, RULES_2
from .._score.entries import Forfeit, ScoreLine, TimeCalled
from .._score.scoreboard import Scoreboard
from .._score.versions import BY_TEAM, RESULT_1, RESULT_2
from .._values.books import Book
from .._values.cards import Card, Suit
from .._values.contracts import Contract
from .._values.masks import cards_in, mask_of
from .._values.moves import Move
from .._values.seats import SEATS, TEAMS, Seat
from .._values.text import Named
from . import referee
from .auction import Auction
from .face_up import FaceUp
from .seen import Seen
from .turns import Phase

_BY_SEAT, _MOVE = saved.shape("north east south west"), saved.shape("seat action")
_BOOK = saved.shape("leader winner", plays=_MOVE)
_VERSION_1 = saved.shape(
    """seat phase to_act legal_actions holding sorted_holding kitty discards discard_count dealer
    high_bid bidder contract trump direction scoreboard""",
    cards_left=_BY_SEAT,
    voids=_BY_SEAT,
    calls=_MOVE,
    book=_BOOK,
    books=_BOOK,
    books_won=BY_TEAM,
    result=RESULT_1,
    rules=RULES_1,
)
_VERSION_2 = {**_VERSION_1, "result": RESULT_2, "rules": RULES_2}

VIEW = saved.Format("bidwhist-view", "view", {1: _VERSION_1, 2: _VERSION_2})


def _name(member: Named | None) -> str | None:
    return None if member is None else member.value


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _texts(values: Iterable[object]) -> list[str]:
    return [str(value) for value in values]


def _moves(moves: Iterable[Move]) -> list[dict[str, str]]:
    return [{"seat": move.seat.value, "action": str(move.action)} for move in moves]


def _book(book: Book) -> dict[str, Any]:
    return {"leader": book.leader.value, "plays": _moves(book.plays), "winner": book.winner.value}


def write(seen: Seen, board: Scoreboard, game_over: bool) -> dict[str, Any]:
    face_up, auction = seen.face_up, seen.face_up.auction
    contract, book, result = face_up.contract, face_up.book, face_up.result
    voids = {seat: face_up.voids(seat) for seat in SEATS}
    to_act = None if game_over else face_up.to_act
    legal = referee.legal_actions(face_up, seen.holding) if to_act and to_act is seen.seat else ()
    return {
        **VIEW.header(),
        "seat": _name(seen.seat),
        "phase": (Phase.GAME_OVER if game_over else face_up.phase).value,
        "to_act": _name(to_act),
        "legal_actions": _texts(legal),
        "holding": _texts(cards_in(seen.holding)),
        "sorted_holding": _texts(seen.sorted_holding()),
        "kitty": _texts(cards_in(seen.kitty)),
        "discards": _texts(seen.discards),
        "discard_count": face_up.discarded,
        "cards_left": {seat.value: face_up.cards_left(seat) for seat in SEATS},
        "voids": {
            seat.value: [suit.value for suit in Suit if suit in voids[seat]] for seat in SEATS
        },
        "dealer": auction.dealer.value,
        "calls": _moves(auction.calls),
        "high_bid": _text(auction.high_bid),
        "bidder": _name(face_up.bidder),
        "contract": _text(contract),
        "trump": _name(contract.trump if contract else None),
        "direction": _name(contract.direction if contract else None),
        "book": None if book is None else _book(book),
        "books": [_book(each) for each in face_up.books],
        "books_won": {team.value: face_up.books_won(team) for team in TEAMS},
        "result": None if result is None else result.to_dict(),
        "rules": auction.rules.to_dict(),
        "scoreboard": board.to_dict(),
    }


def _actions(data: saved.Data, key: str) -> list[str]:
    return [saved.entry(move, "action", str) for move in saved.entries(data, key, dict)]


def _cards(data: saved.Data, key: str) -> tuple[Card, ...]:
    return tuple(Card.parse(text) for text in saved.entries(data, key, str))


def _during(phase: Phase, face_up: FaceUp, key: str) -> FaceUp:
    if face_up.phase is not phase:
        raise RecordError(f"'{key}' holds a move that the hand has no turn for.")
    return face_up


def _read_face_up(data: saved.Data, rules: HouseRules) -> FaceUp:
    """Lay the moves out in order. Whether each was legal shows when a sample replays them."""
    auction = Auction.start(dealer=saved.entry(data, "dealer", str), rules=rules)
    for call in _actions(data, "calls"):
        auction = auction.apply(call)
    face_up = FaceUp.after_calls(auction)
    if (contract := saved.optional_entry(data, "contract", str)) is not None:
        face_up = _during(Phase.DECLARING, face_up, "contract").after(Contract.parse(contract))
    for _ in range(saved.entry(data, "discard_count", int)):
        face_up = _during(Phase.DISCARDING, face_up, "discard_count").after_discard()
    in_progress = saved.optional_entry(data, "book", dict)
    for book in [*saved.entries(data, "books", dict), *([in_progress] if in_progress else [])]:
        for card in _actions(book, "plays"):
            face_up = _during(Phase.PLAYING, face_up, "books").after_card(Card.parse(card))
    return face_up


def read(data: saved.Data, custom_scoring: CustomScoring | None) -> tuple[Seen, Scoreboard, bool]:
    """Give what `write` was given, if the data is to be believed."""
    rules = HouseRules.from_dict(saved.entry(data, "rules", dict), custom_scoring=custom_scoring)
    board = Scoreboard.from_dict(
        saved.entry(data, "scoreboard", dict), custom_scoring=custom_scoring
    )
    if board.rules != rules:
        raise RecordError("Its rules differ from its scoreboard's.")
    seat = saved.optional_entry(data, "seat", str)
    seen = Seen(
        _read_face_up(data, rules),
        None if seat is None else Seat.parse(seat),
        mask_of(_cards(data, "holding"), "in the holding"),
        mask_of(_cards(data, "kitty"), "in the kitty"),
        _cards(data, "discards"),
    )
    game_over = saved.entry(data, "phase", str) == Phase.GAME_OVER.value
    if not _score_fits(seen.face_up, board, game_over):
        raise RecordError("Its scoreboard does not fit the hand.")
    return seen, board, game_over


def _score_fits(face_up: FaceUp, board: Scoreboard, game_over: bool) -> bool:
    ended, entries = board.outcome is not None, board.entries
    # Nothing but time and a forfeit can follow a hand in a game, and time waits for its end.
    is_stopped = False
    for stop in (Forfeit, TimeCalled) if face_up.to_act is None else (Forfeit,):
        if entries and isinstance(entries[-1], stop):
            is_stopped, entries = True, entries[:-1]
    if face_up.result is None or face_up.bidder is None:
        return game_over == ended and (is_stopped or not ended)
    last = [(each.bidders, each.result) for each in entries[-1:] if isinstance(each, ScoreLine)]
    # A lone hand can win a game's worth of points without being a game.
    is_lone = not game_over and board.hands_played == 1 and not is_stopped
    return last == [(face_up.bidder.team, face_up.result)] and (game_over == ended or is_lone)


def check_agrees(data: saved.Data, replayed: dict[str, Any]) -> None:
    # The scoreboard has been checked by its own reader, and the order of display is no ruling.
    saved.check_agrees(saved.without(data, "scoreboard", "sorted_holding"), replayed)
    if sorted(saved.entries(data, "sorted_holding", str)) != sorted(replayed["holding"]):
        raise RecordError("'sorted_holding' does not have the cards of 'holding'.")
