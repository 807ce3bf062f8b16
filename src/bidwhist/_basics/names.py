"""The names that people give their teams."""

from .errors import BidWhistError
from .typewriter import as_typewritten
from .wording import quote

LONGEST_NAME = 100


def plain_name(name: str) -> str:
    """Give one spelling for all the ways that a name's case, spacing and quotes get typed."""
    if len(name.strip()) > LONGEST_NAME:
        raise BidWhistError(f"The name {quote(name)} is longer than {LONGEST_NAME} characters.")
    words = as_typewritten(name).casefold().rstrip(".! ").split()
    return " ".join(word.capitalize() for word in words)


def name_key(name: str) -> str:
    """Give what two names share if they are the same name."""
    return plain_name(name).replace(" And ", "&").replace(" ", "").casefold()
