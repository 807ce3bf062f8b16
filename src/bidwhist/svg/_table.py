"""The table, as one seat or a spectator sees it."""

from collections.abc import Iterator, Sequence

from bidwhist import Book, Ending, Phase, Seat, Team, View, deck, sort_cards
from bidwhist._basics.errors import wrong_type
from bidwhist._basics.wording import counted, signed

from . import _cards as cards
from ._markup import DARK_FELT, FELT, GOLD, INK, PALE_FELT, WHITE, Picture, at, box, picture, text

_WIDTH, _HEIGHT = 760, 580
_MIDDLE_X, _MIDDLE_Y = 380, 288
_HOLDING_Y = 459

# Clockwise from the viewer, who sits at the bottom: each name plate, and each card played.
_PLATES = (380, 424), (124, 304), (380, 148), (636, 304)
_PLAYED = (380, 340), (302, 288), (380, 236), (458, 288)

_TASKS = {
    Phase.BIDDING: "bid",
    Phase.DECLARING: "declare",
    Phase.DISCARDING: "discard",
    Phase.PLAYING: "play",
}
_WAYS_TO_WIN = {Ending.TIME: " on time", Ending.FORFEIT: " by forfeit"}


def table(view: View) -> Picture:
    """Draw what one seat knows, with that seat at the bottom and its legal cards raised.

    >>> from bidwhist import Game
    >>> "<title>Bid Whist table, as South sees it</title>" in table(Game().view("South"))
    True
    """
    if not isinstance(view, View):
        raise wrong_type("What is drawn", "a View, such as game.view('South')", view)
    nearest = view.seat or Seat.SOUTH
    seats = nearest, nearest.left, nearest.partner, nearest.right
    return picture(
        _WIDTH,
        _HEIGHT,
        f"Bid Whist table, as {view.seat or 'a spectator'} sees it",
        " ".join(_in_words(view)),
        box(1, 1, _WIDTH - 2, _HEIGHT - 2, DARK_FELT, rx=18, stroke="#3f8566"),
        box(10, 70, _WIDTH - 20, _HEIGHT - 80, FELT, rx=11),
        box(212, 176, 336, 224, DARK_FELT, rx=112, opacity=0.25),
        text(26, 33, _headline(view), 20, WHITE, anchor="start", bold=True, room=440),
        text(26, 55, _status(view), 14, GOLD, anchor="start", room=470),
        *_tallies(view),
        *(part for place, seat in enumerate(seats) for part in _seat(view, seat, place)),
        *(_book(view.book, seats, view.to_act) if view.book is not None else _notice(view)),
        *_piles(view),
    )


def _headline(view: View) -> str:
    if view.bidder is None:
        return "Thrown in" if view.auction.is_over else "The auction"
    return f"{view.contract or view.auction.high_bid}, by {view.bidder}"


def _status(view: View) -> str:
    outcome = view.scoreboard.outcome
    if view.phase is Phase.GAME_OVER and outcome is not None:
        how = "".join(_WAYS_TO_WIN.get(ending, "") for ending in outcome.endings)
        added = outcome.walkover_points
        walkover = f", with {counted(added, 'walkover point')}" if added else ""
        return f"{outcome.winner} win the game{how}{walkover}"
    task = f"{view.to_act} to {_TASKS[view.phase]}" if view.to_act else "The hand is over"
    return f"{task}. Time has been called" if view.scoreboard.time_called else task


def _tallies(view: View) -> Iterator[str]:
    yield text(640, 21, "BOOKS", 10, PALE_FELT)
    yield text(706, 21, "SCORE", 10, PALE_FELT)
    for team, y in zip(Team, (40, 59), strict=True):
        yield text(600, y, team, 14, PALE_FELT, anchor="end")
        yield text(640, y, view.books_won(team), 15, WHITE, bold=True)
        yield text(706, y, view.scoreboard.points(team), 15, WHITE, bold=True, room=64)


def _seat(view: View, seat: Seat, place: int) -> Iterator[str]:
    x, y = _PLATES[place]
    count = view.cards_left(seat)
    if seat is view.seat:
        legal = view.legal_cards()
        faces = [at(0, -8 * (card in legal), cards.face(card)) for card in view.sorted_holding]
        yield _centred(x, _HOLDING_Y, faces, cards.STEP, 1.08)
    elif place == 0:
        yield _centred(x, _HOLDING_Y, [cards.back()] * count, 18, 0.8)
    else:
        yield _centred(x, y - 64, [cards.back()] * count, 13, 0.6)

    fill, bright, dim = (GOLD, INK, INK) if seat is view.to_act else (DARK_FELT, WHITE, PALE_FELT)
    note = _note(view, seat)
    yield box(x - 70, y - 19, 140, 38, fill, rx=19)
    yield text(x, y - 2 if note else y + 5, seat, 15, bright, bold=True)
    if note:
        yield text(x, y + 12, note, 11.5, dim)


