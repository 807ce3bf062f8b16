"""Exercises in the play, found by watching computer players until the lesson's moment comes."""

import random
from collections.abc import Iterable, Iterator

from bidwhist import (
    PASS,
    Bid,
    Book,
    Card,
    Contract,
    Deal,
    Direction,
    Game,
    Seat,
    Suit,
    deck,
    events,
    sort_cards,
)
from bidwhist._values.bids import ALL_BOOKS, FREE_BOOKS
from bidwhist._values.text import spellings, without_full_stop
from bidwhist.players import BaselinePlayer

from ._counting import counts
from ._exercise import Exercise, Mark

_YOU = Seat.SOUTH
_NICKNAMES = spellings({_YOU: "me, i, i do, you", Seat.NORTH: "partner, my partner, your partner"})
_PLAYER = BaselinePlayer()
_LATE = 9  # After this many books, too few cards are left for a good exercise.


def _begun(deal: Deal, dealer: Seat, bidder: Seat, bid: Bid, trump: Suit | None) -> Game:
    game = Game(deal, dealer=dealer)
    for _ in Seat:
        game = game.apply(bid if game.to_act is bidder else PASS)
    return game.apply(Contract(bid, trump=trump))


def _turns(
    rng: random.Random, direction: Direction, place: int, bidders: Iterable[Seat] = Seat
) -> Iterator[tuple[Game, Book]]:
    """Yield, from hand after hand, each choice that South has in this place in a book."""
    while True:
        deal = Deal.shuffled(rng=rng)
        ways = [(seat, way) for seat in bidders for way in counts(deal.holding(seat))]
        bidder, best = max(ways, key=lambda each: (each[1].direction is direction, each[1].books))
        bid = Bid(max(best.books - FREE_BOOKS - 1, 1), direction.value)
        game = _begun(deal, rng.choice(list(Seat)), bidder, bid, best.trump)
        while (seat := game.to_act) and (book := game.hand.book) and len(game.hand.books) < _LATE:
            if seat is _YOU and len(book.cards) + 1 == place and game.legal_actions()[1:]:
                yield game, book
            # Good leads leave the others few choices, so leads are left to chance.
            card = _PLAYER(game.view(seat)) if book.cards else rng.choice(game.legal_actions())
            game = game.apply(card)


def _with(book: Book, card: Card) -> Book:
    return Book(book.contract, book.leader, (*book.cards, card))


def _told(book: Book) -> str:
    return events.BookWon(book.winner, book).explain({_YOU: "You"})


def _setting(contract: Contract) -> str:
    return f"The hand is played {contract.direction}, and {str(contract.trump).lower()} are trumps."


def _uptown_winner(book: Book) -> Seat:
    uptown = Contract("1 Uptown", trump=book.contract.trump)
    return Book(uptown, book.leader, book.cards).winner


def _seat_in(text: str) -> Seat:
    return _NICKNAMES.get(without_full_stop(text)) or Seat.parse(text)


def who_takes_it(direction: Direction, rng: random.Random) -> Exercise:
    has_two_suits = rng.random() < 0.6  # Left to chance, most books would have only one.
    for game, before in _turns(rng, direction, 4):
        book = _with(before, rng.choice(game.hand.legal_cards()))
        is_mixed = any(card.suit is not book.led_suit for card in book.cards)
        if is_mixed is has_two_suits and (
            direction is Direction.UPTOWN or _uptown_winner(book) is not book.winner
        ):
            break
    lead, *rest = (
        events.Played(play.seat, play.action).explain({_YOU: "You"}) for play in book.plays
    )
    story = " ".join([lead.replace(" play", " lead"), *rest])
    question = f"{_setting(book.contract)} {story}\nWho takes it: North, East, West or South (you)?"
    return Exercise(question, None, str(book.winner), _told(book), read=_seat_in)


