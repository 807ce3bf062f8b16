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
from bidwhist._tactics.order import DEAD, order_of, spelled, stopper
from bidwhist._tactics.stakes import VAST, Score, Stakes, chance_of_making, stakes_of

from ._appraisal import Appraisal
from ._bidding import Candidate, breaks_a_deadlock, calls, declarations, safe_contracts
from ._counting import explain_count, in_words
from ._lessons import last_hand, lessons
from ._reading import hints

_WITHIN_REACH = 0.5  # A count this far short of the books needed makes the bid half the time.
_WELL_SHORT = 2.0


def advise_call(view: View) -> tuple[Action, list[str]]:
    cards, stakes = Appraisal(view), stakes_of(view.rules, Score.seen_in(view))
    options = calls(view, cards, stakes)
    chosen = options[0]
    bids = [call for call in view.legal_actions() if isinstance(call, Bid)]
    if not bids:
        return PASS, [f"No bid beats {view.auction.high_bid}, so you can only pass."]
    # A pass is explained by the bid that came closest to being made.
    tempting = next((option.contract for option in options if option.contract), None)
    contract = tempting or _most_promising(bids, cards)
    if contract is None:
        return PASS, ["Only No Trump is left to bid, and you do not have every suit stopped."]
    verdict = list(_verdict(options))
    deciding = [*_obliged(view, cards), *lessons(view, cards, stakes, chosen.call)]
    deciding = deciding or [_in_short(view, chosen, contract, cards, verdict)]
    reasons = [*deciding, explain_count(cards.count(contract), contract, view)]
    reasons += [*_heard(view, cards, contract), _odds(contract, cards, stakes)]
    reasons += _no_trump(view, contract, cards, stakes)
    if isinstance(chosen.call, Bid):
        if chosen.call != contract.bid:
            reasons.append(f"At this table the winner of {chosen.call} may declare {contract}.")
        reasons += _why_no_lower(view, chosen.call, bids, stakes)
    reasons += _instead(view, cards, chosen)
    reasons += [each for each in [*verdict, *last_hand(stakes)] if each not in " ".join(deciding)]
    return chosen.call, reasons


def advise_contract(view: View) -> tuple[Action, list[str]]:
    cards, stakes = Appraisal(view), stakes_of(view.rules, Score.seen_in(view))
    chosen, *others = (each.contract for each in declarations(view, cards, stakes) if each.contract)
    reasons = [explain_count(cards.count(chosen), chosen, view), *_heard(view, cards, chosen)]
    longest = max(view.legal_contracts(), key=cards.books)
    if cards.books(longest) > cards.books(chosen):  # So the count is not what decided it.
        if (unsafe := cards.open_suits(longest)) and not cards.open_suits(chosen):
            reasons.insert(0, _unsafe(longest, unsafe))
        else:
            first = f"{in_words(longest)} counts for more books, but is the worse bet here."
            reasons = [first, *reasons, _odds(chosen, cards, stakes), _odds(longest, cards, stakes)]
            others = [each for each in others if each != longest]
    if others and cards.books(others[0]) <= cards.books(chosen):
        reasons.append(
            f"The next best, {in_words(others[0])}, comes to about {cards.books(others[0]):.1f}."
        )
    return chosen, reasons


def rather_than(view: View, bid: Bid) -> str:
    """Say why the coach prefers its bid to another. Why it bids at all is beside the point."""
    cards = Appraisal(view)
    chosen, *others = calls(view, cards, stakes_of(view.rules, Score.seen_in(view)))
    assert chosen.contract is not None
    verdict = _verdict([chosen, *(each for each in others if each.call == bid)])
    return " ".join([f"{_expected(chosen.contract, cards)}.", *verdict])


def out_of_reach(view: View, bid: Bid) -> str | None:
    """Say how far short a bid falls, if even its best contract is well out of reach."""
    cards = Appraisal(view)
    contract = max(legal_contracts(bid, rules=view.rules), key=cards.books)
    if cards.books(contract) >= bid.books_needed - _WELL_SHORT:
        return None
    return f"{_expected(contract, cards)}, far short of the {bid.books_needed} that {bid} needs."


def _expected(contract: Contract, cards: Appraisal) -> str:
    return f"Playing {in_words(contract)} you can expect about {cards.books(contract):.1f} books"


def _obliged(view: View, cards: Appraisal) -> Iterator[str]:
    if PASS not in view.legal_actions():
        yield "The others have passed, so as dealer you must bid."
    elif breaks_a_deadlock(view, cards):
        yield (
            "The lowest bid is so high here that nearly every hand is thrown in. Yours is one of "
            "the best that you will see, so bid it, or the game will never move."
        )


