"""The routes. The library referees; this file only decides who is asking, and about when."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel

from bidwhist import BidWhistError, Game, Seat, View

from .store import Store

PAGE = Path(__file__).with_name("page.html")
TOO_LATE = "The table has moved on since you asked. Look again."


class Change(BaseModel):
    # The revision that the player was looking at. `by=` alone cannot stop a move sent twice,
    # because a seat that wins a book is the next to act.
    revision: int


class Move(Change):
    action: str


def shown(revision: int, view: View) -> dict[str, Any]:
    """Build all that a seat is ever sent. It is given no game, so it has no card to leak."""
    finished = (view.result, view.scoreboard.outcome)
    return {
        "revision": revision,
        "view": view.to_dict(),
        "explanations": [each.explain() for each in finished if each is not None],
        "rule_sheet": view.rules.describe(),
    }


def another_game(game: Game) -> Game:
    if game.outcome is None:
        raise HTTPException(409, "Finish this game before starting another.")
    return Game.start(rules=game.rules)


def create_app(store: Store) -> FastAPI:
    app = FastAPI(openapi_url=None)

    def seated(token: str) -> Seat:
        if (seat := store.seat_of(token)) is None:
            raise HTTPException(404, "No seat has this link.")
        return seat

    def change(seat: Seat, asked: Change, step: Callable[[Game], Game]) -> dict[str, Any]:
        revision, game = store.load()
        if asked.revision != revision:
            raise HTTPException(409, TOO_LATE)
        try:
            game = step(game)
        except BidWhistError as refusal:
            raise HTTPException(422, str(refusal)) from None
        if not store.replace(revision, game):
            raise HTTPException(409, TOO_LATE)
        return shown(revision + 1, game.view(seat))

    @app.get("/seats/{token}")
    def page(token: str) -> FileResponse:
        seated(token)
        return FileResponse(PAGE)

    @app.get("/seats/{token}/view")
    def view(token: str) -> dict[str, Any]:
        seat = seated(token)
        revision, game = store.load()
        return shown(revision, game.view(seat))

    @app.post("/seats/{token}/move")
    def move(token: str, asked: Move) -> dict[str, Any]:
        seat = seated(token)
        return change(seat, asked, lambda game: game.apply(asked.action, by=seat))

    @app.post("/seats/{token}/next-hand")
    def next_hand(token: str, asked: Change) -> dict[str, Any]:
        return change(seated(token), asked, Game.next_hand)

    @app.post("/seats/{token}/new-game")
    def new_game(token: str, asked: Change) -> dict[str, Any]:
        return change(seated(token), asked, another_game)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        advice = "Send JSON with a whole-number revision and, for a move, the action as text."
        return JSONResponse({"detail": advice}, 400)

    return app
