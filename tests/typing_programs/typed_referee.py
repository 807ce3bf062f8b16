"""A game project, which lets the library referee, and saves and draws the game."""

import json
import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import assert_type

from bidwhist import (
    PASS,
    Action,
    Auction,
    Bid,
    BidWhistError,
    Book,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    HandResult,
    HouseRules,
    Pass,
    Phase,
    RecordError,
    Scoreboard,
    Seat,
    Suit,
    View,
    records,
    svg,
)

rng = random.Random(1)
rules = HouseRules.preset("six-card-kitty").replace(hand_limit=1)


def choose(view: View) -> Action | str:
    if view.phase is Phase.BIDDING:
        return "pass" if view.why_not(PASS) is None else view.legal_actions()[0]
    if view.phase is Phase.DECLARING:
        return max(view.legal_contracts(), key=lambda contract: contract.trump is Suit.SPADES)
    return min(view.legal_cards(), key=lambda card: card.is_joker)


auction = Auction.start(dealer="West", rules=rules).apply("4 Uptown", by="North").apply(PASS).undo()
while not auction.is_over:
    auction = auction.apply(rng.choice(auction.legal_actions()), by=auction.to_act)
assert_type(auction.calls[0].action, Bid | Pass)
assert_type(auction.high_bid, Bid | None)
assert_type(auction.bidder, Seat | None)
assert_type(auction.why_not("pass"), BidWhistError | None)

hand = Hand.start(Deal.shuffled(rules=rules, rng=rng), dealer=auction.dealer, rules=auction.rules)
for call in auction.calls:
    hand = hand.apply(call.action, by=call.seat)
hand = hand.apply(hand.legal_contracts()[0])
hand = hand.discard(hand.legal_cards()[: rules.kitty], by=hand.bidder)
assert_type(hand.holding("N") + hand.discards + hand.deal.kitty, tuple[Card, ...])
assert_type(hand.contract, Contract | None)
assert_type(hand.book, Book | None)
assert_type(hand.books, tuple[Book, ...])
assert_type(hand.books_won("NS"), int)
assert_type(hand.result, HandResult | None)
assert_type(hand.undo().history[0].action, Action)

view = View.from_dict(json.loads(json.dumps(hand.view(hand.to_act).to_dict())))
assert_type(view.seat, Seat | None)
assert_type(view.holding + view.kitty + view.discards, tuple[Card, ...])
assert_type(view.voids(view.dealer), frozenset[Suit])
assert_type(view.cards_left("East"), int)
assert_type(view.history[-1].action, Action)
assert_type(view.scoreboard, Scoreboard)
assert_type(view.sample(rng), Hand)

game = Game.start(scoreboard=Scoreboard(rules=rules), rng=rng)
while game.outcome is None:
    if game.to_act is None:
        game = game.next_hand(rng=rng)
    elif game.phase is Phase.DISCARDING:
        game = game.discard(game.hand.holding(game.to_act)[:6], by=game.to_act)
    else:
        game = game.apply(choose(game.view(game.to_act)))
print(game.outcome.winner, game.why_not("AS", by="N"), game.undo().legal_actions())
assert_type(game.hands, tuple[Hand, ...])

with TemporaryDirectory() as folder:
    path = Path(folder, "game.json")
    records.save(game, path)
    assert_type(records.load(str(path)), Game)
    records.save(game.scoreboard, path, tags={"table": "1"})
    assert_type(records.load(path, Scoreboard), Scoreboard)
    assert_type(records.tags(path.read_text())["table"], str)
    path.with_suffix(".svg").write_text(svg.table(game.view(None)))
try:
    assert_type(records.loads(records.dumps(hand)), Game)
except RecordError as error:
    print(error)

pictures: list[str] = [svg.card("AS"), svg.holding(view.holding), svg.holding("AS KS")]
