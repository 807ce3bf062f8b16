"""Choosing a card or a discard, and guessing where the others lie, from what one seat has seen.

Cards are ranked for the contract first, so one network plays every direction. The trainer compiles
this file, so it keeps to whole numbers, tuples and lists. A change of feature needs new weights.
"""

from typing import Final

from .networks import Weights, output, summed
from .order import DEAD, NO_SUIT, above
from .table import (
    BEST,
    BEST_SUIT,
    BIDDER,
    HELD,
    KITTY,
    LED,
    LOST,
    OPENED,
    PILE,
    PLAYED,
    SAID,
    SEAT,
    THROWN,
    TO_DISCARD,
    TO_MAKE,
    TRUMP,
    VOIDS,
    WINNER,
    WON,
    Table,
    from_seat,
    play,
    unseen,
)

# Each of these four networks has three parts: the position, a suit and a card.
_LEADING: Final = 0
_FOLLOWING: Final = 3
_VOID: Final = 6
_DISCARDING: Final = 9
_GUESSING: Final = 12
PARTS: Final = 13


def _tops(mine: int, out: int, count: int) -> int:
    """Return a bit for each of the best cards left in a suit, set where it is mine."""
    live, pattern = mine | out, 0
    for _ in range(count):
        top = 1 << live.bit_length() >> 1
        pattern, live = 2 * pattern + (mine & top != 0), live ^ top
    return pattern


def _position(table: Table) -> tuple[int, ...]:
    seat, trump, led, played = table[SEAT], table[TRUMP], table[LED], table[PLAYED]
    role, has_trump = (seat - table[BIDDER]) & 3, int(trump != NO_SUIT)
    defends, trumps, trumps_out = role & 1, 0, 0
    winners = losers = voids = stopped = longest = 0
    for suit in range(DEAD):
        mine, out = table[HELD + 5 * seat + suit], unseen(table, suit)
        if suit == trump:
            trumps, trumps_out = mine, out
        elif mine:
            length, sure = mine.bit_count(), above(mine, out).bit_count()
            winners, losers, longest = winners + sure, losers + length - sure, max(longest, length)
            stopped += above(out, mine).bit_count() < length
        else:
            voids += 1
    to_make, to_set = table[TO_MAKE] - table[WON], 14 - table[TO_MAKE] - table[LOST]
    book = threats = led_out = led_voids = 0
    if led != NO_SUIT:
        book = 2 * (table[WINNER] == seat ^ 2) + (table[BEST_SUIT] != led)
        threats = above(unseen(table, table[BEST_SUIT]), table[BEST]).bit_count()
        led_out, led_voids = unseen(table, led).bit_count(), from_seat(table[VOIDS + led], seat)
    return (
        8 * played + 2 * role + has_trump,
        2 * (table[TO_DISCARD] or 13 - table[WON] - table[LOST]) + has_trump,
        2 * min(max(to_make, 0), 10) + defends,
        2 * min(max(to_set, 0), 7) + defends,
        4 * min(trumps.bit_count(), 7) + role,
        2 * min(trumps_out.bit_count(), 11) + defends,
        4 * from_seat(table[VOIDS + trump], seat) + role if has_trump else 32,
        2 * _tops(trumps, trumps_out, 4) + defends if has_trump else 32,
        2 * min(winners, 7) + has_trump,
        2 * min(losers, 10) + has_trump,
        5 * voids + stopped,
        2 * min(longest, 7) + has_trump,
        table[SAID + (seat + 1 & 3)],
        table[SAID + (seat ^ 2)],
        table[SAID + (seat + 3 & 3)],
        2 * (table[KITTY] > 0) + (seat == table[BIDDER]),
        4 * min(threats, 7) + book,
        2 * min(led_out, 10) + (led == trump),
        4 * led_voids + played,
    )


def _suit(table: Table, suit: int, mine: int, out: int) -> tuple[int, ...]:
    seat, trump = table[SEAT], table[TRUMP]
    role, length, others = (seat - table[BIDDER]) & 3, mine.bit_count(), out.bit_count()
    voids, opener = from_seat(table[VOIDS + suit], seat), table[OPENED + suit]
    may_trump = 0
    if trump != NO_SUIT and unseen(table, trump):
        may_trump = 7 & ~from_seat(table[VOIDS + trump], seat)
    kind = 0 if trump == NO_SUIT else 1 if suit == trump else 2 if may_trump & 5 else 3
    return (
        4 * min(length, 8) + kind,
        2 * _tops(mine, out, 5) + (kind == 1),
        4 * min(others, 11) + kind,
        4 * voids + kind,
        4 * (1 + (opener - 1 - seat & 3) if opener else 0) + role,
        2 * from_seat(table[THROWN + suit], seat) + (kind == 0),
        6 * min(others, 8) + min(length - 1, 5),
        4 * (voids & may_trump) + role,
        4 * kind + role,
    )


