"""All that a seat is ever sent. FastAPI checks each answer against these types."""

from typing_extensions import TypedDict

from bidwhist import Game, Seat, events, schemas

from .computer import when_settled
from .store import Sitter, Store


class Told(TypedDict):
    """An event, and its sentence."""

    data: schemas.EventData
    text: str


class Settled(TypedDict):
    """The point from which no choice of card could matter."""

    after_books: int
    text: str


class HandShown(TypedDict):
    """One hand as a seat has seen it. While its id is the same, its events only grow."""

    id: str
    view: schemas.ViewData
    events: list[Told]
    explanations: list[str]
    settled: Settled | None


class Answer(HandShown):
    """The present hand, and the table around it."""

    revision: int
    last_hand: HandShown | None
    sitters: dict[str, Sitter]
    rule_sheet: str


class Refusal(TypedDict):
    """Why nothing was changed, in words for the player."""

    detail: str


def answer(store: Store, revision: int, game: Game, seat: Seat) -> Answer:
    games_before = store.games_before(revision)
    last_hand = None
    if len(game.hands) > 1:
        last_hand = hand_shown(before_this_hand(game), games_before + 1, seat)
    elif games_before:
        last_hand = hand_shown(store.finished_game(games_before), games_before, seat)
    return {
        "revision": revision,
        **hand_shown(game, games_before + 1, seat),
        "last_hand": last_hand,
        "sitters": {each.value: sitter for each, sitter in store.sitters().items()},
        "rule_sheet": game.rules.describe(),
    }


def hand_shown(game: Game, game_number: int, seat: Seat) -> HandShown:
    view = game.view(seat)  # Every card below comes from this, so there is none to leak.
    finished = (view.result, view.scoreboard.outcome)
    return {
        "id": f"game {game_number}, hand {len(game.hands)}",
        "view": schemas.data(view),
        "events": [{"data": schemas.data(each), "text": str(each)} for each in events.seen(view)],
        "explanations": [each.explain() for each in finished if each is not None],
        "settled": settled(game),
    }


def settled(game: Game) -> Settled | None:
    if (found := when_settled(game.hand)) is None:
        return None
    books, team = found
    text = f"From book {books + 1}, the rest go to {team} whatever anyone plays."
    return {"after_books": books, "text": text}


def before_this_hand(game: Game) -> Game:
    hands = len(game.hands)
    while len(game.hands) == hands:
        game = game.undo()
    return game
