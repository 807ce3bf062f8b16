"""A view, as the whole numbers that the networks read."""

import functools
from collections.abc import Iterable

from bidwhist import (
    Bid,
    BidKind,
    Card,
    Contract,
    Direction,
    HouseRules,
    IllegalAction,
    Phase,
    Reason,
    Seat,
    View,
    legal_bids,
    legal_contracts,
)
from bidwhist._basics.errors import instance
from bidwhist._rules import dealing
from bidwhist._rules.bidding import still_to_call
from bidwhist._values.bids import BIDS
from bidwhist._values.seats import SEATS

from . import bidding, table
from .bidding import Talk
from .order import DEAD, NO_SUIT, SUITS, Order, order_of
from .table import Table

_ANY_BID = BIDS[-1]


def check_turn(view: View) -> None:
    """Refuse a view that has no decision to make."""
    instance(view, View, "The view")
    if view.phase is Phase.GAME_OVER:
        raise IllegalAction("The game is over, so there is nothing to decide.", Reason.GAME_OVER)
    if view.to_act is None:
        raise IllegalAction("The hand is over, so there is nothing to decide.", Reason.WRONG_PHASE)
    if view.seat is not view.to_act:
        message = (
            f"{view.seat or 'A spectator'} has nothing to decide: it is {view.to_act}'s turn. "
            f"Ask with {view.to_act}'s view."
        )
        raise IllegalAction(message, Reason.NOT_YOUR_TURN)


def way_of(contract: Contract) -> int:
    ranking = 0 if contract.direction is Direction.UPTOWN else 1 if contract.aces_good else 2
    return 5 * ranking + (SUITS.index(contract.trump) if contract.trump else DEAD)


@functools.cache
def orders_with(kitty: int) -> list[Order]:
    """Rank a deck in each way."""
    rules = dealing.TABLE_BY_KITTY[kitty].replace(downtown_aces="bidder-chooses")
    contracts = {
        way_of(each): each for bid in BIDS[:3] for each in legal_contracts(bid, rules=rules)
    }
    return [order_of(contracts[way], rules) for way in range(bidding.WAYS)]


def held_in(holding: Iterable[Card], rules: HouseRules) -> list[int]:
    return [mask for order in orders_with(rules.kitty) for mask in order.masks(holding)]


@functools.lru_cache(maxsize=4096)
def contracts_by_way(bid: Bid, rules: HouseRules) -> dict[int, Contract]:
    return {way_of(each): each for each in legal_contracts(bid, rules=rules)}


@functools.lru_cache(maxsize=4096)
def shown_by(bid: Bid, rules: HouseRules) -> int:
    """Say what a bid commits its winner to."""
    if bid.kind is BidKind.NO_TRUMP:
        return bidding.NO_TRUMP
    lows = {way >= 5 for way in contracts_by_way(bid, rules)}
    return bidding.EITHER if len(lows) > 1 else bidding.LOW if lows.pop() else bidding.HIGH


@functools.lru_cache(maxsize=256)
def _customs(rules: HouseRules) -> Talk:
    def choice(keyword: str) -> int:
        [option] = (each for each in HouseRules.options() if each.name == keyword)
        return (option.choices or ()).index(getattr(rules, keyword))

    no_trumps = [bid.number for bid in legal_bids(rules=rules) if bid.kind is BidKind.NO_TRUMP]
    talk = [0] * bidding.SIZE
    talk[: bidding.DEALER] = (
        rules.kitty,
        (choice("kitty_book") + 2 * rules.declare_after_kitty) * bool(rules.kitty),
        ("bidder", "left-of-bidder", "left-of-dealer").index(rules.first_lead),
        rules.min_bid,
        min(no_trumps, default=8),
        rules.max_bid,
        choice("bid_order") + 3 * rules.dealer_may_match + 6 * rules.dealer_must_bid,
        choice("auction")
        + 2 * (rules.scoring == "books-over-six")
        + 4 * (rules.downtown_bids == "always")
        + 8 * (rules.winner_declares != "as-bid")
        + 16 * (rules.downtown_aces == "bad"),
    )
    talk[bidding.STANDING] = talk[bidding.BIDDER] = bidding.NONE
    return talk


def silence(rules: HouseRules) -> Talk:
    """Return the talk at a table where nobody has spoken."""
    return _customs(rules).copy()


def talk_in(view: View) -> Talk:
    rules, calls = view.rules, view.auction.calls
    talk = silence(rules)
    for move in calls:
        seat, call = SEATS.index(move.seat), move.action
        if isinstance(call, Bid):
            bidding.hear(talk, seat, BIDS.index(call), shown_by(call, rules))
        else:
            bidding.hear(talk, seat, bidding.NONE, 0)
    talk[bidding.DEALER], talk[bidding.PICKED_UP] = SEATS.index(view.dealer), bool(view.kitty)
    if seat_to_act := view.to_act:
        talk[bidding.SEAT] = SEATS.index(seat_to_act)
        if view.phase is Phase.BIDDING:
            made = (*(move.action for move in calls), _ANY_BID)
            talk[bidding.TO_SPEAK] = len(still_to_call(seat_to_act, made, rules))
    return talk


def new_table(order: Order, bidder: Seat, dealer: Seat, to_make: int, rules: HouseRules) -> Table:
    """Set a table for the discards, or for the first lead, with nobody's cards on it."""
    leader, new = dealing.first_leader(bidder, dealer, rules), [0] * table.SIZE
    new[table.TRUMP], new[table.TO_MAKE] = order.trump, to_make
    new[table.BIDDER], new[table.LEADER] = SEATS.index(bidder), SEATS.index(leader)
    new[table.SEAT] = SEATS.index(bidder if rules.kitty else leader)
    new[table.KITTY] = new[table.TO_DISCARD] = rules.kitty
    new[table.WON] = int(dealing.bidders_start_with_a_book(rules))
    new[table.KITTY_BOOK] = int(bool(rules.kitty) and not new[table.WON])
    new[table.LED] = new[table.BEST_SUIT] = NO_SUIT
    new[table.LEFT : table.VOIDS] = order.whole
    return new


def table_in(view: View, order: Order) -> Table:
    """Return the table as it stands, with only the viewer's own cards and discards on it."""
    assert view.contract is not None
    assert view.bidder is not None
    seen = new_table(order, view.bidder, view.dealer, view.contract.bid.books_needed, view.rules)
    talk, is_downtown = talk_in(view), view.direction is Direction.DOWNTOWN
    seen[table.SAID : table.LEFT] = [bidding.said_for(talk, n, is_downtown) for n in range(4)]
    seen[table.TO_DISCARD] -= view.discard_count
    if book := view.book:
        seen[table.SEAT], places = seen[table.LEADER], order.places
        for each in (*view.books, book):
            for card in each.cards:
                table.play(seen, *places[card])
    if view.seat:
        at = table.HELD + 5 * SEATS.index(view.seat)
        seen[at : at + 5], seen[-5:] = order.masks(view.holding), order.masks(view.discards)
    return seen
