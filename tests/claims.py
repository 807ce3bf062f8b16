"""Every kind of claim that the coach makes, with how to check it against the cards.

A claim of fact must be true of the real deal. A claim that a seat may hold a card must be true of
some deal that fits the view. Nothing here uses the coach's own reckoning.
"""

import functools
import re
from collections.abc import Callable, Iterable

from position import Position

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    Card,
    Contract,
    Seat,
    Suit,
    deck,
    legal_contracts,
    parse_cards,
)

_KIND = "(?:No Trump|Uptown|Downtown)"
_WAY = r"(?:No Trump \w+town|\w+town in \w+)(?:, aces bad)?"
_BLANKS = {
    "card": (r"\w+ of \w+|\w+ joker", Card.parse),
    "cards": (r"[2-9TJQKABL][SHDCJ](?:,? [2-9TJQKABL][SHDCJ])*", parse_cards),
    "seat": ("North|East|South|West", Seat.parse),
    "suit": ("(?:spade|heart|diamond|club)s?", Suit.parse),
    "suits": (
        r"(?:(?:spades|hearts|diamonds|clubs)(?:, | or )?)+",
        lambda words: list(map(Suit.parse, re.split(", | or ", words))),
    ),
    "one": (r"\w+", str),
    "n": (r"[-+]?\d+", int),
    "times": (r"\d+|none", lambda word: 0 if word == "none" else int(word)),
    "x": (r"\d+\.\d", float),
    "bid": (rf"\d {_KIND}", Bid.parse),
    "way": (_WAY, str),
    "words": (".*", str),
}


def _is_a(p: Position, one: str, card: Card) -> bool:
    return p.suit(card) is (p.trump if one.startswith("trump") else Suit.parse(one))


def _counts(p: Position, way: str, words: str) -> bool:
    p.playing(way)
    listed = {
        kind: (int(count), parse_cards(cards))
        for count, kind, cards in re.findall(r"(\d+) (\w+)(?: card)?s? \((.*?)\)", words)
    }
    trumps, tops, guarded = (
        listed.get(kind, listed.get(f"{kind}s", (0, ())))[1] for kind in ("trump", "top", "guarded")
    )
    plain = [card for card in p.view.holding if p.suit(card) not in (p.trump, None)]
    true_tops = {card for card in plain if not p.missing_above(card)}
    return (
        all(count == len(cards) for count, cards in listed.values())
        and set(trumps) == set(p.cards(p.me, p.trump))
        and set(tops) == true_tops
        and all(map(p.is_guarded, guarded))
    )


def _may_trump(p: Position, seat: Seat, suit: Suit) -> bool:
    return not p.cards(seat, suit) and p.may_have(seat, p.trump)


def _did_better(p: Position, ways: int, card: Card, times: int, others: int) -> bool:
    """The trial deals are the coach's own, but their count must at least speak for its card."""
    return card == p.action and others < times <= ways


def _stops_every_suit(p: Position) -> bool:
    bids = (call for call in p.view.legal_actions() if isinstance(call, Bid))
    contracts = (each for bid in bids for each in legal_contracts(bid, rules=p.rules))
    ways = {str(each).partition(" ")[2] for each in contracts if not each.trump}
    return any(all(map(p.playing(way).is_stopped, Suit)) for way in ways)


def _is_lone_threat(p: Position, boss: Card, card: Card) -> bool:
    return set(p.above(p.them, card)) <= {boss} and p.may_hold(p.them, boss.__eq__)


