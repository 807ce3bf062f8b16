"""Advice during the play.

A rule of thumb proposes a card. A sure make or set overrules it, and so does trying out the last
few cards. Whichever decided gives the reason.
"""

import itertools

from bidwhist import Card, Direction, Rank, View
from bidwhist._basics.wording import counted
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import DEAD, NO_SUIT, above, best, spelled, suit_name
from bidwhist._values.seats import SEATS

from ._ending import SAMPLES, SAMPLES_IN_DOUBT, Ending, is_outdone, some_layouts, worth_of_books
from ._knowledge import WIDTH, Knowledge, suit_of
from ._sure import sure_after

_THIRD_WORST = 0b100

_Verdict = tuple[int, list[str]]  # A card's bit, and the reasons.


def advise_play(view: View) -> tuple[Card, list[str]]:
    legal = view.legal_cards()
    if len(legal) == 1:
        return legal[0], [f"The {legal[0].name} is the only card that you may play."]
    known = Knowledge(view)
    usual = _by_rule_of_thumb(known)
    choices = _choices(known, usual[0])
    sure = _for_the_result(known, choices)
    bit, reasons = sure or usual
    if (
        sure
        and bit == usual[0]
        and (known.table.led != NO_SUIT or not sure_after(known, bit).this_book)
    ):
        reasons = usual[1] + reasons  # The rule of thumb chose it, and it does no harm.
    if len(choices) > 1 and len(view.holding) in SAMPLES:
        choices.sort(key=lambda each: each != bit)
        bit, reasons = _in_the_ending(known, choices, is_sure=bool(sure)) or (bit, reasons)
    if known.table.played and known.table.led == NO_SUIT and suit_of(bit) != DEAD:
        reasons.append("A dead joker has no suit, so your card sets the suit.")
    return known.card(bit), reasons


def _choices(known: Knowledge, first: int) -> list[int]:
    """List the legal cards that are not each other's equals, starting with this one."""
    view = known.view
    gone = [*view.discards, *(card for book in view.books for card in book.cards)]
    runs = (list(map(known.bit, run)) for run in known.order.equals(view.legal_cards(), gone))
    return [first, *(run[0] for run in runs if first not in run)]


def _by_rule_of_thumb(known: Knowledge) -> _Verdict:
    """A dead joker is led last and thrown first, which every table allows."""
    table, contract = known.table, known.view.contract
    assert contract is not None
    suit, bit, why = (lead if table.led == NO_SUIT else follow)(table, known.mine, known.own)
    card = known.order.card(suit, bit)
    reasons = [why.format(card=card.name, **_blanks(known, suit))]
    # To a newcomer, "only the king" needs a word of explanation.
    gives_it_up = suit != DEAD and bit <= _THIRD_WORST and bit < _theirs(known, suit)
    if contract.direction is Direction.DOWNTOWN and gives_it_up:
        where = "With aces bad" if card.rank is Rank.ACE else "Downtown"
        reasons.append(f"{where}, the {card.rank.value} is one of the weakest cards.")
    return bit << WIDTH * suit, reasons


def _theirs(known: Knowledge, suit: int) -> int:
    table = known.table
    return table.may[4 * (table.seat ^ 1) + suit] | table.may[4 * (table.seat ^ 3) + suit]


def _blanks(known: Knowledge, suit: int) -> dict[str, object]:
    table, order, mine = known.table, known.order, known.mine[suit]
    seat = SEATS[table.seat]
    blanks: dict[str, object] = {
        "partner": seat.partner,
        "left": seat.left,
        "bidder": SEATS[table.bidder],
    }
    if suit != DEAD:
        one, theirs = suit_name(suit).removesuffix("s"), _theirs(known, suit)
        blanks["suit"] = suit_name(suit)
        blanks["one"] = one = "trump" if suit == table.trump else one
        blanks["length"] = counted(mine.bit_count(), one)
        blanks["top"] = order.card(suit, best(mine)).name
        blanks["winners"] = counted(above(mine, theirs).bit_count(), "sure winner")
        blanks["trumps_out"] = theirs.bit_count()
        if theirs:
            blanks["boss"] = order.card(suit, best(theirs)).name
    if table.led != NO_SUIT:
        blanks["led"] = suit_name(table.led)
        blanks["winning"] = known.card(known.winning).name
    return blanks


