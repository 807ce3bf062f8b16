"""Which card to lead. The first idea that fits decides, and is the reason given.

``mine`` is the holding, and ``own`` is that with the seat's own discards.
"""

from ._order import DEAD, NO_SUIT, Masks, above, best, top_equals, worst
from ._table import Choice, Table


def lead(table: Table, mine: Masks, own: Masks) -> Choice:
    left, trump = table.left, table.trump
    out = [left[0] & ~own[0], left[1] & ~own[1], left[2] & ~own[2], left[3] & ~own[3]]
    plain = [suit for suit in range(DEAD) if mine[suit] and suit != trump]
    if trump != NO_SUIT:
        if not plain:
            return _from_trumps_alone(trump, mine[trump], out[trump])
        return _with_trumps(table, mine, out, plain)
    if not plain:
        return DEAD, worst(mine[DEAD]), "Only jokers are left, so lead the {card}."
    return _cash(mine, out, plain) or _build(table, mine, out, plain)


def _from_trumps_alone(trump: int, mine: int, out: int) -> Choice:
    if mine > out:
        return trump, best(mine), "You hold only trumps, and nothing can beat the {card}."
    return trump, worst(mine), "You hold only trumps. Give up the {card}, and keep the better ones."


def _with_trumps(table: Table, mine: Masks, out: Masks, plain: list[int]) -> Choice:
    trump, seat, voids = table.trump, table.seat, table.voids
    trump_bit = 1 << trump
    # The suits that an opponent is out of, while they may still hold a trump.
    cut, armed = 0, False
    if out[trump]:
        for opponent in (seat ^ 1, seat ^ 3):
            if not voids[opponent] & trump_bit:
                cut, armed = cut | voids[opponent], True
    if armed and mine[trump] and (choice := _pull_trumps(table, mine[trump], out[trump])):
        return choice
    safe = [suit for suit in plain if not (armed and (cut >> suit & 1 or not out[suit]))]
    if choice := _cash(mine, out, safe):
        return choice
    if out[trump] and not voids[seat ^ 2] & trump_bit:
        for suit in safe:
            if voids[seat ^ 2] >> suit & 1:
                why = "{partner} is out of {suit} and may hold a trump: lead the {card} to be cut."
                return suit, worst(mine[suit]), why
    if not safe:
        suit = max(plain, key=lambda suit: mine[suit].bit_count())
        why = "An opponent may trump any plain suit you lead. Make them spend one on the {card}."
        return suit, worst(mine[suit]), why
    if mine[trump] and armed and seat != table.bidder:
        for suit in safe:
            if mine[suit].bit_count() == 1:
                why = "The {card} is your only {one}. Once it is gone you can trump {suit}."
                return suit, mine[suit], why
    return _build(table, mine, out, safe)


def _pull_trumps(table: Table, mine: int, out: int) -> Choice | None:
    trump, seat = table.trump, table.seat
    if (seat ^ table.bidder) & 1:
        return None
    if mine > out:
        why = (
            "Pull trumps, so that the other side cannot cut your winners. "
            "The {card} is the best trump left, and you have not seen {trumps_out}."
        )
        return trump, best(mine), why
    if seat != table.bidder:
        why = "{partner} named {suit} and should be long in them: lead the {card} to pull trumps."
        return trump, best(mine), why
    if 2 * mine.bit_count() > out.bit_count() and mine.bit_count() > 1:
        equals = top_equals(mine, out)
        if equals.bit_count() > 1:
            why = "Pull trumps. The {card} wins or drives out the {boss}, and you hold its equal."
            return trump, best(mine), why
        why = (
            "Pull trumps while you have the length: you hold {length}, and have not seen "
            "{trumps_out}. The {boss} is still out, so spend only the {card}."
        )
        return trump, worst(mine), why
    return None


def _cash(mine: Masks, out: Masks, suits: list[int]) -> Choice | None:
    chosen, most = NO_SUIT, 0
    for suit in suits:
        if mine[suit] > out[suit] and (count := above(mine[suit], out[suit]).bit_count()) > most:
            chosen, most = suit, count
    if chosen == NO_SUIT:
        return None
    return chosen, best(mine[chosen]), "The {card} is the best {one} left, so take a book with it."


def _build(table: Table, mine: Masks, out: Masks, suits: list[int]) -> Choice:
    for suit in suits:
        equals = top_equals(mine[suit], out[suit])
        if equals.bit_count() > 1 and above(out[suit], equals).bit_count() == 1:
            why = "Only the {boss} beats the {card}. Drive it out, and your next {one} is the best."
            return suit, best(equals), why
    suit = table.first_leads[table.seat ^ 2]
    if suit in suits and not table.voids[table.seat ^ 2] >> suit & 1:
        why = "{partner} chose to lead {suit}, which hints at strength there: lead them back."
        return suit, worst(mine[suit]), why
    suit = max(suits, key=lambda suit: mine[suit].bit_count())
    why = "You have no safe winner to cash. Lead the {card}, from length, to wear {suit} down."
    return suit, worst(mine[suit]), why
