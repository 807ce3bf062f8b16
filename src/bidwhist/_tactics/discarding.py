"""What to lay down after picking up the kitty. Each choice carries its reason."""

from .order import DEAD, NO_SUIT, Masks, Order, stopper, worst
from .table import Choice


def discard(order: Order, mine: Masks, own: Masks | None = None) -> Choice:
    """Choose the next discard. ``own`` is the holding with the cards already laid down."""
    if mine[DEAD]:
        return DEAD, worst(mine[DEAD]), "A joker can take nothing in No Trump, so lay down {cards}."
    plain = [suit for suit in range(DEAD) if mine[suit] and suit != order.trump]
    if not plain:
        why = "Nothing is left but trumps, so lay down the weakest: {cards}."
        return order.trump, worst(mine[order.trump]), why
    seen, whole = mine if own is None else own, order.whole
    with_losers = [suit for suit in plain if worst(mine[suit]) < whole[suit] & ~seen[suit]]
    if not with_losers:
        suit = _least(plain, [-held.bit_count() for held in mine], mine)
        why = "Every plain card left is a top card, and {suit} can best spare {cards}."
        return suit, worst(mine[suit]), why
    stoppers = [stopper(mine[suit], whole[suit]) for suit in range(DEAD)]
    lengths = [held.bit_count() for held in mine]
    if order.trump != NO_SUIT:
        # A king's guard or a lone ace makes a suit slower to be rid of.
        cost = [lengths[suit] + stoppers[suit].bit_count() % 3 for suit in range(DEAD)]
        suit = _least(with_losers, cost, mine)
        why = "Keep your top cards, and lay down {cards}."
        if mine[order.trump]:
            why = (
                "Keep your trumps and top cards, and lay down {cards}: the sooner you are out of "
                "{suit}, the sooner you can trump them."
            )
        return suit, worst(mine[suit]), why
    longest = -max([(lengths[suit], mine[suit], -suit) for suit in plain])[2]
    spare = [suit for suit in with_losers if mine[suit] != stoppers[suit] and suit != longest]
    if spare:
        suit = _least(spare, lengths, mine)
        why = "Keep your longest suit, and whatever stops the others. That leaves {cards} to spare."
        return suit, worst(mine[suit]), why
    suit = _least(with_losers, [0] * DEAD, mine)
    why = "Every card left has a job, and {suit} can best spare {cards}."
    return suit, worst(mine[suit]), why


def _least(suits: list[int], cost: list[int], mine: Masks) -> int:
    """Give the suit that costs least, and of equals the weakest."""
    chosen = suits[0]
    for suit in suits:
        if cost[suit] < cost[chosen] or (cost[suit] == cost[chosen] and mine[suit] < mine[chosen]):
            chosen = suit
    return chosen


def after_discards(order: Order, held: Masks, count: int) -> Masks:
    kept = held[:]
    for _ in range(count):
        suit, bit, _ = discard(order, kept)
        kept[suit] ^= bit
    return kept
