"""A view as plain data, and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from .. import _saved as saved
from .._basics.errors import RecordError
from .._rules.house_rules import HouseRules
from .._rules.results import CustomScoring
from .._score.entries import Forfeit, ScoreLine, TimeCalled
from .._score.scoreboard import Scoreboard
from .._values.cards import Card, Suit, as_cards
from .._values.contracts import Contract
from .._values.masks import cards_in, mask_of
from .._values.seats import SEATS, TEAMS, Seat
from .._values.text import Named
from . import referee
from .auction import Auction
from .face_up import FaceUp
from .seen import Seen
from .turns import Phase

if TYPE_CHECKING:
    from .._saved.shapes import ViewData

T = TypeVar("T")


def _name(member: Named | None) -> str | None:
    return None if member is None else member.value


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _texts(values: Iterable[object]) -> list[str]:
    return [str(value) for value in values]


def write(seen: Seen, board: Scoreboard, game_over: bool) -> dict[str, Any]:
    face_up, auction = seen.face_up, seen.face_up.auction
    contract, book, result = face_up.contract, face_up.book, face_up.result
    voids = {seat: face_up.voids(seat) for seat in SEATS}
    to_act = None if game_over else face_up.to_act
    legal = referee.legal_actions(face_up, seen.holding) if to_act and to_act is seen.seat else ()
    return {
        **saved.VIEW.header(),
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
        "calls": [*map(saved.move_data, auction.calls)],
        "high_bid": _text(auction.high_bid),
        "bidder": _name(face_up.bidder),
        "contract": _text(contract),
        "trump": _name(contract.trump if contract else None),
        "direction": _name(contract.direction if contract else None),
        "book": book and saved.book_data(book),
        "books": [*map(saved.book_data, face_up.books)],
        "books_won": {team.value: face_up.books_won(team) for team in TEAMS},
        "result": None if result is None else result.to_dict(),
        "rules": auction.rules.to_dict(),
        "scoreboard": board.to_dict(),
    }


def _read(parse: Callable[[Any], T], text: object, key: str) -> T:
    with saved.reading(f"'{key}'"):
        return parse(text)


def _during(phase: Phase, face_up: FaceUp, key: str) -> FaceUp:
    if face_up.phase is not phase:
        raise RecordError(f"'{key}' holds a move that the hand has no turn for.")
    return face_up


def _read_face_up(data: ViewData, rules: HouseRules) -> FaceUp:
    """Lay the moves out in order. Whether each was legal shows when a sample replays them."""
    auction = Auction(dealer=data["dealer"], rules=rules)
    with saved.reading("'calls'"):
        for call in data["calls"]:
            auction = auction.apply(call["action"])
    face_up = FaceUp.after_calls(auction)
    if (contract := data["contract"]) is not None:
        face_up = _during(Phase.DECLARING, face_up, "contract").after(
            _read(Contract.parse, contract, "contract")
        )
    for _ in range(data["discard_count"]):
        face_up = _during(Phase.DISCARDING, face_up, "discard_count").after_discard()
    for book in filter(None, [*data["books"], data["book"]]):
        for play in book["plays"]:
            card = _read(Card.parse, play["action"], "plays")
            face_up = _during(Phase.PLAYING, face_up, "books").after_card(card)
    return face_up


def read(data: ViewData, custom_scoring: CustomScoring | None) -> tuple[Seen, Scoreboard, bool]:
    """Return what `write` was given, if the data is to be believed."""
    rules = HouseRules.from_dict(data["rules"], custom_scoring=custom_scoring)
    board = Scoreboard.from_dict(data["scoreboard"], custom_scoring=custom_scoring)
    if board.rules != rules:
        raise RecordError("Its rules differ from its scoreboard's.")
    seen = Seen(
        _read_face_up(data, rules),
        data["seat"] and Seat(data["seat"]),
        mask_of(_read(as_cards, data["holding"], "holding"), "in the holding"),
        mask_of(_read(as_cards, data["kitty"], "kitty"), "in the kitty"),
        _read(as_cards, data["discards"], "discards"),
    )
    game_over = data["phase"] == Phase.GAME_OVER.value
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


def check_agrees(data: ViewData, replayed: dict[str, Any]) -> None:
    # The scoreboard has been checked by its own reader, and the order of display is no ruling.
    saved.check_agrees(saved.without(data, "scoreboard", "sorted_holding"), replayed)
    if sorted(data["sorted_holding"]) != sorted(replayed["holding"]):
        raise RecordError("'sorted_holding' does not have the cards of 'holding'.")
