"""Random house rules and scores, with all that self-play must know of them as arrays."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bidwhist import HouseRules, RulesError, deck, legal_bids
from bidwhist._sense import bidding, seeing, table
from bidwhist._sense.stakes import Score, Stakes
from bidwhist._values.bids import ALL_BOOKS, BIDS
from bidwhist._values.seats import SEATS

# What the library says of one table at one score. A side is a seat's last bit.
SETTING = np.dtype(
    [
        ("talk", "i8", (bidding.SIZE,)),
        ("cards", "i8"),
        ("places", "i8", (bidding.WAYS, 54, 2)),  # Each card's suit and bit.
        ("tables", "i8", (bidding.WAYS, 4, table.SIZE)),  # By the bidder, when seat 3 deals.
        ("may_bid", "u1", (2, len(BIDS) + 1, len(BIDS))),  # By the dealer or not, over each bid.
        ("ways", "u1", (len(BIDS), bidding.WAYS)),
        ("shows", "i8", (len(BIDS),)),
        ("chances", "f8", (2, 2, len(BIDS), ALL_BOOKS + 1)),  # By side, and whether it bids.
        ("now", "f8", (2,)),
    ],
    align=True,
)


def random_table(rng: random.Random) -> HouseRules:
    """Take a preset, and draw most of its keywords afresh."""
    numbers: dict[str, tuple[Any, ...]] = {
        "win_at": (5, 7, 11, 21),
        "lose_at": (-5, -7, -11, None),
        "hand_limit": (None, None, 4),
        "no_trump_multiplier": (1, 2),
        "boston_multiplier": (1, 2),
        "min_bid": (1, 2, 3, 4),
        "min_no_trump_bid": (None, 3, 4),
        "max_bid": (6, 7),
    }
    while True:
        keywords = {
            option.name: rng.choice(choices)
            for option in HouseRules.options()
            if (choices := numbers.get(option.name, option.choices)) and rng.random() < 0.6
        }
        keywords["kitty"] = kitty = rng.choice((0, 0, 4, 5, 6, 6))
        keywords["jokers"] = max(kitty - 4, 0)
        try:
            return rng.choice([*HouseRules.presets().values()]).replace(**keywords)
        except RulesError:
            continue


def _random_score(rng: random.Random, rules: HouseRules) -> Score:
    if rng.random() < 0.3:
        return Score((0, 0), (0, 0), 0, False)
    most = (rules.win_at or 7) - 1
    ours, theirs = (int(rng.triangular((rules.lose_at or -7) + 1, most + 0.9, 1)) for _ in "12")
    sets = [
        int(rules.two_set_rule and (each < 0 or rng.random() < 0.15)) for each in (ours, theirs)
    ]
    return Score((ours, theirs), (sets[0], sets[1]), rng.randrange(rules.hand_limit or 1), False)


def settings(count: int, rng: random.Random) -> NDArray[Any]:
    """Make half of them presets, and the rest random tables."""
    made, presets = np.zeros(count, SETTING), [*HouseRules.presets().values()]
    for place, each in enumerate(made):
        rules = random_table(rng) if place % 2 else rng.choice(presets)
        cards, score = deck(rules=rules), _random_score(rng, rules)
        each["talk"], each["cards"] = seeing.silence(rules), len(cards)
        for way, order in enumerate(seeing.orders_with(rules.kitty)):
            each["places"][way, : len(cards)] = [order.places[card] for card in cards]
            each["tables"][way] = [seeing.new_table(order, n, SEATS[3], 7, rules) for n in SEATS]
        theirs = score._replace(points=score.points[::-1], sets=score.sets[::-1])
        sides = Stakes(rules, score), Stakes(rules, theirs)
        each["now"] = [side.now for side in sides]
        for bid in legal_bids(rules=rules):
            at = BIDS.index(bid)
            each["ways"][at, [*seeing.contracts_by_way(bid, rules)]] = True
            each["shows"][at] = seeing.shown_by(bid, rules)
            each["chances"][:, :, at] = [[n.after(False, bid), n.after(True, bid)] for n in sides]
        for over in (None, *legal_bids(rules=rules)):
            for by_dealer in (0, 1):
                bids = legal_bids(over=over, by_dealer=bool(by_dealer), rules=rules)
                row = each["may_bid"][by_dealer, BIDS.index(over) + 1 if over else 0]
                row[[*map(BIDS.index, bids)]] = True
    return made
