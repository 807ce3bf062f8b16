"""The names that people give their teams."""

import unicodedata

from .errors import BidWhistError
from .wording import quote

_LONGEST = 100
_ONE_SPELLING = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----")


def plain_name(name: str) -> str:
    """Give one spelling for all the ways that a name's case, spacing and quotes get typed."""
    if len(name.strip()) > _LONGEST:
        raise BidWhistError(f"The name {quote(name)} is longer than {_LONGEST} characters.")
    folded = unicodedata.normalize("NFKC", name).translate(_ONE_SPELLING).casefold()
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(word.capitalize() for word in visible.split())


def name_key(name: str) -> str:
    """Give what two names share if they are the same name."""
    return plain_name(name).replace(" ", "").casefold()
