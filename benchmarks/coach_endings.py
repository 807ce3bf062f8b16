"""Count the makes and sets that the coach throws away, today and in the last release.

    python -m benchmarks.coach_endings --hands 1200 --seed final

Four coaches play lone hands, at each preset in turn. A card among the last four throws the result
away if, with every card face up, another would have kept the make or the set, and that other never
does worse on 40 deals sampled from the player's view. A lead passes up a sure result if cashing
winners would have settled it, and the card led may lose the book.
"""

import argparse
import itertools
import random
from collections import Counter

from bidwhist import Card, Game, Hand, HouseRules, Seat, solver
from bidwhist.players import CoachPlayer, Player

from . import released
from .position import Position

SAMPLES = 40


def throws_it_away(hand: Hand, card: Card, rng: random.Random) -> bool:
    sign = 1 if hand.to_act.team is hand.bidder.team else -1
    books, needed = solver.solve(hand), hand.contract.bid.books_needed
    keep = [each for each in books if (books[each] >= needed) is (sign > 0)]
    if card in keep:
        return False
    view = hand.view(hand.to_act)
    for _ in range(SAMPLES if keep else 0):
        books = solver.solve(view.sample(rng))
        if not (keep := [each for each in keep if sign * books[each] >= sign * books[card]]):
            break
    return bool(keep)


def passes_up_a_sure_result(p: Position) -> bool | None:
    """Say None of a lead that has no sure result."""
    if not 0 < p.needed() <= len(p.view.holding):
        return None

    def is_best(card: Card, seats: list[Seat]) -> bool:
        return bool(p.suit(card)) and not p.may_hold(seats, lambda each: p.is_above(each, card))

    others = [*p.them, p.me.partner]
    trumps = [card for card in p.cards(p.me, p.trump) if is_best(card, others)]
    winners = [card for card in p.view.holding if is_best(card, others)]
    if len(trumps if p.may_have(others, p.trump) else winners) < p.needed():
        return None
    return len(trumps) < p.needed() and not is_best(p.action, p.them)


def measure(player: Player, hands: int, seed: object) -> Counter[str]:
    found, tables = Counter[str](), itertools.cycle(HouseRules.presets().values())
    for number, rules in zip(range(hands), tables, strict=False):
        rng = random.Random(f"endings {seed} {number}")
        game, thrown_with = Game.start(rules=rules, rng=rng), []
        while seat := game.to_act:
            view = game.view(seat)
            action = player(view)
            if view.book and len(view.legal_cards()) > 1:
                if len(view.holding) <= 4 and throws_it_away(game.hand, action, rng):
                    thrown_with.append(len(view.holding))
                if not view.book.cards:
                    passed_up = passes_up_a_sure_result(Position(game, seat, action))
                    found["sure"] += passed_up is not None
                    found["passed up"] += bool(passed_up)
            game = game.apply(action)
        found["thrown"] += bool(thrown_with)
        found.update(f"with {cards}" for cards in thrown_with)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    for name, player in (("released", released.players().CoachPlayer()), ("today", CoachPlayer())):
        found = measure(player, args.hands, args.seed)
        by_cards = ", ".join(f"{found[f'with {cards}']} with {cards}" for cards in (4, 3, 2))
        print(
            f"{name}: threw the result away in {found['thrown']} of {args.hands} hands ({by_cards} "
            f"cards left); passed up {found['passed up']} of {found['sure']} sure results",
            flush=True,
        )


if __name__ == "__main__":
    main()
