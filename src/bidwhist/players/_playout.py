"""Playing a deal to its end on masks, each seat choosing by the coach's rules of thumb.

A search plays thousands of these for one move, which `Hand` is too slow for. A test holds them to
the same result as a `Hand` played the same way.
"""

from bidwhist import HouseRules, View
from bidwhist._rules.dealing import first_leader, kitty_book_goes_to
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import NO_SUIT, Masks, Order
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
    own[table.bidder] = [
        kept | laid for kept, laid in zip(held[table.bidder], discards, strict=True)
    ]
    winners = []
    for _ in range(sum([mask.bit_count() for masks in held for mask in masks])):
        seat, led = table.seat, table.led
        mine = held[seat]
        if first is not None:
            (suit, bit), first = first, None
        elif led != NO_SUIT and (bit := mine[led]) and not bit & (bit - 1):
            suit = led  # No choice to make.
        else:
            suit, bit, _ = (lead if led == NO_SUIT else follow)(table, mine, own[seat])
        mine[suit] ^= bit
        table.play(suit, bit)
        if not table.played:
            winners.append(table.seat)
    return winners


def bidders_books(winners: list[int], bidder: int, unclaimed: int, rules: HouseRules) -> int:
    """Count the bidders' share of the unclaimed books. One that is not played is the kitty's."""
    books = sum([not (seat ^ bidder) & 1 for seat in winners])
    if unclaimed > len(winners):
        books += kitty_book_goes_to(SEATS[bidder], SEATS[winners[0]], rules) is SEATS[bidder].team
    return books


def play_whole_hand(
    view: View, order: Order, bidder: int, holdings: list[Masks], discards: Masks
) -> int:
    """Count the bidders' books at the view's table, from the first lead."""
    leader = SEATS.index(first_leader(SEATS[bidder], view.dealer, view.rules))
    winners = play_out(Table(order, bidder, leader), holdings, discards)
    return bidders_books(winners, bidder, ALL_BOOKS, view.rules)
