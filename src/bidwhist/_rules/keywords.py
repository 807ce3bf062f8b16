"""How a house rule is declared, and how a value for it is checked."""

from collections.abc import Mapping
from types import FunctionType
from typing import Any, NamedTuple

import attrs

from .._basics.arguments import instance, whole_number, wrong_type
from .._basics.errors import BidWhistError
from .._basics.wording import listed, printable, quote, suggestion
from .errors import RulesError

Setting = str | int | bool | None

# The headings of HouseRules.describe, in order.
TOPICS = DEAL, BIDDING, KITTY, PLAY, SCORING, ENDING = (
    "The deal",
    "Bidding",
    "The kitty",
    "Play",
    "Scoring",
    "The end",
)


@attrs.frozen
class Option:
    """One keyword of `HouseRules`, as a settings screen needs it."""

    name: str
    """The keyword."""
    default: Setting
    """The home table's value."""
    choices: tuple[Setting, ...] | None
    """Every value that it takes, or None if there are too many to list."""
    help: str
    """What it decides."""


class Keyword(NamedTuple):
    """All that is known about a house rule, apart from the ruling that it changes."""

    topic: str
    help: str
    default: Setting
    says: Mapping[Any, str]  # What the table's rule sheet says for these values,
    otherwise: str = ""  # and for any other.
    least: int | None = None
    most: int | None = None
    needs: str | None = None  # A keyword without which this one does not arise.

    @property
    def choices(self) -> tuple[Setting, ...] | None:
        if not self.otherwise:
            return tuple(self.says)
        if self.least is None or self.most is None:
            return None
        return (*self.says, *range(self.least, self.most + 1))

    def sentence(self, value: Setting) -> str:
        return self.says.get(value, self.otherwise.format(printable(str(value))))

    def checked(self, name: str, value: Any) -> object:
        """Give the value to keep, or raise the error that says what would do."""
        if value is None and None in self.says:
            return None
        if isinstance(self.default, bool):
            return instance(value, bool, name)
        if isinstance(self.default, str):
            return self._chosen(name, instance(value, str, name))
        if self.default is None and self.least is None:
            return _scorer(name, value)
        try:
            number = whole_number(value, name)
        except BidWhistError as error:
            raise RulesError(str(error), (name,)) from None
        return self._in_range(name, number) if self.otherwise else self._chosen(name, number)

    def _chosen(self, name: str, value: str | int) -> object:
        for choice in self.says:
            if choice == value:
                return choice
        choices = listed(map(repr, self.says), "or")
        nearest = suggestion(value, self.says) if isinstance(value, str) else ""
        raise RulesError(f"{name} must be {choices}, not {quote(value)}.{nearest}", (name,))

    def _in_range(self, name: str, number: int) -> int:
        if self.least is not None and number < self.least:
            bound = f"at least {self.least}"
        elif self.most is not None and number > self.most:
            bound = f"at most {self.most}"
        else:
            return number
        raise RulesError(f"{name} must be {bound}, not {quote(number)}.", (name,))


def _scorer(name: str, value: object) -> object:
    if isinstance(value, type) and isinstance(vars(value).get("points"), FunctionType):
        raise TypeError(f"{name} must be an object, not a class: pass {value.__name__}().")
    if isinstance(getattr(value, "name", None), str) and callable(getattr(value, "points", None)):
        return value
    raise wrong_type(name, "an object with a name and a points method", value)


def _field(keyword: Keyword) -> Any:
    return attrs.field(default=keyword.default, metadata={Keyword: keyword})


def one_of(topic: str, help: str, says: Mapping[Any, str], needs: str | None = None) -> Any:
    """Declare a keyword with a few choices, each with its sentence. The first is the default."""
    return _field(Keyword(topic, help, next(iter(says)), says, needs=needs))


def any_of(
    topic: str,
    help: str,
    sentence: str,
    *,
    default: int | None,
    least: int | None = None,
    most: int | None = None,
    but: Mapping[Any, str] | None = None,
) -> Any:
    """Declare a keyword with a range of values. It takes None if ``but`` has a sentence for it."""
    return _field(Keyword(topic, help, default, but or {}, sentence, least, most))
