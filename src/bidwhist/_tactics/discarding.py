"""What to lay down after picking up the kitty."""

from bidwhist import Card, View

from .order import DEAD, NO_SUIT, Masks, Order, above, order_of, stopper, suit_name, worst
from .table import Choice


def discard(order: Order, mine: Masks) -> Choice:
    if mine[DEAD]:
        return DEAD, worst(mine[DEAD]), "The {card} can take nothing in No Trump."
    plain = [suit for suit in range(DEAD) if mine[suit] and suit != order.trump]
    if not plain:
        return order.trump, worst(mine[order.trump]), "You hold only trumps: lose the weakest."
    winners = [above(held, whole & ~held) for held, whole in zip(mine, order.whole, strict=True)]
    with_losers = [suit for suit in plain if mine[suit] != winners[suit]]
    if not with_losers:
        suit = max(plain, key=lambda suit: mine[suit].bit_count())
        return suit, worst(mine[suit]), "Every plain card is a winner, and {suit} can spare one."
    stoppers = [stopper(held, whole) for held, whole in zip(mine, order.whole, strict=True)]
    if order.trump != NO_SUIT:
        suit = min(
            with_losers,
            key=lambda suit: (mine[suit].bit_count() + stoppers[suit].bit_count() % 3, mine[suit]),
        )
        why = (
            "Keep your trumps and winners. The {card} is no sure winner, and the sooner you are "
            "out of {suit}, the sooner you can trump them."
        )
        return suit, worst(mine[suit]), why
    longest = max(plain, key=lambda suit: (mine[suit].bit_count(), mine[suit]))
    spare = [suit for suit in with_losers if mine[suit] != stoppers[suit] and suit != longest]
    if spare:
        suit = min(spare, key=lambda suit: (mine[suit].bit_count(), mine[suit]))
        why = "Keep your longest suit, and whatever stops the others. The {card} does neither."
        return suit, worst(mine[suit]), why
    suit = min(with_losers, key=lambda suit: mine[suit])
    return suit, worst(mine[suit]), "Every card has a job, but {suit} are your weakest suit."


def after_discards(order: Order, held: Masks, count: int) -> Masks:
    kept = held[:]
    for _ in range(count):
        suit, bit, _ = discard(order, kept)
        kept[suit] ^= bit
    return kept


def advise_discard(view: View) -> tuple[Card, list[str]]:
    assert view.contract is not None
    order = order_of(view.contract, view.rules)
    suit, bit, why = discard(order, order.masks(view.holding))
    card = order.card(suit, bit)
    return card, [why.format(card=card.name, suit="" if suit == DEAD else suit_name(suit))]
