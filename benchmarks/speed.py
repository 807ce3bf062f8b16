"""Speed and memory, each as a ratio to something measured in turns with it.

Times are CPU time, so other work on the machine disturbs them less.
"""

import argparse
import csv
import functools
import io
import itertools
import os
import platform
import random
import statistics
import subprocess
import sys

import attrs
import pyspiel
from rlcard.games.bridge.game import BridgeGame

from bidwhist import Game, Hand, HouseRules, legal_bids, records, score_hand, validate_bid
from bidwhist.sheets import from_rows

from .speed_encoding import observations
from .speed_tournament import tournament
from .timing import Work, in_turns, peak_memory, show

HOME, SIX_CARD_KITTY = HouseRules(), HouseRules.preset("six-card-kitty")
ENDLESS = HouseRules(win_at=10**9, lose_at=None, two_set_rule=False)


def our_hand(rng: random.Random, rules: HouseRules) -> None:
    hand = Hand.start(rules=rules, rng=rng)
    while actions := hand.legal_actions():
        hand = hand.apply(rng.choice(actions))


def our_hand_with_views(rng: random.Random) -> None:
    hand = Hand.start(rng=rng)
    while actions := hand.view(hand.to_act).legal_actions():
        hand = hand.apply(rng.choice(actions))


def open_spiel_hand(rng: random.Random, spades: pyspiel.Game) -> None:
    state = spades.new_initial_state()
    while actions := state.legal_actions():
        state = state.child(rng.choice(actions))


def rlcard_hand(rng: random.Random, bridge: BridgeGame) -> None:
    bridge.init_game()
    while not bridge.is_over():
        bridge.step(rng.choice(bridge.judger.get_legal_actions()))


def hands(rounds: int) -> None:
    rng, spades, bridge = random.Random(1), pyspiel.load_game("spades"), BridgeGame()
    works: dict[str, Work] = {
        "home": lambda: our_hand(rng, HOME),
        "spades": lambda: open_spiel_hand(rng, spades),
        "bridge": lambda: rlcard_hand(rng, bridge),
        "kitty": lambda: our_hand(rng, SIX_CARD_KITTY),
        "views": lambda: our_hand_with_views(rng),
    }
    # Short turns, so that a slow spell of the machine falls on every side alike.
    took = in_turns(works, 20, 20 * rounds)
    show("A hand: OpenSpiel spades / ours", took["spades"], took["home"], ">= 1")
    show("A hand: RLCard bridge / ours", took["bridge"], took["home"], ">= 3")
    show("A hand: six-card-kitty / home", took["kitty"], took["home"], "<= 1.5")
    show("A hand: with views / without", took["views"], took["home"], "<= 3")


@attrs.frozen
class Point:
    x: int
    y: int


def functions(rounds: int) -> None:
    """Go through every hand and every legal pair of bids, since a table remembers its scores."""
    hands = [(bid, books) for bid in legal_bids() for books in range(14)]
    raises = [(bid, over) for over in legal_bids() for bid in legal_bids(over=over)]
    raises = (raises * 2)[: len(hands)]
    new_tables = (HouseRules(win_at=target) for target in itertools.count(6))

    def score_all(rules: HouseRules) -> object:
        return [score_hand(bid, books, rules=rules) for bid, books in hands]

    works: dict[str, Work] = {
        "attrs": lambda: [Point(books, books) for _, books in hands],
        "score_hand": lambda: score_all(HOME),
        "validate_bid": lambda: [validate_bid(bid, over=over) for bid, over in raises],
    }
    took = in_turns(works, 50, rounds)
    first = in_turns(
        {"new": lambda: score_all(next(new_tables)), "attrs": works["attrs"]}, 5, rounds
    )
    each = 1 / len(hands)
    for name in ("score_hand", "validate_bid"):
        show(f"{name} / a frozen attrs object", took[name] * each, took["attrs"] * each, "<= 10")
    show(
        "score_hand, first time at a table / the same",
        first["new"] * each,
        first["attrs"] * each,
        "<= 10",
    )


def imports(rounds: int) -> None:
    times: dict[str, list[float]] = {"bidwhist": [], "attrs": []}
    # An installed package has its bytecode cached, so let the first round write it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(rounds + 1):
        for name, each in times.items():
            code = f"from time import process_time as t; a = t(); import {name}; print(t() - a)"
            each.append(float(subprocess.check_output([sys.executable, "-c", code], env=env)))
    ours, theirs = (statistics.median(each[1:]) for each in times.values())
    show("import bidwhist / import attrs", ours, theirs, "<= 2", "ms")


def states(rounds: int) -> None:
    def keep_every_state() -> int:
        rng, kept = random.Random(1), []
        for _ in range(10 * rounds):
            kept.append(Hand.start(rules=SIX_CARD_KITTY, rng=rng))
            while actions := kept[-1].legal_actions():
                kept.append(kept[-1].apply(rng.choice(actions)))
        return len(kept)

    count = keep_every_state()  # This also fills the caches, which are no part of any state.
    show("Memory for a state / 1 KiB", peak_memory(keep_every_state) / count, 1024, "< 1", "KiB")


def long_game(length: int) -> Game:
    rng = random.Random(1)
    game = Game.start(rules=ENDLESS, rng=rng)
    for number in range(length):
        game = game.next_hand(rng=rng) if number else game
        while actions := game.legal_actions():
            game = game.apply(rng.choice(actions))
    return game


def growth(rounds: int) -> None:
    def works(length: int) -> dict[str, Work]:
        game = long_game(length)
        text = "team,bid,books\n" + "Aces,2 up,8\nKings,3 down,9\n" * (5 * length)
        return {
            "game": functools.partial(long_game, length),
            "record": lambda: records.loads(records.dumps(game)),
            # As rows, since reading any file reserves 16 MiB, which would hide the growth.
            "sheet": lambda: from_rows(csv.DictReader(io.StringIO(text))).explain(),
        }

    short, long = works(200), works(2000)
    for name in short:
        took = in_turns({"short": short[name], "long": long[name]}, 1, max(rounds // 3, 1))
        show(f"10x the hands in a {name}: time", took["long"], took["short"], "<= 12", "ms")
        peaks = peak_memory(long[name]), peak_memory(short[name])
        show(f"10x the hands in a {name}: memory", *peaks, "<= 12", "KiB")


def last_move(rounds: int) -> None:
    first, last = long_game(1).undo(), long_game(2000).undo()
    works: dict[str, Work] = {
        "first": functools.partial(first.apply, first.legal_actions()[0]),
        "last": functools.partial(last.apply, last.legal_actions()[0]),
    }
    took = in_turns(works, 2000, rounds)
    show("The last card of hand 2,000 / of hand 1", took["last"], took["first"], "about 1")


def main() -> None:
    parts = {
        part.__name__: part
        for part in (
            hands,
            functions,
            imports,
            states,
            growth,
            tournament,
            last_move,
            observations,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {arguments.rounds} rounds")
    for name in arguments.only or parts:
        parts[name](arguments.rounds)


if __name__ == "__main__":
    main()
