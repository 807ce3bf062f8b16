"""A player that tries its choices on deals that fit what it has seen."""

import math
import random
from typing import SupportsIndex

from bidwhist import Action, BidWhistError, Card, Contract, Phase, View, deck
from bidwhist._basics.errors import whole_number
from bidwhist._sense import calls, seeing, trials
from bidwhist._sense.bidding import DEALER, SEAT, WAYS
from bidwhist._sense.knowledge import Knowledge
from bidwhist._sense.networks import trained
from bidwhist._sense.order import order_of
from bidwhist._sense.playing import play_out
from bidwhist._sense.table import HELD
from bidwhist._values.seats import SEATS

from ._simple import best_card, own_rng

_CARDS_A_SAMPLE = 1.0  # A card's trials may play this many cards a seat, for each sample.
_FIRST_LOOK = 12  # Deals between looks at which cards have fallen behind.
_A_BOOK = 0.02  # Added to the chance of the game, since a play-out may be wrong about a spare one.
# What a point of the network's score is worth in books, and how many books it tends to be out by.
_A_POINT, _DOUBT = 0.05, 0.12
_CLOSE_CARD = 4.0  # A card this far behind, in the network's score, is not played out.
_ENDING = 5  # With this many cards or fewer, every one is.
_CLOSE_CALL = 0.04  # A call this far behind, in the chance of the game, is not played out.
_COUNT_IN_DEALS = 70  # The network's count is about as good as this many play-outs.


class SearchPlayer:
    """Guesses at the unseen cards, plays each guess out, and picks what wins the game most often.

    Each contract and card is tried on at most ``samples`` deals. Where they show no clear
    difference, it does as `LearnedPlayer` does. The clock plays no part, so the same ``rng`` gives
    the same moves.
    """

    def __init__(self, rng: random.Random | None = None, *, samples: SupportsIndex = 300) -> None:
        self._rng = own_rng(rng)
        self._samples = whole_number(samples, "samples")
        if self._samples < 1:
            raise BidWhistError(f"samples must be 1 or more, not {self._samples}.")

    def __call__(self, view: View) -> Action:
        seeing.check_turn(view)
        if view.contract is None:
            return self._call(view)
        return self._card(view) if view.phase is Phase.PLAYING else best_card(view)

    def _call(self, view: View) -> Action:
        """Correct the count of each contract that may matter, and weigh the calls again."""
        weighing, extra = calls.Calls(view), [0.0] * WAYS
        best, *others = found = weighing.weighed()
        if best.contract:
            way = seeing.way_of(best.contract)
            others += weighing.weighed(allowed=way.__ne__)[:1]
        close = [each for each in others if each.chance > best.chance - _CLOSE_CALL]
        if any(weighing.action(each) != weighing.action(best) for each in close):
            contracts = {seeing.way_of(c): c for *_, c in [best, *close][::-1] if c}
            count = math.ceil(self._samples / (2.5 * max(len(contracts), 2)))
            turn = weighing.talk[SEAT] - weighing.talk[DEALER] - 1 & 3
            unseen = [card for card in deck(rules=view.rules) if card not in view.holding]
            deals = [sorted(unseen, key=lambda _: self._rng.random()) for _ in range(count)]
            for way, contract in contracts.items():
                guess = calls.count(view.holding, way, view.rules, turn)
                missed = sum(_books(view, contract, deal) - guess for deal in deals)
                extra[way] = missed / (count + _COUNT_IN_DEALS)
            found = weighing.weighed(extra=extra)
        return weighing.action(found[0])

    def _card(self, view: View) -> Card:
        if len(legal := view.legal_cards()) == 1:
            return legal[0]
        known = Knowledge(view)
        scores, worth = known.choices(), trials.worth_of_books(known, _A_BOOK)
        first, won = next(iter(scores)), view.books_won(SEATS[known.seat])
        in_reach = worth[won : won + len(view.holding) + 2]
        a_book = max((max(in_reach) - min(in_reach)) / len(in_reach), _A_BOOK)
        close = [card for card in scores if scores[card] > scores[first] - _CLOSE_CARD][:3]
        values = {
            card: list[float]() for card in (close if len(view.holding) > _ENDING else scores)
        }

        def gain(card: int) -> tuple[float, float]:
            """Weigh the trials against the network's opinion, and say how unsure that leaves it."""
            lead, error = trials.lead_over(values[card], values[first])
            prior, doubt = _A_POINT * (scores[card] - scores[first]) * a_book, _DOUBT * a_book
            trust = doubt**2 / (doubt**2 + error**2 + (a_book / len(values[card])) ** 2)
            return prior + trust * (lead - prior), error * math.sqrt(trust)

        budget = self._samples * _CARDS_A_SAMPLE
        for count, deal in enumerate(trials.deals(known, self._rng), start=1):
            if len(values) == 1 or budget <= 0 or count > self._samples:
                break
            for card, tried in values.items():
                tried.append(worth[trials.books_after(deal, card)])
            budget -= len(values) * len(view.holding) + 1
            if count % _FIRST_LOOK == 0:
                gains = {card: gain(card) for card in values}
                most = max(each for each, _ in gains.values())
                values = {
                    card: values[card]
                    for card, (each, error) in gains.items()
                    if card == first or each + error >= most + 0.01 * a_book * (each < most)
                }
        return known.card(first if len(values) == 1 else max(values, key=lambda n: gain(n)[0]))

    def __repr__(self) -> str:
        return f"SearchPlayer(samples={self._samples})"


def _books(view: View, contract: Contract, unseen: list[Card]) -> int:
    """Play a contract of mine out, with the unseen cards dealt in this order."""
    assert view.seat is not None
    order, each = order_of(contract, view.rules), view.cards_left(view.seat.partner)
    table = seeing.new_table(order, view.seat, view.dealer, contract.bid.books_needed, view.rules)
    holdings = [unseen[each * turn : each * (turn + 1)] for turn in range(3)]
    holdings.insert(SEATS.index(view.seat), [*view.holding, *unseen[3 * each :]])
    table[HELD : HELD + 20] = [mask for cards in holdings for mask in order.masks(cards)]
    return play_out(trained(), table)
