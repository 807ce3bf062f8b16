"""Exercises in bidding. South deals and so speaks last, after three seats that bid by the count.

Each looks for a deal that is well clear of the line that its lesson draws.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import attrs

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    Deal,
    Direction,
    Game,
    Pass,
    Rank,
    Scoreboard,
    Seat,
    legal_bids,
)
from bidwhist._basics.wording import listed
from bidwhist._values.bids import FREE_BOOKS

from ._counting import Count, counts
from ._exercise import Exercise, Mark

_SEATS = Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH
_ASK = "You speak last. What do you bid? Type a number and Uptown, Downtown or No Trump, or pass."
# With this many strong cards, doubled points make No Trump win about as many games as any call.
_ENOUGH_FOR_NO_TRUMP = 3


class _Table(NamedTuple):
    deal: Deal
    holders: tuple[Seat, ...]  # Whose holding in that deal each of _SEATS gets.
    bids: dict[Seat, tuple[int, Direction]]  # In the order made.
    best: Count  # South's, in the better direction.
    other: Count

    @property
    def bidder(self) -> Seat | None:
        return next(reversed(self.bids), None)

    @property
    def is_theirs(self) -> bool:
        """Whether the other team has the bid, and partner has passed."""
        return bool(self.bids) and Seat.NORTH not in self.bids

    @property
    def number(self) -> int:
        """The number of the cheapest bid with a trump suit."""
        return 1 + (self.bids[self.bidder][0] if self.bidder else 0)

    @property
    def spare(self) -> int:
        """The books that South counts beyond what that bid needs."""
        return self.best.books - FREE_BOOKS - self.number

    @property
    def bid(self) -> Bid:
        return Bid(self.number, self.best.direction.value)

    @property
    def is_one_way(self) -> bool:
        """Whether South has a long suit, and plainly the better count in one direction."""
        return self.best.trumps >= 5 and self.best.books - self.other.books >= 2

    def count_for(self, seat: Seat | None) -> Count:
        """Return South's count in the direction that a seat bid."""
        is_best = seat is not None and self.bids[seat][1] is self.best.direction
        return self.best if is_best else self.other


def _tables(rng: random.Random) -> Iterator[_Table]:
    while True:
        deal = Deal.shuffled(rng=rng)
        ways = {seat: counts(deal.holding(seat)) for seat in Seat}
        least = rng.choice([2, 3])  # Some players are slower to bid than others.
        # Counting is the slow part, so the four holdings are tried in every seating.
        for holders in itertools.permutations(Seat):
            bids: dict[Seat, tuple[int, Direction]] = {}
            standing, last = 0, None
            for seat, holder in zip(_SEATS[:-1], holders, strict=False):
                count = ways[holder][0]
                most = min(count.books - FREE_BOOKS, 6)
                if most >= max(standing + 1, least) and last is not seat.partner:
                    standing, last = max(most - 1, standing + 1), seat
                    bids[seat] = standing, count.direction
            yield _Table(deal, holders, bids, *ways[holders[-1]])


def _find(rng: random.Random, wanted: Callable[[_Table], bool]) -> _Table:
    return next(filter(wanted, _tables(rng)))


def _exercise(
    table: _Table, right: Bid | Pass, reason: str, board: Scoreboard | None = None
) -> Exercise:
    holdings = map(table.deal.holding, table.holders)
    game = Game(Deal(dict(zip(_SEATS, holdings, strict=True))), dealer="South", scoreboard=board)
    for seat in _SEATS[:-1]:
        bid = table.bids.get(seat)
        game = game.apply(Bid(bid[0], bid[1].value) if bid else PASS)
    bids = [bid for bid in legal_bids(over=game.hand.auction.high_bid) if bid != right]
    marks = tuple((str(bid), _mark(bid, right, table)) for bid in bids)
    return Exercise(_ASK, game, str(right), reason, marks)


def _mark(bid: Bid, right: Bid | Pass, table: _Table) -> Mark:
    """Judge a bid that is not the lesson's call."""
    best, is_no_trump = table.best, bid.kind is BidKind.NO_TRUMP
    count = table.other if bid.kind.value == table.other.direction.value else best
    cheapest = Bid(max(table.number - is_no_trump, 1), bid.kind)
    if is_no_trump and len(best.strong) < _ENOUGH_FOR_NO_TRUMP:
        return Mark(False, "You have too few strong cards for No Trump.")
    if is_no_trump and bid == cheapest:
        return Mark(True, f"With these cards, {bid} is about as good as the lesson's {right}.")
    if isinstance(right, Bid) and right.kind is BidKind.NO_TRUMP and not is_no_trump:
        return Mark(False, f"{bid} scores only half as much.")
    if is_no_trump or cheapest == right:
        is_close = bid.number == cheapest.number + 1 and best.books > bid.books_needed
        return Mark(is_close, f"{cheapest} wins the auction too, for the same score and less risk.")
    if isinstance(right, Bid) and bid == cheapest and count.books == best.books - 1:
        return Mark(True, f"{right} is a little better.")
    counted_way = f"{bid} needs {bid.books_needed} books, and that way you count {count.books}."
    return Mark(False, counted_way if count.books < bid.books_needed else "")


