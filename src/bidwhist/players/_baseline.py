"""The yardstick. People quote results against it, so no choice here may ever change.

That is why it shares nothing with the coach or the tactics, which improve.
"""

import random
from collections.abc import Sequence

from bidwhist import (
    PASS,
    Action,
    Bid,
    Book,
    Card,
    Contract,
    Phase,
    Suit,
    View,
    deck,
    legal_contracts,
    sort_cards,
)
from bidwhist._basics.errors import instance

# Books expected from the cards that the bidder cannot see.
_FROM_PARTNER = 3.5
_FROM_A_KITTY_CARD = 0.3


class BaselinePlayer:
    """A plain, sensible player to measure others against. Its choices never change.

    It counts top cards and long trumps, bids what it counts, pulls trumps, cashes winners, takes
    books cheaply, and leaves a book or a bid to its partner. It remembers the cards played, but
    reads nobody and ignores the score. It needs no ``rng``, and takes one so that `match` can make
    it.
    """

    def __init__(self, rng: random.Random | None = None) -> None:
        if rng is not None:
            instance(rng, random.Random, "rng")

    def __call__(self, view: View) -> Action:
        if not instance(view, View, "The view").legal_actions() and (why := view.why_not(PASS)):
            raise why
        if view.phase is Phase.BIDDING:
            return _call(view)
        if view.contract is None:
            return max(view.legal_contracts(), key=lambda contract: own_books(view, contract))
        if len(legal := view.legal_cards()) == 1:
            return legal[0]
        cards = Cards(view, view.contract)
        if view.book is None:
            return cards.least_useful()
        return cards.follow(view.book) if view.book.led_suit else cards.lead()

    def __repr__(self) -> str:
        return "BaselinePlayer()"


def _call(view: View) -> Action:
    """Make the lowest bid that the count covers, in the kind that counts highest."""
    if view.auction.bidder is not None and view.auction.bidder.partner is view.seat:
        return PASS
    calls, help_ = view.legal_actions(), _FROM_PARTNER + _FROM_A_KITTY_CARD * view.rules.kitty
    lowest = {call.kind: call for call in reversed(calls) if isinstance(call, Bid)}
    spare = {
        bid: max(own_books(view, each) for each in legal_contracts(bid, rules=view.rules))
        + help_
        - bid.books_needed
        for bid in lowest.values()
    }
    bid = max(spare, key=spare.__getitem__, default=None)
    return PASS if bid is None or (spare[bid] < 0 and PASS in calls) else bid


def of_suit(cards: Sequence[Card], suit: Suit | None, contract: Contract) -> list[Card]:
    return [card for card in cards if contract.suit_of(card) is suit]


def own_books(view: View, contract: Contract) -> float:
    """Count each suit's best card, its second and third if guarded, and trumps past the third."""
    ranked, held = sort_cards(deck(rules=view.rules), contract), set(view.holding)
    books = 0.0
    for suit in Suit:
        cards = of_suit(ranked, suit, contract)
        length = sum(card in held for card in cards)
        worth = (1.0, 1.0, 0.5) if suit is contract.trump else (1.0, 0.75, 0.25)
        tops = sum(worth[over] for over in range(min(length, 3)) if cards[over] in held)
        books += tops + (max(length - 3, 0) if suit is contract.trump else 0)
        if contract.trump is None and not tops:
            books -= 1  # The other side runs this suit.
    return books


class Cards:
    """The cards that may be played, best first in each suit, and those not yet seen."""

    def __init__(self, view: View, contract: Contract) -> None:
        self.view, self.contract = view, contract
        self.legal = sort_cards(view.legal_cards(), contract)
        books = (*view.books, view.book) if view.book else ()
        seen = {*view.holding, *view.discards, *(card for book in books for card in book.cards)}
        self.ranked = sort_cards(deck(rules=view.rules), contract)
        self.unseen = [card for card in self.ranked if card not in seen]

    def is_trump(self, card: Card) -> bool:
        return (
            self.contract.trump is not None and self.contract.suit_of(card) is self.contract.trump
        )

    def is_winner(self, card: Card) -> bool:
        suit = self.contract.suit_of(card)
        rivals = of_suit(self.unseen, suit, self.contract)
        is_best = not rivals or self.ranked.index(card) < self.ranked.index(rivals[0])
        return suit is not None and is_best

    def least_useful(self) -> Card:
        def use(card: Card) -> tuple[bool, bool, bool, int]:
            suit = self.contract.suit_of(card)
            below_best = of_suit(self.ranked, suit, self.contract).index(card)
            return suit is not None, self.is_trump(card), self.is_winner(card), -below_best

        return min(self.legal, key=use)

    def lead(self) -> Card:
        trumps = [card for card in self.legal if self.is_trump(card)]
        bidder = self.view.bidder
        is_bidders = bidder is not None and self.view.seat in bidder.team.seats
        out = sum(map(self.is_trump, self.unseen))
        if is_bidders and trumps and out and self.is_winner(trumps[0]):
            return trumps[0]
        if is_bidders and len(trumps) > 1 and 0 < out < 2 * len(trumps):
            return trumps[-1]
        plain = [card for card in self.legal if card not in trumps and not card.is_joker]
        if winners := [card for card in plain or self.legal if self.is_winner(card)]:
            return winners[0]
        longest = max((of_suit(plain, suit, self.contract) for suit in Suit), key=len)
        return (longest or self.legal)[-1]

    def follow(self, book: Book) -> Card:
        seat = self.view.seat
        if book.winner.partner is seat:
            return self.least_useful()
        takers = [
            card
            for card in self.legal
            if Book(self.contract, book.leader, (*book.cards, card)).winner is seat
        ]
        if not takers:
            return self.least_useful()
        # With an opponent still to play, a book is taken only by a card that they cannot beat.
        sure = [card for card in takers if self.is_winner(card) and card.suit is book.led_suit]
        return sure[-1] if sure and len(book.cards) < 3 else takers[-1]
