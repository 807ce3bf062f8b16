"""Playing a deal to its end on masks, each seat choosing as the coach would from its own cards.

A search plays thousands of these for one move, which `Hand` is too slow for. So this file keeps
the book by itself, and a test holds it to the same result as a `Hand` played by coaches.
"""

from bidwhist import View
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import ALL_BOOKS, DEAD, NO_SUIT, Masks, Order
from bidwhist._tactics.table import SEATS, Table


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
    left, voids, first_leads, trump = table.left, table.voids, table.first_leads, table.trump
    seat, played, led = table.seat, table.played, table.led
    winners = []
    for _ in range(sum([mask.bit_count() for masks in held for mask in masks])):
        mine = held[seat]
        if first is not None:
            (suit, bit), first = first, None
        elif led != NO_SUIT and (bit := mine[led]) and not bit & (bit - 1):
            suit = led  # No choice to make.
        else:
            table.seat, table.played = seat, played
            suit, bit, _ = (lead if led == NO_SUIT else follow)(table, mine, own[seat])
        mine[suit] ^= bit
        left[suit] ^= bit
        if led == NO_SUIT:
            if suit != DEAD:
                table.led = table.best_suit = led = suit
                table.best, table.winner = bit, seat
                if not played and suit != trump and first_leads[seat] == NO_SUIT:
                    first_leads[seat] = suit
        else:
            if suit != led:
                voids[seat] |= 1 << led
            if bit > table.best if suit == table.best_suit else suit == trump:
                table.best_suit, table.best, table.winner = suit, bit, seat
        if played == 3:
            seat, played, led = table.winner, 0, NO_SUIT
            winners.append(seat)
        else:
            seat, played = (seat + 1) & 3, played + 1
    return winners


def bidders_books(winners: list[int], bidder: int, unclaimed: int) -> int:
    """Count the bidders' share of the unclaimed books. One that is not played is the kitty's."""
    taken = [not (seat ^ bidder) & 1 for seat in winners]
    return sum(taken) + (unclaimed > len(taken) and taken[0])


def play_whole_hand(
    view: View, order: Order, bidder: int, holdings: list[Masks], discards: Masks
) -> int:
    """Count the bidders' books at the view's table, from the first lead."""
    rules = view.rules
    leader = bidder if rules.first_lead == "bidder" else SEATS.index(view.dealer.left)
    won = int(bool(rules.kitty) and rules.kitty_book == "bidders")
    winners = play_out(Table(order, bidder, leader), holdings, discards)
    return won + bidders_books(winners, bidder, ALL_BOOKS - won)
