"""Which card to try first. Nothing here can change an answer, only how soon it is found."""

from collections.abc import Sequence

from ._suits import Layout, Run


def leads(suits: Sequence[Layout], trump: Layout | None, seat: int, hint: int) -> list[Run]:
    key = seat
    if trump is not None:
        high = trump.high
        key += 4 + (high[seat - 3] and 8) + (high[seat - 2] and 16) + (high[seat - 1] and 32)
    scored: list[tuple[int, Run]] = []
    for suit in suits:
        if suit.high[seat]:
            if (known := suit.leads.get(key)) is None:
                known = suit.leads[key] = _scored_leads(suit, trump, seat)
            scored += known
    scored.sort(reverse=True)
    runs = [run for _, run in scored]
    if hint:
        for place, run in enumerate(runs):
            if run[0] <= hint <= run[1]:
                runs.insert(0, runs.pop(place))
                break
    return runs


def _scored_leads(suit: Layout, trump: Layout | None, seat: int) -> list[tuple[int, Run]]:
    left, partner, right = seat - 3, seat - 2, seat - 1
    high, lengths = suit.high, suit.lengths
    ruffs = [trump is not None and trump.high[s] > 0 and not high[s] for s in range(4)]
    theirs = max(high[left], high[right])
    score = -2 * (lengths[left] + lengths[right])
    if ruffs[left] or ruffs[right]:
        score -= 30
    elif ruffs[partner]:
        score += 40
    if suit.master == right % 4:
        score -= 10
    scored = []
    for place, run in enumerate(suit.runs[seat]):
        if run[0] > theirs:
            bonus = 25
        elif high[partner] > theirs:
            bonus = 25 - place
        else:
            bonus = -place + 3 * (run[0] != run[1])
        scored.append((score + bonus, run))
    return scored


def follows(
    led: Layout, trump: Layout | None, seat: int, turn: int, best: int, ours: bool
) -> Sequence[Run]:
    """Order the cards of a seat that can follow suit: low, unless a higher card does some good."""
    runs, high = led.runs[seat], led.high
    mine = high[seat]
    if mine < best:
        return runs
    if turn == 3:
        if ours:
            return runs
        beat = best
    else:
        after = high[seat - 3]
        if not after and trump is not None and trump.high[seat - 3]:
            if ours or turn == 1:
                return runs
            beat = best
        elif turn == 2:
            if ours and best > after:
                return runs
            if mine > after:
                beat = max(best, after)
            elif ours and best > led.runs[seat - 3][0][0] and not _gains(led, seat, best):
                return runs
            else:
                beat = runs[-1][0] - 1
        else:
            beat = max(best, after)
            partner = high[seat - 2]
            if partner > beat or (not partner and trump is not None and trump.high[seat - 2]):
                return runs
            if mine < beat:
                if best < partner:
                    return runs
                beat = best
    for place, run in enumerate(runs):
        if run[0] > beat:
            return [run, *runs[:place], *runs[place + 1 :]] if place else runs
    return runs


def _gains(led: Layout, seat: int, best: int) -> bool:
    return any(best < run[0] < led.high[seat] for run in led.runs[seat - 3])


def discards(
    suits: Sequence[Layout],
    led: Layout,
    trump: Layout | None,
    seat: int,
    turn: int,
    best: int,
    ours: bool,
) -> list[Run]:
    """Order the cards of a seat that cannot follow suit."""
    scored = []
    for suit in suits:
        if suit is not trump and (runs := suit.runs[seat]):
            lengths = suit.lengths
            score = 2 * lengths[seat]
            if suit.master == seat and suit.cash == lengths[seat]:
                score -= 8
            elif (
                lengths[seat] <= max(lengths[seat - 1], lengths[seat - 3])
                and suit.high[seat] > suit.high[seat - 2]
            ):
                score -= 3
            for run in runs:
                scored.append((score, run))
                score -= 20
    scored.sort(reverse=True)
    throws = [run for _, run in scored]
    if trump is None or not (ruffs := trump.runs[seat]):
        return throws

    after = 0 if turn == 3 else led.high[seat - 3] or trump.high[seat - 3]
    if ours and best > after:
        return throws + ruffs
    if (
        turn == 1
        and (led.high[seat - 2] or trump.high[seat - 2])
        > max(best, after)
        < trump.lane & -trump.lane
        and led.high[seat - 2]
    ):
        return throws + ruffs
    for beat in max(best, after), best:
        for place, run in enumerate(ruffs):
            if run[0] > beat:
                return [run, *throws, *ruffs[:place], *ruffs[place + 1 :]]
    return throws + ruffs
