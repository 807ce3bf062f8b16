"""The game's words, in a sentence or two each."""

from bidwhist import NotationError
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import listed, quote, suggestion

# Each word, then its other names and forms.
_MEANINGS = {
    "ace": "The ace is the best card of its suit, Downtown too, unless the table has bad aces.",
    "auction, bidding, call, outbid": (
        "In the auction each player, from the dealer's left, passes or beats the best bid so far. "
        "It goes round once or, at some tables, until three passes follow a bid."
    ),
    "bid, bidder": (
        "A bid is a number and a kind, as in 4 Uptown. It promises that your side will take six "
        "books and that many more. The bidder is whoever bids highest."
    ),
    "book, trick": (
        "A book is one card from each player. The best trump takes it, or else the best card of "
        "the suit led. A hand has 13 books."
    ),
    "Boston": "A Boston is all 13 books, taken by one side.",
    "cash": "To cash a card is to lead it while it is the best of its suit.",
    "contract, declare": (
        "The contract is the winning bid, with the trump suit that the bidder declares or, in No "
        "Trump, the direction."
    ),
    "dealer, deal": "The dealer speaks fourth. The deal moves left after each hand.",
    "defender, defence, defense, defend": (
        "The defenders are the side that did not win the auction. They try to set the bid."
    ),
    "direction": "The direction is whether high cards win (Uptown) or low cards do (Downtown).",
    "discard, lay down": (
        "After picking up the kitty, the bidder discards as many cards, face down. They count as "
        "one of the 13 books."
    ),
    "Downtown, low, special, aces bad, aces good": (
        "Downtown, low cards win: the ace, then 2, 3 and so on to the king. At tables where aces "
        "are bad, the ace comes last."
    ),
    "finesse": (
        "To finesse is to play a card that is not your best, in the hope that the card above it "
        "lies with the opponent who has already played."
    ),
    "follow suit, follow": (
        "To follow suit is to play a card of the suit led. You must if you can. If you cannot, "
        "you may trump or throw another card."
    ),
    "guard, guarded, guarded card": (
        "A good card is guarded if you hold a weaker one of its suit to give up under each card "
        "that beats it."
    ),
    "hand, holding": (
        "A hand is one deal, from the auction to the last book. It is also the cards that you "
        "hold, your holding."
    ),
    "joker, big joker, little joker, dead joker": (
        "The jokers are the two best trumps, the big above the little. In No Trump they are dead: "
        "they have no suit, and take nothing."
    ),
    "kitty": (
        "The kitty is a few cards dealt face down, at tables that have one. The bidder picks them "
        "up and discards as many."
    ),
    "lead, led": "The lead is the first card of a book. Whoever takes a book leads to the next.",
    "make, made": "The bidders make their bid by taking at least the books that it promised.",
    "No Trump, nt, notrump": (
        "In No Trump no suit is trump, so the best card of the suit led takes every book. Most "
        "tables double its points."
    ),
    "partner, team, side": "Your partner sits opposite you. You count your books together.",
    "pass, thrown in": (
        "To pass is to make no bid. If all four pass, the hand is thrown in and nobody scores."
    ),
    "plain, plain suit, plain card": "A plain suit is any suit but trumps.",
    "point, score": "A side scores points for books over six, and loses them when it is set.",
    "pull trumps, pull": "To pull trumps is to lead them until the other side has none.",
    "renege, revoke": "A renege is a failure to follow suit by a player who could have.",
    "Rise and Fly": "In Rise and Fly, the losers of each game give their seats to the next pair.",
    "set, two-set rule": (
        "The bidders are set if they take fewer books than they promised. It costs them points, "
        "and at some tables a second set loses the game."
    ),
    "shutout": "At some tables, a team wins early by a shutout if the other has no points.",
    "sport, sporting": "To sport the kitty is to show it to everyone.",
    "stopper, stop, stopped": (
        "A stopper is a top card or a guarded one. In No Trump it keeps the other side from taking "
        "book after book in its suit."
    ),
    "stretch": "A stretch is a bid that needs more books than your cards are likely to take.",
    "suit, long suit": (
        "The suits are spades, hearts, diamonds and clubs. A long suit is one that you hold many "
        "cards of."
    ),
    "top card, winner, sure winner": (
        "A top card is one that no other player can beat in its suit. It wins unless it is trumped."
    ),
    "trump, cut, ruff": (
        "Trump is the suit that the bidder names, and it beats every other. To trump, or cut, is "
        "to play one when you are out of the suit led."
    ),
    "Uptown, high": "Uptown, high cards win: the ace, then the king, and so on down to the 2.",
    "void": "A player is void in a suit when they hold none of it.",
}


def _key(word: str) -> str:
    words = word.casefold().replace("-", " ").strip().strip("?.!\"'").split()
    return " ".join(words[1:] if words[:1] in (["a"], ["an"], ["the"], ["to"]) else words)


_BY_NAME = {
    _key(name): meaning for names, meaning in _MEANINGS.items() for name in names.split(",")
}


def define(word: str) -> str:
    """Say what one of the game's words means. An unknown word raises `NotationError`.

    >>> define("Boston")
    'A Boston is all 13 books, taken by one side.'
    """
    key = _key(instance(word, str, "The word"))
    for name in (key, key.removesuffix("s"), key.removesuffix("es"), key.replace("ies", "y")):
        if name in _BY_NAME:
            return _BY_NAME[name]
    known = listed(names.partition(",")[0] for names in _MEANINGS)
    raise NotationError(
        f"The coach has no meaning for {quote(word)}.{suggestion(key, _BY_NAME)} It knows {known}."
    )
