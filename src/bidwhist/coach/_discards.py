"""Advice on the discards. It names the next card, and explains all that are still to come."""

from bidwhist import Card, View
from bidwhist._tactics.discarding import discard
from bidwhist._tactics.order import DEAD, order_of, spelled, suit_name


def plan_discards(view: View, *, each_in_full: bool = False) -> list[tuple[list[Card], str]]:
    """Give the discards that remain, with one reason for each run of them from a suit."""
    assert view.contract is not None
    order = order_of(view.contract, view.rules)
    mine, own = order.masks(view.holding), order.masks(view.holding + view.discards)
    runs: list[tuple[int, str, list[Card]]] = []
    for _ in range(view.rules.kitty - len(view.discards)):
        suit, bit, why = discard(order, mine, own)
        mine[suit] ^= bit
        if not runs or runs[-1][:2] != (suit, why):
            runs.append((suit, why, []))
        runs[-1][2].append(order.card(suit, bit))
    plan, last = [], None
    for suit, why, cards in runs:
        words = (
            "For the same reason, lay down {cards}." if why == last and not each_in_full else why
        )
        name = "" if suit == DEAD else suit_name(suit)
        plan.append((cards, words.format(cards=spelled(cards), suit=name)))
        last = why
    return plan


def advise_discard(view: View) -> tuple[Card, list[str]]:
    plan = plan_discards(view)
    return plan[0][0][0], [why for _, why in plan]
