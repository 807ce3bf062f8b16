"""The search, which answers one question: can the first team take so many of the books left?

An answer is `YES` or `NO`, together with a mask of the cards whose ranks it depends on. So
``answer >> PLACES`` is the team that has its way. A card's rank matters when it takes a book from
another card of its suit, and then so do the ranks above it. All lower cards are just small cards,
so the answer holds wherever the suit lengths and the owners of those few top cards are the same.
This is known as partition search.

The rules of play are stated again here, for speed, and the tests hold them to `Hand`'s.
"""

from collections.abc import Callable
from typing import Final

from bidwhist._basics.native import i64, mypyc_attr

from ._bounds import NOT_SURE, quick_books
from ._estimate import estimate
from ._layouts import Layout, Layouts
from ._memory import NO, UNKNOWN, YES, Entry, Memory
from ._ordering import cut, discards, first, follows, leads
from ._suits import DEAD, DEAD_START, PLACES, TRUMP, WIDTH, Run

_BOOKS_BETWEEN_PAUSES: Final = 32
_SUIT: Final = (1 << WIDTH) - 1
_TRUMP_SUIT: Final = (1 << WIDTH + 2) - 1


@mypyc_attr(acyclic=True)
class _Book:
    """What stays the same while one book is played."""

    __slots__ = ("discards", "held", "left", "need", "need_if_won", "suits", "trump")

    def __init__(
        self, suits: list[Layout], trump: Layout, held: i64, need: i64, worth: i64, left: i64
    ) -> None:
        self.suits, self.trump, self.held = suits, trump, held
        self.need, self.need_if_won = need, need - worth
        self.left = left  # After this one.
        self.discards: list[list[Run] | None] = [None, None, None, None]