def _needs(table: _Table) -> str:
    return f"{table.best} {table.bid}, the cheapest bid that way, needs {table.bid.books_needed}."


def count_and_bid(rng: random.Random) -> Exercise:
    table = _find(rng, lambda t: 1 <= t.spare <= 2 and t.is_one_way and Seat.NORTH not in t.bids)
    return _exercise(table, table.bid, f"{_needs(table)} You have enough.")


def count_and_pass(rng: random.Random) -> Exercise:
    # Over a bid, a set may cost little more than the points that a pass gives away.
    table = _find(rng, lambda t: not t.bids and t.spare <= -2)
    return _exercise(table, PASS, f"{_needs(table)} You are well short.")


def leave_it_to_partner(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        has_help = t.bidder is Seat.NORTH and len(t.count_for(Seat.NORTH).strong) >= 3
        return has_help and -1 <= t.spare <= 0 and t.best.trumps <= 5

    table = _find(rng, wanted)
    reason = (
        f"Your partner already has the bid, and your {table.count_for(Seat.NORTH).strong_words} "
        "will help to make it. A higher number would only make your own team promise more."
    )
    return _exercise(table, PASS, reason)


def follow_partner(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        if Seat.NORTH not in t.bids or t.bidder is not Seat.EAST:
            return False
        is_theirs_other = t.count_for(Seat.NORTH) is t.best and t.count_for(Seat.EAST) is t.other
        return is_theirs_other and t.spare in (-1, 0) and t.is_one_way

    table = _find(rng, wanted)
    cards = "high" if table.best.direction is Direction.UPTOWN else "low"
    reason = f"{_needs(table)} Your partner's bid showed good {cards} cards, so count one more."
    return _exercise(table, table.bid, reason)


def go_no_trump(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        return not t.bids and len(t.best.strong) > t.best.trumps and not t.best.open_suits

    table = _find(rng, wanted)
    reason = (
        f"{table.best.direction} you have {table.best.strong_words}, with one in every suit, so "
        "you can stop any suit. No Trump doubles your points."
    )
    return _exercise(table, Bid(1, BidKind.NO_TRUMP), reason)


def keep_a_trump_suit(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        # With an ace, No Trump's doubled points bring it close.
        strong = t.best.strong
        is_weak = len(strong) < _ENOUGH_FOR_NO_TRUMP and all(c.rank is not Rank.ACE for c in strong)
        is_long = t.best.trumps >= len(strong) + 5
        return not t.bids and t.best.books > t.other.books and is_weak and is_long

    table = _find(rng, wanted)
    reason = (
        f"{table.best} You have no strong card in {listed(table.best.open_suits, 'or')}, so you "
        "need your trumps to stop those suits."
    )
    return _exercise(table, table.bid, reason)


def defend(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        is_flat = t.is_theirs and t.best.trumps == 4 and t.spare <= -1 and t.number >= 3
        return is_flat and len(t.count_for(t.bidder).strong) >= 3

    table = _find(rng, wanted)
    strong = table.count_for(table.bidder).strong_words
    reason = f"{_needs(table)} But your {strong} can take books against their bid too."
    return _exercise(table, PASS, f"{reason} Let them try, and play to set them.")


def compete(rng: random.Random) -> Exercise:
    def wanted(t: _Table) -> bool:
        is_long = t.is_theirs and t.spare >= 0 and t.is_one_way
        return is_long and len(t.count_for(t.bidder).strong) <= 1

    table = _find(rng, wanted)
    strong = table.count_for(table.bidder).strong_words
    reason = f"In their direction you have {strong}, too few to trouble them. {_needs(table)}"
    return _exercise(table, table.bid, reason)


def with_and_without_a_set(rng: random.Random) -> Exercise:
    """Ask for a call on the same cards twice, in either order."""
    spare = rng.choice([-1, -1, 1])
    table = _find(rng, lambda t: t.is_theirs and (t.number, t.spare) == (2, spare) and t.is_one_way)

    def ask(opening: str, sets: int) -> Exercise:
        right: Bid | Pass = table.bid
        if spare > 0:
            why = "You have a book to spare, and making it wins the game."
        elif sets:
            right, why = PASS, "It is a gamble, and a second set loses the game. Keep your lead."
        else:
            why = "It is a gamble, but making it wins the game, and you can survive a set."
        board = Scoreboard(points={"NS": 4, "EW": -1}, sets={"NS": sets, "EW": 1})
        story = f"{opening} your team has {'been set once' if sets else 'not been set'}."
        exercise = _exercise(table, right, f"{_needs(table)} {why}", board)
        return attrs.evolve(exercise, question=f"{story}\n{_ASK}")

    sets = rng.randint(0, 1)
    again = ask("Here are the same cards and points, but now", 1 - sets)
    return attrs.evolve(ask("You are well ahead with 4 points, and", sets), follow_up=again)
