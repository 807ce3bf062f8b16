"""What scorekeepers write in a cell."""

import functools
import re

from bidwhist import Bid, BidKind, BidWhistError, HouseRules, NotationError, score_hand
from bidwhist._basics.spreadsheets import is_error
from bidwhist._basics.typed import plain_text, whole_number_in
from bidwhist._basics.wording import quote
from bidwhist._rules.results import as_books
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.cards import SUIT_NAMES
from bidwhist._values.kinds import KIND_NAMES
from bidwhist._values.terms import Terms, contradiction_in, read_terms

from ._lines import COUNT, VERDICTS, books_counted, in_digits

DITTO = {"ditto", '"', "''", "\N{DITTO MARK}", "same", "same as above"}
NOTHING = {"", "-", "--", "---", "n/a", "na", "nil", "none", "nobody", "no 1", "no renege"}
NO = {"no", "n", "false", "0", "\N{BALLOT X}", "\N{HEAVY BALLOT X}", "\N{CROSS MARK}"}
YES = {"yes", "y", "true", "1", "x", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}", "\u2705"}
MARKS = {
    **dict.fromkeys(("made", "make", "made it", "made bid", "m", "won", "win", "w"), "made"),
    **dict.fromkeys(("set", "got set", "s", "lost", "loss", "lose", "l"), "set"),
    "boston": "Boston",
}
TOTAL_WORDS = {"total", "totals", "subtotal", "final", "score", "scores", "sum"}
WINNER_WORDS = {"winner", "winners", "win", "wins", "won"}

# What yes and no mean, under each heading that asks a question.
_ANSWERS = {"set": ("set", "made"), "boston": ("Boston", "no Boston")}
_MARKED = re.compile(r"(made|set)[ ,:]+(.+)|(.+?)[ ,(-]*(?<![a-z])(made|set)\)?")
_ORDINALS = {
    word: str(number)
    for words in ("i ii iii iv v vi vii viii ix x", "first second third fourth fifth sixth")
    for number, word in enumerate(words.split(), start=1)
}
_GAME = r"game\W*(?:no\W*)?([a-z]+|[0-9]+)|([a-z]+|[0-9]+)(?:st|nd|rd|th)? game"
_DAY = r"(?:[a-z]+day)"
_GAME_LABEL = re.compile(
    rf"\W*(?:start(?: of)? |{_DAY}\W+)?(?:{_GAME})(?: of \d+| starts| {_DAY})?\W*?(?: ?[-(:,].*)?"
)
_INFRACTION = r"(?:ren[ei]g(?!ade)|revok|forfeit|conced|penalt|penali[sz])\w*"
_DENIED = re.compile(
    rf"(\b(no|nobody|no 1|not|never|without|0)|n't)( an?| any)? {_INFRACTION}"
    rf"((,| or| nor| and) {_INFRACTION})*"
)
_POINTS = r"(^| )[-+]\d+($| ?\(| for | p(oin)?t)|\b(minus|docked) \d|\b(los|gain)\w+ \d+ p"
_INFRACTIONS = {
    "renege": re.compile(r"ren[ei]g(?!ade)|revok"),
    "forfeit": re.compile(r"forfeit|conced"),
    "adjustment": re.compile(rf"penalt|penali[sz]|{_POINTS}"),
}
_TERMS = "|".join(re.escape(name).replace(r"\ ", " ?") for name in (*KIND_NAMES, *SUIT_NAMES))
_TERM = rf"(in )?({_TERMS})(?![^\W\d])"
A_BID = re.compile(rf"(?<![^\s,;(])[1-7](, |[- ])?{_TERM}")
A_HAND = re.compile(
    rf"{A_BID.pattern}\D{{0,30}}([0-9](?! ?{_TERM})|boston)|\bbid [1-7]\b\D{{1,20}}[0-9]"
)
# A number that is no date or time, or a word of a bid.
_PART_OF_A_HAND = re.compile(
    rf"[-+]?[0-9]{{1,2}}(?![-/:0-9]|\.[0-9]+\.)|{A_BID.pattern}|(a )?boston|{_TERM}(\W*[0-9]|$)"
)


@functools.lru_cache(maxsize=4096)
def spelt(cell: str) -> str:
    """Spell a cell in one way, with any number as digits: 9.0 and Nine are both 9."""
    if (number := whole_number_in(cell)) is not None:
        return str(number)
    return in_digits(" ".join(plain_text(cell[:1000]).casefold().split()).rstrip(".!"))


def says_nothing(cell: str) -> bool:
    return spelt(cell) in NOTHING


def says_no(cell: str) -> bool:
    return says_nothing(cell) or spelt(cell) in NO


