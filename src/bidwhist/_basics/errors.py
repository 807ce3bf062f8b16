"""The root of the library's errors, and the one for damaged data."""


class BidWhistError(ValueError):
    """Input that the library cannot accept. Every other error here is one of these."""

    __module__ = "bidwhist"  # A traceback should name the place to import it from.


class RecordError(BidWhistError):
    """Saved data that is damaged, too large, from a newer version, or not a legal game."""

    __module__ = "bidwhist"