def _take_it(turns: Iterable[tuple[Game, Book]], ask: str, why: str = "") -> Exercise:
    """Find a book that the other team is winning, and that only some of South's cards take."""
    for game, book in turns:
        cards = sort_cards(game.hand.legal_cards(), book.contract)
        winners = [card for card in cards if _with(book, card).winner is _YOU]
        if book.winner.team is not _YOU.team and 0 < len(winners) < len(cards):
            break
    marks = {
        str(card): Mark(True, _told(_with(book, card)))
        if card in winners
        else Mark(False, f"The {card.name} loses. {_told(_with(book, card))}")
        for card in cards
    }
    question = f"{_setting(book.contract)} {book.leader} led, and you play last.\n{ask}"
    return Exercise(question, game, str(winners[-1]), why, tuple(marks.items()))


def _can_follow(game: Game, book: Book) -> bool:
    return any(card.suit is book.led_suit for card in game.hand.holding(_YOU))


def follow_suit(direction: Direction, rng: random.Random) -> Exercise:
    turns = (turn for turn in _turns(rng, direction, 4) if _can_follow(*turn))
    return _take_it(turns, "Which card takes this book?")


def trump_it(direction: Direction, rng: random.Random) -> Exercise:
    return _take_it(
        (turn for turn in _turns(rng, direction, 4) if not _can_follow(*turn)),
        "You cannot follow suit. Which card takes this book?",
        "When you cannot follow suit, only a trump can win.",
    )


def set_them(rng: random.Random) -> Exercise:
    def rebid() -> Iterator[tuple[Game, Book]]:
        """Waiting for the setting book is slow, so change the bid to one that this book sets."""
        for game, book in _turns(rng, rng.choice(list(Direction)), 4, [Seat.WEST]):
            hand, contract = game.hand, book.contract
            if book.led_suit is contract.trump or not _can_follow(game, book):
                continue  # A winning trump might as well be saved.
            number = ALL_BOOKS - FREE_BOOKS - hand.books_won(_YOU)
            if 2 <= number <= 5:
                bid = Bid(number, contract.bid.kind)
                again = _begun(hand.deal, hand.dealer, Seat.WEST, bid, contract.trump)
                for move in hand.history[len(again.hand.history) :]:
                    again = again.apply(move.action)
                assert again.hand.book is not None
                yield again, again.hand.book

    return _take_it(
        rebid(),
        "See how many more books would set the bidders. Which card do you play?",
        "One more book sets them, so take it now: a winner that you save may be trumped later.",
    )


def after_partners_lead(rng: random.Random) -> Exercise:
    """Find South with the best card left in partner's suit, and otherwise only weak ones."""
    should_duck = rng.random() < 0.5
    for game, book in _turns(rng, rng.choice(list(Direction)), 3):
        if not _can_follow(game, book) or book.cards[1].suit is not book.led_suit:
            continue
        mine = game.hand.legal_cards()
        gone = {card for each in game.hand.books for card in each.cards}
        left = [card for card in deck() if card.suit is book.led_suit and card not in gone]
        order = sort_cards(left, book.contract)
        unseen = [n for n, card in enumerate(order) if card not in (*mine, *book.cards)]
        above = {card: sum(n < order.index(card) for n in unseen) for card in (*book.cards, *mine)}
        best = [card for card in order if card in mine and not above[card]]
        weak = [card for card in order if card in mine and above[card] >= 2]
        if len(unseen) < 4 or not (best and weak) or len(best + weak) < len(mine):
            continue
        if should_duck and book.winner is Seat.NORTH and not above[book.cards[0]]:
            right, wrong, fault = weak, best, "is wasted on a book that is already yours"
            why = (
                f"No card of that suit that West could hold beats your partner's "
                f"{book.cards[0].name}. Play a weak card, and keep the {best[0].name} for later."
            )
            break
        beats = [card for card in mine if _with(book, card).winner is _YOU]
        if not should_duck and book.winner is Seat.EAST and set(beats) == set(best):
            right, wrong, fault = best, weak, "leaves the book to the other team"
            why = f"East has beaten your partner, so beat East with the {best[-1].name}."
            break
    marks = [(str(card), Mark(True, "")) for card in right]
    marks += [(str(card), Mark(False, f"The {card.name} {fault}.")) for card in wrong]
    question = f"{_setting(book.contract)} Your partner North led.\nWhich card do you play?"
    return Exercise(question, game, str(right[-1]), why, tuple(marks))
