"""Pieces of English that messages are built from."""

from collections.abc import Iterable

_QUOTED_LENGTH = 40


def printable(text: str) -> str:
    """Escape whatever a terminal would obey instead of showing."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    """Show a user's value in a message: only its start, and with nothing hidden."""
    if isinstance(value, str):
        more = "..." if len(value) > _QUOTED_LENGTH else ""
        return f"'{printable(value[:_QUOTED_LENGTH])}{more}'"
    if isinstance(value, int) and abs(value) >= 10**_QUOTED_LENGTH:
        return "a very long number"
    if value is None or isinstance(value, int | float):
        return str(value)
    return f"a value of type {type(value).__name__}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as a sentence would.

    >>> listed(["AS", "KS", "2S"], "or")
    'AS, KS or 2S'
    """
    *most, last = (str(item) for item in items)
    comma = "; " if any("," in item for item in (*most, last)) else ", "
    return f"{comma.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Count a noun whose plural ends in s."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: int) -> str:
    """Write points as a score sheet does: +3, -4, 0."""
    return f"{points:+}" if points else "0"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """Offer the nearest known word as a sentence to append, or nothing if none is near."""
    import difflib  # Only a mistake pays for this import.

    nearest = difflib.get_close_matches(typed[:_QUOTED_LENGTH].lower(), list(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
