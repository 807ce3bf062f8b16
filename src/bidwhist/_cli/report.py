"""What a subcommand has to say, and the exit codes."""

from typing import Any, NamedTuple

from bidwhist import Outcome

DONE, NOT_ALLOWED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Report(NamedTuple):
    text: str
    data: dict[str, Any]  # The same answer, for --json.
    exit_code: int = DONE


def endings_of(outcome: Outcome | None) -> list[str]:
    return [ending.value for ending in outcome.endings] if outcome else []
