"""All that a seat is ever sent. FastAPI checks each answer against these types."""

from typing_extensions import TypedDict

from bidwhist import Game, Phase, Seat, View, coach, events, schemas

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
    goals: dict[str, int]
    settled: Settled | None


class Answer(HandShown):
    """The present hand, and the table around it."""

    revision: int
    last_hand: HandShown | None
    sitters: dict[str, Sitter]
    rule_sheet: str
    play_out: bool


class Hint(TypedDict):
    """What the coach would do: one action, or all the discards that remain."""

    actions: list[str]
    text: str


class Refusal(TypedDict):
    """Why nothing was changed, in words for the player."""

    detail: str


def answer(store: Store, revision: int, game: Game, seat: Seat, play_out: bool) -> Answer:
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
        "play_out": play_out,
    }


def hint_for(game: Game, seat: Seat) -> Hint:
    advice = coach.advise(game.view(seat))  # From the view alone. Out of turn, it raises.
    actions = [advice.action]
    while (
        game.phase is Phase.DISCARDING
        and (game := game.apply(actions[-1])).phase is Phase.DISCARDING
    ):
        actions.append(coach.advise(game.view(seat)).action)
    texts = [str(action) for action in actions]
    return {"actions": texts, "text": f"Try {' '.join(texts)}. {advice.reasons[0]}"}


def hand_shown(game: Game, game_number: int, seat: Seat) -> HandShown:
    view = game.view(seat)  # Every card below comes from this, so there is none to leak.
    return {
        "id": f"game {game_number}, hand {len(game.hands)}",
        "view": schemas.data(view),
        "events": [
            {"data": schemas.data(each), "text": told(each, view)} for each in events.seen(view)
        ],
        "explanations": explanations(view),
        "goals": goals(view),
        "settled": settled(game),
    }


def told(event: events.Event, view: View) -> str:
    # The scoreboard's line names the teams, where the event can say only "the bidders".
    is_scored = isinstance(event, events.HandOver) and event.result is not None
    return str(view.scoreboard.lines[-1] if is_scored else event)


def explanations(view: View) -> list[str]:
    found = []
    if view.result is not None:
        arithmetic = view.result.explain().splitlines()[:-1]  # Its last line names no team.
        found.append("\n".join([str(view.scoreboard.lines[-1]), *arithmetic]))
    return found + [view.scoreboard.outcome.explain()] if view.scoreboard.outcome else found


def goals(view: View) -> dict[str, int]:
    """Return the books, out of 13, with which each team would make the bid or set it."""
    if view.contract is None or view.bidder is None:
        return {}
    bidders, needed = view.bidder.team, view.contract.bid.books_needed
    return {bidders.value: needed, bidders.opponents.value: 13 - needed + 1}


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
