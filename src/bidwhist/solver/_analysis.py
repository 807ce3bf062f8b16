"""Turns a `Hand` into masks, and the search's yes and no into a number of books."""

from bidwhist import Card, Hand, Seat, Suit, sort_cards

from ._search import Search
from ._suits import DEAD, LANES, TRUMP

_SEATS = tuple(Seat)


class Analysis:
    """One hand in play, and what the search has learned of it so far."""

    def __init__(self, hand: Hand, deadline: float) -> None:
        contract, book, bidder = hand.contract, hand.book, hand.bidder
        assert contract is not None
        assert book is not None
        assert bidder is not None
        self._hand = hand
        self._bidders = bidder.team

        # The book in progress counts as still held, since its cards keep others from being equals.
        owners = {card: place for place, seat in enumerate(_SEATS) for card in hand.holding(seat)}
        owners.update((play.action, _SEATS.index(play.seat)) for play in book.plays)

        suits: list[Suit | None] = [*sorted(Suit, key=lambda suit: suit is contract.trump), None]
        next_bit = {suit: lane & -lane for suit, lane in zip(suits, LANES, strict=True)}
        holdings = [0] * len(_SEATS)
        self._bits: dict[Card, int] = {}
        for card in reversed(sort_cards(list(owners), contract)):
            suit = contract.suit_of(card)
            self._bits[card] = bit = next_bit[suit]
            next_bit[suit] <<= 1
            holdings[owners[card]] |= bit

        self._held = sum(holdings) - self._mask(book.cards)
        self._search = Search(
            holdings,
            trumps=LANES[TRUMP] if contract.trump else 0,
            unleadable=0 if hand.rules.lead_dead_joker else LANES[DEAD],
            forced=LANES[DEAD] if hand.rules.no_trump_jokers == "first-void" else 0,
            deadline=deadline,
        )

    def best_books(self) -> int:
        return self._books(self._hand, self._held, None)

    def books_by_card(self) -> dict[Card, int]:
        books: dict[Card, int] = {}
        by_run: dict[int, int] = {}
        guess = None
        for card in self._hand.legal_cards():
            bit = self._bits[card]
            run = self._search.run_of(bit, self._held)
            if run not in by_run:
                by_run[run] = guess = self._books(self._hand.apply(card), self._held ^ bit, guess)
            books[card] = by_run[run]
        return books

    def _books(self, hand: Hand, held: int, guess: int | None) -> int:
        """Ask for one book more or fewer until the answer changes. Near misses share most work."""
        won = hand.books_won(self._bidders)
        if (book := hand.book) is None:
            return won
        # The kitty's book is still at stake if it goes with the first book played.
        stake = 13 - won - hand.books_won(self._bidders.opponents)
        table = [self._bits[card] for card in book.cards]
        leader, winner = _SEATS.index(book.leader), _SEATS.index(book.winner)
        team = _SEATS.index(self._bidders.seats[0])

        low, high = 0, stake
        need = self._search.estimate(team, held, stake) if guess is None else guess - won
        while low < high:
            need = min(max(need, low + 1), high)
            if self._search.can_take(team, need, stake, held, table, leader, winner):
                low = need
            else:
                high = need - 1
        return won + low

    def _mask(self, cards: tuple[Card, ...]) -> int:
        return sum(self._bits[card] for card in cards)
