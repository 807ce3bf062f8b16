"""Writing a view into the layout. It runs at every step of training, so the loops are plain."""

import itertools
from array import array
from typing import TYPE_CHECKING, TypeAlias, cast

from bidwhist import Contract, HouseRules, Phase, RulesError, Scoreboard, Seat, Suit, Team, View
from bidwhist._basics.errors import instance
from bidwhist._values.cards import CARDS
from bidwhist._values.seats import CLOCKWISE_FROM, SEATS

from . import _layout as at
from ._actions import CALL_PLACES, place_of_contract

if TYPE_CHECKING:
    Floats: TypeAlias = array[float]
    Cells: TypeAlias = memoryview[float]
else:  # Python 3.11 cannot subscript these.
    Floats, Cells = array, memoryview


def _cells_for_cards(start: int) -> tuple[int, ...]:
    """Spell the cells out, since looking a number up is quicker than making it."""
    return tuple(range(start, start + at.CARDS))


_BLANK = array("f", [0.0]) * at.OBSERVATION_SIZE

_PHASES = {
    Phase(name): place
    for place, name in enumerate(
        ("bidding", "declaring", "discarding", "playing", "hand-over", "game-over")
    )
}
_SUITS: dict[Suit | None, int] = {suit: place for place, suit in enumerate(Suit)}
# For each observer: the places of the seats, counted clockwise from its own, and the two teams.
_AS_SEEN_BY = {
    seat: ({each: place for place, each in enumerate(CLOCKWISE_FROM[me])}, me.team, me.left.team)
    for seat, me in ((None, Seat.NORTH), *zip(SEATS, SEATS, strict=True))
}
# Twice round the table, since a book may start at any seat.
_PLACES = (*range(at.SEATS),) * 2
_PLAYED = tuple(_cells_for_cards(at.PLAYED + at.CARDS * place) for place in _PLACES)
_VOIDS = tuple(at.VOIDS + at.SUITS * place for place in _PLACES)
_PLAY_ORDER = _cells_for_cards(at.PLAY_ORDER)
_SHARES_OF_52 = tuple(count / 52 for count in range(1, 53))
# For each trump, the suit that each card plays as. A dead joker has none.
_SUITS_OF_CARDS = {
    trump: tuple(_SUITS.get(card.suit or trump) for card in CARDS) for trump in (*Suit, None)
}

_SWITCHES = tuple(enumerate(at.SWITCHES, at.FIRST_SWITCH))
_AMOUNTS = tuple((cell, *each) for cell, each in enumerate(at.AMOUNTS.items(), at.FIRST_AMOUNT))
_cells = itertools.count(at.FIRST_CHOICE)
_CHOICES = tuple(
    (keyword, {choice: next(_cells) for choice in choices})
    for keyword, choices in at.CHOICES.items()
)
_KNOWN = frozenset((*at.SWITCHES, "custom_scoring", *at.AMOUNTS, *at.CHOICES, *at.LEFT_OUT))
_LATER = [option for option in HouseRules.options() if option.name not in _KNOWN]


def observe(view: View) -> Floats:
    """Return an ``array("f")`` of all that a view knows of the cards, calls, score and rules.

    Every number is from -1 to 1. Seats count clockwise from the view's own, or for a spectator from
    North. A house rule that is newer than the layout raises `RulesError`.
    """
    observation = _BLANK[:]
    cells = cast("Cells", memoryview(observation))  # It takes a number quicker than the array does.
    places, us, them = _AS_SEEN_BY[instance(view, View, "The view").seat]
    rules = view.rules
    _write_rules(cells, rules)
    _write_score(cells, view.scoreboard, us, them)
    _write_auction(cells, view, places)
    for card in view.holding:
        cells[at.HOLDING + card._place] = 1.0
    if rules.kitty:
        _write_kitty(cells, view)
    if (contract := view.contract) is not None:
        cells[at.CONTRACT + place_of_contract(contract)] = 1.0
        ours = view.books_won(us)
        theirs = view.books_won(them) if rules.kitty else len(view.books) - ours
        cells[at.BOOKS_WON], cells[at.BOOKS_WON + 1] = ours / 13, theirs / 13
        _write_play(cells, view, contract, places)
    return observation


def _share(amount: int, whole: int) -> float:
    share = amount / whole
    return 1.0 if share > 1.0 else -1.0 if share < -1.0 else share


