"""Playing a deal to its end on masks, each seat choosing by the coach's rules of thumb.

A search plays thousands of these for one move, which `Hand` is too slow for. A test holds them to
the same result as a `Hand` played the same way.
"""

from bidwhist import HouseRules, View
from bidwhist._rules.dealing import first_leader, kitty_book_goes_to
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import DEAD, NO_SUIT, Masks, Order, size
from bidwhist._tactics.table import Table
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS


def play_out(
    start: Table, holdings: list[Masks], discards: Masks, first: tuple[int, int] | None = None
) -> list[int]:
    """List who takes each book still to be finished. ``first`` is the next card, if it is set."""
    table = start.copy()
    held = [masks[:] for masks in holdings]
    own = holdings[:]
    own[table.bidder] = [held[table.bidder][suit] | discards[suit] for suit in range(DEAD + 1)]
    winners = []
    for cards_left in range(4 * size(held[table.seat]) - table.played, 0, -1):
        seat, led = table.seat, table.led
        mine = held[seat]
        if first is not None:
            (suit, bit), first = first, None
        elif led != NO_SUIT and (bit := mine[led]) and not bit & (bit - 1):
            suit = led  # No choice to make.
        elif cards_left <= 4:  # Nor in the last book.
            suit = 0
            while not (bit := mine[suit]):
                suit += 1
        elif led == NO_SUIT:
            suit, bit, _why = lead(table, mine, own[seat])
        else:
            suit, bit, _why = follow(table, mine, own[seat])
        mine[suit] ^= bit
        table.play(suit, bit)
        if not table.played:
            winners.append(table.seat)
    return winners


class Tally:
    """Counts the bidders' books, given those that they have won and those still unclaimed."""

    def __init__(self, bidder: int, won: int, unclaimed: int, rules: HouseRules) -> None:
        self._bidder, self._won, self._unclaimed = bidder, won, unclaimed
        self._gains_the_kitty = [
            kitty_book_goes_to(SEATS[bidder], first, rules) is SEATS[bidder].team for first in SEATS
        ]

    def books(self, winners: list[int]) -> int:
        books = self._won
        for seat in winners:
            if not (seat ^ self._bidder) & 1:
                books += 1
        # An unclaimed book that is not played is the kitty's.
        if self._unclaimed > len(winners) and self._gains_the_kitty[winners[0]]:
            books += 1
        return books


def bidders_books(winners: list[int], bidder: int, unclaimed: int, rules: HouseRules) -> int:
    """Count the bidders' share of the unclaimed books."""
    return Tally(bidder, 0, unclaimed, rules).books(winners)


def play_whole_hand(
    view: View, order: Order, bidder: int, holdings: list[Masks], discards: Masks
) -> int:
    """Count the bidders' books at the view's table, from the first lead."""
    leader = SEATS.index(first_leader(SEATS[bidder], view.dealer, view.rules))
    winners = play_out(Table(order, bidder, leader), holdings, discards)
    return bidders_books(winners, bidder, ALL_BOOKS, view.rules)
