"""Which cards may be played to a book."""

from collections.abc import Sequence

from .._basics.errors import BidWhistError
from .._basics.wording import counted, listed
from .._values.books import Book
from .._values.cards import Card, Cards, as_cards
from .._values.masks import GROUPS, NO_CARDS, Mask, cards_in, mask_of
from .._values.ranking import Ranking, ranking_of
from .._values.text import as_value, tidy
from .dealing import deck
from .declaring import check_can_occur
from .errors import IllegalAction, Reason
from .house_rules import HOME, HouseRules, as_rules
from .notation import read_contract


def playable(holding: Mask, played: Sequence[Card], ranking: Ranking, rules: HouseRules) -> Mask:
    """Return the cards of a holding that may go on those already played to the book."""
    if not played:
        return holding if rules.lead_dead_joker else (holding & ~ranking.dead or holding)
    # The lead nearly always sets the suit, and asking it first saves a call on most moves.
    following = ranking.suit_mates[played[0]._place] or ranking.following(played)
    if in_suit := holding & following:
        return in_suit
    if following and rules.no_trump_jokers == "first-void":
        return holding & ranking.dead or holding
    return holding


def ruled_out(card: Card, played: Sequence[Card], ranking: Ranking, rules: HouseRules) -> Mask:
    """Return the cards that a player cannot hold, since with one the play would be illegal."""
    absent = NO_CARDS
    for group in GROUPS:
        if not card._bit & playable(card._bit | group, played, ranking, rules):
            absent |= group
    return absent


def check_held(card: Card, holding: Mask, allowed: Mask, verb: str) -> None:
    if not card._bit & holding:
        cards = cards_in(allowed)
        advice = f" You may {verb} {listed(cards, 'or')}." if cards else ""
        message = f"You do not hold the {card.name} ({card}).{advice}"
        raise IllegalAction(message, Reason.CARD_NOT_HELD, card, cards)


def check_card(card: Card, holding: Mask, book: Book, rules: HouseRules) -> None:
    ranking = ranking_of(book.contract)
    allowed = playable(holding, book.cards, ranking, rules)
    check_held(card, holding, allowed, "play")
    if card._bit & allowed:
        return
    if not book.cards:
        reason = Reason.CANNOT_LEAD_JOKER
        why = "in No Trump, this table lets you lead a joker only when you hold nothing else"
    elif allowed & ranking.dead:
        reason = Reason.MUST_PLAY_JOKER
        why = "in No Trump, this table makes you play a joker when you cannot follow suit"
    else:
        reason = Reason.MUST_FOLLOW_SUIT
        why = f"{book.led_suit} were led, and you must follow suit when you can"
        if book.contract.trump and any(
            each.is_joker for each in (card, *book.cards, *cards_in(allowed))
        ):
            why += f" (jokers count as {book.contract.trump})"
    message = f"You cannot play the {card.name}: {why}. Play {listed(cards_in(allowed), 'or')}."
    raise IllegalAction(message, reason, card, cards_in(allowed))


def _as_book(book: Book | str, rules: HouseRules) -> Book:
    """Take a book, or its text, in which unsaid aces are the table's."""
    value = as_value(Book, book)
    if isinstance(book, str):
        return Book(read_contract(tidy(book).partition(";")[0], rules), value.leader, value.cards)
    return value


def _holding_at(holding: Cards, book: Book, rules: HouseRules) -> Mask:
    """Take a caller's holding, provided that it and the book could meet at this table."""
    check_can_occur(book.contract, rules)
    cards = as_cards(holding)
    held = mask_of(cards, "in the holding")
    in_use = mask_of((*cards, *book.cards), "in the holding and the book")
    if strays := cards_in(in_use & ~mask_of(deck(rules=rules))):
        jokers = counted(rules.jokers, "joker")
        raise BidWhistError(f"The {strays[0].name} is not in the deck: this table has {jokers}.")
    return held


def legal_cards(
    holding: Cards, book: Book | str, *, rules: HouseRules | str = HOME
) -> tuple[Card, ...]:
    """List the cards of a holding that may be played to a book, in the order of the deck.

    >>> book = Book("4 Uptown in Spades", "North", "5H")
    >>> print(*legal_cards("AS 2H 9H KC", book))
    9H 2H
    """
    book = _as_book(book, rules := as_rules(rules))
    held = _holding_at(holding, book, rules)
    if book.is_complete:
        return ()
    return cards_in(playable(held, book.cards, ranking_of(book.contract), rules))


def validate_card(
    card: Card | str, holding: Cards, book: Book | str, *, rules: HouseRules | str = HOME
) -> Card:
    """Return the card if it may be played from the holding, or raise `IllegalAction`.

    >>> validate_card("nine of hearts", "AS 2H 9H KC", Book("4 Uptown in Spades", "North", "5H"))
    Card.parse('9H')
    """
    card, book = as_value(Card, card), _as_book(book, rules := as_rules(rules))
    held = _holding_at(holding, book, rules)
    if book.is_complete:
        message = f"The book already has its four cards. {book.winner} leads to the next."
        raise IllegalAction(message, Reason.WRONG_PHASE, card)
    check_card(card, held, book, rules)
    return card
