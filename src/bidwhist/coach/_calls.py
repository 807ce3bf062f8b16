"""Advice in the auction and on declaring. The reason that decided it comes first."""

from collections.abc import Iterator

from bidwhist import (
    PASS,
    Action,
    Bid,
    BidKind,
    Contract,
    HandResult,
    View,
    legal_contracts,
    score_hand,
)
from bidwhist._basics.wording import listed, signed
from bidwhist._sense import bidding
from bidwhist._sense.calls import Calls, Candidate
from bidwhist._sense.order import DEAD, order_of, spelled, stopper
from bidwhist._sense.seeing import way_of
from bidwhist._sense.stakes import Stakes, stakes_of

from ._counting import count_books, explain_count, in_words, open_suits

_WITHIN_REACH = 0.5  # A count this far short of the books needed makes the bid half the time.
_WELL_SHORT = 2.0
_NEAR_NO_TRUMP = 8.0  # No Trump tempts nobody who counts fewer books in it.
_WORTH_A_WORD = 0.15  # Books by which the calls must move a count.


def _weighed(
    calls: Calls, stakes: Stakes | None = None, talk: bidding.Talk | None = None
) -> list[Candidate]:
    """The coach goes No Trump only with every suit stopped."""
    return calls.weighed(stakes=stakes, talk=talk, allowed=lambda n: not open_suits(calls.view, n))


def advise_call(view: View) -> tuple[Action, list[str]]:
    bids = [call for call in view.legal_actions() if isinstance(call, Bid)]
    if not bids:
        return PASS, [f"No bid beats {view.auction.high_bid}, so you can only pass."]
    chosen, *_ = options = _weighed(calls := Calls(view))
    # A pass is explained by the bid that came closest to being made.
    if (contract := next((each.contract for each in options if each.contract), None)) is None:
        return PASS, ["Only No Trump is left to bid, and you do not have every suit stopped."]
    verdict = list(_verdict(options))
    deciding = [*_obliged(calls, options), *_what_tipped_it(calls, chosen.call)]
    deciding = deciding or [_in_short(calls, chosen, contract, verdict)]
    reasons = [*deciding, *_count(calls, contract), _odds(contract, calls)]
    reasons += _no_trump(calls, contract)
    if isinstance(chosen.call, Bid):
        if chosen.call != contract.bid:
            reasons.append(f"At this table the winner of {chosen.call} may declare {contract}.")
        reasons += _why_no_lower(view, chosen.call, bids, calls.stakes)
    reasons += _instead(calls, chosen)
    more = [*verdict, *_last_hand(calls.stakes)]
    return chosen.call, reasons + [each for each in more if each not in " ".join(deciding)]


def advise_contract(view: View) -> tuple[Action, list[str]]:
    chosen = _weighed(calls := Calls(view))[0].contract
    assert chosen is not None
    reasons = [*_count(calls, chosen)]
    others = [each for each in view.legal_contracts() if each != chosen]
    if (rival := max(others, key=calls.books, default=None)) is None:
        return chosen, reasons
    if calls.books(rival) <= calls.books(chosen):
        next_best = f"The next best, {in_words(rival)}, comes to about {calls.books(rival):.1f}."
        return chosen, [*reasons, next_best]
    if open_suits(view, way_of(rival)) and not open_suits(view, way_of(chosen)):
        return chosen, [_unsafe(view, rival), *reasons]
    first = f"{in_words(rival)} counts for more books, but is the worse bet here."
    return chosen, [first, *reasons, _odds(chosen, calls), _odds(rival, calls)]


def rather_than(view: View, bid: Bid) -> str:
    """Say why the coach prefers its bid to another. Why it bids at all is beside the point."""
    chosen, *others = _weighed(calls := Calls(view))
    assert chosen.contract is not None
    verdict = _verdict([chosen, *(each for each in others if each.call == bid)])
    return " ".join([f"{_expected(chosen.contract, calls)}.", *verdict])


def out_of_reach(view: View, bid: Bid) -> str | None:
    """Say how far short a bid falls, if even its best contract is well out of reach."""
    calls = Calls(view)
    contract = max(legal_contracts(bid, rules=view.rules), key=calls.books)
    if calls.books(contract) >= bid.books_needed - _WELL_SHORT:
        return None
    return f"{_expected(contract, calls)}, far short of the {bid.books_needed} that {bid} needs."


