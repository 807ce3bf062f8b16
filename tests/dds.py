"""Put a hand to DDS, the bridge solver, through endplay, and compare its answers with ours.

    python tests/dds.py [--endings 2000] [--deals 100] [--every-lead 10] [--seed 1]

Bridge has no jokers and no kitty, and high cards always win. So this takes 52-card hands, and
renames the ranks of a Downtown hand to keep their order.
"""

import argparse
import random
import sys

from endplay import types
from endplay.dds.solve import SolveMode, solve_board

from bidwhist import Direction, Hand, HouseRules, Seat, solver

_RULES = HouseRules(downtown_aces="bidder-chooses")
_BRIDGE_ORDER = "AKQJT98765432"


def random_hand(rng, cards_played=0):
    """Deal, name a contract at random, and play some cards at random."""

    def pick(options):
        return options[int(rng.random() * len(options))]

    hand = Hand.start(dealer=pick(list(Seat)), rules=_RULES, rng=rng)
    # One contract in five is No Trump, as one of bridge's five strains is.
    kind = pick(["Uptown", "Uptown", "Downtown", "Downtown", "No Trump"])
    for call in [f"1 {kind}", "pass", "pass", "pass"]:
        hand = hand.apply(call)
    for _ in range(1 + cards_played):
        hand = hand.apply(pick(hand.legal_actions()))
    return hand


def _bridge_card(card, contract):
    if contract.direction is Direction.UPTOWN:
        order = _BRIDGE_ORDER
    else:
        order = "A23456789TJQK" if contract.aces_good else "23456789TJQKA"
    rank, suit = str(card)
    return types.Card(suit + _BRIDGE_ORDER[order.index(rank)])


def to_bridge(hand):
    """Give the position as an endplay deal."""
    contract, book = hand.contract, hand.book
    deal = types.Deal()
    deal.trump = types.Denom.find(contract.trump.value) if contract.trump else types.Denom.nt
    deal.first = types.Player.find(book.leader.value)
    for seat in Seat:
        on_table = [play.action for play in book.plays if play.seat is seat]
        for card in (*hand.holding(seat), *on_table):
            deal[types.Player.find(seat.value)].add(_bridge_card(card, contract))
    for card in book.cards:
        deal.play(_bridge_card(card, contract))
    return deal


def bidders_books(hand, tricks):
    """DDS counts the tricks still to come for the side to play."""
    bidders = hand.bidder.team
    to_come = tricks if hand.to_act.team is bidders else 13 - len(hand.books) - tricks
    return hand.books_won(bidders) + to_come


def dds_solve(hand):
    """Give what `solver.solve` should."""
    tricks = {str(card): count for card, count in solve_board(to_bridge(hand), SolveMode.Default)}
    return {
        card: bidders_books(hand, tricks[str(_bridge_card(card, hand.contract))])
        for card in hand.legal_cards()
    }


def dds_best_books(hand):
    """Give what `solver.best_books` should."""
    _, tricks = next(iter(solve_board(to_bridge(hand), SolveMode.OptimalOne)))
    return bidders_books(hand, tricks)


def disagreement(hand, every_card=True):
    """Describe how the two solvers differ on a hand, or give None."""
    ours, theirs = [solver.best_books(hand)], [dds_best_books(hand)]
    if every_card:
        ours.append(solver.solve(hand))
        theirs.append(dds_solve(hand))
    if ours == theirs:
        return None
    moves = ", ".join(map(str, hand.history))
    return f"{hand.deal} after {moves}: we say {ours}, DDS says {theirs}"


def main():
    parser = argparse.ArgumentParser(description="Check the solver's answers against DDS.")
    parser.add_argument("--endings", type=int, default=2000, help="of 1 to 9 books, every card")
    parser.add_argument("--deals", type=int, default=100, help="full deals, best play only")
    parser.add_argument("--every-lead", type=int, default=10, help="more full deals, every card")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    wrong = 0
    for name, plays, every_card in (
        ("endings, every card", [16 + index % 36 for index in range(options.endings)], True),
        ("full deals, best play", [0] * options.deals, False),
        ("full deals, every lead", [0] * options.every_lead, True),
    ):
        differing = 0
        for done, played in enumerate(plays, 1):
            if difference := disagreement(random_hand(rng, played), every_card):
                differing += 1
                print(difference, flush=True)
            if sys.stderr.isatty():
                print(f"{done}/{len(plays)}", end="\r", file=sys.stderr)
        print(f"{len(plays)} {name}: {differing} disagreements", flush=True)
        wrong += differing
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
