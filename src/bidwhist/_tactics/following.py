"""Which card to play to a book that has been led. Each choice carries its reason."""

from .order import DEAD, NO_SUIT, Masks, above, best, top_equals, worst
from .table import Choice, Table


def follow(table: Table, mine: Masks, own: Masks) -> Choice:
    led, trump, seat = table.led, table.trump, table.seat
    # Only one opponent can be still to play: the one on the left.
    threats, cuts = 0, False
    if table.played < 3:
        threats = table.unseen((seat + 1) & 3, led, own)
        if not threats and trump != NO_SUIT:
            cuts = table.unseen((seat + 1) & 3, trump, own) != 0
    if mine[led]:
        return _follow_suit(table, mine[led], threats, cuts)
    if trump != NO_SUIT and mine[trump] and (choice := _cut(table, mine, threats)):
        return choice
    return _throw(table, mine, own)


def _follow_suit(table: Table, mine: int, threats: int, cuts: bool) -> Choice:
    led, winning = table.led, table.best
    partner_wins = table.winner == table.seat ^ 2
    beaters = above(mine, winning) if table.best_suit == led else 0
    if partner_wins and (not beaters or winning > threats):
        why = "Your partner {partner} is winning with the {winning}, so spend only the {card}."
        if beaters == mine:
            why = (
                "Every {one} of yours beats your partner's {winning}. Spend the least, the {card}."
            )
        return led, worst(mine), why
    if not beaters:
        why = "You cannot beat the {winning}, so give up your weakest {one}, the {card}."
        return led, worst(mine), why
    if table.played == 3:
        return led, worst(beaters), "You play last. The {card} is the cheapest card that wins."
    if cuts:
        why = "{left} may trump this book, so beat the {winning} as cheaply as you can: the {card}."
        return led, worst(beaters), why
    if sure := above(beaters, threats):
        # A lone winner that cannot be trumped later is wasted on a small card.
        can_wait = table.played == 1 and (table.trump == NO_SUIT or table.trump == led)
        if can_wait and sure == best(mine) != mine and above(threats, winning).bit_count() > 2:
            why = (
                "Your partner plays last, so keep the {top} for a better card than the {winning}. "
                "Spend only the {card}."
            )
            return led, worst(mine), why
        why = "The {card} beats the {winning}, and {left} cannot hold a better {one}."
        return led, worst(sure), why
    cheapest = worst(top_equals(beaters, threats))
    if table.played == 1:
        why = (
            "{left} may hold a better {one} than any of yours, and your partner plays last, so "
            "spend only the {card}."
        )
        return led, worst(mine), why
    if partner_wins and not above(threats, winning) & (cheapest - 1):
        why = (
            "Any {one} of {left}'s that beats your partner's {winning} beats yours too, so spend "
            "only the {card}."
        )
        return led, worst(mine), why
    why = "You play last for your side, so go up with the {card}, and make {left} beat it."
    return led, cheapest, why


def _cut(table: Table, mine: Masks, threats: int) -> Choice | None:
    trump = table.trump
    trumped = table.best_suit == trump
    if table.winner == table.seat ^ 2 and (trumped or table.best > threats):
        return None
    beaters = above(mine[trump], table.best) if trumped else mine[trump]
    if not beaters:
        return None
    why = "You are out of {led}, so trump. The {card} is the cheapest that beats the {winning}."
    if table.winner == table.seat ^ 2:
        why = "{left} may beat your partner's {winning}, so trump it with the {card}."
    return trump, worst(beaters), why


def _throw(table: Table, mine: Masks, own: Masks) -> Choice:
    trump = table.trump
    if mine[DEAD]:
        return DEAD, worst(mine[DEAD]), "The {card} can take nothing in No Trump, so let it go."
    # A short suit is worth emptying only for a player who can then trump it.
    per_card = 1.0 if trump != NO_SUIT and mine[trump] else -0.3
    chosen, least = trump, 100.0
    for suit in range(DEAD):
        if mine[suit] and suit != trump:
            cost = _cost_of_throwing(mine[suit], table.left[suit] & ~own[suit], per_card)
            if cost < least:
                chosen, least = suit, cost
    partner_wins = table.winner == table.seat ^ 2
    if chosen == trump:
        why = "You hold only trumps, so play the weakest, the {card}."
    elif partner_wins:
        why = "Your partner {partner} is winning with the {winning}. You can best spare the {card}."
    else:
        why = "You are out of {led} and cannot beat the {winning}. You can best spare the {card}."
    return chosen, worst(mine[chosen]), why


def _cost_of_throwing(mine: int, out: int, per_card: float) -> float:
    """Rate the loss of a suit's weakest card. A winner costs most, then a top card's last guard."""
    length = mine.bit_count()
    over_worst = above(out, worst(mine)).bit_count()
    if not out:
        return 5.0 - length  # Nobody else can lead the suit.
    if not over_worst:
        return 20.0 - length
    over_best = above(out, mine).bit_count()
    guard = 8.0 / over_best if over_best and length == over_best + 1 else 0.0
    return guard + per_card * length - 0.3 * over_worst