def _expected(contract: Contract, calls: Calls) -> str:
    return f"Playing {in_words(contract)} you can expect about {calls.books(contract):.1f} books"


def _obliged(calls: Calls, options: list[Candidate]) -> Iterator[str]:
    if PASS not in calls.view.legal_actions():
        yield "The others have passed, so as dealer you must bid."
    elif calls.breaks_a_deadlock(options):
        yield (
            "The lowest bid is so high here that passing is nearly always safer, and then the game "
            "would never move. Yours is one of the better hands, so take the risk."
        )


def _last_hand(stakes: Stakes) -> Iterator[str]:
    if stakes.is_unscored:
        yield "This hand only breaks the tie: whichever side would gain more from it wins the game."
    elif stakes.is_last_hand:
        yield "This is the last hand, unless it leaves the teams level."


def _what_tipped_it(calls: Calls, chosen: Action) -> Iterator[str]:
    """Name whatever, if it were otherwise, would have led to another call. The score is first."""
    rules, score, talk = calls.view.rules, calls.stakes.score, calls.talk.copy()

    def otherwise(stakes: Stakes, talk: bidding.Talk | None = None) -> str | None:
        call = _weighed(calls, stakes, talk)[0].call
        return None if call == chosen else "pass" if call is PASS else f"bid {call}"

    if score.real is not None:
        return
    if any(score.points) and (other := otherwise(stakes_of(rules, score._replace(points=(0, 0))))):
        ours, theirs = score.points
        yield f"The score matters: you have {ours}, and they {theirs}. At 0-0 you would {other}."
    if any(score.sets) and (
        other := otherwise(stakes_of(rules.replace(two_set_rule=False), score))
    ):
        who = "Both sides are" if all(score.sets) else "You are" if score.sets[0] else "They are"
        yield (
            f"{who} one set down, and a second set loses the game. Without that rule you would "
            f"{other}."
        )
    for why in _last_hand(calls.stakes):
        if other := otherwise(stakes_of(rules, score._replace(hands_played=0, time_called=False))):
            yield f"{why} Earlier in the game you would {other}."
    partner = talk[bidding.SEAT] ^ 2
    if talk[bidding.NUMBER + partner] and talk[bidding.BIDDER] != partner:
        talk[bidding.SAID + partner], talk[bidding.NUMBER + partner] = 1, 0
        if other := otherwise(calls.stakes, talk):
            yield f"Your partner's bid tips it: after a pass from them, you would {other}."
    if rules.defenders_score and (
        other := otherwise(stakes_of(rules.replace(defenders_score=False), score))
    ):
        yield (
            "Defence scores too: at this table defenders score their books over six. If they did "
            f"not, you would {other}."
        )


def _in_short(calls: Calls, chosen: Candidate, contract: Contract, verdict: list[str]) -> str:
    """Return the count where it points to the call, and otherwise what outweighs it."""
    view, bid, count = calls.view, contract.bid, _expected(contract, calls)
    assert view.seat is not None
    is_in_reach = round(calls.books(contract), 1) >= bid.books_needed - _WITHIN_REACH
    if chosen.call is not PASS:
        if is_in_reach:
            return f"{count}, and {bid} needs {bid.books_needed}."
        why = f"{bid} is a stretch, but the other calls are worse."
    elif not is_in_reach:
        return f"{count}, short of the {bid.books_needed} that {bid} needs."
    elif view.auction.bidder is view.seat.partner:
        why = "Leave the bid with your partner: your good cards will help there too."
    elif view.auction.bidder is not None:
        why = f"You could bid, but defending against {view.auction.high_bid} is the better bet."
    else:
        why = "You could bid, but it is not worth the risk of a set."
    return " ".join([why, *verdict])


def _count(calls: Calls, contract: Contract) -> Iterator[str]:
    view, books = calls.view, calls.books(contract)
    yield explain_count(contract, view)
    if abs(books - count_books(view.holding, contract, rules=view.rules)) > _WORTH_A_WORD:
        if view.auction.calls:
            yield f"Allowing for what the auction shows, it is about {books:.1f}."
        else:
            yield f"If nobody outbids you, it is about {books:.1f}."


