"""A file's renege and penalty columns, and its marks of made and set."""

from collections.abc import Iterator

import attrs

from bidwhist import HouseRules, score_hand
from bidwhist._basics.names import LONGEST_NAME
from bidwhist._basics.numerals import whole_number_in
from bidwhist._basics.wording import quote

from . import _cells
from ._entry import Entry, adjustment, side_of
from ._roster import NAME_BOTH, Roster
from ._rows import Found
from ._teams import PRONOUNS, look_alike
from ._verdicts import disagreement

_SIDES = {"bidders": True, "bidder": True, "defenders": False, "defender": False}


def _is_a_name(cell: str) -> bool:
    is_a_tick = (
        _cells.plain(cell) in ("x", "renege", "reneged") or _cells.yes_or_no(cell) is not None
    )
    is_a_word = len(cell) <= LONGEST_NAME and any(char.isalpha() for char in cell)
    return is_a_word and not (
        is_a_tick or _cells.is_blank(cell) or _cells.plain(cell) in _SIDES | PRONOUNS
    )


def with_unmet_team(found: Found, roster: Roster) -> Found:
    """Let a renege or a penalty name the team that never bid."""
    cell = found.renege if found.entry else found.penalty and found.team
    if len(roster.met) != 1 or not _is_a_name(cell) or roster.has(cell):
        return found
    if look_alike(cell, *roster.met.values()):
        return found
    name = roster.called(cell)
    doubt = (
        f"{quote(name)} never bids, but is taken for the other team, and this is scored against "
        f"them. If that is no team, clear the cell. Or {NAME_BOTH}."
    )
    return found._replace(doubts=(*found.doubts, doubt))


def settled(found: Found, roster: Roster, rules: HouseRules) -> tuple[list[Entry], list[str]]:
    """Give a row's entries, a penalty first, and all that is doubtful about it."""
    doubts = list(found.doubts)
    entry = _with_renege(found, roster, doubts)
    for made in sorted(set(found.marks)):
        if why := entry and disagreement(entry, made, rules):
            doubts.append(f"It is scored by its books: {why}")
    return [*_penalty(found, entry, roster, rules, doubts), *filter(None, [entry])], doubts


def _with_renege(found: Found, roster: Roster, doubts: list[str]) -> Entry | None:
    entry, cell = found.entry, found.renege
    offenders = roster.find(cell) if cell else None
    if not offenders and (_cells.is_blank(cell) or _cells.yes_or_no(cell) is False):
        return entry
    if entry is None or entry.kind != "hand" or entry.team is None:
        doubts.append(
            "It has a renege but no hand, so that is not scored. Put it in its hand's row."
        )
        return entry
    teams = roster.teams()
    if not offenders and (is_bidders := _SIDES.get(_cells.plain(cell))) is not None:
        offenders = entry.team if is_bidders else teams.other(entry.team)
    if not offenders and roster.given and _is_a_name(cell):
        offenders = teams.named(cell)
    if not offenders:
        doubts.append(
            f"{quote(cell)} under renege is neither of {teams}, so the hand is scored with no "
            "renege. Name the team that reneged."
        )
    return attrs.evolve(entry, renege=offenders)


def _penalty(
    found: Found, entry: Entry | None, roster: Roster, rules: HouseRules, doubts: list[str]
) -> Iterator[Entry]:
    cell = found.penalty
    points = whole_number_in(cell.strip("()"))  # Accountants put a loss in brackets.
    if points == 0 or _cells.is_blank(cell) or _cells.yes_or_no(cell) is False:
        return
    left = f"The penalty {quote(cell)} is left out"
    if points is None:
        doubts.append(f"{left}, since it is not a whole number. Write just the points.")
    elif (team := roster.find(found.team)) is None:
        doubts.append(f"{left}, since its row has neither team. Say whose it is under team.")
    elif entry and abs(points) == _cost_of_set(entry, rules):
        doubts.append(
            f"{left}: it is what this hand's set costs, which is scored already. If it is a "
            "penalty as well, give it a row of its own."
        )
    else:
        yield adjustment(team, -abs(points), "penalty")


def _cost_of_set(entry: Entry, rules: HouseRules) -> int | None:
    if entry.bid is None or entry.books is None:
        return None
    result = score_hand(
        entry.bid, entry.books, rules=rules, renege=side_of(entry.renege, entry.team)
    )
    return None if result.made else abs(result.bidder_points or result.defender_points)
