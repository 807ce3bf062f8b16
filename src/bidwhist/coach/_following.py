"""Which card to play to a book that has been led. Each choice carries its reason."""

from ._order import DEAD, NO_SUIT, Masks, above, top_equals, worst
from ._table import Choice, Table


def follow(table: Table, mine: Masks, own: Masks) -> Choice:
    led, trump, seat = table.led, table.trump, table.seat
    # Only one opponent can be still to play: the one on the left.
    threats, cuts = 0, False
    if table.played < 3:
        voids = table.voids[(seat + 1) & 3]
        if not voids >> led & 1:
            threats = table.left[led] & ~own[led]
        if not threats and trump != NO_SUIT and not voids >> trump & 1:
            cuts = bool(table.left[trump] & ~own[trump])
    if mine[led]:
        return _follow_suit(table, mine[led], threats, cuts)
    if trump != NO_SUIT and mine[trump] and (choice := _cut(table, mine, own, threats, cuts)):
        return choice
    return _throw(table, mine, own)


def _follow_suit(table: Table, mine: int, threats: int, cuts: bool) -> Choice:
    led, winning = table.led, table.best
    partner_wins = table.winner == table.seat ^ 2
    if partner_wins and (table.best_suit != led or winning > threats):
        why = "{partner} is winning with the {winning}. Save your better cards: play the {card}."
        return led, worst(mine), why
    beaters = above(mine, winning) if table.best_suit == led else 0
    if not beaters:
        why = "You cannot beat the {winning}, so give up your weakest {one}, the {card}."
        return led, worst(mine), why
    if table.played == 3:
        return led, worst(beaters), "You play last. The {card} is the cheapest card that wins."
    if cuts:
        why = "{left} may trump this book, so beat the {winning} as cheaply as you can: the {card}."
        return led, worst(beaters), why
    if sure := above(beaters, threats):
        why = "The {card} beats the {winning}, and {left} cannot hold a better {one}."
        return led, worst(sure), why
    cheapest = worst(top_equals(beaters, threats))
    if table.played == 1:
        why = "Second to play, and no sure winner: spend only the {card}. {partner} plays last."
        return led, worst(mine), why
    if partner_wins and not above(threats, winning) & (cheapest - 1):
        why = "{partner}'s {winning} is as good as anything you hold, so play the {card}."
        return led, worst(mine), why
    why = "You are your side's last chance in this book. Play the {card} to make {left} pay for it."
    return led, cheapest, why


def _cut(table: Table, mine: Masks, own: Masks, threats: int, cuts: bool) -> Choice | None:
    trump = table.trump
    trumped = table.best_suit == trump
    if table.winner == table.seat ^ 2 and (trumped or table.best > threats):
        return None
    beaters = above(mine[trump], table.best) if trumped else mine[trump]
    if not beaters:
        return None
    why = "You are out of {led}, so trump. The {card} is the cheapest that beats the {winning}."
    if table.winner == table.seat ^ 2:
        why = "{left} may beat {partner}'s {winning}. You are out of {led}: trump with the {card}."
    return trump, worst(beaters), why


def _throw(table: Table, mine: Masks, own: Masks) -> Choice:
    trump = table.trump
    if mine[DEAD]:
        return DEAD, worst(mine[DEAD]), "The {card} can take nothing in No Trump, so let it go."
    chosen, least = trump, 1000.0
    for suit in range(DEAD):
        if mine[suit] and suit != trump:
            cost = _cost_of_throwing(
                mine[suit], table.left[suit] & ~own[suit], trump != NO_SUIT and mine[trump] > 0
            )
            if cost < least:
                chosen, least = suit, cost
    if table.winner == table.seat ^ 2:
        why = (
            "{partner} is winning with the {winning}. Throw the {card}, which you will miss least."
        )
    else:
        why = "You cannot beat the {winning}. Throw the {card}, which you will miss least."
    return chosen, worst(mine[chosen]), why


def _cost_of_throwing(mine: int, out: int, has_trumps: bool) -> float:
    length = mine.bit_count()
    over_worst = above(out, worst(mine)).bit_count()
    if not over_worst:
        return 20.0 - length
    over_best = above(out, mine).bit_count()
    guards = 8.0 / over_best if over_best and length == over_best + 1 else 0.0
    return guards + (length if has_trumps else 0.3 * length) - 0.3 * over_worst
