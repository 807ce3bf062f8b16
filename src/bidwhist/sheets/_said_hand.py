"""A hand as people say it, after the bidders' name: "made 4 up with 11"."""

import re

from bidwhist import HouseRules, NotationError
from bidwhist._basics.wording import quote
from bidwhist._values.bids import ALL_BOOKS, FREE_BOOKS
from bidwhist._values.terms import number_named
from bidwhist._values.text import tidy, words_of

from ._entry import Entry, hand
from ._teams import PRONOUNS
from ._verdicts import VERDICTS, disagreement

_WAS = "is", "are", "was", "were", "went"
_BEFORE_THE_BID = {"bid", "bids", "a", "at", "on", "our", "their", "got", *_WAS}
_AROUND_THE_BOOKS = {
    *("and", "but", "so", "with", "only", "took", "take", "takes", "taking", "won", "got", "get"),
    *("book", "books", "trick", "tricks", "it", "all", *_WAS, ":", ";"),
}
_FORM = "A hand is the team, its bid, then its books out of 13, as in 'Aces 4 up 11'."
_POINTS = "Points alone are as in 'Aces -3 (late)'."
_BOSTON = re.compile(r"\b(ran )?(a )?boston\b")


def hand_said(team: str, said: str, renege: str | None, rules: HouseRules) -> Entry:
    if re.search(r"(^|[ ,(])-[0-9]|[0-9]\.[0-9]", tidy(said)):
        raise NotationError(f"bids and books are whole numbers, with no sign. {_FORM} {_POINTS}")
    said = _BOSTON.sub(str(ALL_BOOKS), tidy(said).lstrip("- "))
    if re.search(r"\bset (our|their)\b", said):
        raise NotationError(f"start with the team that bid, not the team that set them. {_FORM}")
    words = words_of(said)
    numbers = [
        (place, n) for place, word in enumerate(words) if (n := number_named(word)) is not None
    ]
    if len(numbers) != 2:
        count = ["no bid and no books", "only one number", "", "too many numbers"]
        raise NotationError(f"it has {count[min(len(numbers), 3)]}. {_FORM} {_POINTS}")
    if others := [word for word in words if word in PRONOUNS]:
        raise NotationError(f"{quote(others[0])} does not belong: name only the bidders. {_FORM}")
    (start, _), (middle, books) = numbers
    end = middle
    while words[end - 1] in _AROUND_THE_BOOKS or words[end - 1] in VERDICTS:
        end -= 1
    before, after = words[:start], words[end:middle] + words[middle + 1 :]
    for part, known in ((before, _BEFORE_THE_BID), (after, _AROUND_THE_BOOKS)):
        if stray := [word for word in part if word not in known and word not in VERDICTS]:
            raise NotationError(f"{quote(stray[0])} does not belong. {_FORM}")
    entry = hand(team, " ".join(words[start:end]), books, renege, rules)
    _check_not_a_shortfall(said, books, words[start + 1 : middle])
    for made in sorted({VERDICTS[word] for word in before + after if word in VERDICTS}):
        if why := disagreement(entry, made, rules):
            raise NotationError(why)
    return entry


def _check_not_a_shortfall(said: str, books: int, between: tuple[str, ...]) -> None:
    """Refuse "4 up, set 2", "4 no, down 2" and "4NT-2", which players say for two books short."""
    is_shortfall = between[1:][-1:] in (("set",), ("down",))
    if books <= FREE_BOOKS and (is_shortfall or re.search(rf"- ?{books}\b|\b{books} set\b", said)):
        raise NotationError(
            f"{books} could be the books taken, or how many short. Say 'took' and the books."
        )
