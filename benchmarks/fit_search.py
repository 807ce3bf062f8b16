"""Fit the figures in players/_fitted.py, which say what SearchPlayer expects of the other seats.

    python -m benchmarks.fit_search points --deals 8000
    python -m benchmarks.fit_search record --games 500 --seed tune
    python -m benchmarks.fit_search habits tells edges

The points are fitted to play-outs. The rest are fitted to the games that ``record`` has added to
build/search-games.jsonl, between today's SearchPlayer, the released one, the coach and the
baseline. It needs NumPy and SciPy.
"""

import argparse
import functools
import itertools
import json
import math
import random
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize, nnls

from bidwhist import Game, Hand, HouseRules, Phase, Seat, View, deck, records
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import NO_SUIT, order_of
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist.players import (
    BaselinePlayer,
    CoachPlayer,
    SearchPlayer,
    _callers,
    _fitted,
    decisions,
    play_game,
)
from bidwhist.players._guessing import barred_from, one_more_trump
from bidwhist.players._playout import play_whole_hand
from bidwhist.players._rough_count import A_BOOK, MAIN_RANKS, SIDE_RANKS, way_of, ways_at
from bidwhist.players._tells import tells_in
from bidwhist.players._whole_hands import WholeHands, edge_name

from . import released

ROOT = Path(__file__).parents[1]
FITTED = ROOT / "src" / "bidwhist" / "players" / "_fitted.py"
GAMES = ROOT / "build" / "search-games.jsonl"
TABLES = HouseRules(), HouseRules.preset("six-card-kitty")
SEATS = list(Seat)
SAMPLES = 100
SITTINGS = (
    ("search", "released"),
    ("search", "coach"),
    ("search", "released"),
    ("search", "baseline"),
    ("search", "search"),
    ("released", "coach"),
)
DOUBT = 40  # An edge is shrunk as if this many more hands had shown none.


def played_out(hand: Hand, bidder: Seat, order) -> int:
    holdings = [order.masks(hand.deal.holding(seat)) for seat in Seat]
    seen, at = order.masks(hand.deal.holding(bidder) + hand.deal.kitty), SEATS.index(bidder)
    holdings[at] = after_discards(order, seen, hand.rules.kitty)
    return play_whole_hand(hand.view(None), order, at, holdings, seen)


def places_of(cards, rules: HouseRules) -> list[int]:
    return [at for at, card in enumerate(deck(rules=rules)) if card in cards]


def fit_points(deals: int, rng: random.Random) -> dict[str, list[int]]:
    """Regress the books on the cards, in the direction and suit that now count best."""
    rows, books = defaultdict(list), defaultdict(list)
    for rules, _ in itertools.product(TABLES, range(deals)):
        hand = Hand.start(rules=rules, rng=rng)
        cards = places_of(hand.holding(Seat.NORTH), rules)
        for has_trump in (True, False):
            ways = [way for way in ways_at(rules).values() if way.has_trump is has_trump]
            way = max(ways, key=lambda way: way.count(cards))
            main = way.count(cards) & 3
            columns = [way.by_suit[main].column(card, main) for card in cards]
            rows[way.name].append([1, *map(columns.count, range(1, 1 + MAIN_RANKS + SIDE_RANKS))])
            books[way.name].append(played_out(hand, Seat.NORTH, way.by_suit[main].order))
    return {
        name: [round(A_BOOK * each) for each in nnls(np.array(rows[name], float), books[name])[0]]
        for name in rows
    }


def record(games: int, seed: str) -> None:
    makers = {
        "search": functools.partial(SearchPlayer, samples=SAMPLES),
        "released": functools.partial(released.players().SearchPlayer, samples=SAMPLES),
        "coach": CoachPlayer,
        "baseline": BaselinePlayer,
    }
    turns = itertools.cycle(itertools.product(SITTINGS, TABLES))
    for number, (sitting, rules) in zip(range(games), turns, strict=False):
        rng = random.Random(f"{seed} {number}")
        names = [*rng.sample(sitting, 2)] * 2
        game = play_game([makers[name](rng) for name in names], rules=rules, rng=rng)
        with GAMES.open("a", encoding="utf-8") as file:
            print(json.dumps({"players": names, "game": records.dumps(game)}), file=file)


def recorded() -> Iterator[tuple[list[str], Game]]:
    for line in map(json.loads, GAMES.read_text("utf-8").splitlines()):
        yield line["players"], records.loads(line["game"])


def most_likely(choices: list[list[dict[str, float]]], ridge: float) -> dict[str, float]:
    """Fit a multinomial logit. Each choice lists its options' features, the one taken last."""
    names = sorted({name for options in choices for option in options for name in option})
    column = {name: at for at, name in enumerate(names)}
    x = np.zeros((sum(map(len, choices)), len(names)), float)
    for row, option in enumerate(itertools.chain(*choices)):
        for name, amount in option.items():
            x[row, column[name]] = amount
    sizes = np.array([len(options) for options in choices])
    ends, scale = np.cumsum(sizes), np.sqrt((x**2).sum(axis=0) + 1.0)

    def loss(scaled):
        weights = scaled / scale
        odds = np.exp(x @ weights)
        shares = odds / np.repeat(np.add.reduceat(odds, ends - sizes), sizes)
        misfit = ridge * weights @ weights / 2 - np.log(shares[ends - 1]).sum()
        shares[ends - 1] -= 1
        return misfit, (shares @ x + ridge * weights) / scale

    found = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    print(f"{len(choices)} choices: log loss {found.fun / len(choices):.3f}", end=", ")
    print(f"against {np.log(sizes).mean():.3f} by chance")
    return dict(zip(names, map(float, found.x / scale), strict=True))