def could_be_a_name(cell: str) -> bool:
    words = spelt(cell).strip(":?").split()
    is_a_label = {*words} <= {*TOTAL_WORDS, "grand"} or game_labelled(cell)
    return not (is_a_label or says_nothing(cell) or spelt(cell) in DITTO or is_error(cell))


def starts_like_a_hand(cell: str) -> bool:
    return _PART_OF_A_HAND.match(spelt(cell)) is not None


@functools.lru_cache(maxsize=4096)
def infractions_in(note: str) -> frozenset[str]:
    text = _DENIED.sub("", spelt(note))
    return frozenset(kind for kind, words in _INFRACTIONS.items() if words.search(text))


@functools.lru_cache(maxsize=1024)
def game_labelled(cell: str) -> str:
    """Read "Game 2", "2nd game" or "game two (rematch)" as "2"."""
    word = (found[1] or found[2]) if (found := _GAME_LABEL.fullmatch(spelt(cell))) else ""
    return str(int(word)) if word.isdecimal() else _ORDINALS.get(word, "")


def without_mark(cell: str) -> tuple[str, tuple[str, ...]]:
    """Split "7 (made)" into the rest and the mark."""
    found = _MARKED.fullmatch(spelt(cell)) if len(cell) < 100 else None
    return (found[2] or found[3], (found[1] or found[4],)) if found else (spelt(cell), ())


def mark_in(cell: str, column: str) -> str:
    """Read a cell as "made", "set", "Boston" or "no Boston"."""
    text = cell if cell.startswith("+") else spelt(cell)
    if found := re.fullmatch(r"(made|set)( by)? [0-9]+", text):  # The books say by how many.
        return found[1]
    if text in NO or (text in YES and (text, column) != ("x", "result")):
        return _ANSWERS.get(column, ("made", "set"))[text in NO]
    if text not in MARKS:
        raise BidWhistError(
            f"{quote(cell)} does not say made or set, nor yes or no. Write one of those, or call "
            "the column Notes."
        )
    return MARKS[text]


@functools.lru_cache(maxsize=1024)
def points_in(cell: str) -> int | None:
    return whole_number_in(re.sub(r" ?(points?|pts?)$", "", spelt(cell)), as_in_accounts=True)


def books_in_cell(cell: str, bid: Bid) -> tuple[int, bool, tuple[str, ...]]:
    """Return the count, whether it says itself that it is out of 13, and any mark."""
    text, marks = without_mark(cell)
    if plain_text(cell).startswith(("+", "-")):
        raise BidWhistError(
            f"{quote(cell)} has a sign, so it may count from the bid. Write the bidders' books."
        )
    count = COUNT.fullmatch(text)
    if count is None:
        is_a_date = re.match(r"[0-9]{4}-[0-9]{2}-", text)
        hint = " A spreadsheet makes a date of 10-3, so write 10." if is_a_date else ""
        raise BidWhistError(
            f"The books must be a whole number from 0 to 13, not {quote(cell)}.{hint}"
        )
    books, is_exact = as_books(books_counted(count, bid.books_needed)), not count["plain"]
    if marks and not VERDICTS[marks[0]] and books < 4 and not is_exact:
        raise BidWhistError(
            f"{quote(cell)} could be the books taken, or how many short. Write the books alone, "
            f"or as '{books} of 13'."
        )
    return books, is_exact, marks


def _terms_in(cell: str, column: str) -> Terms:
    text = spelt(cell)
    if column == "no trump" and text in YES | NO:
        return Terms(no_trump=text in YES)
    if column == "trump" and (text in SUIT_NAMES or text == "none"):
        return Terms(trump=SUIT_NAMES.get(text), no_trump=text == "none")
    return Terms() if says_nothing(cell) else read_terms(text, f"a {column}")


def bid_in(text: str, columns: tuple[tuple[str, str], ...], rules: HouseRules) -> Bid:
    """Read a bid, with what columns such as Direction and Trump say of it. They must all agree."""
    whole = said = read_terms(text, "a bid") if columns else Terms()
    has_kind = whole.no_trump or whole.direction
    if has_kind:
        said = said._replace(no_trump=bool(whole.no_trump))
    for column, cell in columns:
        try:
            more = {k: v for k, v in _terms_in(cell, column)._asdict().items() if v is not None}
        except NotationError:
            if column == "kind" and has_kind:  # Type may be the type of anything.
                continue
            raise
        clash = any(getattr(said, term) not in (None, value) for term, value in more.items())
        if clash or contradiction_in(said := said._replace(**more)):
            raise BidWhistError(f"{quote(cell)} under {column} disagrees with the rest of the bid.")
    if not has_kind and said.number and (kind := said.no_trump or said.direction):
        text = f"{said.number} {BidKind.NO_TRUMP if kind is True else kind}"
    return score_hand(text, ALL_BOOKS, rules=rules).bid
