"""The last few cards, each tried on ways that the unseen cards can lie.

The solver would answer too, but setting it up costs more than these small searches do. A test holds
the two together.
"""

import itertools
import random
from collections.abc import Iterator

from bidwhist._tactics.order import DEAD, NO_SUIT
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist._values.bids import ALL_BOOKS

from ._knowledge import LANE_ENDS, LANES, Knowledge, flat, suit_of
from ._layouts import PILE, Layout, bits_of

SAMPLES = {2: 16, 3: 20, 4: 12}  # Layouts to try, by the cards left in hand.
SAMPLES_IN_DOUBT = {2: 16, 3: 48, 4: 40}  # And while the make or the set hangs on them.

_A_BOOK = 0.002  # Added to the chance of the game, so that a book always counts for something.
# A bidder keeps trumps and top cards, so they are seldom among the discards.
_TRUMP_LAID_DOWN, _TOP_CARD_LAID_DOWN = 0.02, 0.3
_LIVE = sum(LANES[:DEAD])


class Ending:
    """Counts the books that the side to play takes from a layout, with every card face up."""

    def __init__(self, known: Knowledge) -> None:
        self._known, rules = known, known.view.rules
        self._me = known.table.seat
        self._left = known.cards_left[self._me]
        self._leads = _LIVE if not rules.lead_dead_joker else -1
        self._thrown_first = LANES[DEAD] if rules.no_trump_jokers == "first-void" else 0
        self._beaters = {bit: known.beaters(bit) for bit in bits_of(flat(known.table.left))}
        self._held: Layout = []
        self._answers: dict[int, bool] = {}
        self._guess = self._left // 2

    def books(self, layout: Layout, cards: list[int]) -> list[int]:
        """Give the books after each of these cards."""
        known, table = self._known, self._known.table
        self._held = held = layout[:PILE]
        held[self._me], self._answers = known.may[self._me], {}
        led = 0 if table.led == NO_SUIT else LANES[table.led]
        beaters = known.beaters(known.winning) if led else _LIVE
        live = sum(held) | known.winning | LANE_ENDS
        book = self._me, table.played, led, beaters, table.winner, live
        counts = []
        for card in cards:
            low, high = 0, self._left
            while low < high:  # Step from the last answer, which is usually near.
                need = min(max(self._guess, low + 1), high)
                if self._takes(card, *book, need, self._left):
                    low = self._guess = need
                else:
                    high = self._guess = need - 1
            counts.append(low)
        return counts

    def _takes(
        self,
        cards: int,
        seat: int,
        turn: int,
        led: int,
        beaters: int,
        winner: int,
        live: int,
        need: int,
        left: int,
    ) -> bool:
        """Say whether we take ``need`` of the books left, when a seat has these cards to try."""
        held, me = self._held, self._me
        wish, after, last = not (seat ^ me) & 1, (seat + 1) & 3, 0
        theirs = held[after]
        while cards:
            bit = cards & -cards
            cards ^= bit
            is_equal, last = last and not live & bit - 2 * last, bit
            if is_equal:
                continue
            suit, better, best = led, beaters, winner
            if bit & beaters:
                suit, better, best = led or LANES[suit_of(bit)], self._beaters[bit], seat
            held[seat] ^= bit
            if turn == 3:
                answer = self._after_a_book(best, need - (not (best ^ me) & 1), left - 1)
            else:
                legal = theirs & suit or (suit and theirs & self._thrown_first) or theirs
                answer = self._takes(legal, after, turn + 1, suit, better, best, live, need, left)
            held[seat] ^= bit
            if answer is wish:
                return wish
        return not wish

    def _after_a_book(self, leader: int, need: int, left: int) -> bool:
        if not 0 < need <= left:
            return need <= 0
        held = self._held
        if left == 1:
            winner, beaters = leader, _LIVE
            for seat in (leader, (leader + 1) & 3, leader ^ 2, (leader + 3) & 3):
                if held[seat] & beaters:
                    winner, beaters = seat, self._beaters[held[seat]]
            return not (winner ^ self._me) & 1
        live = sum(held)
        if (answer := self._answers.get(key := (live << 2 | leader) << 3 | need)) is None:
            legal = held[leader] & self._leads or held[leader]
            answer = self._takes(legal, leader, 0, 0, _LIVE, leader, live | LANE_ENDS, need, left)
            self._answers[key] = answer
        return answer


def worth_of_books(known: Knowledge) -> list[float]:
    """Value each number of books that the side to play may yet take. More is always better."""
    view = known.view
    assert view.contract is not None
    assert view.seat is not None
    chances = stakes_of(view.rules, Score.seen_in(view)).after(known.is_bidding, view.contract.bid)
    ours = range(view.books_won(view.seat), ALL_BOOKS + 1)
    rising = itertools.accumulate(
        (chances[books if known.is_bidding else ALL_BOOKS - books] for books in ours), max
    )
    return [chance + _A_BOOK * books for books, chance in enumerate(rising)]


def some_layouts(known: Knowledge) -> Iterator[Layout]:
    """Draw layouts without end, and the same ones whenever the same is known."""
    rng = random.Random(sum(cards << place for place, cards in enumerate(known.may)))
    tops = flat([known.order.tops(suit) for suit in range(DEAD)])

    def leaning(bit: int, place: int) -> float:
        if place != PILE:
            return 1.0
        return _TRUMP_LAID_DOWN if bit & known.trumps else _TOP_CARD_LAID_DOWN if bit & tops else 1

    while True:
        yield known.layouts.draw(rng, leaning)


def is_outdone(known: Knowledge, card: int, other: int) -> bool:
    """Say whether the other of the last two cards is always as good, and sometimes better."""
    ending, is_better = Ending(known), False
    for layout in known.layouts.every(card | other | known.winning | LANE_ENDS):
        books, instead = ending.books(layout, [card, other])
        if books > instead:
            return False
        is_better = is_better or instead > books
    return is_better
