"""Advice on the discards. It names the next card, and explains all that are still to come."""

from bidwhist import Card, View
from bidwhist._sense import seeing
from bidwhist._sense.networks import trained
from bidwhist._sense.order import DEAD, NO_SUIT, order_of, spelled, suit_name
from bidwhist._sense.playing import scored_cards
from bidwhist._sense.table import HELD, SEAT, TO_DISCARD, play, unseen


def plan_discards(view: View) -> list[tuple[list[Card], str]]:
    """Return the discards that remain, suit by suit, each with its reason."""
    assert view.contract is not None
    order = order_of(view.contract, view.rules)
    table, laid = seeing.table_in(view, order), dict[int, int]()
    held, out = HELD + 5 * table[SEAT], [unseen(table, suit) for suit in range(DEAD + 1)]
    while table[TO_DISCARD]:
        # The network chooses among the losers, for as long as there are any.
        choices = scored_cards(trained(), table)
        _, suit, bit = max([each for each in choices if each[2] < out[each[1]]] or choices)
        laid[suit] = laid.get(suit, 0) | bit
        play(table, suit, bit)
    plan = []
    for suit, bits in laid.items():
        cards = order.cards(suit, bits)[::-1]
        if suit == DEAD:
            why = "A joker can take nothing in No Trump, so lay down {cards}."
        elif suit == order.trump:
            why = "Nothing else is left but trumps, so lay down the weakest: {cards}."
        elif order.trump != NO_SUIT and table[held + order.trump] and not table[held + suit]:
            why = "Lay down {cards}: then you can trump when {suit} are led."
        elif bits > out[suit]:
            why = "You have more top cards than you can keep, and {suit} can best spare {cards}."
        else:
            why = "Keep your best cards, and lay down your weakest in {suit}: {cards}."
        name = "" if suit == DEAD else suit_name(suit)
        plan.append((cards, why.format(cards=spelled(cards), suit=name)))
    return plan


def advise_discard(view: View) -> tuple[Card, list[str]]:
    plan = plan_discards(view)
    return plan[0][0][0], [why for _, why in plan]
