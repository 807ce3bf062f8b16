"""What the auction and the play suggest about who holds each unseen card.

Sensible players lose with their weakest card, win as cheaply as they can, and take a book that
is there for the taking. A card that they would have played, and did not, is probably elsewhere.
Nothing here is treated as certain, since not every player is sensible.
"""

from collections.abc import Iterator

from bidwhist import Bid, Book, Card, Seat, View
from bidwhist._tactics.bids import direction_shown
from bidwhist._tactics.order import DEAD, NO_SUIT, SUITS, Masks, Order, above, best

_UNLIKELY, _DOUBTFUL = 0.1, 0.3

# A suit, some of its cards, and how much less likely a seat is to hold each.
Tell = tuple[int, int, float]


def likelihoods(view: View, order: Order) -> dict[Seat, dict[Card, float]]:
    """Weigh each card's being with each seat. With nothing to go on, the weight is 1."""
    weights = {seat: dict.fromkeys(order.places, 1.0) for seat in Seat}
    for seat, (suit, cards, factor) in (
        *_from_the_auction(view, order),
        *_from_the_play(view, order),
    ):
        for card in order.cards(suit, cards):
            weights[seat][card] = max(weights[seat][card] * factor, _UNLIKELY**2)
    return weights


def _from_the_auction(view: View, order: Order) -> Iterator[tuple[Seat, Tell]]:
    assert view.contract is not None
    for move in view.auction.calls:
        factor = 0.9
        if move.seat is view.bidder:
            factor = 1.5 if view.contract.trump else 2.0
        elif isinstance(move.action, Bid):
            shown = direction_shown(move.action, view.rules)
            factor = 1.4 if shown in (None, view.contract.direction) else 0.9
        for suit in range(DEAD):
            yield move.seat, (suit, order.tops(suit), factor)


def _from_the_play(view: View, order: Order) -> Iterator[tuple[Seat, Tell]]:
    assert view.bidder is not None
    left = order.whole[:]
    for book in (*view.books, *([view.book] if view.book else [])):
        for turn, move in enumerate(book.plays):
            suit, bit = order.places[move.action]
            before = Book(book.contract, book.leader, book.cards[:turn])
            if suit != DEAD and move.seat is not view.seat:
                if before.led_suit is None:
                    tells = _from_a_lead(suit, bit, left, order, move.seat.team is view.bidder.team)
                else:
                    tells = _from_a_follow(move.action, left, order, before)
                yield from ((move.seat, tell) for tell in tells)
            left[suit] ^= bit


def _from_a_lead(
    suit: int, bit: int, left: Masks, order: Order, is_bidders: bool
) -> Iterator[Tell]:
    trump = order.trump
    if trump != NO_SUIT and suit != trump and is_bidders:
        yield trump, best(left[trump]), _DOUBTFUL
    over = above(left[suit], bit)
    if over.bit_count() > 1 and (suit != trump or over.bit_count() > left[suit].bit_count() / 2):
        yield suit, left[suit] & (bit - 1), _DOUBTFUL
    if over and trump != NO_SUIT:
        for other in [trump] if suit == trump else range(DEAD):
            if other == suit or other != trump:
                yield other, best(left[other]), _UNLIKELY if other == suit else _DOUBTFUL


def _from_a_follow(card: Card, left: Masks, order: Order, book: Book) -> Iterator[Tell]:
    assert book.to_play is not None
    assert book.led_suit is not None
    (suit, bit), turn = order.places[card], len(book.cards)
    led, trump = SUITS.index(book.led_suit), order.trump
    winning = next(move.action for move in book.plays if move.seat is book.winner)
    best_suit, best_bit = order.places[winning]
    weaker = left[suit] & (bit - 1)
    if Book(book.contract, book.leader, (*book.cards, card)).winner is book.to_play:
        cheaper = above(weaker, best_bit) if suit == best_suit else weaker
        if turn == 3 or suit != led:
            yield suit, cheaper, _UNLIKELY
        elif turn == 2:
            yield suit, best(cheaper), _DOUBTFUL
            better = above(left[suit], bit)
            yield suit, better & (better - 1), _DOUBTFUL
        return
    yield suit, weaker, _UNLIKELY
    if book.winner is book.to_play.partner:
        return
    if suit == led == best_suit:
        beaters = above(left[led], best_bit)
        yield led, best(beaters) if turn == 1 else beaters, _UNLIKELY
    elif suit != led and trump not in (NO_SUIT, led):
        yield trump, above(left[trump], best_bit if best_suit == trump else 0), _UNLIKELY
