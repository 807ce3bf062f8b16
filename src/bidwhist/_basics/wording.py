"""Pieces of English that messages are built from."""

from collections.abc import Iterable, Mapping

_QUOTED_LENGTH = 40

# Python calls these unprintable, but names and emoji are spelt with them, and they are harmless.
_IN_NAMES = "\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def printable(text: str, keep: str = _IN_NAMES) -> str:
    """Escape whatever a terminal would obey instead of showing."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def quote(value: object) -> str:
    """Show a user's value in a message: only its start, and with nothing hidden."""
    if isinstance(value, str):
        more = "..." if len(value) > _QUOTED_LENGTH else ""
        return "'" + printable(value[:_QUOTED_LENGTH], keep="") + more + "'"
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


def suggestion(typed: str, known: Iterable[str], aliases: Mapping[str, str] = {}) -> str:
    """Offer the nearest known word as a sentence to append, or nothing if none is near."""
    import difflib  # Only a mistake pays for this import.

    meant = {**aliases, **{word.lower(): word for word in known}}
    nearest = difflib.get_close_matches(typed[:_QUOTED_LENGTH].lower(), meant, n=1)
    return f" Did you mean '{meant[nearest[0]]}'?" if nearest else ""
