"""Counting books, and weighing calls by the chance of the game that each leaves.

The networks know nothing of points. They say how the auction is likely to end, and how many books
the bidders then take, and the table's own scoring does the rest. The trainer compiles this file,
so it keeps to numbers, tuples and lists. A change of feature needs new weights.

A bid is its place in ``BIDS``. A *way* is five times a ranking (Uptown, Downtown, Downtown with
aces bad) plus the trump suit, where No Trump is the fifth. ``held`` has five masks for each way.
"""

import math
from typing import Final

from . import playing
from .networks import Weights, output, summed
from .order import DEAD
from .stakes import Stakes, chances_after

Talk = list[int]  # The table's customs, and the auction so far.

KITTY: Final = 0
KITTY_RULE: Final = 1  # 1 if its book must be won, plus 2 if it is picked up before declaring.
FIRST_LEAD: Final = 2  # The bidder, the bidder's left, or the dealer's left.
LOWEST: Final = 3
LOWEST_NO_TRUMP: Final = 4
HIGHEST: Final = 5
LADDER: Final = 6  # How bids rank, plus 3 if the dealer may match, plus 6 if the dealer must bid.
CUSTOMS: Final = 7  # Bits: long auction, extra books score, Downtown, a free choice, bad aces.
DEALER: Final = 8
SEAT: Final = 9  # To speak.
TO_SPEAK: Final = 10  # How many would speak after a bid, if they all passed.
PICKED_UP: Final = 11
STANDING: Final = 12  # The best bid, or NONE.
BIDDER: Final = 13
JUMP: Final = 14  # By how much its number beat the one before.
SAID: Final = 15  # By seat: nothing, a free pass, a pass over a bid, or what its last bid showed.
NUMBER: Final = 19  # By seat.
SIZE: Final = 23

NONE: Final = -1
WAYS: Final = 15
HIGH: Final = 3
LOW: Final = 4
EITHER: Final = 5
NO_TRUMP: Final = 6

# The networks' parts. A suit has one for each thing that it may be.
_MY_SUIT: Final = playing.PARTS  # Trumps, plain, or in No Trump.
_MY_TALK: Final = _MY_SUIT + 3
_MY_BID: Final = _MY_TALK + 1
_OTHER_SUIT: Final = _MY_BID + 1  # Against them or with partner, in a known direction or not.
_OTHER_TALK: Final = _OTHER_SUIT + 4
_OTHER_BID: Final = _OTHER_TALK + 2
_SPREAD: Final = _OTHER_BID + 1
_ENDING: Final = _SPREAD + 1  # A suit, the talk, my call, and how the auction ends.
PARTS: Final = _ENDING + 4

_HOPELESS: Final = 2.0  # A bid this many books above the count is made only if it must be.
_RARE: Final = 0.01


