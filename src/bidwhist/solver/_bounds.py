"""Books that a team is sure of without a search, and the ranks that make it sure."""

from collections.abc import Sequence

from ._suits import TRUMP, WIDTH, Layout


def sure_trumps(trump: Layout, team: int) -> list[int]:
    """List the ranks that make a team sure of one book, of two, and so on, whoever leads.

    One seat's trumps fall on separate books, and each takes its book unless an opponent spends a
    better trump on it. So its best n trumps take n books, less the opposing trumps above the last.
    """
    lengths = trump.lengths
    by_length = max(lengths[team], lengths[team - 2]) - lengths[team - 1] - lengths[team - 3]
    sure = [0] * by_length
    ahead = [0, 0, 0, 0]
    owners = trump.owners >> (2 * WIDTH * TRUMP)
    for top in trump.tops[1:]:
        seat = owners & 3
        owners >>= 2
        if seat & 1 == team:
            ahead[seat] += 1
            if ahead[seat] > len(sure):
                sure.append(top)
        else:
            ahead[team] -= 1
            ahead[team - 2] -= 1
    return sure


def quick_books(
    side_suits: Sequence[Layout], trump: Layout | None, leader: int, need: int, left: int
) -> int | None:
    """Give the ranks with which the leader's team can cash ``need`` books at once, or None.

    The leader cashes winners, trumps first, and then crosses to the partner, who does the same.
    """
    partner = leader ^ 2
    books = 0
    leaders: list[tuple[Layout, int]] = []
    partners: list[tuple[Layout, int]] = []
    can_cross = left_cuts = right_cuts = False

    if trump is not None:
        lengths = trump.lengths
        drawn = 0
        if trump.master == leader:
            books = drawn = trump.cash
            leaders.append((trump, books))
        elif trump.master == partner:
            books = trump.cash
            partners.append((trump, books))
            can_cross = lengths[leader] > 0
        # With only trumps to spare, one of the two would have to trump the other's winner.
        spare = left - need + books
        if lengths[leader] > spare or lengths[partner] > spare:
            return None
        left_cuts, right_cuts = lengths[leader - 3] > drawn, lengths[leader - 1] > drawn

    for suit in side_suits:
        if (suit.master ^ leader) & 1:
            continue
        cash, lengths = suit.cash, suit.lengths
        if left_cuts and lengths[leader - 3] < cash:
            cash = lengths[leader - 3]
        if right_cuts and lengths[leader - 1] < cash:
            cash = lengths[leader - 1]
        books += cash
        if suit.master == leader:
            leaders.append((suit, cash))
        elif cash and lengths[leader] and not can_cross:
            can_cross = True
            partners.insert(0, (suit, cash))
        else:
            partners.append((suit, cash))

    if books < need:
        return None
    ranks = 0
    for suit, cash in leaders + partners if can_cross else leaders:
        # Once nobody else has the suit, its ranks no longer matter.
        ranks |= suit.tops[min(cash, need, suit.rivals)]
        need -= cash
        if need <= 0:
            return ranks
    return None
