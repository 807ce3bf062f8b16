"""The search, which answers one question: can this team take so many of the books left?

An answer is a mask of the cards whose ranks it depends on: as it is for yes, and inverted, so
negative, for no. Thus ``~answer`` is the other team's answer. A card's rank matters when it takes
a book from another card of its suit, and then so do the ranks above it. All lower cards are just
small cards, so the answer holds wherever the suit lengths and the owners of those few top cards
are the same. This is known as partition search.

The rules of play are stated again here, for speed, and the tests hold them to `Hand`'s.
"""

import time
from collections.abc import Sequence

from ._bounds import quick_books, sure_trumps
from ._ordering import cannot_follow, follows, leads
from ._suits import DEAD, LANES, TRUMP, WIDTH, Layout, Layouts

_MOST_POSITIONS = 300_000

_YES, _NO = 0, ~0  # Whatever the ranks.
_LANE_A, _LANE_B, _LANE_C, _LANE_D, _DEAD_JOKERS = LANES

# _SPANS[suit][n] covers the owners of that suit's best n cards.
_SPANS = [[(4**n - 1) << (2 * WIDTH * suit) for n in range(WIDTH + 1)] for suit in range(DEAD)]

# Which bits of the owners matter, and what they must be; the fewest and the most books that the
# leader's team then takes; and how many top cards that relies on, in each suit.
_Entry = tuple[int, int, int, int, int, int, int, int]