def _card(table: Table, suit: int, bit: int, mine: int, out: int) -> tuple[int, ...]:
    seat, is_trump, played = table[SEAT], int(suit == table[TRUMP]), table[PLAYED]
    higher, lower, best = out & -bit, out & bit - 1, table[BEST]
    over, under = higher.bit_count(), lower.bit_count()
    better = mine & -(higher & -higher)  # Those of mine that are more than its equals.
    equals, weaker = (mine & -bit & ~better).bit_count(), mine & bit - 1
    wins = is_trump
    if suit == table[BEST_SUIT]:
        wins = int(bit > best)
    else:
        best = 0
    overtakes = int(table[LED] != NO_SUIT and table[WINNER] == seat ^ 2)
    gap = (higher & (better & -better) - 1).bit_count() if better else 0
    return (
        2 * min(over, 10) + is_trump,
        2 * min(under, 8) + is_trump,
        8 * min(equals - 1, 3) + 4 * (weaker == 0) + 2 * (better == 0) + is_trump,
        8 * min(over, 5) + 4 * wins + played,
        6 * min(better.bit_count(), 4) + min(over, 5),
        8 * played + 4 * (above(weaker, best) == 0) + 2 * overtakes + wins,
        5 * min(gap, 4) + min(above(lower, weaker).bit_count(), 4),
        4 * min(above(lower, best).bit_count(), 4) + 2 * overtakes + wins,
        16 * min(over, 2) + 8 * (weaker == 0) + 4 * is_trump + (seat - table[BIDDER] & 3),
    )


def scored_cards(weights: Weights, table: Table) -> list[tuple[float, int, int]]:
    """Return the score, suit and bit of each card worth a thought. Of equals it gives the weakest.

    A dead joker is thrown first and led last, which every table allows. A discard is a suit's
    weakest card, and a trump only when nothing else is left.
    """
    held, led, trump = HELD + 5 * table[SEAT], table[LED], table[TRUMP]
    network = _DISCARDING if table[TO_DISCARD] else _LEADING if led == NO_SUIT else _VOID
    suits, dead = 15, table[held + DEAD]
    if led != NO_SUIT and table[held + led]:
        network, suits = _FOLLOWING, 1 << led
    elif dead:
        live = table[held] | table[held + 1] | table[held + 2] | table[held + 3]
        if network != _LEADING or not live:
            return [(0.0, DEAD, dead & -dead)]
    elif network == _DISCARDING and trump != NO_SUIT:
        plain = table[held + (trump ^ 1)] | table[held + (trump ^ 2)] | table[held + (trump ^ 3)]
        suits ^= (plain != 0) << trump
    position = -1
    cards = []
    for suit in range(DEAD):
        rest = mine = table[held + suit]
        if not (mine and suits >> suit & 1):
            continue
        out = unseen(table, suit)
        dividers = out | table[BEST] if suit == table[BEST_SUIT] else out
        if network == _DISCARDING:
            dividers = 0
        if network == _FOLLOWING and not dividers & -(mine & -mine) & (1 << mine.bit_length()) - 1:
            return [(0.0, suit, mine & -mine)]
        if position == -1:
            position = summed(weights, network, _position(table), 0)
        total = summed(weights, network + 1, _suit(table, suit, mine, out), position)
        while rest:
            bit = rest & -rest
            card = summed(weights, network + 2, _card(table, suit, bit, mine, out), total)
            cards.append((output(weights, card), suit, bit))
            higher = dividers & -bit
            rest &= -(higher & -higher)
    return cards


def play_out(weights: Weights, table: Table) -> int:
    """Finish a hand in which every holding is set, and count the bidders' books."""
    while table[WON] + table[LOST] < 13:
        held, suit = HELD + 5 * table[SEAT], table[LED]
        bit = 0 if suit == NO_SUIT else table[held + suit]
        if table[WON] + table[LOST] == 12:
            suit = 0
            while not table[held + suit]:
                suit += 1
            bit = table[held + suit]
        elif bit.bit_count() != 1:
            _, suit, bit = max(scored_cards(weights, table))
        play(table, suit, bit)
    return table[WON]


def leaning(weights: Weights, table: Table, suit: int, bit: int, place: int) -> float:
    """Return the log of how much the calls and cards favour an unseen card's lying in a place."""
    trump, role = table[TRUMP], PILE if place == PILE else (place - table[BIDDER]) & 3
    kind = 0 if trump == NO_SUIT else 1 if suit == trump else 2
    out, opener = unseen(table, suit), table[OPENED + suit]
    over, under = (out & -bit).bit_count() - 1, (out & bit - 1).bit_count()
    rank = min(13 + (kind == 1) * max(table[KITTY] - 4, 0) - bit.bit_length(), 7)
    others = 0  # The plain suits that it has run out of, or thrown away.
    for each in range(DEAD):
        others += each != suit and (table[VOIDS + each] | table[THROWN + each]) >> place & 1
    features = (
        3 * role + kind,
        5 * rank + role,
        3 * min(over, 7) + kind,
        5 * min(under, 4) + role,
        7 * min(rank, 5) + (0 if place == PILE else table[SAID + place]),
        6 * (0 if not opener else 1 if opener == place + 1 else 2) + 2 * kind + (role == 0),
        6 * (table[THROWN + suit] >> place & 1) + 2 * kind + (role == 0),
        5 * min(out.bit_count(), 10) + role,
        3 * (table[WON] + table[LOST]) + kind,
        5 * (table[TO_MAKE] - 7) + role,
        3 * others + kind,
        2 * (table[SEAT] - table[BIDDER] & 3) + (table[KITTY] > 0),
        2 * (place == table[WINNER] and suit == table[LED]) + (suit == table[LED]),
    )
    return output(weights, summed(weights, _GUESSING, features, 0))
