"""The routes. The library referees; this file only decides who is asking, and about when."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from bidwhist import BidWhistError, Game, Seat

from .answers import Answer, Hint, Refusal, answer, hint_for
from .computer import move_on
from .store import Store

PAGE = Path(__file__).with_name("page")
TOO_LATE = "The table has moved on since you asked. Look again."


class Change(BaseModel):
    # The revision that the player was looking at. `by=` alone cannot stop a move sent twice,
    # because a seat that wins a book is the next to act.
    revision: int
    # Off unless asked for, since a program may mean to send every card itself. Asking does nothing
    # at a table that was started without it.
    play_out: bool = False


class Move(Change):
    action: str


class Discards(Change):
    cards: list[str]


@contextmanager
def refereed() -> Iterator[None]:
    try:
        yield
    except BidWhistError as refusal:
        raise HTTPException(422, str(refusal)) from None


def another_game(game: Game) -> Game:
    if game.outcome is None:
        raise HTTPException(409, "Finish this game before starting another.")
    return Game(rules=game.rules)


def create_app(store: Store, *, play_out: bool = False) -> FastAPI:
    # FastAPI's own pages for the API would load scripts from elsewhere.
    app = FastAPI(
        title="Bid Whist table",
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refusal}},
    )
    app.mount("/page", StaticFiles(directory=PAGE))

    def seat_with(token: str) -> Seat:
        if (seat := store.seat_of(token)) is None:
            raise HTTPException(404, "No seat has this link.")
        return seat

    def seated(token: str) -> Seat:
        store.sit_down(seat := seat_with(token))
        return seat

    def change(
        seat: Seat,
        asked: Change,
        step: Callable[[Game], Game],
        *new_computers: Seat,
        leaver: Seat | None = None,
    ) -> Answer:
        revision, game = store.load()
        if asked.revision != revision:
            raise HTTPException(409, TOO_LATE)
        with refereed():
            game = step(game)
        # The computers' replies are saved with the move, so a crash never leaves one to act.
        computers = [
            s for s, sitter in store.sitters().items() if sitter == "computer" or s is leaver
        ]
        game = move_on(game, [*computers, *new_computers], play_out=play_out and asked.play_out)
        if not store.replace(revision, game, *new_computers, leaver=leaver):
            raise HTTPException(409, TOO_LATE)
        return answer(store, revision + 1, game, seat, play_out)

    @app.get("/seats/{token}", include_in_schema=False)
    def page(token: str) -> FileResponse:
        seat_with(token)  # Nobody sits down yet: a chat program fetches a link to preview it.
        return FileResponse(PAGE / "table.html")

    @app.get("/seats/{token}/view")
    def view(token: str) -> Answer:
        seat = seated(token)
        return answer(store, *store.load(), seat, play_out)

    @app.get("/seats/{token}/hint")
    def hint(token: str) -> Hint:
        seat = seated(token)
        with refereed():
            return hint_for(store.load()[1], seat)

    @app.post("/seats/{token}/sit")
    def sit(token: str) -> Answer:
        store.sit_down(seat_with(token), over_computer=True)
        return view(token)

    @app.post("/seats/{token}/leave")
    def leave(token: str, asked: Change) -> Answer:
        seat = seated(token)
        return change(seat, asked, lambda game: game, leaver=seat)

    @app.post("/seats/{token}/move")
    def move(token: str, asked: Move) -> Answer:
        seat = seated(token)
        return change(seat, asked, lambda game: game.apply(asked.action, by=seat))

    @app.post("/seats/{token}/discard")
    def discard(token: str, asked: Discards) -> Answer:
        seat = seated(token)
        return change(seat, asked, lambda game: game.discard(asked.cards, by=seat))

    @app.post("/seats/{token}/next-hand")
    def next_hand(token: str, asked: Change) -> Answer:
        return change(seated(token), asked, Game.next_hand)

    @app.post("/seats/{token}/new-game")
    def new_game(token: str, asked: Change) -> Answer:
        return change(seated(token), asked, another_game)

    @app.post("/seats/{token}/computers")
    def computers(token: str, asked: Change) -> Answer:
        seat = seated(token)
        empty = [each for each, sitter in store.sitters().items() if sitter == "nobody"]
        if not empty:
            raise HTTPException(409, "No seat is empty.")
        return change(seat, asked, lambda game: game, *empty)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        advice = (
            "Send JSON with a whole-number revision and, for a move, the action as text. "
            "Discards are a list of cards, and play_out is true or false."
        )
        return JSONResponse({"detail": advice}, 400)

    @app.exception_handler(404)
    async def lost(request: Request, error: HTTPException) -> Response:
        # The other routes are for programs, and some of those accept HTML without wanting it.
        is_link = request.scope.get("endpoint", page) is page
        if is_link and "text/html" in request.headers.get("accept", ""):
            return FileResponse(PAGE / "lost.html", 404)
        return await http_exception_handler(request, error)

    return app
