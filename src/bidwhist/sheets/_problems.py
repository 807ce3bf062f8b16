"""Why a file was refused."""

from typing import NamedTuple

from bidwhist import BidWhistError

MOST_LISTED = 100


class Problem(NamedTuple):
    """What is wrong with one row."""

    row: int
    """Counted from the top of the file, as a spreadsheet shows it."""
    message: str
    """The cause, and what would work."""

    def __str__(self) -> str:
        return f"row {self.row}: {self.message}"


class SheetError(BidWhistError):
    """A file that cannot be scored.

    ``problems`` is a tuple with a `Problem` for each bad row, up to the first 100. It is empty if
    the fault is the whole file's, such as its size.
    """

    __module__ = "bidwhist.sheets"

    problems: tuple[Problem, ...]

    def __init__(self, message: str, problems: tuple[Problem, ...] = ()) -> None:
        super().__init__(message)
        self.problems = problems


def refusal(problems: list[Problem]) -> SheetError:
    first = tuple(sorted(problems)[:MOST_LISTED])
    if len(problems) == 1:
        return SheetError(str(first[0]), first)
    count = f"Over {MOST_LISTED}" if len(problems) > MOST_LISTED else len(problems)
    return SheetError("\n".join([f"{count} rows need mending.", *map(str, first)]), first)
