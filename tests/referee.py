"""OpenSpiel's bridge referees our card play: the same legal cards, and the same books.

Play at the home table is bridge's, and Downtown is Uptown with the ranks 2 to K mirrored.
"""

import argparse
import random
import sys

import pyspiel

from bidwhist import PASS, Bid, BidKind, Card, Contract, Direction, Hand, Rank, Seat, Suit

_SEATS = list(Seat)
_SUITS = [Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]
_PASS, _ONE_CLUB = 52, 55
_BRIDGE = pyspiel.load_game("bridge", {"use_double_dummy_result": False})


def _numbers(direction: Direction) -> dict[Card, int]:
    *two_to_king, ace = Rank
    ranks = [*(two_to_king if direction is Direction.UPTOWN else reversed(two_to_king)), ace]
    return {Card(r, s): 4 * ranks.index(r) + _SUITS.index(s) for r in ranks for s in _SUITS}


_NUMBERS = {direction: _numbers(direction) for direction in Direction}


def _ready_to_play(rng: random.Random) -> Hand:
    hand = Hand.start(dealer=rng.choice(_SEATS), rng=rng)
    calls = [PASS, PASS, PASS, Bid(rng.randint(1, 7), rng.choice(list(BidKind)))]
    for call in rng.sample(calls, 4):
        hand = hand.apply(call)
    return hand.apply(rng.choice(hand.legal_contracts()))


def _as_bridge(hand: Hand, contract: Contract, declarer: Seat) -> pyspiel.State:
    state, numbers = _BRIDGE.new_initial_state(), _NUMBERS[contract.direction]
    for one_each in zip(*(hand.holding(seat) for seat in _SEATS), strict=True):
        for card in one_each:
            state.apply_action(numbers[card])
    strain = _SUITS.index(contract.trump) if contract.trump else len(_SUITS)
    for call in [*[_PASS] * _SEATS.index(declarer), _ONE_CLUB + strain, _PASS, _PASS, _PASS]:
        state.apply_action(call)
    return state


def disagreement(rng: random.Random) -> str | None:
    """Play one random hand in both programs. Give the first difference, if there is one."""
    hand = _ready_to_play(rng)
    contract, bidder = hand.contract, hand.bidder
    assert contract is not None
    assert bidder is not None
    # In bridge the lead is on the declarer's left, so our bidder is a defender there.
    state, numbers = _as_bridge(hand, contract, bidder.right), _NUMBERS[contract.direction]
    while cards := hand.legal_cards():
        # No two seats share a card, so this checks whose turn it is, and so who took each book.
        if sorted(numbers[card] for card in cards) != state.legal_actions():
            return f"{hand.deal}: the legal cards differ after {', '.join(map(str, hand.history))}"
        card = rng.choice(cards)
        hand = hand.apply(card)
        state.apply_action(numbers[card])
    if f"Declarer tricks won: {hand.books_won(bidder.right)}\n" not in str(state):
        return f"{hand.deal}: the books differ after {', '.join(map(str, hand.history))}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    hands, rng = parser.parse_args().hands, random.Random(1)
    found = [each for _ in range(hands) if (each := disagreement(rng))]
    print(*found[:10], f"{hands:,} hands, {len(found)} disagreements", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
