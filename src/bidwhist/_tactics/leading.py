"""Which card to lead. The first idea that fits decides, and is the reason given.

``mine`` is the holding, ``own`` is that with the seat's own discards, and ``out`` is every card
that the seat has not seen.
"""

from .order import DEAD, NO_SUIT, Masks, above, best, top_equals, worst
from .table import Choice, Table

# With this few cards left there is no time to set up a suit.
_ENDING = 4


def lead(table: Table, mine: Masks, own: Masks) -> Choice:
    left, trump = table.left, table.trump
    out = [left[0] & ~own[0], left[1] & ~own[1], left[2] & ~own[2], left[3] & ~own[3]]
    plain = [suit for suit in range(DEAD) if mine[suit] and suit != trump]
    if plain:
        return (_in_no_trump if trump == NO_SUIT else _with_trumps)(table, mine, out, plain)
    if trump == NO_SUIT:
        return DEAD, worst(mine[DEAD]), "Only jokers are left, so lead the {card}."
    if mine[trump] > out[trump]:
        return trump, best(mine[trump]), "You hold only trumps, and nothing can beat the {card}."
    return trump, worst(mine[trump]), "You hold only trumps. Spend the {card}, and keep the better."


def _in_no_trump(table: Table, mine: Masks, out: Masks, plain: list[int]) -> Choice:
    longest = _longest(mine, plain)
    for suit in (longest, *plain):
        if mine[suit] > out[suit]:
            winners = above(mine[suit], out[suit]).bit_count()
            if winners >= (2 if suit == longest else 3) or 2 * winners >= out[suit].bit_count():
                why = "You have {winners} in {suit}, and nobody can trump. Cash the {card}."
                return suit, best(mine[suit]), why
    late = sum([held.bit_count() for held in mine]) <= _ENDING
    if (late or mine[longest].bit_count() < 3) and (choice := _cash(mine, out, plain)):
        return choice
    if choice := _lead_back(table, mine, out, plain):
        return choice
    if mine[longest].bit_count() < 3:
        return _from_length(longest, mine[longest], out[longest])
    why = (
        "No Trump is won with long suits, and you hold {length} {suit}. Lead the {card} to use up "
        "the other side's, and keep your better ones for later."
    )
    return longest, worst(mine[longest]), why


def _with_trumps(table: Table, mine: Masks, out: Masks, plain: list[int]) -> Choice:
    trump, seat, voids = table.trump, table.seat, table.voids
    armed, cut = False, 0  # Whether an opponent may hold a trump, and the suits that they lack.
    if out[trump]:
        for opponent in (seat ^ 1, seat ^ 3):
            if not voids[opponent] >> trump & 1:
                armed, cut = True, cut | voids[opponent]
    if armed and mine[trump] and (choice := _pull_trumps(table, mine[trump], out[trump])):
        return choice
    safe = [suit for suit in plain if out[suit] and not cut >> suit & 1] if armed else plain
    if choice := _cash(mine, out, safe):
        return choice
    if out[trump] and not voids[seat ^ 2] >> trump & 1:
        for suit in safe:
            if voids[seat ^ 2] >> suit & 1:
                why = "Your partner {partner} is out of {suit}: lead the {card} for them to trump."
                return suit, worst(mine[suit]), why
    if not safe:
        suit = _longest(mine, plain)
        why = "The other side may trump any plain suit you hold. Make them spend one on the {card}."
        return suit, (best if mine[suit] > out[suit] else worst)(mine[suit]), why
    if armed and (seat ^ table.bidder) & 1:
        for suit in plain:
            if (voids[table.bidder] & ~voids[table.bidder ^ 2]) >> suit & 1:
                why = "{bidder} is out of {suit}. Lead the {card}: winning it costs them a trump."
                return suit, worst(mine[suit]), why
    if armed and mine[trump]:
        for suit in safe:
            if mine[suit].bit_count() == 1:
                why = "The {card} is your only {one}. Once it is gone you can trump {suit}."
                return suit, mine[suit], why
    suit = _longest(mine, safe)
    return _lead_back(table, mine, out, safe) or _from_length(suit, mine[suit], out[suit])


def _pull_trumps(table: Table, mine: int, out: int) -> Choice | None:
    trump, seat = table.trump, table.seat
    defending = (seat ^ table.bidder) & 1
    if mine > out and (not defending or above(mine, out).bit_count() >= out.bit_count()):
        why = (
            "Pull trumps, so that the other side cannot trump your winners. The {card} is the "
            "best one left, with {trumps_out} still unseen."
        )
        return trump, best(mine), why
    if defending:
        return None
    if seat != table.bidder:
        if table.voids[table.bidder] >> trump & 1:
            return None
        why = (
            "Your partner {partner} named {suit}, so has length: help pull trumps with the {card}."
        )
        return trump, best(mine), why
    if mine.bit_count() < 2 or 2 * mine.bit_count() <= out.bit_count():
        return None
    if _drives_out(mine, out):
        why = "Pull trumps. Only the {boss} beats the {card}: after that, yours is the best trump."
        return trump, best(mine), why
    why = (
        "Pull trumps while you have the length: you hold {length}, with {trumps_out} unseen. "
        "The {boss} is still out, so spend only the {card}."
    )
    return trump, worst(mine), why


def _cash(mine: Masks, out: Masks, suits: list[int]) -> Choice | None:
    chosen, most = NO_SUIT, 0
    for suit in suits:
        if mine[suit] > out[suit] and (count := above(mine[suit], out[suit]).bit_count()) > most:
            chosen, most = suit, count
    if chosen == NO_SUIT:
        return None
    return (
        chosen,
        best(mine[chosen]),
        "The {card} is the best {one} left, so cash it while you can.",
    )


def _lead_back(table: Table, mine: Masks, out: Masks, suits: list[int]) -> Choice | None:
    partner = table.seat ^ 2
    suit = table.first_leads[partner]
    if suit not in suits or table.voids[partner] >> suit & 1:
        return None
    why = "Your partner {partner} led {suit}, so may be strong there. Lead them back: the {card}."
    if table.first_leads[table.seat] == suit:
        why = "You and your partner have both led {suit}. Keep at them, with the {card}."
    return suit, (best if mine[suit] > out[suit] else worst)(mine[suit]), why


def _from_length(suit: int, mine: int, out: int) -> Choice:
    if _drives_out(mine, out):
        why = "Only the {boss} beats the {card}. Drive it out, and your next {one} is the best."
        return suit, best(mine), why
    why = "You have no safe winner to cash. Give up the {card}, from your longest safe suit."
    return suit, worst(mine), why


def _drives_out(mine: int, out: int) -> bool:
    """Say whether I hold the second and third best cards left, but not the best."""
    return above(out, mine).bit_count() == 1 and top_equals(mine, out).bit_count() > 1


def _longest(mine: Masks, suits: list[int]) -> int:
    return max([(mine[suit].bit_count(), mine[suit], suit) for suit in suits])[2]
