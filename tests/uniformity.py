"""How evenly View.sample deals, against every deal of a small ending listed by brute force."""

import collections
import itertools
import math
import random
from collections.abc import Iterator, Sequence

from bidwhist import Card, Deal, Hand, HouseRules, IllegalAction, Seat

Spread = tuple[frozenset[Card], ...]

TABLES = {
    "home": HouseRules(),
    "four-card-kitty": HouseRules.preset("four-card-kitty"),
    "strict jokers, shown kitty": HouseRules(
        jokers=2, kitty=6, show_kitty="always", no_trump_jokers="first-void", lead_dead_joker=False
    ),
}


def spread_of(hand: Hand, seat: Seat) -> Spread:
    """Give where the cards lie that a seat cannot see: three holdings, and any discards."""
    hidden = [hand.holding(other) for other in Seat if other is not seat]
    return tuple(map(frozenset, [*hidden, () if seat is hand.bidder else hand.discards]))


def _splits(cards: Sequence[Card], sizes: Sequence[int]) -> Iterator[tuple[tuple[Card, ...], ...]]:
    if not sizes:
        yield ()
        return
    for first in itertools.combinations(cards, sizes[0]):
        for rest in _splits([card for card in cards if card not in first], sizes[1:]):
            yield first, *rest


def possible_spreads(hand: Hand, seat: Seat) -> set[Spread]:
    """Try every way to move the hidden cards about, and keep those that the referee accepts."""
    actual, possible = spread_of(hand, seat), set()
    hidden = [card for place in actual for card in sorted(place, key=str)]
    shown = set(hand.view(seat).kitty)
    for split in _splits(hidden, [len(place) for place in actual]):
        swap = dict(zip(hidden, itertools.chain(*split), strict=True))
        received = {each: {swap.get(c, c) for c in hand.deal.holding(each)} for each in Seat}
        kitty = {swap.get(card, card) for card in hand.deal.kitty}
        if shown and hand.bidder:
            if not shown <= (everything := received[hand.bidder] | kitty):
                continue
            received[hand.bidder], kitty = everything - shown, shown
        other = Hand.start(Deal(received, kitty), dealer=hand.dealer, rules=hand.rules)
        try:
            for action in (move.action for move in hand.history):
                other = other.apply(swap.get(action, action))
        except IllegalAction:
            continue
        possible.add(spread_of(other, seat))
    return possible


def ending(rules: HouseRules, cards_left: int, rng: random.Random) -> Hand:
    hand = Hand.start(rules=rules, rng=rng)
    while sum(len(hand.holding(seat)) for seat in Seat) > cards_left:
        hand = hand.apply(rng.choice(hand.legal_actions()[not hand.history :]))
    return hand


def chi_square(hand: Hand, seat: Seat, each: int, rng: random.Random) -> tuple[float, int]:
    """Draw each possible spread so many times on average. Give chi-square and its freedom."""
    possible, view = possible_spreads(hand, seat), hand.view(seat)
    draws = (spread_of(view.sample(rng), seat) for _ in range(each * len(possible)))
    counts = collections.Counter(draws)
    if set(counts) != possible:
        raise AssertionError(f"Samples reach {len(counts)} spreads, of {len(possible)} possible.")
    return sum((count - each) ** 2 / each for count in counts.values()), len(possible) - 1


def main() -> None:
    rng = random.Random(1)
    for name, rules in TABLES.items():
        endings = [ending(rules, 4 if rules.kitty else 10, rng) for _ in range(30)]
        results = [chi_square(hand, rng.choice(list(Seat)), 30, rng) for hand in endings]
        total, freedom = map(sum, zip(*results, strict=True))
        print(
            f"{name}: {len(endings)} endings, {freedom + len(endings)} spreads, all reached and no "
            f"other. Chi-square / freedom = {total / freedom:.3f} (an even draw gives 1 +/- "
            f"{math.sqrt(2 / freedom):.3f})"
        )


if __name__ == "__main__":
    main()
