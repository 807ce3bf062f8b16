"""Text and the phase in, an action out. ``3D`` is a bid in the auction, and a card in the play."""

from contextlib import suppress
from typing import NoReturn

from .._basics.wording import listed, quote
from .._rules.declaring import contracts_after, wrong_contract
from .._rules.house_rules import HouseRules
from .._rules.notation import read_call, read_contract, with_table_aces
from .._values.bids import PASS, Bid, Call
from .._values.cards import Card, Suit
from .._values.contracts import fits
from .._values.moves import Action, action_named
from .._values.terms import Terms, read_terms
from .._values.text import NotationError, words_of
from .turns import Phase, wrong_phase


def call_in(text: str, rules: HouseRules, allowed: tuple[Action, ...]) -> Call:
    try:
        return read_call(text, rules)
    except NotationError as error:
        _refuse(text, error, Phase.BIDDING, allowed)


def card_in(text: str, phase: Phase, allowed: tuple[Action, ...]) -> Card:
    try:
        return Card.parse(text)
    except NotationError as error:
        _refuse(text, error, phase, allowed)


def declaration_in(text: str, bid: Bid, rules: HouseRules) -> Action:
    """Read as much of a contract as tells it from the others, or else whatever the text names."""
    allowed, named = contracts_after(bid, rules), action_named(text)
    # "4 Spades" may declare, but "4S" is how a card is written, and could be an early discard.
    if isinstance(named, Card) and len(words_of(text)[-1]) == 1:
        return named
    try:
        terms = read_terms(text, "a contract")
    except NotationError:
        if named is None:
            raise
        return named
    # A lone D is the suit where there is one to name, and otherwise the direction.
    if words_of(text) == ("d",) and any(each.trump for each in allowed):
        terms = Terms(trump=Suit.DIAMONDS)
    fitting = [
        each for each in allowed if fits(each, with_table_aces(terms, each.direction, rules))
    ]
    if len(fitting) > 1:
        raise NotationError(f"{quote(text)} could mean {listed(fitting, 'or')}. Say which.")
    if fitting:
        return fitting[0]
    with suppress(NotationError):
        return read_contract(text, rules)
    if named is None:
        raise wrong_contract(text, bid, rules)
    return named


def _refuse(text: str, error: NotationError, phase: Phase, allowed: tuple[Action, ...]) -> NoReturn:
    """Raise for text that this phase cannot read: it is mistimed if another phase can."""
    if (action := action_named(text)) is None and not _could_declare(text):
        raise NotationError(f"{error} You may also pass.") if PASS in allowed else error
    # In the auction the reader's own words say best what a bid lacks or has too much of.
    fault = (
        str(error) if phase is Phase.BIDDING else None if action else f"{quote(text)} is no card."
    )
    raise wrong_phase(action or text, phase, allowed, fault) from None


def _could_declare(text: str) -> bool:
    try:
        terms = read_terms(text, "a contract")
    except NotationError:
        return False
    # A number with at most a suit is a slip in a bid or a card: 4, or 1H.
    return terms.number is None or terms != Terms(terms.number, trump=terms.trump)