class Search:
    """The cards of one deal, and what is known of the positions that can come of them.

    It calls ``pause`` every few milliseconds, which may raise to stop it.
    """

    def __init__(
        self,
        holdings: list[int],
        memory: Memory,
        *,
        has_trumps: bool,
        may_lead_joker: bool,
        must_throw_joker: bool,
        pause: Callable[[], None],
    ) -> None:
        self._trump_suit: i64 = TRUMP if has_trumps else -1
        self._may_lead_joker = may_lead_joker
        self._must_throw_joker = must_throw_joker
        self._memory, self._pause = memory, pause
        self._layouts = Layouts(holdings, has_trumps, memory.shapes)
        self._a, self._b, self._c, self._d, _ = self._layouts.made
        self._no_trump = self._layouts.of(TRUMP, 0)
        self._hints = [0] * 56  # A lead that worked, by the books left and the leader.
        self.opened: i64 = 0  # Books that had to be played.

    def books(
        self, held: int, table: list[int], leader: int, winner: int, stake: int, guess: int | None
    ) -> int:
        """Count the books, of those at stake, that go to the first team.

        ``table`` is the book in progress, and ``winner`` has its best card so far. A near ``guess``
        makes it quicker.
        """
        live = held + sum(table)
        suits = [self._layouts.of(suit, live) for suit in range(DEAD + 1)]
        trump = suits[TRUMP] if self._trump_suit == TRUMP else self._no_trump
        played = [
            Run((leader + turn) % 4, suit, card, card)
            for turn, card in enumerate(table)
            for suit in range(DEAD)
            if card & suits[suit].cards
        ]
        turn, left = len(table), live.bit_count() // 4 - 1
        seat = (leader + turn) % 4
        ours = self._layouts.dealt[0] | self._layouts.dealt[2]
        need = estimate(suits[:DEAD], trump, ours, leader, stake) if guess is None else guess

        # Step by one book, since near questions share most of their work.
        low, high = 0, stake
        while low < high:
            self._pause()
            need = min(max(need, low + 1), high)
            # The book is worth two when the kitty's goes with it.
            book = _Book(suits, trump, live, need, stake - left, left)
            if played:
                [best] = [run for run in played if run.seat == winner]
                answer = self._follow(book, held, seat, turn, suits[played[0].suit], best)
            else:
                answer = self._lead(book, held, seat, turn)
            low, high = (need, high) if answer < NO else (low, need - 1)
        return low

    def _begin(self, held: i64, leader: i64, need: i64, left: i64) -> i64:
        """Answer for a new book: from a bound, from memory, or else by playing."""
        d = self._d[held >> 3 * WIDTH & _TRUMP_SUIT] or self._layouts.of(TRUMP, held)
        if need <= d.sure_for_first:
            return YES if need <= 0 else d.sure[0][need - 1]
        if left - need < d.sure_for_second:
            return NO if left < need else NO | d.sure[1][left - need]

        a = self._a[held & _SUIT] or self._layouts.of(0, held)
        b = self._b[held >> WIDTH & _SUIT] or self._layouts.of(1, held)
        c = self._c[held >> 2 * WIDTH & _SUIT] or self._layouts.of(2, held)
        shape = a.shape | b.shape | c.shape | d.shape | leader
        if (answer := self._memory.recall(shape, a, b, c, d, need)) != UNKNOWN:
            return answer

        suits = [a, b, c, d]
        trump = d if self._trump_suit == TRUMP else self._no_trump
        if leader & 1:
            wanted = left + 1 - need
            hope = a.quick_for_second + b.quick_for_second + c.quick_for_second + d.quick_for_second
        else:
            wanted = need
            hope = a.quick_for_first + b.quick_for_first + c.quick_for_first + d.quick_for_first
        if hope >= wanted:
            ranks = quick_books(suits, trump, leader, wanted, left)
            if ranks != NOT_SURE:
                return ranks | NO if leader & 1 else ranks

        self.opened += 1
        if not self.opened % _BOOKS_BETWEEN_PAUSES:
            self._pause()
        if held >> DEAD_START:
            suits.append(self._layouts.of(DEAD, held))
        answer = self._lead(_Book(suits, trump, held, need, 1, left - 1), held, leader, 0)
        self._memory.keep(shape, Entry(a, b, c, d, need, answer))
        return answer

    def _lead(self, book: _Book, held: i64, seat: i64, turn: i64) -> i64:
        """Answer for a seat with no suit to follow: the leader, or the next after a dead joker."""
        order = leads(book.suits, book.trump, seat, self._hints[4 * book.left + seat])
        if held >> DEAD_START and not (turn or self._may_lead_joker):
            order = [each for each in order if each.run.suit != DEAD] or order
        ranks: i64 = 0
        small: i64 = 0
        after = (seat + 1) & 3
        for scored in order:
            run = scored.run
            if small and run.top & small:
                continue
            rest = held ^ run.card
            if run.suit == DEAD:
                answer = self._lead(book, rest, after, turn + 1)
            else:
                answer = self._follow(book, rest, after, turn + 1, book.suits[run.suit], run)
            if answer >> PLACES == seat & 1:
                if scored is not order[0]:
                    self._hints[4 * book.left + seat] = run.card
                return answer
            if run.top & answer:  # Its equals went untried only because they are its equals.
                ranks |= answer | run.ranks
            else:  # A small card failed, so every small card of its suit would.
                ranks |= answer
                small |= run.lane & ~answer
        return ranks

    def _follow(self, book: _Book, held: i64, seat: i64, turn: i64, led: Layout, best: Run) -> i64:
        """Answer for a seat that plays after ``turn`` others, the ``best`` among them."""
        holding = led.holdings[seat]
        key: i64 = 0
        if not (runs := holding.runs):
            runs = self._when_void(book, seat, turn, led, best)
        elif holding.best > best.power and len(runs) > 1:
            key = best.power << 4 | turn << 2 | seat
            if (known := led.follows.get(key)) is None:
                known = led.follows[key] = follows(led, book.trump, seat, turn, best)
            runs = known

        ranks: i64 = 0
        small: i64 = 0
        for run in runs:
            if small and run.top & small:
                continue
            high = best
            if run.power > best.power and (run.suit == best.suit or run.suit == self._trump_suit):
                high = run
            rest = held ^ run.card
            if turn < 3:
                answer = self._follow(book, rest, (seat + 1) & 3, turn + 1, led, high)
            else:
                need = book.need if high.seat & 1 else book.need_if_won
                answer = self._begin(rest, high.seat, need, book.left)
                if run.suit == best.suit or (book.held ^ rest) & high.lane != high.card:
                    answer |= high.ranks  # It beat a card of its own suit.

            # This is as in `_lead`. Sharing the lines would cost a call for every card.
            if answer >> PLACES == seat & 1:
                if key and run is not runs[0]:
                    led.follows[key] = first(run, runs)
                return answer
            if run.top & answer:
                ranks |= answer | run.ranks
            else:
                ranks |= answer
                small |= run.lane & ~answer
        return ranks

    def _when_void(self, book: _Book, seat: i64, turn: i64, led: Layout, best: Run) -> list[Run]:
        suits, trump = book.suits, book.trump
        if self._must_throw_joker and len(suits) > DEAD and suits[DEAD].holdings[seat].runs:
            return suits[DEAD].holdings[seat].runs
        if (runs := book.discards[seat]) is None:
            runs = book.discards[seat] = discards(suits, trump, seat)
        if trump.holders >> seat & 1 and (needed := cut(led, trump, seat, turn, best)):
            return first(needed, runs)
        return runs
