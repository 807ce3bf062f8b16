"""The real deal beside one seat's view of it, and the questions that `claims` asks of them."""

import functools
from collections.abc import Callable, Iterable

from bidwhist import (
    Action,
    Bid,
    Book,
    Card,
    Contract,
    Game,
    Seat,
    Suit,
    deck,
    legal_cards,
    parse_cards,
    score_hand,
    solver,
    sort_cards,
)


@functools.cache
def _places(contract: Contract) -> dict[Card, int]:
    every = (*deck(), *parse_cards("BJ LJ"))
    return {card: place for place, card in enumerate(sort_cards(every, contract))}


class Position:
    """The real deal, and one seat's view of it."""

    def __init__(self, game: Game, viewer: Seat | None, action: Action | None = None) -> None:
        self.hand, self.view, self.me, self.action = game.hand, game.view(viewer), viewer, action
        self.rules, self.book, self.contract = game.rules, game.hand.book, game.hand.contract
        self.trump = self.contract and self.contract.trump
        self.them = (viewer.left, viewer.right) if viewer else ()

    def cards(self, seats: Seat | Iterable[Seat], suit: Suit | None) -> list[Card]:
        """List what some seats really hold of a suit."""
        seats = [seats] if isinstance(seats, Seat) else seats
        held = (card for seat in seats for card in self.hand.holding(seat))
        return [card for card in held if suit and self.contract.suit_of(card) is suit]

    def suit(self, card: Card | None = None) -> Suit | None:
        return self.contract.suit_of(card or self.action)

    def is_above(self, card: Card, other: Card) -> bool:
        places = _places(self.contract)
        return self.suit(card) is self.suit(other) and places[card] < places[other]

    def above(self, seats: Seat | Iterable[Seat], card: Card) -> list[Card]:
        return [each for each in self.cards(seats, self.suit(card)) if self.is_above(each, card)]

    def is_weakest(self, card: Card) -> bool:
        return not any(self.is_above(card, each) for each in self.hand.holding(self.me))

    def takes(self, card: Card) -> bool:
        return Book(self.contract, self.book.leader, [*self.book.cards, card]).winner is self.me

    def takers(self) -> list[Card]:
        return list(filter(self.takes, self.view.legal_cards()))

    def winning(self) -> Card:
        return next(move.action for move in self.book.plays if move.seat is self.book.winner)

    def led(self, seat: Seat) -> list[Card]:
        books = (*self.hand.books, self.book)
        return [book.cards[0] for book in books if book and book.cards and book.leader is seat]

    def opener(self, suit: Suit) -> Seat:
        """Say who first set this suit for a book."""
        books = (book for book in self.hand.books if book.led_suit is suit)
        return next(move.seat for move in next(books).plays if self.suit(move.action))

    def may_hold(self, seats: Seat | Iterable[Seat], fits: Callable[[Card], bool]) -> bool:
        """Say whether, in some deal that fits the view, one of these seats holds such a card."""
        seats = [seats] if isinstance(seats, Seat) else seats
        if any(fits(card) for seat in seats for card in self.hand.holding(seat)):
            return True
        open_to = self._open_to
        pairs = [(card, seat) for seat in seats for card in open_to if seat in open_to[card]]
        return any(fits(card) and self._can_be_dealt({**open_to, card: [at]}) for card, at in pairs)

    def may_have(self, seats: Seat | Iterable[Seat], suit: Suit | None) -> bool:
        return suit is not None and self.may_hold(seats, lambda card: self.suit(card) is suit)

    @functools.cached_property
    def _unseen(self) -> dict[Seat | None, tuple[Card, ...]]:
        hand = self.hand
        holdings = {seat: hand.holding(seat) for seat in Seat if seat is not self.me}
        return {**holdings, None: () if self.me is hand.bidder else hand.discards}

    @functools.cached_property
    def _open_to(self) -> dict[Card, list[Seat | None]]:
        """Give each unseen card's places: those where every play made would have been legal."""
        unseen = [card for cards in self._unseen.values() for card in cards]
        barred = {
            (move.seat, suit)
            for book in (*self.hand.books, self.book)
            for turn, move in enumerate(book.plays)
            if move.action.is_joker or move.action.suit is not book.cards[0].suit
            for before in [Book(self.contract, book.leader, book.cards[:turn])]
            for suit, card in {card.suit: card for card in unseen}.items()
            if move.action not in legal_cards([card, move.action], before, rules=self.rules)
        }
        return {
            card: [
                place
                for place in self._unseen
                if (place, card.suit) not in barred
                and (card not in self.view.kitty or place in (self.hand.bidder, None))
            ]
            for card in unseen
        }

    def _can_be_dealt(self, open_to: dict[Card, list[Seat | None]]) -> bool:
        dealt = {place: [] for place in self._unseen}

        def put(card: Card, tried: set) -> bool:
            for place in open_to[card]:
                if place not in tried:
                    tried.add(place)
                    if len(dealt[place]) == len(self._unseen[place]):
                        moved = next((each for each in dealt[place] if put(each, tried)), None)
                        if moved is None:
                            continue
                        dealt[place].remove(moved)
                    dealt[place].append(card)
                    return True
            return False

        return all(put(card, set()) for card in open_to)

    def needed(self) -> int:
        to_make = self.contract.bid.books_needed
        is_bidding = self.me.team is self.hand.bidder.team
        return (to_make if is_bidding else 14 - to_make) - self.hand.books_won(self.me)

    def keeps_the_result(self) -> bool:
        books = solver.best_books(self.hand.apply(self.action))
        return (books >= self.contract.bid.books_needed) is (self.me.team is self.hand.bidder.team)

    def book_is_ours(self) -> bool:
        """Say whether the book is ours whatever the opponents play, with partner's worst help."""

        def is_ours(book: Book) -> bool:
            if book.is_complete:
                return book.winner.team is self.me.team
            cards = legal_cards(self.hand.holding(book.to_play), book, rules=self.rules)
            books = (Book(self.contract, book.leader, [*book.cards, card]) for card in cards)
            return all(map(is_ours, books))

        return is_ours(Book(self.contract, self.book.leader, [*self.book.cards, self.action]))

    def playing(self, words: str) -> "Position":
        """Take up the contract that a count is about."""
        self.contract = Contract.parse(f"7 {words}")
        self.trump = self.contract.trump
        return self

    def missing_above(self, card: Card) -> int:
        mine = (*self.view.holding, *self.view.discards)
        return sum(self.is_above(each, card) for each in deck(rules=self.rules) if each not in mine)

    def is_guarded(self, card: Card) -> bool:
        weaker = sum(self.is_above(card, each) for each in self.view.holding)
        return card in self.view.holding and weaker >= self.missing_above(card)

    def is_stopped(self, suit: Suit) -> bool:
        cards = self.cards(self.me, suit)
        return any(self.is_guarded(card) and self.missing_above(card) < 4 for card in cards)

    def calls_of(self, seat: Seat) -> list[Action]:
        return [move.action for move in self.hand.auction.calls if move.seat is seat]

    def call_of(self, seat: Seat) -> Action | None:
        return next((move.action for move in self.hand.auction.calls if move.seat is seat), None)

    def points(self, bid: Bid, books_short: int) -> tuple[int, int]:
        result = score_hand(bid, bid.books_needed - books_short, rules=self.rules)
        return result.bidder_points, result.defender_points
