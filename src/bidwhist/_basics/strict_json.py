"""JSON read with plain refusals, and without losing a repeated key."""

import json
from typing import Any

from .errors import BidWhistError
from .wording import quote


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BidWhistError(f"The key {quote(key)} appears twice.")
        mapping[key] = value
    return mapping


def parse_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BidWhistError(f"It is not JSON, or it is cut off ({place}: {error.msg}).") from None
    except RecursionError:
        raise BidWhistError("It is nested too deeply.") from None
    except BidWhistError:
        raise
    except ValueError:
        raise BidWhistError("It holds a number too long to read.") from None
