"""Fit the weights of `coach.count_books` to played-out deals, and measure its error.

    python -m benchmarks.fit_count_books --write    # fit, and rewrite coach/_weights.py
    python -m benchmarks.fit_count_books            # the error on fresh deals

Every deal is played by the coach's rules of thumb, so refit after changing those.
The fit does not depend on the weights that it replaces. It needs NumPy.
"""

import argparse
import itertools
import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from bidwhist import (
    Bid,
    BidKind,
    Card,
    Contract,
    Deal,
    Hand,
    HouseRules,
    Seat,
    coach,
    legal_contracts,
)
from bidwhist._rules.dealing import first_leader
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import DEAD, Masks, Order, order_of
from bidwhist._tactics.table import Table
from bidwhist.coach._counting import model_name, suit_features, table_features
from bidwhist.players import CoachPlayer
from bidwhist.players._playout import bidders_books, play_out

TABLES = [HouseRules(), *(HouseRules(jokers=jokers, kitty=4 + jokers) for jokers in range(3))]
WEIGHTS_FILE = Path(__file__).parents[1] / "src" / "bidwhist" / "coach" / "_weights.py"

Features = dict[str, int]
Weights = dict[str, float]


def contracts_at(rules: HouseRules, has_trump: bool) -> list[Contract]:
    kinds = [kind for kind in BidKind if (kind is not BidKind.NO_TRUMP) == has_trump]
    return [c for kind in kinds for c in legal_contracts(Bid(rules.min_bid, kind), rules=rules)]


def promise(holding: tuple[Card, ...], order: Order) -> float:
    """Rate a contract roughly, so that most of those fitted are ones that a player would bid."""
    held = order.masks(holding)
    tops = sum(held[suit] / order.whole[suit] for suit in range(DEAD))
    return tops + (held[order.trump].bit_count() if order.trump >= 0 else 0)


def features_of(held: Masks, order: Order, rules: HouseRules) -> Features:
    features = table_features(rules)
    for suit in range(DEAD):
        size = order.whole[suit].bit_count()
        for name, amount in suit_features(held[suit], size, suit == order.trump).items():
            features[name] = features.get(name, 0) + amount
    return features


def played_deals(
    table: HouseRules, has_trump: bool, deals: int, rng: random.Random
) -> Iterator[tuple[Features, Features, int]]:
    """Give North's features as dealt and after discarding, and the books that North's side took."""
    variants = [table] * 4 + [
        table.replace(kitty_book="first-book"),
        table.replace(first_lead="left-of-dealer"),
    ]
    orders = [order_of(contract, table) for contract in contracts_at(table, has_trump)]
    for number in range(deals):
        rules, deal = variants[number % len(variants)], Deal.shuffled(rules=table, rng=rng)
        holding = deal.holding(Seat.NORTH)
        order = orders[int(rng.random() * len(orders))]
        if rng.random() < 0.7:
            order = max(orders, key=lambda order: promise(holding, order))
        with_kitty = order.masks(holding + deal.kitty)
        kept = after_discards(order, with_kitty, rules.kitty)
        discards = [before ^ after for before, after in zip(with_kitty, kept, strict=True)]
        others = [order.masks(deal.holding(seat)) for seat in list(Seat)[1:]]
        leader = list(Seat).index(first_leader(Seat.NORTH, rng.choice(list(Seat)), rules))
        winners = play_out(Table(order, 0, leader), [kept, *others], discards)
        books = bidders_books(winners, 0, 13, rules)
        yield (
            features_of(order.masks(holding), order, rules),
            features_of(kept, order, rules),
            books,
        )


def least_squares(rows: list[Features], books: list[int]) -> Weights:
    import numpy as np

    names = sorted({name for row in rows for name, amount in row.items() if amount})
    x, y = np.array([[row.get(name, 0) for name in names] for row in rows], float), np.array(books)
    # A little ridge, because the lengths of the suits always add up to the same number.
    ridge = np.diag([0.0 if name == "base" else 1.0 for name in names])
    weights = np.linalg.solve(x.T @ x + ridge, x.T @ y)
    # Bids are made on the better counts, so theirs is the spread that matters.
    counts = x @ weights
    misses = (y - counts)[counts >= np.median(counts)]
    return {
        **dict(zip(names, weights.tolist(), strict=True)),
        "spread": float(np.std(misses)),
    }


