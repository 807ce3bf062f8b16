"""Looking back over one seat's calls, contract and discards, on what it could see at the time."""

from collections.abc import Iterator

from bidwhist import (
    PASS,
    Action,
    Bid,
    Card,
    Contract,
    Game,
    Hand,
    Phase,
    Scoreboard,
    Seat,
    View,
    sort_cards,
)
from bidwhist._basics.errors import instance, wrong_type
from bidwhist._basics.wording import counted
from bidwhist._sense.order import order_of, spelled

from ._advice import Advice, advise
from ._calls import out_of_reach, rather_than
from ._counting import count_books
from ._discards import plan_discards


def debrief(hand: Hand | Game, seat: Seat | str) -> tuple[str, ...]:
    """Say where the coach would have called, declared or discarded otherwise than a seat did.

    Each move is judged by that seat's view at the time, so this gives nothing away. A call depends
    on the score: a lone hand's is 0-0, and a `Game` has its latest hand judged at the true one.

    >>> from bidwhist import Hand
    >>> hand = Hand("N:AKQJT98.AK.A2.A2 765.QJT9.KQJ.KQJ 43.8765.T987.T98 2.432.6543.76543")
    >>> for action in ["pass", "pass", "pass", "2 Uptown", "Clubs"]:
    ...     hand = hand.apply(action)
    >>> print(debrief(hand, "North")[-1])
    You declared 2 Uptown in Clubs. The coach would have declared 2 Uptown in Spades. Count ...
    """
    if not isinstance(hand, Hand | Game):
        raise wrong_type("The hand", "a Hand or a Game", hand)
    seat = Seat.parse(seat) if isinstance(seat, str) else instance(seat, Seat, "The seat")
    played, notes = hand.hand if isinstance(hand, Game) else hand, list[str]()
    for view, action in _decisions(hand, seat):
        if view.phase is Phase.DISCARDING:
            if not view.discards:
                notes += _on_the_discards(view, played.discards)
        elif (advice := advise(view)).action != action and (why := _why(view, action, advice)):
            did, would = (_done(view, each) for each in (action, advice.action))
            notes.append(f"You {did}. The coach would have {would}. {why}")
    return tuple(notes)


def _decisions(given: Hand | Game, seat: Seat) -> Iterator[tuple[View, Action]]:
    """Return a seat's moves before the play, each with the view that it was made from."""
    if isinstance(given, Game):
        hand, board = given.hand, given.scoreboards[-2]
    else:
        hand, board = given, Scoreboard(rules=given.rules)
    state = Game(hand.deal, dealer=hand.dealer, scoreboard=board)
    for move in hand.history:
        if state.phase is Phase.PLAYING:
            return
        if move.seat is seat:
            yield state.view(seat), move.action
        state = state.apply(move.action)


def _why(view: View, action: Action, advice: Advice) -> str | None:
    """Say why the coach's move is the better, unless the two count the same."""
    if isinstance(action, Bid) and (shortfall := out_of_reach(view, action)):
        return shortfall
    if isinstance(action, Bid) and isinstance(advice.action, Bid):
        return rather_than(view, action)
    if isinstance(action, Contract) and isinstance(advice.action, Contract):
        yours, its = (
            f"{count_books(view.holding, each, rules=view.rules):.1f}"
            for each in (action, advice.action)
        )
        if yours == its and action.bid == advice.action.bid:
            return None
        return f"{advice.reasons[0]} Your choice counts for about {yours}."
    return advice.reasons[0]


def _done(view: View, action: Action) -> str:
    if view.phase is Phase.DECLARING:
        return f"declared {action}"
    return "passed" if action is PASS else f"bid {action}"


def _on_the_discards(view: View, discards: tuple[Card, ...]) -> Iterator[str]:
    assert view.contract is not None
    advised = {card: why for cards, why in plan_discards(view) for card in cards}
    kept, instead, why = list[Card](), list[Card](), ""
    # One card is as good as another that is next to it in rank.
    for run in order_of(view.contract, view.rules).equals(view.holding, ()):
        laid = [card for card in run if card in discards]
        planned = [card for card in run if card in advised]
        kept += laid[len(planned) :]
        if (missed := len(planned) - len(laid)) > 0:
            instead += [card for card in run if card not in laid][:missed]
            why = why or advised[planned[0]]
    if kept:
        yours, its = (spelled(sort_cards(cards, view.contract)) for cards in (kept, instead))
        trumps = sum(card.suit in (view.contract.trump, None) for card in kept)
        cost = (
            f" That gave up {counted(trumps, 'trump')}." if trumps and view.contract.trump else ""
        )
        yield (
            f"You discarded {yours}, which the coach would have kept.{cost} It would have laid "
            f"down {its} instead. {why}"
        )
