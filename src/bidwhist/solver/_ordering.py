"""Which card to try first. The order never changes an answer, only how soon it is found.

``python -m benchmarks.tune_solver order`` fitted the weights, to make the search small.
"""

from operator import attrgetter
from typing import Final, NamedTuple

from bidwhist._basics.native import i64

from ._layouts import Layout
from ._suits import Run, Scored


class LeadWeights(NamedTuple):
    """What each feature of a lead adds to its score."""

    base: int
    each_partners_card: int
    each_opponents_card: int
    opponent_void: int
    opponent_cuts: int
    partner_cuts: int
    right_is_master: int
    their_master_is_bare: int
    partner_over_right: int
    partner_wins: int
    leaves_me_to_cut: int
    most_trumps_are_ours: int
    most_trumps_cut: int
    card_wins: int
    card_wasted: int
    card_has_equals: int
    each_run_below: int
    each_own_card: int
    their_master_has_equals: int
    worked_before: int


class DiscardWeights(NamedTuple):
    """The same for the lowest card of a suit, to throw off."""

    each_card: int
    only_card: int
    last_guard: int
    longer_than_theirs: int
    as_long_as_theirs: int
    partner_is_better: int
    card_wins: int


LEADS: Final = [  # In No Trump, in a side suit, and in trumps.
    LeadWeights(0, 4, -6, -63, 0, 0, -6, 11, 13, 37, 0, 0, 0, 9, -40, 5, 2, 3, -11, 67),
    LeadWeights(-24, -3, -3, -28, -55, 50, 1, -1, 28, 40, 15, 0, -19, 49, -5, 16, 3, 1, -9, 57),
    LeadWeights(-9, 5, -12, -106, 0, 0, -41, 8, 8, 24, 15, 29, 0, 35, -22, 15, -5, 2, 2, 62),
]
DISCARDS: Final = [
    DiscardWeights(15, -1, -15, 15, -1, -11, -31),  # By a seat with no trump.
    DiscardWeights(-1, 12, -28, -11, -13, 7, -30),  # By one with a trump.
]
_DELAY: Final = attrgetter("delay")


def first(run: Run, runs: list[Run]) -> list[Run]:
    """Return the runs with this one first, leaving the list as it was."""
    if run is not runs[0]:
        runs = runs.copy()
        runs.remove(run)
        runs.insert(0, run)
    return runs


def leads(suits: list[Layout], trump: Layout, seat: i64, hint: i64) -> list[Scored]:
    """Order the cards of a seat with no suit to follow. ``hint`` worked in a like position."""
    scored: list[Scored] = []
    # A suit's scores depend on nothing outside it but who has trumps, and who has most.
    key = 8 + seat + 4 * trump.longest + 16 * trump.holders  # The first eight are for discards.
    for suit in suits:
        if (known := suit.scores.get(key)) is None:
            known = suit.scores[key] = _scored_leads(suit, trump, seat)
        if hint & suit.cards:
            for each in known:
                if each.run.card <= hint <= each.run.top:
                    each = Scored(each.run, each.delay - _lead_weights(suit, trump).worked_before)
                scored.append(each)
        else:
            scored.extend(known)
    scored.sort(key=_DELAY)
    return scored


def _lead_weights(suit: Layout, trump: Layout) -> LeadWeights:
    return LEADS[0 if not trump.cards else 2 if suit is trump else 1]


