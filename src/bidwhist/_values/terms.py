"""The terms that a text states of a bid or a contract, which may be only some of them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._basics.wording import quote, suggestion
from .cards import SUIT_NAMES, Suit
from .kinds import DIRECTION_NAMES, KIND_NAMES, Direction
from .text import Words, unreadable, words_of

BID_NUMBERS = range(1, 8)

_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)

# Each phrase, with the term that it states and the value that it gives it.
_PHRASES: dict[str, tuple[str, object]] = {
    **{name: ("no_trump", True) for name in KIND_NAMES if name not in DIRECTION_NAMES},
    **{
        form.format(name): ("trump", suit)
        for name, suit in SUIT_NAMES.items()
        for form in ("{}", "in {}", "{} trump", "{} trumps")
    },
    **{name: ("direction", direction) for name, direction in DIRECTION_NAMES.items()},
    **{
        form.format(word): ("aces_good", word == "good")
        for word in ("good", "bad")
        for form in ("aces {}", "aces are {}", "{} aces", "ace {}", "{} ace")
    },
}
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in _PHRASES)
_SPELT_OUT = "Uptown", "Downtown", "No Trump", "High", "Low", "Pass"
_COURTESIES = re.compile(
    r"^(please )?(((i|we)( ' ll| will)? (bid|go|say|take)|(my |our )?bid( is)?|make it) (an? )?)?"
    r"| please$"
)


class Terms(NamedTuple):
    """What was said. None is what was left unsaid."""

    number: int | None = None
    no_trump: bool | None = None
    direction: Direction | None = None
    trump: Suit | None = None
    aces_good: bool | None = None


def _phrases_in(words: Words) -> Iterator[str]:
    """Take the longest phrase each time. A word that starts none stands alone."""
    while words:
        length = _LONGEST_PHRASE
        while length > 1 and " ".join(words[:length]) not in _PHRASES:
            length -= 1
        yield " ".join(words[:length])
        words = words[length:]


def number_named(word: str) -> int | None:
    if word in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(word)
    return int(word) if word.isascii() and word.isdigit() else None


def _number_first(words: Words) -> Words:
    """Turn "uptown 4" round."""
    for place, word in enumerate(words[: _LONGEST_PHRASE + 2]):
        if number_named(word) is not None and " ".join(words[:place]) in KIND_NAMES:
            return word, *words[:place], *words[place + 1 :]
    return words


def read_terms(text: str, what: str) -> Terms:
    """Read a number, then the other terms in any order. No word is passed over."""
    words = _number_first(tuple(_COURTESIES.sub("", " ".join(words_of(text))).split()))
    if not words:
        raise unreadable(text, what, "it is empty.")
    if words[-1] == "boston" and words[:-1] in ((), ("a",)):
        why = "a Boston is a bid of 7. Say 7 Uptown, 7 Downtown or 7 No Trump."
        raise unreadable(text, what, why)
    said: dict[str, Any] = {}
    number = number_named(words[0])
    if words[0] == "-" or (number is not None and (number not in BID_NUMBERS or "." in words[:2])):
        raise unreadable(text, what, "a bid is a whole number from 1 to 7.")
    if number is not None:
        said["number"], words = number, words[1:]
    # D is Downtown, unless the other words give the direction. So it is read last.
    for phrase in sorted(_phrases_in(words), key=lambda phrase: phrase == "d"):
        if phrase not in _PHRASES:
            advice = suggestion(phrase, [*_SPELT_OUT, *map(str, Suit)] if said else _SPELT_OUT) or (
                " A bid is one number, and Uptown, Downtown or No Trump."
            )
            raise unreadable(text, what, f"{quote(phrase)} does not belong.{advice}")
        term, value = _PHRASES["diamonds" if phrase == "d" and "direction" in said else phrase]
        if term in said:
            raise unreadable(text, what, f"{quote(phrase)} is left over. Say each thing once.")
        said[term] = value
    terms = Terms(**said)
    if clash := contradiction_in(terms):
        raise unreadable(text, what, clash)
    return terms


def contradiction_in(terms: Terms) -> str | None:
    if terms.no_trump and terms.trump:
        return f"No Trump has no trump suit, so it cannot be in {terms.trump}."
    if terms.aces_good is False and terms.direction is Direction.UPTOWN:
        return "Aces are bad only Downtown."
    return None
