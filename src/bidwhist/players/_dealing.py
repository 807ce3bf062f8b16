"""Dealing whole hands to fit the calls that have been made. A card is its place in the deck."""

from collections.abc import Callable
from typing import Final

from bidwhist import PASS, View, deck
from bidwhist._rules.dealing import cards_each
from bidwhist._values.seats import SEATS

from ._callers import Callers, Turn
from ._rough_count import ways_at

_TRIES: Final = 24  # Holdings dealt to a seat in search of one that fits its call.


class Guess:
    """One deal, and what has come of it so far."""

    def __init__(self, holdings: list[list[int]], kitty: list[int]) -> None:
        self.holdings, self.kitty = holdings, kitty
        self.counts: list[list[int]] = [[], [], [], []]
        self.luck = [0.0, 0.0, 0.0, 0.0]  # So that a seat is as bold after one call as another.
        self.ends: dict[Turn, Turn] = {}
        self.books: dict[int, int] = {}  # The number bid has no bearing on a play-out.


class _Heard:
    """A call that another seat has made."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.likeliest = 0.0  # The most that any holding has been found to favour it.


class Dealer:
    """Deals the cards that one seat cannot see."""

    def __init__(self, view: View, callers: Callers, draw: Callable[[], float]) -> None:
        cards = deck(rules=view.rules)
        self._draw, self._each = draw, cards_each(view.rules)
        self._is_long = view.rules.auction != "once-round"
        self._ways = list(ways_at(view.rules).values())
        self._mine = [at for at, card in enumerate(cards) if card in view.holding]
        self._unseen = [at for at in range(len(cards)) if at not in self._mine]

        # Bids say more than passes, so their seats have the pick of the cards.
        bids: list[_Heard] = []
        passes: list[_Heard] = []
        auction = view.auction
        for move in reversed(auction.calls):
            auction = auction.undo()
            if move.seat is not view.seat:
                heard = _Heard(callers.heard(auction, move.action))
                # A seat is dealt to fit its last bid or, with none, its last pass.
                (passes if move.action is PASS else bids).append(heard)
        by_seat: dict[int, _Heard] = {}
        for heard in bids + passes:
            by_seat.setdefault(heard.turn.seat, heard)
        self._heard = list(by_seat.values())
        known = [view.seat, *[move.seat for move in view.auction.calls]]
        self._to_come = [at for at, seat in enumerate(SEATS) if seat not in known]
        for heard in self._heard:
            for _ in range(_TRIES):
                chance = heard.turn.likelihood(self.counted(self._drawn(0)))
                heard.likeliest = max(heard.likeliest, chance)

    def deal(self) -> Guess:
        guess, dealt = Guess([self._mine] * len(SEATS), []), 0
        if self._is_long:  # Everyone may speak again.
            guess.counts = [self.counted(self._mine)] * len(SEATS)
            guess.luck = [self._draw() for _ in SEATS]
        for heard in self._heard:
            guess.holdings[heard.turn.seat] = self._fitting(heard, dealt, guess)
            dealt += self._each
        for seat in self._to_come:
            guess.holdings[seat] = self._drawn(dealt)
            guess.counts[seat], guess.luck[seat] = self.counted(guess.holdings[seat]), self._draw()
            dealt += self._each
        guess.kitty = self._unseen[dealt:]
        return guess

    def _drawn(self, dealt: int) -> list[int]:
        """Shuffle a holding into place, after the cards already dealt."""
        cards, draw = self._unseen, self._draw
        count = len(cards)
        for at in range(dealt, dealt + self._each):
            other = at + int(draw() * (count - at))
            cards[at], cards[other] = cards[other], cards[at]
        return cards[dealt : dealt + self._each]

    def counted(self, cards: list[int]) -> list[int]:
        return [way.count(cards) for way in self._ways]

    def _fitting(self, heard: _Heard, dealt: int, guess: Guess) -> list[int]:
        """Draw holdings until one is taken, or else settle for the one that fits best."""
        best, most = self._unseen, -1.0
        for _ in range(_TRIES):
            counts = self.counted(self._drawn(dealt))
            chance = heard.turn.likelihood(counts)
            is_taken = chance >= heard.likeliest * self._draw()
            if is_taken or chance > most:
                best, most, guess.counts[heard.turn.seat] = self._unseen[:], chance, counts
            if is_taken:
                break
        self._unseen = best
        return best[dealt : dealt + self._each]
