"""What the auction and the play suggest about where each unseen card lies.

Sensible players lose with their weakest card, win as cheaply as they can, and take a book that
is there for the taking. A card that they would have played, and did not, is probably elsewhere.
Each tell has a name, and TELLS says how much likelier it makes a card to be in that place. None is
certain, since not every player is sensible.
"""

from typing import Final

from bidwhist import Bid, View
from bidwhist._tactics.bids import direction_shown
from bidwhist._tactics.order import DEAD, NO_SUIT, Order, above, best
from bidwhist._tactics.table import Table
from bidwhist._values.seats import SEATS

PILE: Final = 4  # The discards come after the four holdings.

Tell = tuple[str, int, int, int]  # Its name, a place, a suit, and some cards of that suit.

_RANKS: Final = [("1st", 0, 1), ("2nd", 1, 2), ("3rd", 2, 3), ("4th or 5th", 3, 5)]


def tells_in(view: View, order: Order) -> list[Tell]:
    assert view.bidder is not None
    tells: list[Tell] = []
    _from_the_auction(tells, view, order)
    if (book := view.book) is not None:
        books = [*view.books, book]
        table = Table(order, SEATS.index(view.bidder), SEATS.index(books[0].leader))
        for each in books:
            for card in each.cards:
                suit, bit = order.places[card]
                if suit != DEAD and table.led == NO_SUIT:
                    _from_a_lead(tells, table, suit, bit)
                elif suit != DEAD:
                    _from_a_follow(tells, table, suit, bit)
                table.play(suit, bit)
    return tells


def _from_the_auction(tells: list[Tell], view: View, order: Order) -> None:
    assert view.contract is not None
    kind = "no trump" if order.trump == NO_SUIT else "plain"
    kitty, is_open = ", kitty" if view.rules.kitty else "", False
    for move in view.auction.calls:
        seat, call = SEATS.index(move.seat), move.action
        who = "passed over a bid" if is_open else "passed first"
        if isinstance(call, Bid):
            shown, is_open = direction_shown(call, view.rules), True
            who = "bid this way" if shown is view.contract.direction else "bid the other way"
            who = who if shown else "bid either way"
        for suit in range(DEAD):
            whole = order.whole[suit]
            if move.seat is not view.bidder:
                tells.append((f"{who}: top three", seat, suit, order.tops(suit)))
                continue
            role = "trump" if suit == order.trump else kind
            for name, start, end in _RANKS:
                cards = (whole >> start) & ~(whole >> end)
                tells.append((f"bidder{kitty}: {role} {name}", seat, suit, cards))
            tells.append((f"bidder{kitty}: any {role}", seat, suit, whole))
        if move.seat is view.bidder:
            tells.append(("bidder: dead joker", seat, DEAD, order.whole[DEAD]))
    for suit in range(DEAD):
        if suit == order.trump:
            tells.append(("discards: any trump", PILE, suit, order.whole[suit]))
        else:
            tells.append(("discards: 1st", PILE, suit, best(order.whole[suit])))
            tells.append((f"discards: {kind} top three", PILE, suit, order.tops(suit)))


def _from_a_lead(tells: list[Tell], table: Table, suit: int, bit: int) -> None:
    seat, trump, left = table.seat, table.trump, table.left
    who = (
        "bidder" if seat == table.bidder else "partner" if seat == table.bidder ^ 2 else "defender"
    )
    role = "no trump" if trump == NO_SUIT else "trump" if suit == trump else "plain"
    if trump != NO_SUIT and suit != trump and who != "defender":
        tells.append((f"{who} led plain: best trump", seat, trump, best(left[trump])))
        tells.append((f"{who} led plain: any trump", seat, trump, left[trump]))
    if not left[suit] ^ table.order.whole[suit]:
        tells.append((f"{who} opened {role}: any more", seat, suit, left[suit]))
    over, under = above(left[suit], bit), left[suit] & (bit - 1)
    if not over:
        tells.append((f"cashed {role}: next best", seat, suit, best(under)))
        return
    tells.append((f"led {role} loser: best", seat, suit, best(over)))
    if 2 * over.bit_count() > left[suit].bit_count():
        tells.append(("led low: lower", seat, suit, under))
    else:
        tells.append(("led high: next best", seat, suit, best(under)))
    for other in range(DEAD):
        if other != suit and other != trump:
            tells.append((f"led {role} loser: best of another", seat, other, best(left[other])))


def _from_a_follow(tells: list[Tell], table: Table, suit: int, bit: int) -> None:
    seat, led, trump, left, turn = table.seat, table.led, table.trump, table.left, table.played
    weaker, better = left[suit] & (bit - 1), above(left[suit], bit)
    if bit > table.best if suit == table.best_suit else suit == trump:
        cheaper = above(weaker, table.best) if suit == table.best_suit else weaker
        if suit != led:
            tells.append(("trumped: cheaper", seat, suit, cheaper))
        elif turn == 3:
            tells.append(("won last: cheaper", seat, suit, cheaper))
        else:
            when = "second" if turn == 1 else "third"
            tells.append((f"went up {when}: next cheaper", seat, suit, best(cheaper)))
            tells.append((f"went up {when}: cheaper", seat, suit, cheaper))
            tells.append((f"went up {when}: best", seat, suit, best(better)))
            tells.append((f"went up {when}: better", seat, suit, better))
        return
    if suit == led:
        tells.append(("followed low: lower", seat, suit, weaker))
    else:
        role = "no trump" if trump == NO_SUIT else "plain"
        tells.append(("threw: lower", seat, suit, weaker))
        tells.append((f"threw {role}: any more", seat, suit, left[suit]))
        tells.append(("threw: dead joker", seat, DEAD, left[DEAD]))
    if table.winner == seat ^ 2:
        return
    if suit == led and led == table.best_suit:
        beaters = above(left[led], table.best)
        when = "second" if turn == 1 else "third" if turn == 2 else "last"
        tells.append((f"ducked {when}: better", seat, led, beaters))
        if turn < 3:
            tells.append((f"ducked {when}: best", seat, led, best(beaters)))
    elif suit != led and trump != NO_SUIT and trump != led:
        cutters = above(left[trump], table.best if table.best_suit == trump else 0)
        tells.append(("did not trump: any trump", seat, trump, cutters))
