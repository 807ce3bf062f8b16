"""Count the makes and sets that the coach throws away, today and in the last release.

    python -m benchmarks.coach_endings --hands 1200 --seed final

Four coaches play lone hands, at each preset in turn. A card among the last four throws the result
away if, with every card face up, another would have kept the make or the set, and that other keeps
it whenever the card does, on 40 deals sampled from the view. A lead passes up a sure result if
cashing winners would have settled it, and the card led may lose the book. One of the last two cards
is outdone if the other takes more books on the real deal, and no fewer on any of 300 sampled deals.
"""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator

from bidwhist import Card, Game, Hand, HouseRules, Seat, solver
from bidwhist.players import CoachPlayer, Player

from . import released
from .position import Position

SAMPLES, SAMPLES_WITH_TWO = 40, 300


def books_after(hand: Hand) -> dict[Card, int]:
    """Give the books that the side to play ends with after each card, with every card face up."""
    is_bidding = hand.to_act.team is hand.bidder.team
    return {card: n if is_bidding else 13 - n for card, n in solver.solve(hand).items()}


def never_worse(
    p: Position, others: list[Card], worth: Callable[[int], int], deals: int, rng: random.Random
) -> bool:
    """Say whether one of the others is worth as much as the card played, on every sampled deal."""
    for _ in range(deals if others else 0):
        books = books_after(p.view.sample(rng))
        if not (
            others := [each for each in others if worth(books[each]) >= worth(books[p.action])]
        ):
            break
    return bool(others)


def faults_in_the_ending(p: Position, rng: random.Random) -> Iterator[str]:
    books, card, held = books_after(p.hand), p.action, len(p.view.holding)
    enough = p.hand.books_won(p.me) + p.needed()
    keep = [each for each in books if books[each] >= enough > books[card]]
    if never_worse(p, keep, enough.__le__, SAMPLES, rng):
        yield f"thrown with {held}"
    if held == 2:
        yield "two cards"
        better = [each for each in books if books[each] > books[card]]
        if never_worse(p, better, int, SAMPLES_WITH_TWO, rng):
            yield "outdone"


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
        game, in_this_hand = Game.start(rules=rules, rng=rng), Counter[str]()
        while seat := game.to_act:
            view = game.view(seat)
            position = Position(game, seat, action := player(view))
            if view.book and len(view.legal_cards()) > 1:
                if len(view.holding) <= 4:
                    in_this_hand.update(faults_in_the_ending(position, rng))
                if not view.book.cards:
                    passed_up = passes_up_a_sure_result(position)
                    found["sure"] += passed_up is not None
                    found["passed up"] += bool(passed_up)
            game = game.apply(action)
        found += in_this_hand
        found["thrown"] += any(in_this_hand[f"thrown with {held}"] for held in (3, 4))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    for name, player in (("released", released.players().CoachPlayer()), ("today", CoachPlayer())):
        found = measure(player, args.hands, args.seed)
        print(
            f"{name}: with three or four cards left, threw the result away in {found['thrown']} of "
            f"{args.hands} hands; with two, threw it away {found['thrown with 2']} times, and "
            f"played an outdone card in {found['outdone']} of {found['two cards']} choices; passed "
            f"up {found['passed up']} of {found['sure']} sure results",
            flush=True,
        )


if __name__ == "__main__":
    main()
