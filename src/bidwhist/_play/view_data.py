"""A view as plain data, and back."""

import json
import random
from collections.abc import Iterable
from typing import Any

from .._basics import saved
from .._basics.errors import RecordError
from .._rules.house_rules import HouseRules
from .._rules.results import CustomScoring
from .._values.books import Book
from .._values.cards import Card, Suit
from .._values.contracts import Contract
from .._values.masks import mask_of
from .._values.moves import Move
from .._values.ranking import sort_cards
from .._values.seats import SEATS, TEAMS, Seat
from .._values.text import Named
from .auction import Auction
from .face_up import FaceUp
from .scoreboard import Scoreboard
from .turns import Phase
from .view import View

_FORMAT = "bidwhist-view", 1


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


def write_view(view: View) -> dict[str, Any]:
    contract, book, voids = view.contract, view.book, {seat: view.voids(seat) for seat in SEATS}
    return {
        **saved.header(*_FORMAT),
        "seat": _name(view.seat),
        "phase": view.phase.value,
        "to_act": _name(view.to_act),
        "legal_actions": _texts(view.legal_actions()),
        "holding": _texts(view.holding),
        "sorted_holding": _texts(sort_cards(view.holding, contract)),
        "kitty": _texts(view.kitty),
        "discards": _texts(view.discards),
        "discard_count": view._face_up.discarded,
        "cards_left": {seat.value: view.cards_left(seat) for seat in SEATS},
        "voids": {
            seat.value: [suit.value for suit in Suit if suit in voids[seat]] for seat in SEATS
        },
        "dealer": view.dealer.value,
        "calls": _moves(view.auction.calls),
        "high_bid": _text(view.auction.high_bid),
        "bidder": _name(view.bidder),
        "contract": _text(contract),
        "trump": _name(contract.trump if contract else None),
        "direction": _name(contract.direction if contract else None),
        "book": None if book is None else _book(book),
        "books": [_book(each) for each in view.books],
        "books_won": {team.value: view.books_won(team) for team in TEAMS},
        "result": None if view.result is None else view.result.to_dict(),
        "rules": view.rules.to_dict(),
        "scoreboard": view.scoreboard.to_dict(),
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
        face_up = _during(Phase.DECLARING, face_up, "contract").after_contract(
            Contract.parse(contract)
        )
    for _ in range(saved.entry(data, "discard_count", int)):
        face_up = _during(Phase.DISCARDING, face_up, "discard_count").after_discard()
    in_progress = saved.optional_entry(data, "book", dict)
    for book in [*saved.entries(data, "books", dict), *([in_progress] if in_progress else [])]:
        for card in _actions(book, "plays"):
            face_up = _during(Phase.PLAYING, face_up, "books").after_card(Card.parse(card))
    return face_up


def _assemble(data: saved.Data, custom_scoring: CustomScoring | None) -> View:
    rules = HouseRules.from_dict(saved.entry(data, "rules", dict), custom_scoring=custom_scoring)
    board = Scoreboard.from_dict(
        saved.entry(data, "scoreboard", dict), custom_scoring=custom_scoring
    )
    if board.rules != rules:
        raise RecordError("Its rules differ from its scoreboard's.")
    seat = saved.optional_entry(data, "seat", str)
    return View(
        _read_face_up(data, rules),
        None if seat is None else Seat.parse(seat),
        mask_of(_cards(data, "holding"), "in the holding"),
        mask_of(_cards(data, "kitty"), "in the kitty"),
        _cards(data, "discards"),
        board,
        game_over=saved.entry(data, "phase", str) == Phase.GAME_OVER.value,
    )


def _check_score(view: View) -> None:
    board, over = view.scoreboard, view._game_over
    if view.result is None or view.bidder is None:
        fits = board.outcome is None and not over
    else:
        last = [(line.bidders, line.result) for line in board.lines[-1:]]
        ended = board.outcome is not None
        # A lone hand can win a game's worth of points without being a game.
        is_lone = not over and board.hands_played == 1
        fits = last == [(view.bidder.team, view.result)] and (over == ended or is_lone)
    if not fits:
        raise RecordError("Its scoreboard does not fit the hand.")


def read_view(mapping: object, custom_scoring: CustomScoring | None) -> View:
    with saved.reading("Cannot read the view"):
        data = saved.check_header(mapping, *_FORMAT)
        view = _assemble(data, custom_scoring)
        _check_score(view)
        # A real hand is the proof that the view can occur. Any seed finds one if there is one.
        hand = view.sample(random.Random(0))
        view = hand._view(view.seat, view.scoreboard, view._game_over)
        saved.check_agrees(data, write_view(view))
    return view


def _unpickle(text: str, custom_scoring: CustomScoring | None) -> View:
    return _assemble(json.loads(text), custom_scoring)


def pickled(view: View) -> tuple[object, ...]:
    # As one text, so that the bytes cannot depend on which objects the hand happened to share.
    return _unpickle, (json.dumps(write_view(view)), view.rules.custom_scoring)