def usual_counts(weights: Weights, rules: HouseRules, rng: random.Random) -> Weights:
    """Describe the counts of unseen hands, for guessing what the other seats will bid."""
    contracts = contracts_at(rules, True)
    orders = [order_of(contract, rules) for contract in contracts]
    is_uptown = [contract.bid.kind is BidKind.UPTOWN for contract in contracts]
    counts = []
    for _ in range(2000):
        holding = Deal.shuffled(rules=rules, rng=rng).holding(Seat.NORTH)
        rows = (features_of(order.masks(holding), order, rules) for order in orders)
        counts.append([sum(weights.get(name, 0) * n for name, n in row.items()) for row in rows])
    best = [max(each) for each in counts]
    best_uptown = [max(itertools.compress(each, is_uptown)) for each in counts]
    return {
        "average": statistics.fmean(map(statistics.fmean, counts)),
        "best": statistics.fmean(best),
        "best spread": statistics.stdev(best),
        "best Uptown": statistics.fmean(best_uptown),
        "best Uptown spread": statistics.stdev(best_uptown),
    }


def fit(deals: int) -> dict[str, Weights]:
    models = {}
    for rules in TABLES:
        for has_trump in (True, False):
            name = model_name(rules, has_trump, False)
            rng = random.Random(f"fit {name}")
            dealt, kept, books = map(
                list, zip(*played_deals(rules, has_trump, deals, rng), strict=True)
            )
            models[name] = least_squares(dealt, books)
            if has_trump:
                models[name] |= usual_counts(models[name], rules, rng)
            if rules.kitty:
                models[model_name(rules, has_trump, True)] = least_squares(kept, books)
            print(f"{name}: fitted to {deals} deals", flush=True)
    return models


def source_of(models: dict[str, Weights]) -> str:
    names = sorted({name for weights in models.values() for name in weights})
    lines = [
        '"""What each feature of a holding is worth, in books.',
        "",
        "Written by ``python -m benchmarks.fit_count_books --write``. Do not edit.",
        '"""',
        "",
        "_MODELS = (",
        *(f'    "{model}",' for model in models),
        ")",
        "",
        "# Hundredths of a book: a row for each feature, and a column for each model.",
        "_ROWS = {",
    ]
    for name in names:
        row = " ".join(f"{round(100 * weights.get(name, 0)):4}" for weights in models.values())
        lines.append(f'    "{name}": "{" ".join(row.split())}",')
    lines += [
        "}",
        "",
        "WEIGHTS = {",
        "    model: {name: int(row.split()[column]) / 100 for name, row in _ROWS.items()}",
        "    for column, model in enumerate(_MODELS)",
        "}",
    ]
    return "\n".join(lines) + "\n"


def errors(rules: HouseRules, deals: int, seed: str) -> tuple[float, float]:
    """Give the mean absolute error of the count, and of always guessing these deals' average.

    East plays the contract that it counts highest, and a real `Hand` referees.
    """
    rng, player = random.Random(f"fresh {seed}"), CoachPlayer()
    contracts = contracts_at(rules, True) + contracts_at(rules, False)
    counts, taken = [], []
    for _ in range(deals):
        hand = Hand.start(rules=rules, rng=rng)
        each = {c: coach.count_books(hand.holding(Seat.EAST), c, rules=rules) for c in contracts}
        contract = max(each, key=each.__getitem__)
        for action in (contract.bid, "pass", "pass", "pass", contract):
            hand = hand.apply(action)
        while hand.result is None:
            hand = hand.apply(player(hand.view(hand.to_act)))
        counts.append(each[contract])
        taken.append(hand.result.bidder_books)
    average = statistics.fmean(taken)
    return (
        statistics.fmean(abs(count - books) for count, books in zip(counts, taken, strict=True)),
        statistics.fmean(abs(average - books) for books in taken),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", action="store_true", help="fit, and rewrite the weights")
    parser.add_argument("--deals", type=int, help="for each model (30000), or each preset (2000)")
    parser.add_argument("--seed", default="1", help="for the fresh deals")
    args = parser.parse_args()
    if args.deals is not None and args.deals < 1:
        parser.error("--deals must be 1 or more")
    if args.write:
        WEIGHTS_FILE.write_text(source_of(fit(args.deals or 30000)), encoding="utf-8")
        return
    print("Mean absolute error, in books")
    for name, rules in HouseRules.presets().items():
        counted, guessed = errors(rules, args.deals or 2000, args.seed)
        print(f"{name:16} count_books {counted:.2f}   always the average {guessed:.2f}")


if __name__ == "__main__":
    main()
