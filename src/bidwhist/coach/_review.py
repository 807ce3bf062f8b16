"""Looking back over a hand with every card face up."""

from collections.abc import Iterator
from time import monotonic

import attrs

from bidwhist import Card, Hand, Move, Phase, solver
from bidwhist._basics.errors import instance, time_allowed
from bidwhist._basics.wording import counted, listed
from bidwhist._sense.order import order_of
from bidwhist._values.bids import ALL_BOOKS


@attrs.frozen
class Slip:
    """A play that cost its team a book or more, in hindsight."""

    index: int
    """The play's place in ``hand.history``."""
    move: Move[Card]
    """Who played what."""
    better: tuple[Card, ...]
    """Every card that would have cost nothing."""
    books_lost: int
    """How many more books the team would have taken, with perfect play from there on."""

    def __str__(self) -> str:
        better = listed((f"the {card.name}" for card in self.better), "or")
        return (
            f"In hindsight, with every card face up, {self.move.seat}'s {self.move.action.name} "
            f"cost {counted(self.books_lost, 'book')}: {better} was better."
        )


def review(hand: Hand, *, seconds: float | None = None) -> tuple[Slip, ...]:
    """Name the plays so far that cost a book, in the order played.

    This is hindsight. The solver sees all four holdings, so a slip may have been the sensible
    play on what its player knew. Calls and discards are not judged. If the whole review takes
    longer than ``seconds``, it raises `TimeoutError`.
    """
    instance(hand, Hand, "The hand")
    allowed, started = time_allowed(seconds), monotonic()

    def time_left() -> float:
        if (left := allowed - (monotonic() - started)) <= 0:
            raise TimeoutError
        return left

    plays, slips = list(_plays(hand)), []
    if not plays:
        return ()
    assert hand.bidder is not None
    bidders = hand.bidder.team
    try:
        # Going backwards, the books after a play are already known from the play that follows.
        after = (
            hand.result.bidder_books
            if hand.result
            else solver.best_books(hand, seconds=time_left())
        )
        for index, move, before in reversed(plays):
            if move.seat.team is bidders:
                at_best = ALL_BOOKS - before.books_won(bidders.opponents)
            else:
                at_best = before.books_won(bidders)
            if after == at_best or not _has_a_choice(before):
                continue
            if (books := solver.best_books(before, seconds=time_left())) != after:
                each = solver.solve(before, seconds=time_left())
                better = tuple(card for card in before.legal_cards() if each[card] == books)
                slips.append(Slip(index, move, better, abs(books - after)))
                after = books
    except TimeoutError:
        raise TimeoutError(f"The review was not finished in {allowed:g} seconds.") from None
    return tuple(reversed(slips))


def _plays(hand: Hand) -> Iterator[tuple[int, Move[Card], Hand]]:
    """Return each card played, with its place in the history and the hand before it."""
    before = Hand(hand.deal, dealer=hand.dealer, rules=hand.rules)
    for index, move in enumerate(hand.history):
        if before.phase is Phase.PLAYING and isinstance(move.action, Card):
            yield index, Move(move.seat, move.action), before
        before = before.apply(move.action)


def _has_a_choice(hand: Hand) -> bool:
    assert hand.contract is not None
    gone = [*hand.discards, *(card for book in hand.books for card in book.cards)]
    return len(order_of(hand.contract, hand.rules).equals(hand.legal_cards(), gone)) > 1