def _in_short(
    view: View, chosen: Candidate, contract: Contract, cards: Appraisal, verdict: list[str]
) -> str:
    """Give the count where it points to the call, and otherwise what outweighs it."""
    assert view.seat is not None
    bid, books = contract.bid, round(cards.books(contract), 1)
    count = _expected(contract, cards)
    is_in_reach = books >= bid.books_needed - _WITHIN_REACH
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


def _most_promising(bids: list[Bid], cards: Appraisal) -> Contract | None:
    contracts = (contract for bid in bids for contract in safe_contracts(bid, cards))
    return max(contracts, key=lambda each: cards.books(each) - each.bid.books_needed, default=None)


def _heard(view: View, cards: Appraisal, contract: Contract) -> Iterator[str]:
    if found := [hint for hint in hints(view, contract.direction, cards.by) if hint.books]:
        each = "; ".join(f"{hint.why} ({hint.books:+.1f})" for hint in found)
        yield f"Read the table: {each}. That makes it about {cards.books(contract):.1f}."


def _no_trump(view: View, contract: Contract, cards: Appraisal, stakes: Stakes) -> Iterator[str]:
    if contract.trump is None:
        order, held = order_of(contract, cards.rules), cards.count(contract).held
        stoppers = (
            order.cards(suit, stopper(held[suit], order.whole[suit])) for suit in range(DEAD)
        )
        each = ", ".join(map(spelled, stoppers))
        yield f"You have every suit stopped ({each}), so No Trump is open to you."
        return
    bids = (call for call in view.legal_actions() if isinstance(call, Bid))
    if (lowest := next((bid for bid in bids if bid.kind is BidKind.NO_TRUMP), None)) is None:
        return
    rivals = (each for each in legal_contracts(lowest, rules=cards.rules) if not each.trump)
    rival = max(rivals, key=cards.books)
    if cards.books(rival) < lowest.books_needed - 1:
        return  # Too far off to be worth a word.
    if not cards.open_suits(rival):
        yield f"Every suit is stopped, but No Trump is the worse bet. {_odds(rival, cards, stakes)}"
        return
    rash = calls(view, cards.under(cards.by, careful=False), stakes)[0].contract
    if rash is not None and (unsafe := cards.open_suits(rash)):
        yield _unsafe(rash, unsafe)


def _unsafe(contract: Contract, suits: list[str]) -> str:
    return (
        f"{in_words(contract)} may tempt you, but nothing stops the other side from running "
        f"{listed(suits, 'or')}."
    )


def _odds(contract: Contract, cards: Appraisal, stakes: Stakes) -> str:
    bid = contract.bid
    chance = chance_of_making(bid, cards.books(contract), cards.count(contract).spread)
    made, short, far_short = (
        score_hand(bid, bid.books_needed - missing, rules=stakes.rules) for missing in (0, 1, 2)
    )
    a_set = "a set" if _price(short) == _price(far_short) else "one book short"
    loss = f"{a_set} scores {_points(short.bidder_points)}"
    if short.bidder_points == 0 and short.defender_points:
        loss = f"{a_set} gives the other side {_points(short.defender_points).lstrip('+')}"
    odds = f"{bid} needs {bid.books_needed} books, and you would make it {_how_often(chance)}."
    if stakes.is_unscored:
        return odds
    return f"{odds} Just making it scores {_points(made.bidder_points)}, and {loss}."


def _price(result: HandResult) -> int:
    return -result.bidder_points or result.defender_points


def _points(points: int) -> str:
    if abs(points) >= VAST:
        return "a vast gain" if points > 0 else "a vast loss"
    return signed(points)


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly every time" if tenths else "almost never"
    return f"about {tenths} {'time' if tenths == 1 else 'times'} in 10"


def _instead(view: View, cards: Appraisal, chosen: Candidate) -> Iterator[str]:
    assert view.seat is not None
    if (bid := view.auction.high_bid) is not None:
        is_partner = view.auction.bidder is view.seat.partner
        chance = chance_of_making(bid, cards.behind(bid, is_partner), cards.blind_spread)
        if is_partner:
            yield f"With your cards to help, your partner makes {bid} {_how_often(chance)}."
        else:
            yield f"If you defend, {view.auction.bidder} makes {bid} {_how_often(chance)}."
    if chosen.call is PASS and all(
        move.seat is not view.seat.partner for move in view.auction.calls
    ):
        yield "Your partner has still to speak, and may hold better."


def _why_no_lower(view: View, bid: Bid, bids: list[Bid], stakes: Stakes) -> Iterator[str]:
    lowest = next(each for each in bids if each.kind is bid.kind)
    low, high = (score_hand(each, bid.books_needed, rules=stakes.rules) for each in (lowest, bid))
    if low.bidder_points < high.bidder_points and not stakes.is_unscored:
        yield f"{lowest} is allowed, but the same books score {_points(low.bidder_points)}."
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