def _no_trump(calls: Calls, contract: Contract) -> Iterator[str]:
    view = calls.view
    if contract.trump is None and not open_suits(view, way_of(contract)):
        order = order_of(contract, view.rules)
        held = order.masks(view.holding)
        stoppers = (order.cards(n, stopper(held[n], order.whole[n])) for n in range(DEAD))
        each = ", ".join(map(spelled, stoppers))
        yield f"You have every suit stopped ({each}), so No Trump is open to you."
        return
    bids = (call for call in view.legal_actions() if isinstance(call, Bid))
    if (lowest := next((bid for bid in bids if bid.kind is BidKind.NO_TRUMP), None)) is None:
        return
    rivals = (each for each in legal_contracts(lowest, rules=view.rules) if not each.trump)
    rival = max(rivals, key=calls.books)
    suits = open_suits(view, way_of(rival))
    if calls.books(rival) < max(lowest.books_needed, _NEAR_NO_TRUMP) or len(suits) > 1:
        return  # Too far off to be worth a word.
    worse = f"Every suit is stopped, but No Trump is the worse bet. {_odds(rival, calls)}"
    yield _unsafe(view, rival) if suits else worse


def _unsafe(view: View, contract: Contract) -> str:
    suits = listed(open_suits(view, way_of(contract)), "or")
    return (
        f"{in_words(contract)} may tempt you, but nothing stops the other side from running "
        f"{suits}."
    )


def _odds(contract: Contract, calls: Calls) -> str:
    bid, stakes, chance = contract.bid, calls.stakes, calls.chance_of_making(contract)
    made, short, far_short = (
        score_hand(bid, bid.books_needed - missing, rules=stakes.rules) for missing in (0, 1, 2)
    )
    a_set = "a set" if _price(short) == _price(far_short) else "one book short"
    loss = f"{a_set} scores {signed(short.bidder_points)}"
    if short.bidder_points == 0 and short.defender_points:
        loss = f"{a_set} gives the other side {signed(short.defender_points).lstrip('+')}"
    odds = f"{bid} needs {bid.books_needed} books, and you would make it {_how_often(chance)}."
    if stakes.is_unscored or stakes.rules != calls.view.rules:
        return odds
    return f"{odds} Just making it scores {signed(made.bidder_points)}, and {loss}."


def _price(result: HandResult) -> int:
    return -result.bidder_points or result.defender_points


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly every time" if tenths else "almost never"
    return f"about {tenths} {'time' if tenths == 1 else 'times'} in 10"


def _instead(calls: Calls, chosen: Candidate) -> Iterator[str]:
    auction, seat = calls.view.auction, calls.view.seat
    assert seat is not None
    if (bid := auction.high_bid) is not None:
        how_often = _how_often(calls.chance_of_making(None))
        if auction.bidder is seat.partner:
            yield f"With your cards to help, your partner makes {bid} {how_often}."
        else:
            yield f"If you defend, {auction.bidder} makes {bid} {how_often}."
    if chosen.call is PASS and all(move.seat is not seat.partner for move in auction.calls):
        yield "Your partner has still to speak, and may hold better."


def _why_no_lower(view: View, bid: Bid, bids: list[Bid], stakes: Stakes) -> Iterator[str]:
    lowest = next(each for each in bids if each.kind is bid.kind)
    low, high = (score_hand(each, bid.books_needed, rules=stakes.rules) for each in (lowest, bid))
    if (
        low.bidder_points < high.bidder_points
        and not stakes.is_unscored
        and stakes.rules == view.rules
    ):
        yield f"{lowest} is allowed, but the same books score {signed(low.bidder_points)}."
    elif lowest != bid and view.seat is not view.dealer:
        yield f"{lowest} is allowed, but is easier for those after you to outbid."


def _verdict(options: list[Candidate]) -> Iterator[str]:
    chosen, *others = options
    if not others:
        return
    # The comparison that teaches most is between bidding and passing.
    rival = next((option for option in others if option.call is PASS), others[0])
    if round(100 * chosen.chance) == round(100 * rival.chance):
        yield (
            f"It is close between {_named(chosen)} and {_named(rival)}: after either, your chance "
            f"of winning the game is about {chosen.chance:.0%}."
        )
    else:
        yield (
            f"Your chance of winning the game is about {chosen.chance:.0%} after {_named(chosen)}, "
            f"and {rival.chance:.0%} after {_named(rival)}."
        )


def _named(option: Candidate) -> str:
    return "a pass" if option.call is PASS else str(option.call)