def fit_habits() -> dict[str, float]:
    choices = []
    for _, game in recorded():
        for view, call in decisions(game):
            if view.phase is Phase.BIDDING:
                choices.append(features_of_calls(view, call))
    return {name: round(weight, 2) for name, weight in most_likely(choices, 0.02).items()}


def features_of_calls(view: View, call) -> list[dict[str, float]]:
    stakes, cards = stakes_of(view.rules, Score.seen_in(view)), places_of(view.holding, view.rules)
    counts = [way.count(cards) for way in ways_at(view.rules).values()]
    asked, features = {"chance"}, {}

    def only(habit: str) -> float:
        """With one habit alone, an appeal is that habit's feature."""
        asked.add(habit)
        return float(habit == name)

    while left := asked - set(features):
        name, callers = min(left), _callers.Callers(view.seat, stakes, only)
        features[name] = [each.appeal(counts) for each in callers.heard(view.auction, call).offers]
    return [dict(zip(features, each, strict=True)) for each in zip(*features.values(), strict=True)]


def fit_tells(rng: random.Random) -> dict[str, float]:
    """Learn to tell the true deal from one with two of the unseen cards swapped."""
    choices = []
    for _, game in recorded():
        for hand in game.hands:
            while hand.books:
                hand = hand.undo()
                if len(hand.books) < 10 and rng.random() < 0.15:
                    choices += swaps(hand, rng)
    return {name: round(math.exp(each), 2) for name, each in most_likely(choices, 3.0).items()}


def swaps(hand: Hand, rng: random.Random) -> Iterator[list[dict[str, float]]]:
    view, order = hand.view(hand.to_act), order_of(hand.contract, hand.rules)
    seen, bidder = {*view.holding, *view.discards}, SEATS.index(hand.bidder)
    places = [*map(hand.holding, Seat), hand.discards]
    unseen = [
        (at, *order.places[card])
        for at, cards in enumerate(places)
        for card in cards
        if card not in seen
    ]
    tells, barred = defaultdict(list), barred_from(view, order)
    for name, place, suit, cards in tells_in(view, order):
        tells[place, suit].append((name, cards))
    usual = f"bidder{', kitty' * bool(hand.rules.kitty)}: trumps past the usual"
    longer = one_more_trump(view, order, {usual: math.e})
    trumps = order.masks(places[bidder])[order.trump].bit_count()
    for _ in range(len(unseen)):
        one, other = rng.sample(unseen, 2)
        moves = (one, other[0]), (other, one[0])
        if one[0] == other[0] or any(barred[to][suit] & bit for (_, suit, bit), to in moves):
            continue
        change, gain = Counter(), 0
        for (at, suit, bit), to in moves:
            change.update(name for name, cards in tells[to, suit] if cards & bit)
            change.subtract(name for name, cards in tells[at, suit] if cards & bit)
            gain += (suit == order.trump != NO_SUIT) * ((to == bidder) - (at == bidder))
        if gain:
            change[usual] = gain * math.log(longer[trumps - (gain < 0)])
        yield [change, {}]


def fit_edges(rng: random.Random) -> dict[str, float]:
    """Compare the books really taken with those that today's SearchPlayer would have expected."""
    gaps = defaultdict(list)
    for names, game in recorded():
        searchers = [seat for seat, name in zip(Seat, names, strict=True) if name == "search"]
        for hand in game.hands:
            if hand.result is None or not searchers:
                continue
            over = hand
            while over.contract:
                over = over.undo()
            way = ways_at(hand.rules)[way_of(hand.contract)]
            for seat in searchers:
                view, is_mine = over.view(seat), seat is hand.bidder
                hands = WholeHands(view, stakes_of(view.rules, Score.seen_in(view)), rng.random)
                plan = hands.plan(None, hand.contract if is_mine else None)
                books = [hands.played(plan, plan.turn, hands.dealer.deal())[1] for _ in range(20)]
                gap = hand.result.bidder_books - statistics.mean(books)
                gaps[edge_name(way, is_mine)].append(gap)
    return {name: round(sum(each) / (len(each) + DOUBT), 2) for name, each in sorted(gaps.items())}


def write(name: str, figures: dict) -> None:
    getattr(_fitted, name).update(figures)  # For the fits that follow.
    rows = "".join(f"    {json.dumps(key)}: {value},\n" for key, value in figures.items())
    text = re.sub(
        rf"(?ms)^{name}\b.*?}}$", f"{name} = {{\n{rows}}}", FITTED.read_text("utf-8"), count=1
    )
    FITTED.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "steps", nargs="+", choices=("points", "record", "habits", "tells", "edges")
    )
    parser.add_argument("--deals", type=int, default=8000)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    steps = {
        "points": lambda: write("POINTS", fit_points(args.deals, rng)),
        "record": lambda: record(args.games, args.seed),
        "habits": lambda: write("HABITS", fit_habits()),
        "tells": lambda: write("TELLS", fit_tells(rng)),
        "edges": lambda: write("EDGES", fit_edges(rng)),
    }
    for step in args.steps:
        steps[step]()


if __name__ == "__main__":
    main()