def _goal(known: Knowledge) -> str:
    return "make the bid" if known.is_bidding else "set the bid"


def _for_the_result(known: Knowledge, choices: list[int]) -> _Verdict | None:
    """Give a card that makes sure of the make or the set: the first, if that one does."""
    needed = known.needed
    if not 0 < needed <= len(known.view.holding) + 1:
        return None
    bit, sure = choices[0], sure_after(known, choices[0])
    if sure.books < needed:
        others = [(each, sure_after(known, each)) for each in choices[1:]]
        bit, sure = max(others, key=lambda other: other[1].books, default=(bit, sure))
    if sure.books < needed:
        return None
    card, later = known.card(bit), sure.later[: max(needed - sure.this_book, 0)]
    why = f"Your side needs {counted(needed, 'more book')} to {_goal(known)}. "
    if not sure.this_book:
        why += f"You can spare the {card.name}, and still be sure of that with "
    else:
        why += f"After the {card.name} this book is sure to be your side's"
        why += ", with the kitty's" if sure.this_book > 1 else ""
        why += f", and then you are sure of {len(later)} more, with " if later else ""
    return bit, [f"{why}{spelled(map(known.card, later))}."]


def _in_the_ending(known: Knowledge, choices: list[int], is_sure: bool) -> _Verdict | None:
    """Give a card that does better than the first, if trying them finds one."""
    cards_left = len(known.view.holding)
    if is_sure and cards_left > 2:  # Extra books are sought only with cards that keep it sure.
        choices = [each for each in choices if sure_after(known, each).books >= known.needed]
        if len(choices) == 1:
            return None
    ending, worth = Ending(known), worth_of_books(known)
    samples = SAMPLES_IN_DOUBT if not is_sure and 0 < known.needed <= cards_left else SAMPLES
    layouts = itertools.islice(some_layouts(known), samples[cards_left])
    tried = list(zip(*(ending.books(layout, choices) for layout in layouts), strict=True))
    merit = [round(sum(worth[count] for count in books), 9) for books in tried]
    chosen = merit.index(max(merit))
    if chosen and (cards_left > 2 or not is_sure):
        return choices[chosen], [
            _as_tried(known, choices[chosen], choices[0], tried[chosen], tried[0])
        ]
    if cards_left > 2 or any(map(int.__gt__, *tried)) or not is_outdone(known, *choices):
        return None
    usual, card = map(known.card, choices)
    why = (
        f"However the unseen cards lie, the {card.name} takes as many books as the {usual.name}, "
        "and sometimes more."
    )
    return choices[1], [why]


def _as_tried(
    known: Knowledge, bit: int, usual: int, books: tuple[int, ...], instead: tuple[int, ...]
) -> str:
    card, other = known.card(bit).name, known.card(usual).name
    ways = f"In {len(books)} trial deals of the unseen cards"

    def reaching(goal: int) -> tuple[int, int]:
        return sum(count >= goal for count in books), sum(count >= goal for count in instead)

    goal, (ours, its) = known.needed, reaching(known.needed)
    more, fewer = sum(map(int.__gt__, books, instead)), sum(map(int.__lt__, books, instead))
    if ours > its:
        why = f"Your side needs {counted(goal, 'more book')} to {_goal(known)}."
    elif ours == its and more > fewer:
        return (
            f"{ways}, the {card} took more books than the {other} in {more}, and fewer in "
            f"{fewer or 'none'}."
        )
    else:  # It was chosen for one book that is worth more than the rest, so name that book.
        worth = worth_of_books(known)
        goal = max(
            range(1, max(books) + 1),
            key=lambda goal: (worth[goal] - worth[goal - 1]) * int.__sub__(*reaching(goal)),
        )
        ours, its = reaching(goal)
        why = f"At this score it pays to play for {counted(goal, 'more book')}."
    return f"{why} {ways}, the {card} did that in {ours}, and the {other} in {its or 'none'}."