# Each claim's words, with a check that is given the position and the blanks.
CLAIMS: dict[str, Callable[..., object]] = {
    # Leading
    "The {card} is the only card that you may play": lambda p, c: p.view.legal_cards() == (c,),
    "Only jokers are left to you": lambda p: all(card.is_joker for card in p.view.holding),
    "You hold only trumps": lambda p: len(p.cards(p.me, p.trump)) == len(p.view.holding),
    "(?:side|\\d, and) cannot beat the {card}": lambda p, c: not p.above(p.them, c),
    "You have {n} sure winners? in {suit}, and nobody can trump": lambda p, n, s: (
        not p.trump and sum(not p.above(p.them, card) for card in p.cards(p.me, s)) >= n
    ),
    "[Yy]ou hold {n} {one}": lambda p, n, one: (
        len(p.cards(p.me, p.suit())) == n and _is_a(p, one, p.action)
    ),
    "to use up (?:the other side's|their)": lambda p: p.may_have(p.them, p.suit()),
    "keep (?:your better ones|the better)": lambda p: p.above(p.me, p.action),
    "partner {seat} is out of {suit}: lead the .* to trump": lambda p, seat, s: (
        _may_trump(p, seat, s) and seat is p.me.partner and p.suit() is s
    ),
    "other side has no trump, and you can spare one": lambda p: (
        not p.cards(p.them, p.trump) and len(p.cards(p.me, p.trump)) > 1
    ),
    "^{seat} is out of {suit}, and must spend a trump": lambda p, seat, s: (
        _may_trump(p, seat, s) and not p.above(p.them, p.action)
    ),
    "^{seat} is out of {suit}, so the {card} may draw": lambda p, seat, s, c: _may_trump(
        p, seat, s
    ),
    "The {card} is your only {one}": lambda p, c, one: (
        p.cards(p.me, p.suit(c)) == [c] and _is_a(p, one, c)
    ),
    "it is gone you can trump {suit}": lambda p, s: (
        p.cards(p.me, p.trump) and p.may_have([*p.them, p.me.partner], s)
    ),
    "[Pp]ull trumps": lambda p: p.suit() is p.trump and p.may_have(p.them, p.trump),
    "(?:They hold|other side) at most {n}": lambda p, n: len(p.cards(p.them, p.trump)) <= n,
    "partner {seat} named {suit}": lambda p, seat, s: (
        seat is p.hand.bidder is p.me.partner and s is p.trump
    ),
    "can beat the {card} only with the {card}": lambda p, c, boss: _is_lone_threat(p, boss, c),
    "Drive out the {card}: it is the only \\w+ above the {card}": _is_lone_threat,
    "You have no winner in {suit}": lambda p, s: all(
        p.may_hold(p.them, lambda each, card=card: p.is_above(each, card))
        for card in p.cards(p.me, s)
    ),
    "but your partner may": lambda p: p.may_hold(p.me.partner, lambda c: p.is_above(c, p.action)),
    "keep the {card} for later": lambda p, c: c in p.above(p.me, p.action),
    "(?:They|other side) may hold the {card}": lambda p, c: (
        p.may_hold(p.them, c.__eq__) and p.is_above(c, p.action)
    ),
    "other side has no better {one} than the {card}": lambda p, one, c: (
        _is_a(p, one, c) and not p.above(p.them, c)
    ),
    "partner {seat} began on {suit}, and may have more": lambda p, seat, s: (
        seat is p.me.partner and p.opener(s) is seat and p.may_have(seat, s) and p.suit() is s
    ),
    "\\b[Ll]ead the \\w+ (?:of|joker)": lambda p: not p.book.cards,
    "A dead joker has no suit, so your card sets": lambda p: p.book.cards and not p.book.led_suit,
    # Following
    "partner {seat} is winning with the {card}": lambda p, seat, c: (
        p.book.winner is seat is p.me.partner and p.winning() == c
    ),
    "is winning with .*, so spend only the {card}": lambda p, c: not p.takes(c),
    "[Ss]pend (?:only|the least,) the {card}": lambda p, c: p.is_weakest(c),
    "weakest(?: \\w+)?, the {card}": lambda p, c: p.is_weakest(c),
    "your partner's {card}": lambda p, c: p.book.winner is p.me.partner and p.winning() == c,
    "Every \\w+ of yours beats": lambda p: len(p.takers()) == len(p.view.legal_cards()),
    "(?:^You|out of \\w+ and) cannot beat the {card}": lambda p, c: (
        p.winning() == c and not p.takers()
    ),
    "You play last\\.": lambda p: len(p.book.cards) == 3,
    "You play last for your side": lambda p: len(p.book.cards) == 2 and p.takes(p.action),
    "[Yy]our partner plays last": lambda p: len(p.book.cards) == 1,
    "is the cheapest|as cheaply as you can": lambda p: (
        p.takes(p.action) and not any(p.is_above(p.action, card) for card in p.takers())
    ),
    "{seat} may trump this book": lambda p, seat: _may_trump(p, seat, p.book.led_suit),
    "The {card} beats the {card}, and {seat} cannot hold a better": lambda p, c, best, seat: (
        p.takes(c) and p.winning() == best and seat is p.me.left and not p.above(seat, c)
    ),
    "^(?:Cover|Let) the {card}": lambda p, c: p.winning() == c and p.takers(),
    "make {seat} beat it": lambda p, seat: seat is p.me.left and p.takes(p.action),
    "^Take over from": lambda p: p.takes(p.action) and len(p.book.cards) == 3,
    "{seat} cannot hold a better trump\\.": lambda p, seat: not p.above(seat, p.action),
    "save your trumps": lambda p: p.takers() and not p.takes(p.action),
    "^You are out of {suit}": lambda p, s: p.book.led_suit is s and not p.cards(p.me, s),
    "{seat} may beat your partner's {card}, so trump": lambda p, seat, c: (
        p.may_hold(seat, lambda card: p.is_above(card, c)) and p.takes(p.action)
    ),
    "can take nothing in No Trump": lambda p: p.action.is_joker and not p.trump,
    "the \\w+ is one of the weakest": lambda p: (
        sum(p.is_above(p.action, card) for card in deck()) < 3
    ),
    # The result
    "needs {n} more books? to {one} the bid": lambda p, n, verb: (
        n == p.needed() > 0 and (verb == "make") is (p.me.team is p.hand.bidder.team)
    ),
    "this book is sure to be your side's": lambda p: p.book_is_ours() and p.keeps_the_result(),
    "with the kitty's": lambda p: p.rules.kitty_book == "first-book" and not p.hand.books,
    "sure of {n} more, with {cards}": lambda p, n, cards: n == len(cards) < p.needed(),
    "sure of (?:that|\\d+ more,) with {cards}": lambda p, cards: (
        set(cards) <= set(p.view.holding) - {p.action} and p.keeps_the_result()
    ),
    "pays to play for {n} more": lambda p, n: 0 < n <= len(p.view.holding),
    "In {n} trial deals .*, the {card} did that in {n}, and .* in {times}": _did_better,
    "In {n} trial deals .*, the {card} took more .* in {n}, and fewer in {times}": _did_better,
    # Discarding
    "(?:[Ll]ay down|spare|weakest(?: in \\w+)?:) {cards}": lambda p, cards: (
        set(cards) <= set(p.view.holding)
    ),
    "your weakest in {suit}: {cards}": lambda p, s, cards: all(
        p.suit(card) is s and (mine in cards or p.is_above(mine, card))
        for card in cards
        for mine in p.cards(p.me, s)
    ),
    "Nothing else is left but trumps, .*: {cards}": lambda p, cards: (
        len(p.view.holding) - len(p.cards(p.me, p.trump)) + len(cards)
        == p.rules.kitty - len(p.view.discards)
    ),
    "down {cards}: then you can trump when {suit} are led": lambda p, cards, s: (
        set(cards) == set(p.cards(p.me, s)) and p.cards(p.me, p.trump)
    ),
    "top cards than .* can best spare {cards}": lambda p, c: not all(map(p.missing_above, c)),
    # Calling and declaring
    "playing {way} you have {words}": _counts,
    "your partner and the kitty": lambda p: p.rules.kitty and not p.view.kitty,
    "Playing {way} you can expect about {x} books, short of the {n}": lambda p, way, x, n: (
        p.action is PASS and x < n - 0.5
    ),
    "can expect about {x} books, and {bid} needs {n}": lambda p, x, bid, n: (
        p.action is not PASS and x >= n - 0.5 and n == bid.books_needed
    ),
    "{bid} needs {n} books": lambda p, bid, n: bid.number + 6 == n,
    "^Leave the bid with your partner": lambda p: p.hand.auction.bidder is p.me.partner,
    "^You could bid": lambda p: p.action is PASS and len(p.view.legal_actions()) > 1,
    "No bid beats {bid}": lambda p, bid: p.view.legal_actions() == (PASS,),
    "as dealer you must bid": lambda p: PASS not in p.view.legal_actions(),
    "^{bid} is allowed": lambda p, bid: bid in p.view.legal_actions(),
    "every suit stopped \\({cards}\\)": lambda p, cards: (
        {card.suit for card in cards} == set(Suit) and set(cards) <= set(p.view.holding)
    ),
    "^Every suit is stopped": _stops_every_suit,
    "^Only No Trump is left to bid, and you do not have every suit": lambda p: (
        all(call is PASS or call.kind is BidKind.NO_TRUMP for call in p.view.legal_actions())
        and not _stops_every_suit(p)
    ),
    "the winner of {bid} may declare {n} {way}": lambda p, bid, n, way: (
        Contract.parse(f"{n} {way}") in legal_contracts(bid, rules=p.rules)
    ),
    "^{bid} is allowed, but the same books score {n}": lambda p, bid, n: (
        p.points(bid, bid.number - p.action.number)[0] == n < p.points(p.action, 0)[0]
    ),
    "those after you": lambda p: p.me is not p.hand.dealer,
    "^{way} may tempt you, but nothing stops .* running {suits}": lambda p, way, suits: (
        not any(map(p.playing(way).is_stopped, suits))
    ),
    "Your partner has still to speak": lambda p: p.call_of(p.me.partner) is None,
    "{seat} (?:had to )?bid {bid}": lambda p, seat, bid: bid in p.calls_of(seat),
    "{seat} (?:passed|left the bid|could only pass)": lambda p, seat: PASS in p.calls_of(seat),
    "{seat} had to bid as dealer": lambda p, seat: seat is p.hand.dealer,
    "If you defend, {seat} makes {bid}": lambda p, seat, bid: (
        bid in p.calls_of(seat) and seat in p.them
    ),
    "your partner makes {bid}": lambda p, bid: bid in p.calls_of(p.me.partner),
    "you have {n}, and they {n}": lambda p, ours, theirs: (
        [ours, theirs] == [p.view.scoreboard.points(seat) for seat in (p.me, p.me.left)]
    ),
    "{one} (?:sides )?are one set down": lambda p, who: (
        p.rules.two_set_rule
        and [p.view.scoreboard.sets(seat) for seat in (p.me, p.me.left)]
        == {"You": [1, 0], "They": [0, 1], "Both": [1, 1]}[who]
    ),
    "defenders score their books": lambda p: p.rules.defenders_score,
    "only breaks the tie": lambda p: p.rules.tie_break == "unscored-hand",
    "This is the last hand": lambda p: (
        p.view.scoreboard.time_called or p.view.scoreboard.hands_played + 1 >= p.rules.hand_limit
    ),
    "about {n}% after .*, and {n}% after": lambda p, chosen, other: chosen > other,
    # Reading a seat
    "^{seat} named {suit}": lambda p, seat, s: seat is p.hand.bidder and s is p.trump,
    "^{seat} named {suit}, which shows length": lambda p, seat, s: (
        not p.book or p.may_have(seat, s)
    ),
    "^{seat} chose {one}": lambda p, seat, way: str(p.contract.direction) == way,
    "{seat} picked up {cards}, so nobody else": lambda p, seat, cards: (
        seat is p.hand.bidder and set(cards) == set(p.hand.deal.kitty)
    ),
    "^{seat} led the {card}": lambda p, seat, c: c in p.led(seat),
    "^{seat} led the {card}, returning": lambda p, seat, c: (
        c.suit in map(p.suit, p.led(seat.partner))
    ),
    "^{seat} led .* may hold more {suit}": lambda p, seat, s: p.may_have(seat, s),
    "^{seat} has no {suits} left": lambda p, seat, suits: not any(p.cards(seat, s) for s in suits),
    "^{seat} has no .* so cannot trump": lambda p, seat: not p.cards(seat, p.trump),
    "^{seat} has no .* may trump when {suits} are led": lambda p, seat, suits: all(
        _may_trump(p, seat, suit) and p.may_have(Seat, suit) for suit in suits
    ),
}

