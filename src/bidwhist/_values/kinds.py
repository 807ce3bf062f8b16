"""The kinds of bid, and the directions of play."""

from __future__ import annotations

from .text import Named, look_up, spellings


class BidKind(Named):
    """What a bid names besides its number."""

    UPTOWN = "uptown"
    DOWNTOWN = "downtown"
    NO_TRUMP = "no-trump"

    @classmethod
    def parse(cls, text: str) -> BidKind:
        """Read ``Uptown``, ``low`` or ``NT``."""
        return look_up(text, KIND_NAMES, "a kind of bid", "say Uptown, Downtown or No Trump.")


class Direction(Named):
    """Whether high cards win (Uptown) or low cards do (Downtown)."""

    UPTOWN = "uptown"
    DOWNTOWN = "downtown"

    @classmethod
    def parse(cls, text: str) -> Direction:
        """Read ``Uptown``, ``down`` or ``↑``."""
        return look_up(text, DIRECTION_NAMES, "a direction", "say Uptown or Downtown.")


DIRECTION_OF = {BidKind.UPTOWN: Direction.UPTOWN, BidKind.DOWNTOWN: Direction.DOWNTOWN}
KIND_OF = {direction: kind for kind, direction in DIRECTION_OF.items()}


def _initials(first: str) -> str:
    """Spell NT, N T, N.T, N.T. and N/T, as `words_of` cuts them."""
    return f"{first}t, {first} t, {first} . t, {first} . t ., {first} / t"


KIND_NAMES = spellings(
    {
        BidKind.UPTOWN: f"uptown, up town, up, u, {_initials('u')}, high, hi, ↑, ⬆",
        BidKind.DOWNTOWN: f"downtown, down town, down, d, {_initials('d')}, low, lo, special, ↓, ⬇",
        BidKind.NO_TRUMP: f"no trump, no trumps, notrump, notrumps, no, n, {_initials('n')}",
    }
)
DIRECTION_NAMES = {
    name: DIRECTION_OF[kind] for name, kind in KIND_NAMES.items() if kind in DIRECTION_OF
}