def _scored_leads(suit: Layout, trump: Layout, seat: i64) -> list[Scored]:
    holdings = suit.holdings
    if not (mine := holdings[seat]).length:
        return []
    left, partner, right = holdings[seat - 3], holdings[seat - 2], holdings[seat - 1]
    weights = _lead_weights(suit, trump)
    cutters = trump.holders & ~suit.holders
    opponents_cut = (cutters >> (seat ^ 1) & 1) + (cutters >> (seat ^ 3) & 1)
    partner_cuts = cutters >> (seat ^ 2) & 1
    theirs = left.best if left.best > right.best else right.best
    their_master, their_trumps = (suit.master ^ seat) & 1, (trump.longest ^ seat) & 1
    score: i64 = (
        weights.base
        + weights.each_own_card * mine.length
        + weights.each_partners_card * partner.length
        + weights.each_opponents_card * (left.length + right.length)
    )
    if not (left.length and right.length):
        score += weights.opponent_void * (1 if left.length or right.length else 2)
        score += weights.opponent_cuts * opponents_cut
    if partner_cuts:
        score += weights.partner_cuts
    if their_master:
        if suit.master == (seat + 3) & 3:
            score += weights.right_is_master
        if holdings[suit.master].length == 1:
            score += weights.their_master_is_bare
        if suit.cash > 1:
            score += weights.their_master_has_equals
    if partner.best > right.best:
        score += weights.partner_over_right
        if partner.best > theirs and not opponents_cut:
            score += weights.partner_wins
    if trump.cards:
        if mine.length == 1 and trump.holders >> seat & 1:
            score += weights.leaves_me_to_cut
        if not their_trumps:
            score += weights.most_trumps_are_ours
        elif cutters >> trump.longest & 1:
            score += weights.most_trumps_cut
    scored: list[Scored] = []
    for run in mine.runs:
        extra: i64 = weights.each_run_below * len(scored)
        if run.power > theirs and not opponents_cut:
            extra += weights.card_wins
        if scored and (partner.best > theirs or partner_cuts):
            extra += weights.card_wasted
        if run.card != run.top:
            extra += weights.card_has_equals
        scored.append(Scored(run, -score - extra))
    return scored


def follows(led: Layout, trump: Layout, seat: i64, turn: i64, best: Run) -> list[Run]:
    """Order the cards of a seat that can beat the ``best`` so far, which may be its partner's.

    Low cards go first, unless a higher one would take the book or force out a better card.
    """
    mine = led.holdings[seat]
    target = best.power
    if turn < 3:
        for run in led.holdings[seat - 3].runs:
            if target < run.power < mine.best:
                target = run.power
    if best.seat == seat ^ 2 and target == best.power:
        return mine.runs
    partner_cuts = (trump.holders & ~led.holders) >> (seat ^ 2) & 1
    if turn == 1 and (led.holdings[seat - 2].best > target or partner_cuts):
        return mine.runs
    place: i64 = 0
    while mine.runs[place].power < target:
        place += 1
    return first(mine.runs[place], mine.runs)


def cut(led: Layout, trump: Layout, seat: i64, turn: i64, best: Run) -> Run | None:
    """Return the trump that a seat which is void should try first, if one is called for."""
    threat = best.power
    if (
        turn < 3
        and (later := led.holdings[seat - 3].best or trump.holdings[seat - 3].best) > threat
    ):
        threat = later
    if best.seat == seat ^ 2 and threat == best.power:
        return None
    if turn == 1 and led.holdings[seat - 2].best > threat:
        return None
    mine = trump.holdings[seat]
    target = threat if mine.best > threat else best.power
    for run in mine.runs:
        if run.power > target:
            return run
    return None


def discards(suits: list[Layout], trump: Layout, seat: i64) -> list[Run]:
    """Order the cards of a seat that is void, with its trumps last."""
    scored: list[Scored] = []
    has_trump = trump.holders >> seat & 1
    key = seat + 4 * has_trump
    for suit in suits:
        if suit is not trump:
            if (known := suit.scores.get(key)) is None:
                known = suit.scores[key] = _scored_discards(suit, seat, DISCARDS[has_trump])
            scored.extend(known)
    scored.sort(key=_DELAY)
    runs = []
    for each in scored:
        runs.append(each.run)
    if has_trump:
        runs.extend(trump.holdings[seat].runs)
    return runs


def _scored_discards(suit: Layout, seat: i64, weights: DiscardWeights) -> list[Scored]:
    holdings = suit.holdings
    if not (mine := holdings[seat]).length:
        return []
    left, right = holdings[seat - 3], holdings[seat - 1]
    longest = left.length if left.length > right.length else right.length
    above: i64 = int(suit.cards & -mine.runs[-1].top).bit_count() - 1
    score: i64 = (
        weights.each_card * mine.length
        + weights.only_card * int(mine.length == 1)
        + weights.last_guard * int(0 < above == mine.length - 1)
        + weights.longer_than_theirs * int(mine.length > longest)
        + weights.as_long_as_theirs * int(mine.length == longest)
        + weights.partner_is_better * int(holdings[seat - 2].best > mine.best)
    )
    scored: list[Scored] = []
    for run in mine.runs:
        wins = run.power > left.best and run.power > right.best
        scored.append(Scored(run, 100 * len(scored) - score - weights.card_wins * int(wins)))
    return scored