class Search:
    """The cards of one hand, and what is known of the positions that can come of them."""

    def __init__(
        self,
        holdings: Sequence[int],
        *,
        has_trumps: bool,
        may_lead_joker: bool,
        must_throw_joker: bool,
        deadline: float,
    ) -> None:
        self._trumps = LANES[TRUMP] if has_trumps else 0
        self._may_lead_joker = may_lead_joker
        self._must_throw_joker = must_throw_joker
        self._deadline = deadline
        owner_of = [0] * (WIDTH * len(LANES))
        for seat, cards in enumerate(holdings):
            while cards:
                place = cards.bit_length() - 1
                owner_of[place] = seat
                cards ^= 1 << place
        self._layouts = [Layouts(index, owner_of) for index in range(len(LANES))]
        self._known: dict[int, list[_Entry]] = {}  # By the suit lengths and the leader.
        self._room = _MOST_POSITIONS
        self._hints: dict[int, int] = {}  # A lead that worked, by the books left and the leader.

    def books(
        self, held: int, table: Sequence[int], leader: int, winner: int, stake: int, guess: int
    ) -> int:
        """Count the books, of those at stake, that go to the team whose turn it is.

        ``table`` is the book in progress, and ``winner`` has its best card so far.
        """
        live = held + sum(table)
        suits = [layouts[live & lane] for layouts, lane in zip(self._layouts, LANES, strict=True)]
        trump = suits[TRUMP] if live & self._trumps else None
        led = next((suit for card in table for suit in suits[:DEAD] if card & suit.cards), None)
        best = 0 if led is None else table[(winner - leader) % 4]
        turn = len(table)
        seat = (leader + turn) % 4

        # Step by one book, since near questions share most of their work.
        low, high = 0, stake
        while low < high:
            self._check_clock()
            guess = min(max(guess, low + 1), high)
            if self._play(suits, trump, held, seat, turn, led, best, winner, guess, stake) >= 0:
                low = guess
            else:
                high = guess - 1
        return low

    def _check_clock(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError("The solver ran out of time. Allow it more seconds.")

    def _begin(self, held: int, leader: int, need: int, left: int) -> int:
        """Answer for the leader to a new book: from a bound, from memory, or else by playing."""
        if need <= 0:
            return _YES
        if need > left:
            return _NO

        layouts = self._layouts
        d = layouts[TRUMP][held & _LANE_D]
        trump = None
        if held & self._trumps:
            trump = d
            if (sure := d.sure) is None:
                sure = d.sure = sure_trumps(d, 0), sure_trumps(d, 1)
            if need <= len(ours := sure[leader & 1]):
                return ours[need - 1]
            if left - need < len(theirs := sure[~leader & 1]):
                return ~theirs[left - need]

        # The four suits are spelled out, because a loop here slows the whole search.
        a, b, c = layouts[0][held & _LANE_A], layouts[1][held & _LANE_B], layouts[2][held & _LANE_C]
        suits: tuple[Layout, ...] = a, b, c, d
        # Dead jokers need no place in the shape: they are what a short holding lacks.
        shape = a.shape | b.shape | c.shape | d.shape | leader
        owners = a.owners | b.owners | c.owners | d.owners
        if entries := self._known.get(shape):
            for span, pattern, low, high, i, j, k, m in reversed(entries):
                if owners & span == pattern and not low < need <= high:
                    ranks = a.tops[i] | b.tops[j] | c.tops[k] | d.tops[m]
                    return ranks if need <= low else ~ranks

        quick = quick_books(suits if trump is None else (a, b, c), trump, leader, need, left)
        if quick is not None:
            return quick

        self._check_clock()
        if held & _DEAD_JOKERS:
            suits += (layouts[DEAD][held & _DEAD_JOKERS],)
        answer = self._play(suits, trump, held, leader, 0, None, 0, leader, need, left)

        ranks, low, high = (answer, need, left) if answer >= 0 else (~answer, 0, need - 1)
        i, j = (ranks & a.cards).bit_count(), (ranks & b.cards).bit_count()
        k, m = (ranks & c.cards).bit_count(), (ranks & d.cards).bit_count()
        span = _SPANS[0][i] | _SPANS[1][j] | _SPANS[2][k] | _SPANS[3][m]
        if not self._room:
            self._known.clear()
            self._room = _MOST_POSITIONS
        self._room -= 1
        self._known.setdefault(shape, []).append((span, owners & span, low, high, i, j, k, m))
        return answer

    def _play(
        self,
        suits: Sequence[Layout],
        trump: Layout | None,
        held: int,
        seat: int,
        turn: int,
        led: Layout | None,
        best: int,
        winner: int,
        need: int,
        stake: int,
    ) -> int:
        """Answer for a seat that plays after ``turn`` others. ``winner`` played the ``best``."""
        if led is None:
            runs = leads(suits, trump, seat, self._hints.get(4 * stake + seat, 0))
            if not (turn or self._may_lead_joker):
                runs = [run for run in runs if run[2] != DEAD] or runs
        elif runs := led.runs[seat]:
            if len(runs) > 1 and led.best[seat] > best:
                runs = follows(led, trump, seat, turn, best, winner == seat ^ 2)
        elif self._must_throw_joker and held & _DEAD_JOKERS and suits[DEAD].runs[seat]:
            runs = suits[DEAD].runs[seat]
        else:
            runs = cannot_follow(suits, led, trump, seat, turn, best, winner == seat ^ 2)

        ranks = small = 0
        for card, top, index in runs:
            if top & small:
                continue
            suit, high, taker = led, best, winner
            if led is None:
                if index != DEAD:
                    suit, high, taker = suits[index], card, seat
            elif card > best and (card & led.cards or card & self._trumps):
                high, taker = card, seat

            rest = held ^ card
            if turn < 3:
                after, theirs = (seat + 1) & 3, stake + 1 - need
                answer = ~self._play(
                    suits, trump, rest, after, turn + 1, suit, high, taker, theirs, stake
                )
            else:
                # A book is worth stake - left, which is two when the kitty's goes with it.
                left = rest.bit_count() >> 2
                if (taker ^ seat) & 1:
                    answer = ~self._begin(rest, taker, left + 1 - need, left)
                else:
                    answer = self._begin(rest, taker, need - (stake - left), left)
                index_won = (high.bit_length() - 1) // WIDTH
                if suits[index_won].cards & ~rest != high:  # It beat a card of its own suit.
                    decisive = LANES[index_won] & -high
                    answer = answer | decisive if answer >= 0 else answer & ~decisive

            if answer >= 0:
                if not turn and card != runs[0][0]:
                    self._hints[4 * stake + seat] = card
                return answer
            ranks |= ~answer
            if top & answer:  # A small card failed, so every small card of its suit would.
                small |= LANES[index] & answer
            else:  # The rest of the run went untried only because they are its equals.
                ranks |= LANES[index] & -card
        return ~ranks
