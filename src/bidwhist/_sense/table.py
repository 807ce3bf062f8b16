"""A hand in play, as a list of whole numbers that Python runs and the trainer compiles.

This is `Hand`'s play on the masks of `Order`, for speed, and a test holds the two together. A seat
is its place in ``SEATS``, so partner is ``seat ^ 2``.
"""

from typing import Final

from .order import DEAD, NO_SUIT

Table = list[int]

TRUMP: Final = 0
BIDDER: Final = 1
LEADER: Final = 2  # To the first book.
TO_DISCARD: Final = 3
KITTY: Final = 4  # Its size.
KITTY_BOOK: Final = 5  # 1 while it waits to go with the first book.
TO_MAKE: Final = 6
WON: Final = 7  # The bidders' books.
LOST: Final = 8
SEAT: Final = 9  # To play.
PLAYED: Final = 10  # To the book in progress.
LED: Final = 11
BEST_SUIT: Final = 12
BEST: Final = 13
WINNER: Final = 14
SAID: Final = 15  # By seat, what its call showed.
# By suit, with the dead jokers fifth:
LEFT: Final = 19  # The cards not yet played.
VOIDS: Final = 24  # A bit for each seat that has shown out.
THROWN: Final = 29  # A bit for each seat that has thrown one away.
OPENED: Final = 34  # One more than the seat that led it first.
HELD: Final = 39  # Five suits for each seat, and then for the discards.
PILE: Final = 4
SIZE: Final = HELD + 25


def play(table: Table, suit: int, bit: int) -> None:
    """Discard or play the next card. If that finishes a book, the seat to play is who took it."""
    seat, led = table[SEAT], table[LED]
    table[HELD + 5 * seat + suit] &= ~bit
    if table[TO_DISCARD]:
        table[HELD + 5 * PILE + suit] |= bit
        table[TO_DISCARD] -= 1
        table[SEAT] = seat if table[TO_DISCARD] else table[LEADER]
        return
    table[LEFT + suit] ^= bit
    if led != NO_SUIT:
        if suit != led:
            table[VOIDS + led] |= 1 << seat
            table[THROWN + suit] |= 1 << seat
        if bit > table[BEST] if suit == table[BEST_SUIT] else suit == table[TRUMP]:
            table[BEST_SUIT], table[BEST], table[WINNER] = suit, bit, seat
    elif suit != DEAD:
        table[LED], table[BEST_SUIT], table[BEST], table[WINNER] = suit, suit, bit, seat
        if not table[OPENED + suit]:
            table[OPENED + suit] = seat + 1
    if table[PLAYED] == 3:
        winner = table[WINNER]
        table[LOST if (winner ^ table[BIDDER]) & 1 else WON] += 1 + table[KITTY_BOOK]
        table[SEAT], table[PLAYED], table[KITTY_BOOK] = winner, 0, 0
        table[LED], table[BEST_SUIT], table[BEST] = NO_SUIT, NO_SUIT, 0
    else:
        table[SEAT] = (seat + 1) & 3
        table[PLAYED] += 1


def unseen(table: Table, suit: int) -> int:
    """Return the cards of a suit that the seat to play has not seen."""
    seat = table[SEAT]
    cards = table[LEFT + suit] & ~table[HELD + 5 * seat + suit]
    return cards & ~table[HELD + 5 * PILE + suit] if seat == table[BIDDER] else cards


def from_seat(seats: int, seat: int) -> int:
    """Turn a bit for each seat into bits for the left, partner and the right."""
    return (seats | seats << 4) >> seat + 1 & 7