def _write_rules(cells: Cells, rules: HouseRules) -> None:
    values = rules.to_dict()
    for option in _LATER:  # A later keyword's default is the game without it.
        if values[option.name] != option.default:
            raise _too_new(option.name, values[option.name])
    for cell, keyword in _SWITCHES:
        if values[keyword]:
            cells[cell] = 1.0
    if rules.custom_scoring is not None:
        cells[at.CUSTOM_SCORING] = 1.0
    for cell, keyword, whole in _AMOUNTS:
        if amount := values[keyword]:
            cells[cell] = amount / whole if -whole < amount < whole else 1.0 if amount > 0 else -1.0
    try:
        for keyword, choices in _CHOICES:
            cells[choices[values[keyword]]] = 1.0
    except KeyError:
        raise _too_new(keyword, values[keyword]) from None


def _too_new(keyword: str, value: object) -> RulesError:
    return RulesError(
        f"The layout never changes, and has no place for {keyword}={value!r}. Leave that rule out.",
        (keyword,),
    )


def _write_score(cells: Cells, board: Scoreboard, us: Team, them: Team) -> None:
    rules, hands = board.rules, board.hands_played
    for side, team in ((0, us), (1, them)):
        if points := board.points(team):
            cells[at.POINTS + side] = _share(points, 100)
            if points > 0 and rules.win_at is not None:
                cells[at.TOWARD_WINNING + side] = _share(points, rules.win_at)
            elif points < 0 and rules.lose_at is not None:
                cells[at.TOWARD_LOSING + side] = _share(points, rules.lose_at)
        if sets := board.sets(team):
            cells[at.SETS + side] = _share(sets, 10)
    if hands:
        cells[at.HANDS_PLAYED] = _share(hands, 100)
    if rules.hand_limit is not None:
        cells[at.TOWARD_HAND_LIMIT] = _share(hands, rules.hand_limit)
    if board.time_called:
        cells[at.TIME_CALLED] = 1.0
    if (outcome := board.outcome) is not None:
        cells[at.WINNER + (outcome.winner is them)] = 1.0
    elif board.time_called or (rules.hand_limit is not None and hands >= rules.hand_limit):
        cells[at.TIE_BREAK] = 1.0


def _write_auction(cells: Cells, view: View, places: dict[Seat, int]) -> None:
    auction = view.auction
    cells[at.PHASE + _PHASES[view.phase]] = 1.0
    if (to_act := view.to_act) is not None:
        cells[at.TO_ACT + places[to_act]] = 1.0
    cells[at.DEALER + places[auction.dealer]] = 1.0
    for move in auction.calls:
        cells[at.CALLED + at.CALLS * places[move.seat] + CALL_PLACES[move.action]] = 1.0
    if (bidder := auction.bidder) is not None and (best := auction.high_bid) is not None:
        cells[at.BIDDER + places[bidder]] = 1.0
        cells[at.BEST_BID + CALL_PLACES[best] - 1] = 1.0


def _write_kitty(cells: Cells, view: View) -> None:
    cells[at.DISCARD_COUNT] = view.discard_count / 6
    for card in view.kitty:
        cells[at.KITTY + card._place] = 1.0
    for count, card in enumerate(view.discards, 1):
        cells[at.DISCARDS + card._place] = 1.0
        cells[at.DISCARD_ORDER + card._place] = count / 6


def _write_play(cells: Cells, view: View, contract: Contract, places: dict[Seat, int]) -> None:
    present = view.book
    books = view.books if present is None else view.books + (present,)
    # The voids are noted in the same pass: asking the view for them would take four more.
    suits, count, led = _SUITS_OF_CARDS[contract.trump], 0, None
    for book in books:
        place, led = places[book.leader], None
        for card in book.cards:
            number = card._place
            cells[_PLAYED[place][number]] = 1.0
            cells[_PLAY_ORDER[number]] = _SHARES_OF_52[count]
            if led is None:
                led = suits[number]
            elif suits[number] != led:
                cells[_VOIDS[place] + led] = 1.0
            place += 1
            count += 1
    if present is None:
        return
    place = places[present.leader]
    cells[at.LEADER + place] = 1.0
    for card in present.cards:
        cells[at.BOOK + at.CARDS * (place % 4) + card._place] = 1.0
        place += 1
    if led is not None:
        cells[at.LED_SUIT + led] = 1.0
        cells[at.WINNING + places[present.winner]] = 1.0
