"""Cards as bits, and one seat's cards of one suit.

Each suit has a lane of bits, in which better cards are higher. Seats are 0 to 3, clockwise, so
``seat ^ 2`` is a partner and ``seat & 1`` a team. In a list by seat, ``seat - 3`` is the left-hand
opponent and ``seat - 1`` the right-hand one.

Two things here and in the search are for the compiled build. Every mask fits a machine word, and
the small classes are marked as acyclic, which hides them from the garbage collector.
"""

from typing import Final

from bidwhist._basics.native import i64, mypyc_attr

WIDTH: Final = 13
TRUMP: Final = 3  # Above the other suits, so that any trump is the greater number.
DEAD: Final = 4  # Jokers in No Trump.
DEAD_START: Final = 4 * WIDTH + 2  # The trumps' lane has room for two jokers.
DEAD_JOKERS: Final = 3 << DEAD_START
PLACES: Final = DEAD_START + 2
STARTS: Final = [0, WIDTH, 2 * WIDTH, 3 * WIDTH, DEAD_START, PLACES]
LANES: Final = [(1 << STARTS[suit + 1]) - (1 << STARTS[suit]) for suit in range(DEAD + 1)]


@mypyc_attr(acyclic=True)
class Run:
    """Cards in one holding with no other card between them. They are equals, so one will do."""

    __slots__ = ("card", "lane", "power", "ranks", "seat", "suit", "top")

    def __init__(self, seat: i64, suit: i64, card: i64, top: i64) -> None:
        self.seat, self.suit = seat, suit
        self.card, self.top = card, top  # The worst of them, which is the one played, and the best.
        self.power: i64 = int(card).bit_length()  # Compares as the card does, but sooner.
        self.lane: i64 = LANES[suit]
        self.ranks = self.lane & -card  # That card and every better one.


@mypyc_attr(acyclic=True)
class Scored:
    """A run, and how late to try it."""

    __slots__ = ("delay", "run")

    def __init__(self, run: Run, delay: i64) -> None:
        self.run, self.delay = run, delay


@mypyc_attr(acyclic=True)
class Holding:
    """One seat's cards of one suit. ``tops`` marks the best card of each run."""

    __slots__ = ("best", "length", "runs")

    def __init__(self, seat: i64, suit: i64, cards: i64, tops: i64) -> None:
        self.length: i64 = int(cards).bit_count()
        self.best: i64 = 0  # The power of the best run.
        self.runs: list[Run] = []  # Worst first.
        while tops:
            top = tops & -tops
            run = Run(seat, suit, cards & -cards, top)
            self.runs.append(run)
            self.best = run.power
            tops ^= top
            cards &= -2 * top
