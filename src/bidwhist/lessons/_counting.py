"""The count of books that the course teaches, which a beginner can do in their head."""

from collections.abc import Iterable
from typing import NamedTuple

from bidwhist import Card, Direction, Rank, Suit
from bidwhist._basics.wording import counted

_SECOND_BEST = {Direction.UPTOWN: Rank.KING, Direction.DOWNTOWN: Rank.TWO}


class Count(NamedTuple):
    direction: Direction
    trump: Suit
    trumps: int
    strong: tuple[Card, ...]  # Aces, and second-best cards that have another card beside them.
    books: int

    @property
    def open_suits(self) -> list[str]:
        return [suit.value for suit in Suit if all(card.suit is not suit for card in self.strong)]

    @property
    def strong_words(self) -> str:
        cards = f" ({' '.join(map(str, self.strong))})" if self.strong else ""
        return counted(len(self.strong), "strong card") + cards

    def __str__(self) -> str:
        trumps = f"{self.trumps} {self.trump.value} as trumps"
        return f"{self.direction} you count {self.books}: {trumps}, and {self.strong_words}."


def counts(holding: Iterable[Card]) -> list[Count]:
    """Count a holding in both directions, and put the better first."""
    suits: dict[Suit | None, list[Card]] = {suit: [] for suit in Suit}
    for card in holding:
        suits[card.suit].append(card)
    found = []
    for direction, second in _SECOND_BEST.items():
        strong = tuple(
            card
            for cards in suits.values()
            for card in cards
            if card.rank is Rank.ACE or (card.rank is second and len(cards) > 1)
        )
        good = [card.suit for card in strong]
        trump = max(Suit, key=lambda suit: (len(suits[suit]), good.count(suit)))
        trumps = len(suits[trump])
        found.append(Count(direction, trump, trumps, strong, trumps + len(strong)))
    return sorted(found, key=lambda count: -count.books)
