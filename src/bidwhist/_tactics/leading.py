"""Which card to lead. The first idea that fits decides, and is the reason given.

``mine`` is the holding, ``own`` is that with the seat's own discards, and ``out`` is every card
that an opponent may hold. A reason claims no more than the test that it stands under.
"""

from typing import Final

from .order import DEAD, NO_SUIT, Masks, above, best, size, top_equals, worst
from .table import Choice, Table

# With this few cards left there is no time to set up a suit.
_ENDING: Final = 4


def lead(table: Table, mine: Masks, own: Masks) -> Choice:
    left, may, trump = table.left, table.may, table.trump
    one, other = 4 * (table.seat ^ 1), 4 * (table.seat ^ 3)
    out = [left[suit] & ~own[suit] & (may[one + suit] | may[other + suit]) for suit in range(DEAD)]
    plain = [suit for suit in range(DEAD) if mine[suit] and suit != trump]
    if plain and trump == NO_SUIT:
        return _in_no_trump(table, mine, own, out, plain)
    if plain:
        return _with_trumps(table, mine, own, out, plain)
    if trump == NO_SUIT:
        return DEAD, worst(mine[DEAD]), "Only jokers are left to you, so play the {card}."
    if mine[trump] > out[trump]:
        why = "You hold only trumps, and the other side cannot beat the {card}."
        return trump, best(mine[trump]), why
    return trump, worst(mine[trump]), "You hold only trumps. Spend the {card}, and keep the better."


def _in_no_trump(table: Table, mine: Masks, own: Masks, out: Masks, plain: list[int]) -> Choice:
    """No reason here says "lead", since a seat also sets the suit after a dead joker."""
    longest = _longest(mine, plain)
    for suit in [longest, *plain]:
        if mine[suit] > out[suit]:
            winners = above(mine[suit], out[suit]).bit_count()
            if (suit == longest and winners > 1) or 2 * winners >= out[suit].bit_count():
                why = "You have {winners} in {suit}, and nobody can trump. Cash the {card}."
                return suit, best(mine[suit]), why
    is_short = mine[longest].bit_count() < 3
    if (is_short or size(mine) <= _ENDING) and (choice := _cash(mine, out, plain)):
        return choice
    if choice := _lead_back(table, mine, own, out, plain):
        return choice
    one, other = table.first_leads[table.seat ^ 1], table.first_leads[table.seat ^ 3]
    suit = _longest(mine, [suit for suit in plain if suit != one and suit != other] or plain)
    if mine[suit].bit_count() < 3:
        return _from_length(suit, mine[suit], out[suit])
    why = (
        "No Trump is won with long suits, and you hold {length}. Play the {card} to use up the "
        "other side's, and keep your better ones for later."
    )
    return suit, worst(mine[suit]), why


def _with_trumps(table: Table, mine: Masks, own: Masks, out: Masks, plain: list[int]) -> Choice:
    trump, seat, may, safe = table.trump, table.seat, table.may, plain
    if out[trump]:
        if mine[trump] and (choice := _pull_trumps(table, mine[trump], out[trump])):
            return choice
        for at in (4 * (seat ^ 1), 4 * (seat ^ 3)):
            if out[trump] & may[at + trump]:
                safe = [suit for suit in safe if out[suit] & may[at + suit]]
    if choice := _cash(mine, out, safe):
        return choice
    if table.unseen(seat ^ 2, trump, own):
        for suit in safe:
            if not table.unseen(seat ^ 2, suit, own):
                why = "Your partner {partner} is out of {suit}: lead the {card} for them to trump."
                return suit, worst(mine[suit]), why
    elif not out[trump] and 1 < mine[trump].bit_count() >= size(mine) - _ENDING:
        why = (
            "Nobody else has a trump, and you can spare one. Lead the {card}: the others must "
            "each let a card go, and may choose wrongly."
        )
        return trump, best(mine[trump]), why
    if not safe:
        suit = _longest(mine, plain)
        why = "The other side may trump any plain suit you hold. Make them spend one on the {card}."
        return suit, best(mine[suit]) if mine[suit] > out[suit] else worst(mine[suit]), why
    if (seat ^ table.bidder) & 1 and out[trump] & may[4 * table.bidder + trump]:
        for suit in plain:
            if out[suit] and not out[suit] & may[4 * table.bidder + suit]:
                why = "{bidder} is out of {suit}, and must spend a trump to beat the {card}."
                return suit, worst(mine[suit]), why
    if out[trump] and mine[trump]:
        for suit in safe:
            if mine[suit].bit_count() == 1:
                why = "The {card} is your only {one}. Once it is gone you can trump {suit}."
                return suit, mine[suit], why
    suit = _longest(mine, safe)
    return _lead_back(table, mine, own, out, safe) or _from_length(suit, mine[suit], out[suit])


