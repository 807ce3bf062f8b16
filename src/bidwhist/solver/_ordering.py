"""Which card to try first. The order never changes an answer, only how soon it is found.

The weights were fitted to random deals, to make the search small.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ._suits import Layout, Run, Scored


class _Weights(NamedTuple):
    """What each feature of a lead adds to its score."""

    base: int
    partners_card: int
    opponents_card: int
    opponent_void: int
    opponent_cuts: int
    partner_cuts: int
    right_is_master: int
    partner_over_right: int
    partner_wins: int
    card_wins: int
    card_wasted: int


_IN_NO_TRUMP = _Weights(8, 3, -3, -31, 0, 0, 0, 11, 17, 6, -27)
_OF_SIDE_SUIT = _Weights(-7, 0, -2, -22, -25, 33, -5, 12, 29, 30, -22)
_OF_TRUMP = _Weights(-4, 2, -2, -64, 0, 0, -18, 5, 15, 28, -11)
_WORKED_BEFORE = 37


def leads(suits: Sequence[Layout], trump: Layout | None, seat: int, hint: int) -> list[Run]:
    """Order the cards of a seat with no suit to follow. ``hint`` worked in a like position."""
    key = seat  # A suit's scores depend only on the seat, and on which others have trumps.
    if trump is not None:
        best = trump.best
        key += 4 + (best[seat - 3] and 8) + (best[seat - 2] and 16) + (best[seat - 1] and 32)
    scored: Scored = []
    for suit in suits:
        if suit.best[seat]:
            if (known := suit.leads.get(key)) is None:
                known = suit.leads[key] = _scored_leads(suit, trump, seat)
            if hint & suit.cards:
                for score, run in known:
                    scored.append((score + _WORKED_BEFORE * (run[0] <= hint <= run[1]), run))
            else:
                scored += known
    scored.sort(reverse=True)
    return [run for _, run in scored]


def _scored_leads(suit: Layout, trump: Layout | None, seat: int) -> Scored:
    left, partner, right = seat - 3, seat - 2, seat - 1
    best, lengths = suit.best, suit.lengths
    if trump is None:
        weights, opponents_cut, partner_cuts = _IN_NO_TRUMP, 0, False
    else:
        weights = _OF_TRUMP if suit is trump else _OF_SIDE_SUIT
        opponents_cut = _cuts(suit, trump, left) + _cuts(suit, trump, right)
        partner_cuts = _cuts(suit, trump, partner)
    theirs = max(best[left], best[right])
    score = (
        weights.base
        + weights.partners_card * lengths[partner]
        + weights.opponents_card * (lengths[left] + lengths[right])
        + weights.opponent_void * ((not best[left]) + (not best[right]))
        + weights.opponent_cuts * opponents_cut
        + weights.partner_cuts * partner_cuts
        + weights.right_is_master * (suit.master == right % 4)
        + weights.partner_over_right * (best[partner] > best[right])
        + weights.partner_wins * (best[partner] > theirs and not opponents_cut)
    )
    scored = []
    for place, run in enumerate(suit.runs[seat]):
        wins = run[0] > theirs and not opponents_cut
        wasted = place > 0 and (best[partner] > theirs or partner_cuts)
        scored.append(
            (score - place + weights.card_wins * wins + weights.card_wasted * wasted, run)
        )
    return scored


def _cuts(suit: Layout, trump: Layout, seat: int) -> bool:
    """Say whether a seat can cut a suit: it holds none, and has a trump."""
    return not suit.best[seat] and trump.best[seat] > 0


def follows(
    led: Layout, trump: Layout | None, seat: int, turn: int, best: int, partners: bool
) -> list[Run]:
    """Order the cards of a seat that can beat the ``best`` so far, which may be its partner's.

    Low cards go first, unless a higher one would take the book or force out a better card.
    """
    runs = led.runs[seat]
    target = best
    if turn < 3:
        mine = led.best[seat]
        for card, _, _ in led.runs[seat - 3]:
            if target < card < mine:
                target = card
    if partners and target == best:
        return runs
    if turn == 1 and (led.best[seat - 2] > target or (trump and _cuts(led, trump, seat - 2))):
        return runs
    place = 0
    while runs[place][0] < target:
        place += 1
    return [runs[place], *runs[:place], *runs[place + 1 :]] if place else runs


def cannot_follow(
    suits: Sequence[Layout],
    led: Layout,
    trump: Layout | None,
    seat: int,
    turn: int,
    best: int,
    partners: bool,
) -> list[Run]:
    """Order the cards of a seat that is void: a cheap trump if it is needed, then the discards."""
    scored: Scored = []
    for suit in suits:
        if suit is not trump and suit.best[seat]:
            if (known := suit.discards.get(seat)) is None:
                known = suit.discards[seat] = _scored_discards(suit, seat)
            scored += known
    scored.sort(reverse=True)
    discards = [run for _, run in scored]
    if trump is None or not (cuts := trump.runs[seat]):
        return discards

    threat = best if turn == 3 else max(best, led.best[seat - 3] or trump.best[seat - 3])
    if (partners and threat == best) or (turn == 1 and led.best[seat - 2] > threat):
        return discards + cuts
    for target in threat, best:
        for place, run in enumerate(cuts):
            if run[0] > target:
                return [run, *discards, *cuts[:place], *cuts[place + 1 :]]
    return discards + cuts


def _scored_discards(suit: Layout, seat: int) -> Scored:
    """Prefer the lowest card of a long suit, unless it is a winner or guards one."""
    length = suit.lengths[seat]
    above = (suit.cards & -suit.best[seat]).bit_count() - 1
    theirs = max(suit.best[seat - 1], suit.best[seat - 3])
    score = 4 * length - 18 * (0 < above == length - 1)
    return [
        (score - 18 * (run[0] > theirs) - 100 * place, run)
        for place, run in enumerate(suit.runs[seat])
    ]
