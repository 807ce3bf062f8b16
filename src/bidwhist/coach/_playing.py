"""Advice during the play.

The network ranks the cards, and the best that has a reason is proposed. A sure make or set
overrules it, and so does trying out the last few cards. Whichever decided gives the reason.
"""

import itertools
import random

from bidwhist import Card, Direction, Rank, View
from bidwhist._basics.wording import counted
from bidwhist._sense import trials
from bidwhist._sense.knowledge import LANES, WIDTH, Knowledge, suit_of
from bidwhist._sense.order import DEAD, NO_SUIT, above, best, spelled
from bidwhist._values.seats import SEATS

from ._reasons import reason_for
from ._sure import sure_after

_THIRD_WORST = 0b100
_DEALS = {2: 16, 3: 16}  # To try, by the cards left in hand.
_A_BOOK = 0.002  # Added to the chance of the game, so that a book always counts for something.
_CLEARLY = 1.5  # Standard errors by which a card must beat the network's in the trials.

_Verdict = tuple[int, list[str]]  # A card's bit, and the reasons.


def advise_play(view: View) -> tuple[Card, list[str]]:
    legal = view.legal_cards()
    if len(legal) == 1:
        return legal[0], [f"The {legal[0].name} is the only card that you may play."]
    known = Knowledge(view)
    choices = [_as_people_play(known, card) for card in known.choices()]
    usual = _with_a_reason(known, choices)
    choices = [*dict.fromkeys([usual[0], *choices])]
    sure = _for_the_result(known, choices)
    bit, reasons = sure or usual
    if sure and bit == usual[0]:
        reasons = usual[1] + reasons  # The network chose it, and it does no harm.
    if not sure and len(choices) > 1 and len(view.holding) in _DEALS:
        bit, reasons = _in_the_ending(known, choices) or usual
    if known.played and known.led == NO_SUIT and suit_of(bit) != DEAD:
        reasons.append("A dead joker has no suit, so your card sets the suit.")
    return known.card(bit), reasons


def _as_people_play(known: Knowledge, card: int) -> int:
    """Of winners that are each other's equals, people lead the best."""
    mine, lane = known.may[known.seat], LANES[suit_of(card)]
    others = (known.theirs | known.may[known.seat ^ 2]) & lane
    return best(mine & lane) if known.led == NO_SUIT and card > others else card


def _with_a_reason(known: Knowledge, choices: list[int]) -> _Verdict:
    """There is always one: a suit's weakest card, or its best, has a reason."""
    card, why = next((card, why) for card in choices if (why := reason_for(known, card)))
    suit, reasons = suit_of(card), [why]
    # To a newcomer, "only the king" needs a word of explanation.
    is_weak = suit != DEAD and card >> WIDTH * suit <= _THIRD_WORST
    is_beaten = above(known.theirs & LANES[suit], card)
    if known.view.direction is Direction.DOWNTOWN and is_weak and is_beaten:
        rank = known.card(card).rank
        where = "With aces bad" if rank is Rank.ACE else "Downtown"
        reasons.append(f"{where}, the {rank.value} is one of the weakest cards.")
    return card, reasons


def _goal(known: Knowledge) -> str:
    return "make the bid" if known.is_bidding else "set the bid"


def _for_the_result(known: Knowledge, choices: list[int]) -> _Verdict | None:
    """Return a card that makes sure of the make or the set: the first, if that one does."""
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
        why += f"After the {card.name} you are still sure of that with "
    else:
        why += f"After the {card.name} this book is sure to be your side's"
        why += ", with the kitty's" if sure.this_book > 1 else ""
        why += f", and then you are sure of {len(later)} more, with " if later else ""
    return bit, [f"{why}{spelled(map(known.card, later))}."]


def _worth(known: Knowledge) -> list[float]:
    """Value each number of books that the side to play may yet take."""
    return trials.worth_of_books(known, _A_BOOK)[known.view.books_won(SEATS[known.seat]) :]


def _in_the_ending(known: Knowledge, choices: list[int]) -> _Verdict | None:
    """Return a card that does better than the first, if trying them finds one."""
    rng = random.Random(sum(cards << place for place, cards in enumerate(known.may)))
    deals = [*itertools.islice(trials.deals(known, rng), _DEALS[len(known.view.holding)])]
    won, worth = (
        known.view.books_won(SEATS[known.seat]),
        [*itertools.accumulate(_worth(known), max)],
    )
    tried = [[trials.books_after(deal, card) - won for deal in deals] for card in choices]
    values = [[worth[count] for count in books] for books in tried]
    leads = [trials.lead_over(each, values[0]) for each in values]
    chosen = max(range(len(choices)), key=lambda at: round(leads[at][0], 9))
    lead, error = leads[chosen]
    never_worse = all(map(int.__ge__, tried[chosen], tried[0]))
    if not chosen or not (never_worse or lead > _CLEARLY * error):
        return None
    return choices[chosen], [_as_tried(known, choices[chosen], choices[0], tried[chosen], tried[0])]


def _as_tried(known: Knowledge, bit: int, usual: int, books: list[int], instead: list[int]) -> str:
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
        worth = _worth(known)
        goal = max(
            range(1, max(books) + 1),
            key=lambda goal: (worth[goal] - worth[goal - 1]) * int.__sub__(*reaching(goal)),
        )
        ours, its = reaching(goal)
        why = f"At this score it pays to play for {counted(goal, 'more book')}."
    return f"{why} {ways}, the {card} did that in {ours}, and the {other} in {its or 'none'}."