def hear(talk: Talk, seat: int, bid: int, shows: int) -> None:
    if bid != NONE:
        talk[JUMP] = _jump(talk, talk[STANDING], bid // 3 + 1)
        talk[STANDING], talk[BIDDER] = bid, seat
        talk[SAID + seat], talk[NUMBER + seat] = shows, bid // 3 + 1
    elif not talk[SAID + seat]:
        talk[SAID + seat] = 1 if talk[STANDING] == NONE else 2


def said_for(talk: Talk, seat: int, is_downtown: bool) -> int:
    """Return what a seat showed, where HIGH now means cards that are good in this direction."""
    said = talk[SAID + seat]
    return HIGH + LOW - said if is_downtown and HIGH <= said <= LOW else said


def _jump(talk: Talk, over: int, number: int) -> int:
    return min(max(number - (talk[LOWEST] if over == NONE else over // 3 + 1), 0), 3)


def _holding(weights: Weights, part: int, talk: Talk, held: list[int], way: int) -> int:
    total = 0
    for suit in range(DEAD):
        mine, size, kind = held[5 * way + suit], 13, part
        if suit == way % 5:
            size, kind = 13 + max(talk[KITTY] - 4, 0), _MY_SUIT
        length = mine.bit_count()
        features = (
            mine >> size - 5,
            min(length, 9),
            4 * min(length, 7) + (mine >> size - 2),
            mine >> size - 8 & 7,
            mine & 7,
        )
        total = summed(weights, kind, features, total)
    return total


def _talk(talk: Talk, held: list[int], is_downtown: bool) -> tuple[int, ...]:
    seat = talk[SEAT]
    left, partner, right = seat + 1 & 3, seat ^ 2, seat + 3 & 3
    return (
        said_for(talk, left, is_downtown),
        said_for(talk, partner, is_downtown),
        said_for(talk, right, is_downtown),
        talk[NUMBER + left],
        talk[NUMBER + partner],
        talk[NUMBER + right],
        2 * talk[JUMP] + (talk[BIDDER] == partner),
        2 * talk[TO_SPEAK] + (talk[SAID + seat] > 0),
        4 * max(talk[KITTY] - 3, 0) + talk[KITTY_RULE],
        2 * held[5 * DEAD + DEAD] + talk[PICKED_UP],
        min(talk[LOWEST], 4),
        talk[LADDER],
        talk[CUSTOMS],
        4 * talk[FIRST_LEAD] + (seat - talk[DEALER] & 3),
    )


def my_cards(weights: Weights, talk: Talk, held: list[int], way: int) -> int:
    total = _holding(weights, _MY_SUIT + 1 + (way % 5 == DEAD), talk, held, way)
    return summed(weights, _MY_TALK, _talk(talk, held, way >= 5), total)


def my_books(weights: Weights, cards: int, talk: Talk, way: int, number: int) -> float:
    """Count my side's books, if my bid of this number is left to me. With 0, nobody has spoken."""
    no_trump = int(way % 5 == DEAD)
    number = number if talk[TO_SPEAK] else min(number, 1)  # It tells only of who failed to beat it.
    features = (
        8 * number + 2 * talk[TO_SPEAK] + no_trump,
        2 * (way // 5) + no_trump,
        4 * max(talk[KITTY] - 3, 0) + 2 * talk[PICKED_UP] + no_trump,
    )
    return 8 + 2 * output(weights, summed(weights, _MY_BID, features, cards))


def beside_another(weights: Weights, talk: Talk, held: list[int], ours: int, shows: int) -> int:
    part = _OTHER_SUIT + 2 * ours + (shows > LOW)
    ranking = 1 + (talk[CUSTOMS] >> 4) if shows == LOW else 0
    total = _holding(weights, part, talk, held, 5 * ranking + DEAD)
    return summed(weights, _OTHER_TALK + ours, _talk(talk, held, shows == LOW), total)


def their_books(weights: Weights, cards: int, ours: int, bid: int, jump: int, made: int) -> float:
    """Count the books behind another's bid, which is ``made`` already or is still to come."""
    kind = 4 * made + 2 * ours + (bid % 3 == 2)
    features = 8 * (bid // 3) + kind, 8 * jump + kind, kind
    return 8 + 2 * output(weights, summed(weights, _OTHER_BID, features, cards))


def standing_books(weights: Weights, talk: Talk, held: list[int]) -> float:
    ours = int((talk[BIDDER] ^ talk[SEAT]) & 1 == 0)
    cards = beside_another(weights, talk, held, ours, talk[SAID + talk[BIDDER]])
    return their_books(weights, cards, ours, talk[STANDING], talk[JUMP], 1)


def spread(weights: Weights, talk: Talk, books: float, bid: int, is_mine: bool) -> float:
    """Return how far off a count tends to be."""
    no_trump = int(bid % 3 == 2)
    features = (
        2 * min(max(int(books), 3), 13) + no_trump,
        4 * max(talk[KITTY] - 3, 0) + 2 * is_mine + no_trump,
        2 * talk[PICKED_UP] + no_trump,
    )
    return max(1.5 + output(weights, summed(weights, _SPREAD, features, 0)), 0.3)


def at_least(needed: int, books: float, off_by: float) -> float:
    return 0.5 + 0.5 * math.erf((books + 0.5 - needed) / (off_by * 1.4142135623730951))


def expected(stakes: Stakes, ours: int, bid: int, books: float, off_by: float) -> float:
    chances = chances_after(stakes, ours, bid)
    chance = chances[0]
    for more in range(1, 14):
        step = chances[more] - chances[more - 1]
        if step:
            chance += step * at_least(more, books, off_by)
    return chance


def before_my_call(weights: Weights, stakes: Stakes, talk: Talk, held: list[int]) -> int:
    total = _holding(weights, _ENDING, talk, held, DEAD)
    pressure = [0, 0]  # How near each side is to winning with a bid, and to losing by a set.
    for ours in range(2):
        chances = chances_after(stakes, ours, 3 * talk[LOWEST] - 3)
        pressure[ours] = int(chances[talk[LOWEST] + 5] == 1 - ours)
        for books in range(7, 14):
            pressure[ours] += 2 * (chances[books] == ours)
    features = _talk(talk, held, False) + (pressure[0], pressure[1])
    return summed(weights, _ENDING + 1, features, total)


def endings(
    weights: Weights, before: int, talk: Talk, standing: int, whose: int
) -> list[tuple[float, int, int, int]]:
    """Score each end of the auction: as it stands, or with a side, a later bid and its jump.

    ``whose`` is who made the standing bid, counting to the left from me.
    """
    call = standing + 1, 4 * (standing // 3 + 1) + whose, 4 * talk[TO_SPEAK] + whose
    total = summed(weights, _ENDING + 2, call, before)
    ends = [(output(weights, summed(weights, _ENDING + 3, (0, 0, 0), total)), 0, NONE, 0)]
    for no_trump in range(2):
        least = max(talk[LOWEST_NO_TRUMP if no_trump else LOWEST], standing // 3 + 1)
        for number in range(least, min(least + 4, talk[HIGHEST]) + 1):
            for ours in range(2):
                kind, rise = 1 + 2 * no_trump + ours, number - least
                features = (
                    4 * number + kind,
                    4 * rise + kind,
                    4 * (3 * min(rise, 1) + standing % 3) + kind,
                )
                score = output(weights, summed(weights, _ENDING + 3, features, total))
                bid = 3 * number - 3 + 2 * no_trump
                ends.append((score, ours, bid, _jump(talk, standing, number)))
    return ends


def weighed(
    weights: Weights,
    stakes: Stakes,
    talk: Talk,
    held: list[int],
    options: list[tuple[int, int]],
    extra: list[float],
    if_thrown_in: float,
) -> list[tuple[float, float, int, int]]:
    """Return the chance of the game, my books, the bid and the way of each call worth a thought.

    ``options`` are the legal bids, lowest first, each with every way that it may be played, after
    a pass if that is legal. ``extra`` adds books to each way.
    """
    seat, cards, least_short = talk[SEAT], [NONE] * WAYS, 99.0
    calls: list[tuple[float, float, int, int]] = []
    for bid, way in options:
        if bid == NONE:
            calls.append((_after_a_pass(weights, stakes, talk, held, if_thrown_in), 0.0, bid, way))
            continue
        if cards[way] == NONE:
            cards[way] = my_cards(weights, talk, held, way)
        books = my_books(weights, cards[way], talk, way, bid // 3 + 1) + extra[way]
        short = bid // 3 + 7 - books
        if short > max(_HOPELESS, least_short):
            continue
        least_short, declared = min(short, least_short), bid - bid % 3 + 2 * (way % 5 == DEAD)
        chance = expected(stakes, 1, declared, books, spread(weights, talk, books, declared, True))
        if not calls or calls[-1][2] != bid:
            calls.append((chance, books, bid, way))
        elif (chance, books) > calls[-1][:2]:
            calls[-1] = chance, books, bid, way
    if not talk[TO_SPEAK]:
        return calls
    before = before_my_call(weights, stakes, talk, held)
    beside = [beside_another(weights, talk, held, ours, EITHER) for ours in range(2)]
    known: list[float] = [-1.0] * 168  # Our chance after each later bid, side and jump.
    for place, (chance, books, bid, way) in enumerate(calls):
        standing, whose = (talk[STANDING], talk[BIDDER] - seat & 3) if bid == NONE else (bid, 0)
        ends = endings(weights, before, talk, standing, 0 if standing == NONE else whose)
        most, total, shares = max(ends)[0], 0.0, 0.0
        for score, ours, later, jump in ends:
            share = math.exp(score - most)
            if share < _RARE:
                continue
            key = 8 * later + 2 * jump + ours
            if later != NONE and known[key] < 0:
                theirs = their_books(weights, beside[ours], ours, later, jump, 0)
                off_by = spread(weights, talk, theirs, later, False)
                known[key] = expected(stakes, ours, later, theirs, off_by)
            total += share * (chance if later == NONE else known[key])
            shares += share
        calls[place] = total / shares, books, bid, way
    return calls


def _after_a_pass(
    weights: Weights, stakes: Stakes, talk: Talk, held: list[int], if_thrown_in: float
) -> float:
    bid = talk[STANDING]
    if bid == NONE:
        return if_thrown_in
    books, ours = standing_books(weights, talk, held), int((talk[BIDDER] ^ talk[SEAT]) & 1 == 0)
    return expected(stakes, ours, bid, books, spread(weights, talk, books, bid, False))
