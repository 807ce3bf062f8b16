"""Exact answers with all the cards face up, from any point of play and under any house rules.

This is double-dummy analysis: every seat sees every card, and nobody makes a mistake.
"""

import time
from collections.abc import Callable, Mapping

from bidwhist import Card, Game, Hand, IllegalAction, Phase, Reason, Team, View
from bidwhist._basics.errors import instance, time_allowed
from bidwhist._values.seats import SEATS

from ._analysis import Analysis
from ._position import Position
from ._settled import can_take_a_book

__all__ = ["best_books", "rest_goes_to", "solve"]


def best_books(hand: Hand, *, seconds: float | None = None) -> int:
    """Return the bidders' final books, out of 13, if everyone plays perfectly from here.

    The count includes the books already won, and the kitty's. A finished hand gives the books that
    the bidders took. A hand that has not reached the play, or was thrown in, raises
    `IllegalAction`. A search that outlasts ``seconds`` raises `TimeoutError`.

    Calls share nothing, so threads may make them at once. Each keeps at most 300,000 positions,
    and stays under 200 MB.

    >>> deal = "N:AKQJT9.AQ.432.32 876.KJT.AKQ.AKQJ 543.432.JT9.T987 2.98765.8765.654"
    >>> hand = Hand(deal, dealer="West")
    >>> for action in ["1 Uptown", "pass", "pass", "pass", "Spades"]:
    ...     hand = hand.apply(action)
    >>> best_books(hand)
    8
    """
    pause = _clock(seconds)
    _check_in_play(hand)
    if hand.result is not None:
        return hand.result.bidder_books
    return Analysis(hand, pause).best_books()


def solve(hand: Hand, *, seconds: float | None = None) -> Mapping[Card, int]:
    """Return `best_books` after each legal card, in the order of `Hand.legal_cards`.

    The books are the bidders' whoever is to play, so a defender's best card has the lowest count.
    A finished hand has no legal cards. ``seconds`` is for the whole call, and the errors and the
    cap on memory are those of `best_books`.

    >>> deal = "N:AKQJT9.AQ.432.32 876.KJT.AKQ.AKQJ 543.432.JT9.T987 2.98765.8765.654"
    >>> hand = Hand(deal, dealer="West")
    >>> for action in ["1 Uptown", "pass", "pass", "pass", "Spades", "2C", "AC", "7C", "4C"]:
    ...     hand = hand.apply(action)
    >>> for action in ["JH", "2H", "5H"]:
    ...     hand = hand.apply(action)
    >>> solve(hand)
    {Card.parse('AH'): 7, Card.parse('QH'): 8}
    """
    pause = _clock(seconds)
    _check_in_play(hand)
    if hand.result is not None:
        return {}
    return Analysis(hand, pause).books_by_card()


def rest_goes_to(hand: Hand) -> Team | None:
    """Return the team that takes every book still open, whatever legal cards anyone plays.

    That includes the book on the table, and the kitty's while it waits on the first book. It is
    None if either team could still take one, even through a blunder, and outside the play. It is
    quick enough to ask after every book, so that a settled hand can be sped to its end, though a
    freak deal with several voids can take seconds.

    It reads the hidden cards, so it is for the referee, and its answer gives some of them away.
    A team tells a player that the rest are won or lost before they could know it. None tells them
    something too: one who holds only top cards learns that a trump is still out. So keep it from
    computer players, and show it only by playing the rest out, when no choice can matter.

    >>> deal = "N:AKQJT9876543.2.. 2.AKQJT9876543.. ..AKQJT98765432. ...AKQJT98765432"
    >>> hand = Hand(deal, dealer="West")
    >>> for action in ["1 Uptown", "pass", "pass", "pass", "Spades"]:
    ...     hand = hand.apply(action)
    >>> print(rest_goes_to(hand))
    None
    >>> for action in ["2H", "AH", "2D", "2C", "KH"]:
    ...     hand = hand.apply(action)
    >>> print(rest_goes_to(hand))
    North-South
    """
    if _as_hand(hand).phase is not Phase.PLAYING:
        return None
    position = Position(hand)
    for place, seat in enumerate(SEATS[:2]):
        if not can_take_a_book(position, place, _clock(None)):
            return seat.team.opponents
    return None


def _clock(seconds: float | None) -> Callable[[], None]:
    """Return what a search calls now and then.

    This file is never compiled, so the call also brings a compiled search back to the interpreter,
    which is where Ctrl-C is heard and other threads get their turn.
    """
    deadline = time.monotonic() + time_allowed(seconds)

    def pause() -> None:
        if time.monotonic() >= deadline:
            raise TimeoutError("The solver ran out of time. Allow it more seconds.")

    return pause


def _as_hand(hand: object) -> Hand:
    if isinstance(hand, Game):
        raise TypeError("The solver takes a Hand, not a Game: pass game.hand.")
    if isinstance(hand, View):
        raise TypeError(
            "The solver takes a Hand, not a View, since it needs every card: pass the hand itself,"
            " or view.sample(rng) for a guess at it."
        )
    return instance(hand, Hand, "The hand")


def _check_in_play(hand: Hand) -> None:
    if _as_hand(hand).phase is Phase.PLAYING or hand.result is not None:
        return
    if hand.to_act is None:
        message = "Everyone passed and the hand was thrown in, so there is no play to solve."
    else:
        message = (
            f"The play has not begun: {hand.to_act} is still {hand.phase.value}."
            " Solve the hand once it is time for the first lead."
        )
    raise IllegalAction(message, Reason.WRONG_PHASE)
