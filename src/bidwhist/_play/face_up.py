"""The part of a hand that everyone at the table can see, and how it moves on.

A `Hand` is this and all the cards. A `View` is this and one seat's cards. No hidden card is
ever stored here, so the two can share it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._rules.dealing import cards_each, first_leader, kitty_book_taker, kitty_is_picked_up
from .._rules.results import HandResult
from .._rules.scoring import score_hand
from .._values.books import CARDS_IN_A_BOOK, Book, refereed_book
from .._values.cards import Card, Suit
from .._values.contracts import Contract
from .._values.moves import Action, Move
from .._values.ranking import Ranking, ranking_of
from .._values.seats import CLOCKWISE_FROM, LEFT_OF, Seat, Team
from .auction import Auction
from .turns import BIDDING, PLAYING, Phase


class Declared:
    """What the auction and the declaration have settled for the rest of the hand."""

    __slots__ = ("bidder", "books_to_play", "contract", "first_leader", "ranking", "rules")

    def __init__(self, auction: Auction, bidder: Seat, contract: Contract) -> None:
        self.bidder = bidder
        self.contract = contract
        self.ranking: Ranking = ranking_of(contract)
        self.rules = auction.rules
        self.books_to_play = cards_each(self.rules)
        self.first_leader = first_leader(bidder, auction.dealer, self.rules)


class FaceUp:
    """Never changed once made. Its methods trust that the referee has passed the action."""

    __slots__ = ("auction", "books", "declared", "discarded", "phase", "played", "result", "to_act")

    def __init__(
        self,
        phase: Phase,
        to_act: Seat | None,
        auction: Auction,
        declared: Declared | None = None,
        discarded: int = 0,
        books: tuple[Book, ...] = (),
        played: tuple[Card, ...] = (),
    ) -> None:
        self.phase = phase
        self.to_act = to_act
        self.auction = auction
        self.declared = declared
        self.discarded = discarded
        self.books = books
        self.played = played  # To the book in progress.
        self.result: HandResult | None = None

    @staticmethod
    def after_calls(auction: Auction) -> FaceUp:
        if (to_act := auction._to_act) is not None:
            return FaceUp(BIDDING, to_act, auction)
        thrown_in = auction.bidder is None
        return FaceUp(Phase.HAND_OVER if thrown_in else Phase.DECLARING, auction.bidder, auction)

    def after(self, action: Action) -> FaceUp:
        if isinstance(action, Card):
            return self.after_card(action) if self.phase is PLAYING else self.after_discard()
        if isinstance(action, Contract):
            assert self.to_act is not None
            return self._with_discards(Declared(self.auction, self.to_act, action), 0)
        return self.after_calls(self.auction._after(action))

    def after_discard(self) -> FaceUp:
        assert self.declared is not None
        return self._with_discards(self.declared, self.discarded + 1)

    def _with_discards(self, declared: Declared, discarded: int) -> FaceUp:
        if discarded < declared.rules.kitty:
            return FaceUp(Phase.DISCARDING, declared.bidder, self.auction, declared, discarded)
        return FaceUp(PLAYING, declared.first_leader, self.auction, declared, discarded)

    def after_card(self, card: Card) -> FaceUp:
        declared, books, played = self.declared, self.books, self.played + (card,)
        assert self.to_act is not None
        seat = LEFT_OF[self.to_act]
        if len(played) == CARDS_IN_A_BOOK:  # The turn has come round to the leader again.
            assert declared is not None
            book = refereed_book(declared.contract, declared.ranking, seat, played)
            seat, books, played = book.winner, books + (book,), ()
            if len(books) == declared.books_to_play:
                return self._over(declared, books)
        return FaceUp(self.phase, seat, self.auction, declared, self.discarded, books, played)

    def _over(self, declared: Declared, books: tuple[Book, ...]) -> FaceUp:
        over = FaceUp(Phase.HAND_OVER, None, self.auction, declared, self.discarded, books)
        won = over.books_won(declared.bidder.team)
        over.result = score_hand(declared.contract.bid, won, rules=declared.rules)
        return over

    @property
    def contract(self) -> Contract | None:
        return self.declared.contract if self.declared else None

    @property
    def bidder(self) -> Seat | None:
        return self.auction.bidder if self.auction.is_over else None

    @property
    def kitty_holder(self) -> Seat | None:
        return self.bidder if kitty_is_picked_up(self.contract, self.auction.rules) else None

    @property
    def book(self) -> Book | None:
        if self.declared is None or self.phase is not PLAYING:
            return None
        declared = self.declared
        leader = self.books[-1].winner if self.books else declared.first_leader
        return refereed_book(declared.contract, declared.ranking, leader, self.played)

    def books_won(self, team: Team) -> int:
        if (declared := self.declared) is None:
            return 0
        kitty_book = kitty_book_taker(declared.bidder, self.discarded, self.books, declared.rules)
        seats = team.seats
        return len([book for book in self.books if book.winner in seats]) + (kitty_book is team)

    def all_books(self) -> tuple[Book, ...]:
        """Return the finished books, and the one in progress."""
        return self.books if (book := self.book) is None else (*self.books, book)

    def plays_by(self, seat: Seat) -> Iterator[tuple[Card, tuple[Card, ...]]]:
        """Return each card that a seat has played, with the cards that it was played on."""
        for book in self.all_books():
            if (place := CLOCKWISE_FROM[book.leader].index(seat)) < len(book.cards):
                yield book.cards[place], book.cards[:place]

    def cards_left(self, seat: Seat) -> int:
        rules = self.auction.rules
        from_kitty = rules.kitty - self.discarded if seat is self.kitty_holder else 0
        return cards_each(rules) + from_kitty - sum(1 for _ in self.plays_by(seat))

    def voids(self, seat: Seat) -> frozenset[Suit]:
        if self.declared is None:
            return frozenset()
        contract, ranking = self.declared.contract, self.declared.ranking
        return frozenset(
            led
            for card, before in self.plays_by(seat)
            if (led := ranking.led_suit(before)) is not None and led is not contract.suit_of(card)
        )

    def history(self, discards: Sequence[Card]) -> Iterator[Move]:
        yield from self.auction.calls
        if self.declared is not None:
            bidder = self.declared.bidder
            yield Move(bidder, self.declared.contract)
            yield from (Move(bidder, card) for card in discards)
        for book in self.all_books():
            yield from book.plays

    def actions(self, discards: Sequence[Card]) -> Iterator[Action]:
        """Return the history without its seats, which is all that a replay needs."""
        yield from self.auction._calls
        if self.declared is not None:
            yield self.declared.contract
        yield from discards
        for book in self.books:
            yield from book.cards
        yield from self.played

    def key(self) -> tuple[object, ...]:
        return self.auction, self.contract, self.discarded, self.books, self.played
