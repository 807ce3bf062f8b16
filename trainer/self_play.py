"""Deals, auctions and hands in which every seat uses the networks, and what each teaches them.

Seat 3 always deals. Every seat chooses from what it can see. Only the learning uses the true deal.
"""

from typing import Any

import numpy as np

from bidwhist._sense import bidding as b
from bidwhist._sense import playing
from bidwhist._sense import table as t
from bidwhist._sense.bidding import NONE, WAYS
from bidwhist._sense.order import DEAD

from .network import Net, compiled, push, update

Array = Any  # Numba's arrays stand in for the library's lists.
Setting = Any  # One record of `tables.SETTING`.

_A_BOOK, _THE_BID = 0.6, 1.0  # The rewards of card play.
_PLAIN_CALLS = 0.35
_BATCH = 32  # Deals to a step of learning.


@compiled
def deal(setting: Setting) -> Array:
    """Return each seat's masks in every way, and then the kitty's."""
    held = np.zeros((5, 5 * WAYS), np.int64)
    each = (setting.cards - setting.talk[b.KITTY]) // 4
    for turn, card in enumerate(np.random.permutation(setting.cards)):
        for way in range(WAYS):
            suit, bit = setting.places[way, card]
            held[min(turn // each, t.PILE), 5 * way + suit] |= bit
    return held


@compiled
def _options(setting: Setting, talk: Array, is_over: bool) -> list[tuple[int, int]]:
    standing, by_dealer = talk[b.STANDING], talk[b.SEAT] == 3
    options = [(NONE, 0)]
    if is_over or (by_dealer and standing == NONE and talk[b.LADDER] >= 6):
        options.pop()
    for bid in range(len(setting.ways)):
        if bid == standing if is_over else setting.may_bid[int(by_dealer), standing + 1, bid]:
            options.extend([(bid, way) for way in range(WAYS) if setting.ways[bid, way]])
    return options


@compiled
def _calls(
    net: Net, setting: Setting, talk: Array, mine: Array, is_over: bool
) -> list[tuple[float, float, int, int]]:
    side, options = talk[b.SEAT] & 1, _options(setting, talk, is_over)
    extra = [np.random.normal(0, 0.15)] * WAYS  # Other players count a little differently.
    return b.weighed(net, setting.chances[side], talk, mine, options, extra, setting.now[side])


@compiled
def _choose(net: Net, setting: Setting, talk: Array, held: Array) -> int:
    """Make the best call or, now and then, bid by the count alone as many people do."""
    calls = _calls(net, setting, talk, held[talk[b.SEAT]], False)
    if np.random.random() > _PLAIN_CALLS:
        return max(calls)[2]
    chosen, most = calls[0][2], -0.4 + 1.2 * (talk[b.BIDDER] == talk[b.SEAT] ^ 2)
    for _, books, bid, _ in calls:
        spare = books - (bid // 3 + 7) - 0.7 * (bid % 3 == 2)
        spare -= max(spare - 1.2, 0) * 2 * (talk[b.TO_SPEAK] > 0)  # A strong hand bids higher.
        if bid != NONE and spare > most:
            chosen, most = bid, spare
    return chosen


@compiled
def _call(setting: Setting, talk: Array, bid: int) -> bool:
    """Make a call, and say whether the auction goes on."""
    seat, is_long = talk[b.SEAT], talk[b.CUSTOMS] & 1
    b.hear(talk, seat, bid, setting.shows[bid])
    talk[b.SEAT] = following = seat + 1 & 3
    talk[b.TO_SPEAK] = 3 if is_long else 3 - following
    return bool(following != talk[b.BIDDER] if is_long and talk[b.BIDDER] != NONE else following)


@compiled
def _declare(net: Net, setting: Setting, talk: Array, held: Array) -> tuple[int, Array]:
    """Return the winner's way, and the cards that it was chosen on."""
    talk[b.SEAT], talk[b.TO_SPEAK] = talk[b.BIDDER], 0
    talk[b.PICKED_UP] = talk[b.KITTY_RULE] >> 1
    mine = held[talk[b.BIDDER]] | held[t.PILE] * talk[b.PICKED_UP]
    return _calls(net, setting, talk, mine, True)[0][3], mine


@compiled
def _table(setting: Setting, talk: Array, held: Array, bidder: int, way: int, number: int) -> Array:
    table = setting.tables[way, bidder].copy()
    table[t.TO_MAKE] = 6 + number
    for seat in range(4):
        table[t.SAID + seat] = b.said_for(talk, seat, way >= 5)
        for suit in range(5):
            at = 5 * way + suit
            table[t.HELD + 5 * seat + suit] = held[seat, at] | held[t.PILE, at] * (seat == bidder)
    return table


@compiled
def _shares(scores: Array) -> Array:
    shares = np.exp(scores - scores.max())
    return shares / shares.sum()


@compiled
def _learn_which(net: Net, scores: Array, right: int) -> None:
    for place, share in enumerate(_shares(scores)):
        push(net, len(scores) - place, (place == right) - share)


@compiled
def _learn_books(net: Net, talk: Array, guess: float, books: int, bid: int, mine: bool) -> float:
    push(net, 1, books - guess)
    off_by = b.spread(net, talk, guess, bid, mine)
    push(net, 1, min((books - guess) ** 2 / off_by**2, 9) - 1)
    return (books - guess) ** 2


@compiled
def _learn_mine(net: Net, talk: Array, mine: Array, way: int, number: int, books: int) -> float:
    guess = b.my_books(net, b.my_cards(net, talk, mine, way), talk, way, number)
    return _learn_books(net, talk, guess, books, 2 * (way % 5 == DEAD), True)


@compiled
def _some_way(net: Net, talk: Array, mine: Array, ways: Array) -> tuple[int, float]:
    """Pick one of the better ways as a rule, but now and then a poor one."""
    boldness, tried = 4.0 if np.random.random() < 0.15 else 0.4, []
    for way in np.flatnonzero(ways):
        books = b.my_books(net, b.my_cards(net, talk, mine, way), talk, way, 0)
        tried.append((books + boldness * np.random.normal(), way, books))
    return max(tried)[1:]


@compiled
def learn_count(net: Net, setting: Setting, held: Array, seat: int) -> tuple[float, Array]:
    """Learn what a holding takes when nobody has spoken. Give the squared error, and the table."""
    talk = setting.talk.copy()
    talk[b.SEAT], talk[b.PICKED_UP] = seat, talk[b.KITTY] > 0 and np.random.random() < 0.2
    talk[b.DEALER], mine = 3, held[seat] | held[t.PILE] * talk[b.PICKED_UP]
    ways = np.arange(WAYS) % 5 == DEAD if np.random.random() < 0.2 else np.arange(WAYS) >= 0
    way, guess = _some_way(net, talk, mine, ways)
    table = _table(setting, talk, held, seat, way, min(max(int(guess) - 6, 1), 7))
    return _learn_mine(net, talk, mine, way, 0, playing.play_out(net, table.copy())), table


@compiled
def _learn_call(net: Net, setting: Setting, talk: Array, held: Array, bid: int) -> None:
    """Make a call, let the others finish the auction, play the hand, and learn what came of it."""
    seat, after = talk[b.SEAT], talk.copy()
    mine, goes_on = held[seat], _call(setting, after, bid)
    standing, bidder, way, books = after[b.STANDING], after[b.BIDDER], 0, 0
    while goes_on:
        goes_on = _call(setting, after, _choose(net, setting, after, held))
    final, winner = after[b.STANDING], after[b.BIDDER]
    stands, ours = final == standing and winner == bidder, int((winner ^ seat) & 1 == 0)
    if final != NONE:
        way, seen = _declare(net, setting, after, held)
        meant = _some_way(net, talk, mine, setting.ways[bid])[0] if stands and bid != NONE else way
        way = way if after[b.PICKED_UP] else meant
        books = playing.play_out(net, _table(setting, after, held, winner, way, final // 3 + 1))
        if stands and bid != NONE:
            _learn_mine(net, talk, mine, meant, bid // 3 + 1, books)
            _learn_mine(net, after, seen, way, bid // 3 + 1, books)
        elif stands:
            _learn_books(net, talk, b.standing_books(net, talk, mine), books, final, False)
    if not talk[b.TO_SPEAK]:
        return
    before = b.before_my_call(net, setting.chances[seat & 1], talk, mine)
    ends = b.endings(net, before, talk, standing, 0 if standing == NONE else bidder - seat & 3)
    right, declared = 0, final - final % 3 + 2 * (way % 5 == DEAD)
    for place, (_, side, later, _) in enumerate(ends):
        if (
            not stands
            and place
            and side == ours
            and later % 3 == declared % 3
            and later <= declared
        ):
            right = place
    _learn_which(net, np.array([end[0] for end in ends]), right)
    if right:
        _, _, later, jump = ends[right]
        cards = b.beside_another(net, talk, mine, ours, b.EITHER)
        _learn_books(
            net, talk, b.their_books(net, cards, ours, later, jump, 0), books, later, False
        )


@compiled
def _learn_auction(net: Net, setting: Setting, held: Array) -> Array:
    """Hold an auction, and at each turn also try a call that may not be the best."""
    talk, goes_on = setting.talk.copy(), True
    talk[b.DEALER], talk[b.TO_SPEAK] = 3, 3
    while goes_on:
        # A call is tried whatever the cards, or its number would be taken for a sign of strength.
        options = _options(setting, talk, False)
        tried = options[int(len(options) * np.random.random() ** 1.7)][0]
        _learn_call(net, setting, talk, held, options[0][0] if np.random.random() < 0.3 else tried)
        goes_on = _call(setting, talk, _choose(net, setting, talk, held))
    return talk


@compiled
def _learn_places(net: Net, table: Array) -> None:
    """Learn where one unseen card lies."""
    seat, suit = table[t.SEAT], np.random.randint(DEAD)
    bits = [1 << n for n in range(15) if t.unseen(table, suit) >> n & 1]
    if not bits:
        return
    bit, scores, right = bits[np.random.randint(len(bits))], [0.0][:0], 0
    for place in range(4 + (seat != table[t.BIDDER])):
        room = sum([table[t.HELD + 5 * place + each].bit_count() for each in range(5)])
        if room and place != seat and not table[t.VOIDS + suit] >> place & 1:
            right = len(scores) if table[t.HELD + 5 * place + suit] & bit else right
            scores.append(np.log(room) + playing.leaning(net, table, suit, bit, place))
    _learn_which(net, np.array(scores), right)


@compiled
def _learn_play(net: Net, table: Array, entropy: float) -> None:
    """Play each choice out on the true deal, and follow the exact gradient of the softmax."""
    while table[t.WON] + table[t.LOST] < 13:
        cards, chosen = playing.scored_cards(net, table), 0
        if len(cards) > 1:
            if not table[t.TO_DISCARD]:
                _learn_places(net, table)
            worth = np.empty(len(cards))
            for place, (_, suit, bit) in enumerate(cards):
                trial = table.copy()
                t.play(trial, suit, bit)
                books = playing.play_out(net, trial)
                worth[place] = _A_BOOK * books + _THE_BID * (books >= table[t.TO_MAKE])
            worth *= -1 if (table[t.SEAT] ^ table[t.BIDDER]) & 1 else 1
            shares = _shares(np.array([card[0] for card in playing.scored_cards(net, table)]))
            worth -= entropy * np.log(shares + 1e-12)
            for place, amount in enumerate(shares * (worth - (shares * worth).sum())):
                push(net, len(cards) - place, 8 * amount)
            chosen = min(np.searchsorted(np.cumsum(shares), np.random.random()), len(cards) - 1)
        t.play(table, cards[chosen][1], cards[chosen][2])


@compiled
def train(net: Net, settings: Array, deals: int, rate: float, entropy: float, seed: int) -> float:
    """Learn from so many deals, and give how far off the counts of books were."""
    np.random.seed(seed)
    error = 0.0
    for number in range(deals):
        setting = settings[np.random.randint(len(settings))]
        held = deal(setting)
        missed, table = learn_count(net, setting, held, np.random.randint(4))
        talk, error = _learn_auction(net, setting, held), error + missed
        if talk[b.STANDING] != NONE and np.random.random() < 0.85:
            way = _declare(net, setting, talk, held)[0]
            table = _table(setting, talk, held, talk[b.BIDDER], way, talk[b.STANDING] // 3 + 1)
        if number % 2:
            _learn_play(net, table, entropy)
        if number % _BATCH == _BATCH - 1:
            update(net, rate)
    return float(np.sqrt(error / deals))
