"""Reading the events off a view, which is why they can hold no hidden card."""

from collections.abc import Iterator

from bidwhist import (
    Phase,
    Seat,
    View,
)
from bidwhist._basics.errors import instance
from bidwhist._rules.dealing import kitty_book_taker, kitty_is_picked_up, kitty_is_shown

from ._kinds import (
    BookWon,
    Called,
    Declared,
    Discarded,
    Event,
    GameOver,
    HandOver,
    KittyBookWon,
    KittyShown,
    KittyTaken,
    Played,
)


def seen(view: View) -> tuple[Event, ...]:
    """Return this hand so far, as the view's seat saw it. It holds no card that the view does not.

    Within a hand, and without an undo, a seat's earlier events are the start of its later ones. So
    what is new is whatever lies past the count that you have shown.
    """
    return tuple(_events(instance(view, View, "The view")))


def _events(view: View) -> Iterator[Event]:
    yield from (Called(move.seat, move.action) for move in view.auction.calls)
    if view.bidder is not None:
        yield from _before_the_play(view, view.bidder)
        yield from _the_play(view, view.bidder)
    if view.result is not None or (view.auction.is_over and view.bidder is None):
        yield HandOver(view.result)
    # A lone hand's score can be a winning one, but only a game's view is ever over.
    if view.phase is Phase.GAME_OVER and (outcome := view.scoreboard.outcome) is not None:
        yield GameOver(outcome)


def _before_the_play(view: View, bidder: Seat) -> Iterator[Event]:
    rules, contract, is_bidder = view.rules, view.contract, view.seat is bidder
    # Were a shown kitty given here too, an event that others had already seen would change.
    taken = [KittyTaken(bidder, view.kitty if is_bidder else ())] if rules.kitty else []
    is_taken_first = kitty_is_picked_up(None, rules)
    if is_taken_first:
        yield from taken
    if contract is None:
        return
    yield Declared(bidder, contract)
    if rules.kitty and kitty_is_shown(contract, rules):
        yield KittyShown(view.kitty)
    if not is_taken_first:
        yield from taken
    for card in view.discards if is_bidder else (None,) * view.discard_count:
        yield Discarded(bidder, card)


def _the_play(view: View, bidder: Seat) -> Iterator[Event]:
    at_once = kitty_book_taker(bidder, view.discard_count, (), view.rules)
    in_the_end = kitty_book_taker(bidder, view.discard_count, view.books, view.rules)
    if at_once is not None:
        yield KittyBookWon(at_once)
    for number, book in enumerate(view.books, start=1):
        yield from (Played(move.seat, move.action) for move in book.plays)
        yield BookWon(book.winner, book)
        if number == 1 and at_once is None and in_the_end is not None:
            yield KittyBookWon(in_the_end)
    if view.book is not None:
        yield from (Played(move.seat, move.action) for move in view.book.plays)
