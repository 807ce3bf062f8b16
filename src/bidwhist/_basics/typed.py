"""Text, numbers and names as people type them."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Set

from .errors import BidWhistError, instance, wrong_type
from .wording import quote

_REPLACEMENTS = {
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
    "\N{MINUS SIGN}": "-",
    "\N{VARIATION SELECTOR-15}": "",
    "\N{VARIATION SELECTOR-16}": "",
}
_BY_CATEGORY = {"Cf": "", "Pd": "-"}  # Invisible marks, and dashes.


def plain_text(text: str) -> str:
    """Return text with plain spaces, hyphens, quotes and digits, and nothing invisible."""
    if text.isascii():
        return text
    plain = (
        _REPLACEMENTS.get(char, _BY_CATEGORY.get(unicodedata.category(char), char))
        for char in unicodedata.normalize("NFKC", text)
    )
    # Again, because an accent may now stand next to its letter.
    return unicodedata.normalize("NFC", "".join(plain))


_NUMBER = r"[-+]?[0-9]{1,100}(\.[0-9]{0,20}|,[0-9]{1,2})?([eE][-+]?0?[0-9])?"


def whole_number_in(text: str, *, as_in_accounts: bool = False) -> int | None:
    """Read 9, or the 9.0, 9,00 and 9E+00 that spreadsheets make of it. 9,000 may be thousands.

    >>> [whole_number_in(text) for text in (" -9 ", "9,00", "0.9E+01", "9.5", "9,000", "nine")]
    [-9, 9, 9, None, None, None]
    """
    plain = plain_text(text).strip()
    if as_in_accounts and (loss := re.fullmatch(r"\(-?(.+)\)|(.+)-", plain)):  # (4) and 4-.
        plain = f"-{loss[1] or loss[2]}"
    if not re.fullmatch(_NUMBER, plain):
        return None
    if plain.lstrip("+-").isdigit():
        return int(plain)
    from decimal import Decimal  # It is slow to import, and seldom needed.

    number = Decimal(plain.replace(",", "."))
    return int(number) if number == int(number) else None


LONGEST_NAME = 100


def plain_name(name: str) -> str:
    """Return one spelling for all the ways that a name's case, spacing and quotes get typed."""
    if len(name.strip()) > LONGEST_NAME:
        raise BidWhistError(f"The name {quote(name)} is longer than {LONGEST_NAME} characters.")
    words = plain_text(name).casefold().rstrip(".! ").split()
    return " ".join(word.capitalize() for word in words)


def name_key(name: str) -> str:
    """Return what two names share if they are the same name."""
    return plain_name(name).replace(" And ", "&").replace(" ", "").casefold()


def name_order(name: str) -> str:
    """Return a key that sorts names by the alphabet, with Team 2 before Team 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name_key(name))


def in_order(names: Iterable[str], what: str, most: int) -> list[str]:
    """Take a list of texts. Stop one past the most, since they may never end."""
    if isinstance(names, str | Set) or not isinstance(names, Iterable):
        raise wrong_type(what, "a list of names, in order", names)
    return [str(instance(name, str, "A name")) for name in itertools.islice(names, most + 1)]


def teams_by_key(names: Iterable[str], most: int) -> dict[str, str]:
    """Check the names of two or more teams, and return each by its `name_key`."""
    by_key: dict[str, str] = {}
    for name in in_order(names, "The teams", most):
        if not (key := name_key(name)):
            raise BidWhistError("A team's name cannot be blank.")
        if key in by_key:
            both = f"{quote(by_key[key])} and {quote(name)}"
            raise BidWhistError(f"{both} are the same name. Give each team a name of its own.")
        by_key[key] = name
    if len(by_key) > most:
        raise BidWhistError(f"There can be at most {most:,} teams.")
    if len(by_key) < 2:
        raise BidWhistError(f"There must be at least 2 teams, not {len(by_key)}.")
    return by_key


def joined(text: str, joiner: str) -> str:
    """Spell a name of several words in one way, whatever its case, spaces and hyphens."""
    return re.sub(r"[\s_-]+", joiner, plain_text(text).strip().casefold())
