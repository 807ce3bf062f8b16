"""Whether a team could take even one more book, if all four players tried to give it one.

The search ends at the first book that the team takes, so until then only its opponents lead, and
the team has next to no choices. To follow suit it gives up its worst card, which counts as its best
while on the table. With no trump, it throws off nothing: a real player would throw whichever cards
the line turns out not to need.
"""

from collections.abc import Callable, Iterator

from ._position import Position
from ._suits import DEAD, DEAD_JOKERS, LANES

_SUITS = LANES[:DEAD]


def can_take_a_book(position: Position, team: int, pause: Callable[[], None]) -> bool:
    table, leader, winner = position.table, position.leader, position.winner
    led = next((lane for card in table for lane in _SUITS if card & lane), 0)
    best = table[(winner - leader) % 4] if led else 0
    seat = (leader + len(table)) % 4
    hope = _Hope(position, team, pause)
    return hope.play(position.held, seat, len(table), led, best, winner)


class _Hope:
    """One team's search for a book."""

    def __init__(self, position: Position, team: int, pause: Callable[[], None]) -> None:
        self._position, self._team, self._pause = position, team, pause
        self._hopeless: set[tuple[int, int]] = set()

    def play(self, held: int, seat: int, turn: int, led: int, best: int, winner: int) -> bool:
        """Answer for a seat that plays after ``turn`` others. ``winner`` played the ``best``."""
        if turn == 4:
            return winner & 1 == self._team or self._begin(held, winner)
        for card, counts_as, lane in self._choices(held, seat, turn, led, best):
            suit = led or lane & ~DEAD_JOKERS
            wins = counts_as > best and card & (suit | self._position.trumps)
            high, taker = (counts_as, seat) if wins else (best, winner)
            if self.play(held ^ card, (seat + 1) & 3, turn + 1, suit, high, taker):
                return True
        return False

    def _begin(self, held: int, leader: int) -> bool:
        if (held, leader) in self._hopeless:
            return False
        self._pause()
        if self._may_lose_a_book(held, leader) and self.play(held, leader, 0, 0, 0, leader):
            return True
        self._hopeless.add((held, leader))
        return False

    def _choices(
        self, held: int, seat: int, turn: int, led: int, best: int
    ) -> Iterator[tuple[int, int, int]]:
        """Return the cards worth trying, each with the card that it counts as, and its lane."""
        position, hoping = self._position, seat & 1 == self._team
        cards = position.holdings[seat] & held
        if not led:
            if not (turn or position.may_lead_joker):
                cards = cards & ~DEAD_JOKERS or cards
        elif forced := cards & led or (position.must_throw_joker and cards & DEAD_JOKERS):
            cards = forced
        elif hoping and not cards & position.trumps:
            yield 0, 0, 0
            return
        left, partner, right = (position.holdings[seat - step] & held for step in (3, 2, 1))
        for lane in reversed(LANES) if hoping else LANES:  # Trumps first, or last.
            mine = cards & lane
            if mine and hoping:
                yield _worst(mine), _best(mine), lane
            elif mine:
                # Of the cards with none of these between them, one can stand for all.
                others = partner | _best(left & lane) | _best(right & lane) | best
                while mine:
                    card = _worst(mine)
                    yield card, card, lane
                    mine &= -_worst(others & -card)

    def _may_lose_a_book(self, held: int, leader: int) -> bool:
        """Say, by counting cards, whether the leader's team may lose a book. No means never."""
        trumps = self._position.trumps
        mine, left, partner, right = (
            self._position.holdings[leader - step] & held for step in (0, 3, 2, 1)
        )
        for cards in mine, partner:
            if not cards & ~trumps and _worst(cards) > (left | right) & trumps:
                return False  # It plays a winning trump to every book.
        may_cross = (
            mine & DEAD_JOKERS
            or (partner & trumps and mine & ~trumps)
            or any(0 < _worst(mine & lane) < partner & lane for lane in _SUITS)
        )
        return any(
            _may_lead_a_loser(cards, other, opponent, trumps)
            for cards, other in [(mine, partner), (partner, mine)][: 2 if may_cross else 1]
            for opponent in (left, right)
        )


def _may_lead_a_loser(cards: int, partner: int, opponent: int, trumps: int) -> bool:
    """Say whether a holding may ever lead to a book that this opponent takes."""
    jokers = (cards & DEAD_JOKERS).bit_count()
    for lane in _SUITS:
        mine, theirs, partners = cards & lane, opponent & lane, partner & lane
        if lane != trumps and opponent & trumps and theirs.bit_count() < mine.bit_count():
            return True
        if theirs and (jokers or 0 < _worst(mine) < theirs):
            if _worst(partners) < theirs:
                return True
            # The partner must be rid of the suit first, by following to it or by throwing off.
            rounds = theirs.bit_count() if jokers else min(mine.bit_count(), theirs.bit_count())
            throws = sum(
                max((cards & other).bit_count() - (partner & other).bit_count(), 0)
                for other in _SUITS
                if other != lane
            )
            if partners.bit_count() < rounds + throws + jokers:
                return True
    return False


def _best(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def _worst(cards: int) -> int:
    return cards & -cards