def _pull_trumps(table: Table, mine: int, out: int) -> Choice | None:
    trump, seat = table.trump, table.seat
    defending = (seat ^ table.bidder) & 1
    if mine > out and (not defending or above(mine, out).bit_count() >= out.bit_count()):
        why = (
            "Pull trumps, so that the other side cannot trump your winners. They hold at most "
            "{trumps_out}, and cannot beat the {card}."
        )
        return trump, best(mine), why
    if defending:
        return None
    if seat != table.bidder:
        if not out & table.may[4 * table.bidder + trump]:
            return None
        why = "Your partner {partner} named {suit}, so help to pull trumps with the {card}."
        return trump, best(mine), why
    # One last trump that beats mine takes a book whatever I do, so it is left to do so.
    if mine.bit_count() < 2 or not 1 < out.bit_count() < 2 * mine.bit_count():
        return None
    if _drives_out(mine, out):
        why = "Pull trumps. The other side can beat the {card} only with the {boss}."
        return trump, best(mine), why
    why = (
        "Pull trumps while you have the length: you hold {length}, and the other side at most "
        "{trumps_out}. They may hold the {boss}, so spend only the {card}."
    )
    return trump, worst(mine), why


def _cash(mine: Masks, out: Masks, suits: list[int]) -> Choice | None:
    chosen, most = NO_SUIT, 0
    for suit in suits:
        if mine[suit] > out[suit] and (count := above(mine[suit], out[suit]).bit_count()) > most:
            chosen, most = suit, count
    if chosen == NO_SUIT:
        return None
    why = "The other side has no better {one} than the {card}, so cash it while you can."
    return chosen, best(mine[chosen]), why


def _lead_back(
    table: Table, mine: Masks, own: Masks, out: Masks, suits: list[int]
) -> Choice | None:
    partner = table.seat ^ 2
    suit = table.first_leads[partner]
    if suit not in suits or not table.unseen(partner, suit, own):
        return None
    why = "Your partner {partner} led {suit}, and may have more. Return the suit with the {card}."
    if table.first_leads[table.seat] == suit:
        why = "You and your partner have both led {suit}. Keep at them, with the {card}."
    return suit, best(mine[suit]) if mine[suit] > out[suit] else worst(mine[suit]), why


def _from_length(suit: int, mine: int, out: int) -> Choice:
    if mine > out:
        why = "The other side has no better {one} than the {card}, so cash it while you can."
        return suit, best(mine), why
    if _drives_out(mine, out):
        why = (
            "The {boss} is the only {one} above the {card} that the other side may hold. Drive "
            "it out, and your next {one} beats theirs."
        )
        return suit, best(mine), why
    why = "The other side may hold the {boss}, so spend only the {card} to use up their {suit}."
    return suit, worst(mine), why


def _drives_out(mine: int, out: int) -> bool:
    """Say whether I hold the second and third best cards that matter, but not the best."""
    return above(out, mine).bit_count() == 1 and top_equals(mine, out).bit_count() > 1


def _longest(mine: Masks, suits: list[int]) -> int:
    chosen, most = NO_SUIT, 0
    for suit in suits:
        if (merit := mine[suit].bit_count() << 16 | mine[suit]) >= most:
            chosen, most = suit, merit
    return chosen
