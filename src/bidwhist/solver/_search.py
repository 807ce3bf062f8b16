"""The search, which answers one question: can this team take so many of the books left?

An answer is a mask of the cards whose ranks it depends on: as it is for yes, and inverted, so
negative, for no. Thus ``~answer`` is the other team's answer. A card's rank matters when it takes
a book from another card of its suit, and then so do the ranks above it. All lower cards are just
small cards, so the answer holds wherever the suit lengths and the owners of those few top cards
are the same. This is Ginsberg's partition search.
"""

import time
from collections.abc import Sequence

from . import _ordering
from ._bounds import quick_books, sure_trumps
from ._suits import DEAD, LANES, TRUMP, Layout, Run

MOST_POSITIONS = 300_000

_Entry = tuple[int, int, int, int, int, int, int, int]
_L0, _L1, _L2, _L3, _L4 = LANES
_SPANS = [(1 << 2 * n) - 1 for n in range(16)]


class _Layouts(dict[int, Layout]):
    """Makes each layout of one suit when it is first wanted."""

    def __init__(self, index: int, owner_of: Sequence[int]) -> None:
        self._index, self._owner_of = index, owner_of

    def __missing__(self, cards: int) -> Layout:
        layout = self[cards] = Layout(self._index, cards, self._owner_of)
        return layout


class Search:
    def __init__(
        self, holdings: Sequence[int], trumps: int, unleadable: int, forced: int, deadline: float
    ) -> None:
        self._holdings, self._trumps = holdings, trumps
        self._unleadable, self._forced = unleadable, forced
        self._deadline = deadline
        owner_of = [0] * LANES[DEAD].bit_length()
        for seat, cards in enumerate(holdings):
            while cards:
                place = cards.bit_length() - 1
                owner_of[place] = seat
                cards ^= 1 << place
        self._layouts = [_Layouts(index, owner_of) for index in range(len(LANES))]
        self._known: dict[int, list[_Entry]] = {}
        self._hints: dict[int, int] = {}
        self._room = MOST_POSITIONS

    def run_of(self, card: int, held: int) -> int:
        """Give the worst card that is the equal of this one."""
        holding = held & next(cards for cards in self._holdings if cards & card)
        lane = next(lane for lane in LANES if lane & card)
        while card >> 1 & holding & lane:
            card >>= 1
        return card

    def estimate(self, team: int, held: int, stake: int) -> int:
        return (stake + 1) // 2

    def can_take(
        self,
        team: int,
        need: int,
        stake: int,
        held: int,
        table: Sequence[int],
        leader: int,
        winner: int,
    ) -> bool:
        self._check_clock()
        live = held + sum(table)
        suits = [layouts[live & lane] for layouts, lane in zip(self._layouts, LANES, strict=True)]
        trump = suits[TRUMP] if live & self._trumps else None
        led = next((suit for card in table for suit in suits[:DEAD] if card & suit.lane), None)
        best = table[(winner - leader) % 4] if led else 0
        seat = (leader + len(table)) % 4
        ours = seat & 1 == team
        need = need if ours else stake + 1 - need
        answer = self._play(suits, trump, held, seat, len(table), led, best, winner, need, stake)
        return (answer >= 0) == ours

    def _check_clock(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError("The solver ran out of time. Allow it more seconds.")

    def _begin(self, live: int, leader: int, need: int, left: int) -> int:
        if need <= 0:
            return 0
        if need > left:
            return ~0
        l0, l1, l2, l3, l4 = self._layouts
        d = l3[live & _L3]
        trump = None
        if live & self._trumps:
            trump = d
            if (sure := d.sure) is None:
                sure = d.sure = [sure_trumps(d, 0), sure_trumps(d, 1)]
            if need <= len(sure[leader & 1]):
                return sure[leader & 1][need - 1]
            if left - need < len(sure[~leader & 1]):
                return ~sure[~leader & 1][left - need]
        a, b, c = l0[live & _L0], l1[live & _L1], l2[live & _L2]
        shape = a.shape | b.shape | c.shape | d.shape | leader
        suits: tuple[Layout, ...] = a, b, c, d
        if live & _L4:
            suits += (l4[live & _L4],)
            shape |= suits[DEAD].shape
        owners = a.owners | b.owners | c.owners | d.owners
        entries = self._known.get(shape)
        if entries:
            for span, pattern, low, high, i, j, k, m in reversed(entries):
                if owners & span == pattern:
                    if low >= need:
                        return a.tops[i] | b.tops[j] | c.tops[k] | d.tops[m]
                    if high < need:
                        return ~(a.tops[i] | b.tops[j] | c.tops[k] | d.tops[m])

        quick = quick_books((a, b, c) if trump else (a, b, c, d), trump, leader, need, left)
        if quick is not None:
            return quick

        self._check_clock()
        answer = self._play(suits, trump, live, leader, 0, None, 0, leader, need, left)
        ranks, low, high = (answer, need, left) if answer >= 0 else (~answer, 0, need - 1)
        i, j = (ranks & a.cards).bit_count(), (ranks & b.cards).bit_count()
        k, m = (ranks & c.cards).bit_count(), (ranks & d.cards).bit_count()
        span = _SPANS[i] | _SPANS[j] << 30 | _SPANS[k] << 60 | _SPANS[m] << 90
        if not self._room:
            self._known.clear()
            self._room = MOST_POSITIONS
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
        runs: Sequence[Run]
        if led is None:
            runs = _ordering.leads(suits, trump, seat, self._hints.get(stake * 4 + seat, 0))
            if not turn and held & self._unleadable:
                runs = [run for run in runs if not run[0] & self._unleadable] or runs
        elif runs := led.runs[seat]:
            if len(runs) > 1:
                runs = _ordering.follows(led, trump, seat, turn, best, winner == seat ^ 2)
        elif held & self._forced & self._holdings[seat]:
            runs = suits[DEAD].runs[seat]
        else:
            runs = _ordering.discards(suits, led, trump, seat, turn, best, winner == seat ^ 2)

        ranks = small = 0
        for card, top, lane in runs:
            if top & small:
                continue
            suit, new_best, new_winner = led, best, winner
            if led is None:
                if lane != _L4:
                    suit, new_best, new_winner = suits[(card.bit_length() - 1) // 15], card, seat
            elif card > best and (lane == led.lane or card & self._trumps):
                new_best, new_winner = card, seat
            rest = held ^ card
            if turn < 3:
                answer = ~self._play(
                    suits,
                    trump,
                    rest,
                    seat + 1 & 3,
                    turn + 1,
                    suit,
                    new_best,
                    new_winner,
                    stake + 1 - need,
                    stake,
                )
            else:
                left = rest.bit_count() >> 2
                if (new_winner ^ seat) & 1:
                    answer = ~self._begin(rest, new_winner, left + 1 - need, left)
                else:
                    answer = self._begin(rest, new_winner, need - stake + left, left)
                if trump is not None and new_best & trump.lane:
                    suit = trump
                assert suit is not None
                if suit.cards & ~rest != new_best:
                    decided = suit.lane & -new_best
                    answer = answer | decided if answer >= 0 else answer & ~decided
            if answer >= 0:
                if not turn:
                    self._hints[stake * 4 + seat] = card
                return answer
            if top & answer:
                small |= lane & answer
                ranks |= ~answer
            else:
                ranks |= ~answer | lane & -card
        return ~ranks
