"""Books that a team is sure of without a search.

Each bound gives the cards whose ranks it relied on, or None if it cannot promise enough.
"""

from collections.abc import Sequence

from ._suits import Layout


def quick_books(
    sides: Sequence[Layout], trump: Layout | None, leader: int, need: int, left: int
) -> int | None:
    """Cash the leader's winners, then cross to the partner's. Trumps are cashed first."""
    partner = leader ^ 2
    books = ranks = 0
    entry = False
    partners: list[tuple[Layout, int]] = []
    left_ruffs = right_ruffs = False
    if trump is not None:
        lengths = trump.lengths
        drawn = rounds = 0
        if trump.master == leader:
            books = drawn = rounds = trump.cash
            ranks = trump.tops[min(books, need, trump.rivals)]
            if books >= need:
                return ranks
        elif trump.master == partner:
            rounds = trump.cash
            partners.append((trump, rounds))
            entry = lengths[leader] > 0
        # With only trumps to spare, one partner would have to ruff the other's winner.
        if need + max(lengths[leader], lengths[partner]) - rounds > left:
            return None
        left_ruffs, right_ruffs = lengths[leader - 3] > drawn, lengths[leader - 1] > drawn

    for suit in sides:
        if (suit.master ^ leader) & 1 or not (cash := suit.cash):
            continue
        lengths = suit.lengths
        if left_ruffs and lengths[leader - 3] < cash:
            cash = lengths[leader - 3]
        if right_ruffs and lengths[leader - 1] < cash:
            cash = lengths[leader - 1]
        if suit.master == leader:
            ranks |= suit.tops[min(cash, need - books, suit.rivals)]
            books += cash
            if books >= need:
                return ranks
        elif cash and lengths[leader] and not entry:
            entry = True
            partners.insert(0, (suit, cash))
        else:
            partners.append((suit, cash))

    if entry:
        for suit, cash in partners:
            ranks |= suit.tops[min(cash, need - books, suit.rivals)]
            books += cash
            if books >= need:
                return ranks
    return None


def sure_trumps(trump: Layout, team: int) -> list[int]:
    """List the ranks that make a team sure of one book, of two, and so on, whoever leads.

    A seat's trumps fall on separate books, and each takes its book unless an opponent spends a
    better trump on it.
    """
    sure: list[int] = []
    lengths = trump.lengths
    against = lengths[team - 1] + lengths[team - 3]
    owners = trump.owners >> 90
    # Books that a seat takes with its best n trumps: n, less the opposing trumps above them.
    sure += [0] * (max(lengths[team], lengths[team - 2]) - against)
    lead = [0, 0, 0, 0]
    for top in trump.tops[1:]:
        seat = owners & 3
        owners >>= 2
        if seat & 1 != team:
            lead[team] -= 1
            lead[team + 2] -= 1
        else:
            lead[seat] += 1
            if lead[seat] > len(sure):
                sure.append(top)
    return sure
