"""Advice during the play: choose on masks, then put the reason in words.

A dead joker is led last and thrown first, which every table allows.
"""

from bidwhist import Card, Direction, View
from bidwhist._basics.wording import counted
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import DEAD, NO_SUIT, Masks, Order, above, best, order_of, suit_name
from bidwhist._tactics.table import Table
from bidwhist._values.seats import SEATS

_THIRD_WORST = 0b100


def advise_play(view: View) -> tuple[Card, list[str]]:
    legal = view.legal_cards()
    if len(legal) == 1:
        return legal[0], [f"The {legal[0].name} is the only card that you may play."]
    assert view.contract is not None
    order = order_of(view.contract, view.rules)
    table = Table.seen_in(view, order)
    mine, own = order.masks(view.holding), order.masks(view.holding + view.discards)
    suit, bit, why = (lead if table.led == NO_SUIT else follow)(table, mine, own)
    card = order.card(suit, bit)
    reasons = [why.format(card=card.name, **_blanks(table, order, suit, mine, own))]
    # To a newcomer, "only the king" needs a word of explanation.
    gives_it_up = suit != DEAD and bit <= _THIRD_WORST and bit < table.left[suit] & ~own[suit]
    if view.contract.direction is Direction.DOWNTOWN and gives_it_up:
        reasons.append(f"Downtown, the {card.rank.value} is one of the weakest cards.")
    return card, reasons


def _blanks(table: Table, order: Order, suit: int, mine: Masks, own: Masks) -> dict[str, object]:
    seat = SEATS[table.seat]
    blanks: dict[str, object] = {
        "partner": seat.partner,
        "left": seat.left,
        "bidder": SEATS[table.bidder],
    }
    if suit != DEAD:
        blanks["suit"] = suit_name(suit)
        blanks["one"] = "trump" if suit == table.trump else suit_name(suit).removesuffix("s")
        blanks["length"] = mine[suit].bit_count()
        out = table.left[suit] & ~own[suit]
        blanks["winners"] = counted(above(mine[suit], out).bit_count(), "sure winner")
        if out:
            blanks["boss"] = order.card(suit, best(out)).name
    if table.trump != NO_SUIT:
        unseen = table.left[table.trump] & ~own[table.trump]
        blanks["trumps_out"] = counted(unseen.bit_count(), "trump")
    if table.led != NO_SUIT:
        blanks["led"] = suit_name(table.led)
        blanks["winning"] = order.card(table.best_suit, table.best).name
    return blanks