# A price is checked with the bid that the sentence before it names.
_PRICE = re.compile(
    rf"(\d {_KIND}) needs [^.]*\. Just making it scores (\S+), and [\w ]+? "
    r"(?:scores (\S+)|gives the other side (\d+))\."
)

# Sentences of advice, or of the coach's own estimates, which no deal can disprove.
_OPINIONS = re.compile(
    "Cash (the|it)|Return the|Try the|You can best spare|With a fair share"
    "|Allowing for what"
    "|If nobody outbids|Just making it|is a stretch|It is close between|you would (pass|bid)"
    "|The next best|counts for more books|the worse bet|lowest bid is so high"
    "|Yours is one of the better"
)


def _compiled(words: str) -> tuple[re.Pattern[str], list[Callable[[str], object]]]:
    blanks = re.findall(r"\{(\w+)\}", words)
    pattern = re.sub(r"\{(\w+)\}", lambda blank: f"({_BLANKS[blank[1]][0]})", words)
    return re.compile(pattern), [_BLANKS[blank][1] for blank in blanks]


_PATTERNS = {words: _compiled(words) for words in CLAIMS}


@functools.lru_cache(maxsize=1 << 16)
def _claims_in(sentence: str) -> list[tuple[str, list[object]]]:
    return [
        (words, [read(text) for read, text in zip(readers, found.groups(), strict=True)])
        for words, (pattern, readers) in _PATTERNS.items()
        for found in pattern.finditer(sentence)
    ]


def check(position: Position, reason: str) -> Iterable[tuple[str, bool]]:
    """Give each kind of claim in a reason, and whether it is true. An unknown sentence is false."""
    for bid, made, lost, given in _PRICE.findall(reason):
        bid = Bid.parse(bid)
        short = position.points(bid, 1)[bool(given)]
        yield "a price", (position.points(bid, 0)[0], short) == (int(made), int(lost or given))
    for sentence in re.split(r"(?<=\.) ", reason):
        claims = _claims_in(sentence)
        for words, blanks in claims:
            yield words, bool(CLAIMS[words](position, *blanks))
        if not claims and not _OPINIONS.search(sentence):
            yield "an unknown sentence", False
