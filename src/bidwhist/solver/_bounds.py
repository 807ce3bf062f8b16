"""Books that a team is sure of without a search, and the ranks that make it sure."""

from typing import Final

from bidwhist._basics.native import i64

from ._layouts import Layout

NOT_SURE: Final = -1


def quick_books(suits: list[Layout], trump: Layout, leader: i64, need: i64, left: i64) -> i64:
    """Return the ranks with which the leader's team is plainly sure of ``need`` books, if it is.

    The leader cashes winners, trumps first, and then crosses to the partner, who does the same.
    Trumps that are not ready to cash are left alone, and count for the books they are sure of.
    """
    partner, trumps, sure = leader ^ 2, trump.holdings, trump.sure[leader & 1]
    cashes_trumps = (
        not (trump.master ^ leader) & 1 and trumps[leader].length > 0 and trump.cash >= len(sure)
    )
    in_trumps: i64 = trump.cash if cashes_trumps else len(sure)
    # With only trumps to spare, one of the two would have to trump the other's winner.
    spare = left - need + in_trumps
    if trumps[leader].length > spare or trumps[partner].length > spare:
        return NOT_SURE

    ranks: i64 = sure[-1] if sure else 0
    if cashes_trumps:
        ranks = _ranks_to_cash(trump, in_trumps, need)
    need -= in_trumps
    can_cross = cashes_trumps and trump.master == partner
    drawn: i64 = in_trumps if cashes_trumps and not can_cross else 0
    left_cuts, right_cuts = trumps[leader - 3].length > drawn, trumps[leader - 1].length > drawn
    leaders: list[tuple[Layout, i64]] = []
    partners: list[tuple[Layout, i64]] = []
    for suit in suits:
        if (suit.master ^ leader) & 1 or suit is trump:
            continue
        cash, holdings = suit.cash, suit.holdings
        if left_cuts and holdings[leader - 3].length < cash:
            cash = holdings[leader - 3].length
        if right_cuts and holdings[leader - 1].length < cash:
            cash = holdings[leader - 1].length
        if suit.master == leader:
            leaders.append((suit, cash))
        elif cash and holdings[leader].length and not can_cross:
            can_cross = True
            partners.insert(0, (suit, cash))
        else:
            partners.append((suit, cash))

    for suit, cash in leaders + partners if can_cross else leaders:
        if need > 0:
            ranks |= _ranks_to_cash(suit, cash, need)
            need -= cash
    return ranks if need <= 0 else NOT_SURE


def _ranks_to_cash(suit: Layout, cash: i64, need: i64) -> i64:
    if need < cash:
        cash = need
    # Once nobody else has the suit, its ranks no longer matter.
    return suit.tops[cash if cash < suit.rivals else suit.rivals]