def _note(view: View, seat: Seat) -> str:
    calls = [str(call.action) for call in view.auction.calls if call.seat is seat]
    return ", ".join((["Dealer"] if seat is view.dealer else []) + calls)


def _centred(x: float, top: float, drawn: Sequence[str], step: int, scale: float) -> str:
    left = x - cards.fan_width(len(drawn), step) * scale / 2
    return at(left, top, cards.fan(drawn, step), scale=scale) if drawn else ""


def _book(book: Book, seats: Sequence[Seat], to_act: Seat | None) -> Iterator[str]:
    size = cards.WIDTH, cards.HEIGHT
    played = {move.seat: move.action for move in book.plays}
    for seat, (x, y) in zip(seats, _PLAYED, strict=True):
        corner = x - cards.WIDTH / 2, y - cards.HEIGHT / 2
        if seat in played:
            if seat is book.winner:
                yield at(*corner, box(0, 0, *size, GOLD, rx=7, stroke=GOLD, stroke_width=7))
            yield at(*corner, cards.face(played[seat]))
        elif seat is to_act:
            yield box(*corner, *size, "none", rx=7, stroke=PALE_FELT, stroke_dasharray="5 5")


def _news(view: View) -> tuple[str, str]:
    """Say how things stand while no book is being played: in a few words, and then in more."""
    if (result := view.result) is not None:
        verdict = "Made" if result.made else "Set"
        points = f"Bidders {signed(result.bidder_points)}"
        if view.scoreboard.lines[-1].is_unscored:
            points = f"Not scored: {points.lower()}"
        return (
            f"{verdict}, with {counted(result.bidder_books, 'book')}",
            f"{points}, defenders {signed(result.defender_points)}",
        )
    bid = view.contract.bid if view.contract else view.auction.high_bid
    if bid is None:
        return ("Everyone passed" if view.auction.is_over else "No bid yet"), ""
    return str(bid), f"{view.auction.bidder} bids to take {bid.books_needed} books"


def _notice(view: View) -> Iterator[str]:
    few, more = _news(view)
    yield text(_MIDDLE_X, _MIDDLE_Y + (0 if more else 9), few, 26, WHITE, bold=True)
    if more:
        yield text(_MIDDLE_X, _MIDDLE_Y + 26, more, 14, PALE_FELT, room=300)


def _face_down(view: View) -> int:
    """Count the cards neither held nor played: the kitty, or the discards that replace it."""
    books = view.books if view.book is None else (*view.books, view.book)
    played = sum(len(book.plays) for book in books)
    return len(deck(rules=view.rules)) - played - sum(map(view.cards_left, Seat))


def _piles(view: View) -> Iterator[str]:
    backs = [cards.back()] * _face_down(view)
    kitty = [cards.face(card) for card in sort_cards(view.kitty, view.contract)]
    discards = [cards.face(card) for card in view.discards]
    if view.contract is None:
        kitty = kitty or backs
    else:
        discards = discards or backs
    yield from _pile(124, 96, "Kitty", kitty)
    yield from _pile(636, 96, "Discards", discards)
    for last in view.books[-1:]:
        faces = [cards.face(move.action) for move in last.plays]
        yield from _pile(636, 364, f"Last book, to {last.winner}", faces)


def _pile(x: int, y: int, label: str, drawn: Sequence[str]) -> Iterator[str]:
    if drawn:
        yield text(x, y, label, 12, PALE_FELT)
        yield _centred(x, y + 8, drawn, cards.STEP, 0.68)


def _in_words(view: View) -> Iterator[str]:
    yield f"{_headline(view)}. {_status(view)}. {view.dealer} dealt."
    if view.auction.calls:
        yield f"Calls: {', '.join(f'{call.seat} {call.action}' for call in view.auction.calls)}."
    if view.result is not None:
        yield "{}. {}.".format(*_news(view))
    if view.book is not None:
        yield from (f"{move.seat} played the {move.action.name}." for move in view.book.plays)
    if view.seat is not None:
        yield f"{view.seat} holds {cards.in_words(view.sorted_holding)}."
    for label, pile in (("Kitty", view.kitty), ("Discards", view.discards)):
        if pile:
            yield f"{label}: {cards.in_words(pile)}."
    for last in view.books[-1:]:
        played = cards.in_words([move.action for move in last.plays])
        yield f"{last.winner} took the last book: {played}."
    for team in Team:
        books, points = counted(view.books_won(team), "book"), view.scoreboard.points(team)
        yield f"{team} have {books} and a score of {points}."
