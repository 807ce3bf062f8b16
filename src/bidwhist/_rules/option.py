"""Option: all that is known about a house rule, apart from the ruling that it changes."""

from collections.abc import Mapping
from types import FunctionType
from typing import Any

import attrs

from .._basics.arguments import instance, whole_number, wrong_type
from .._basics.errors import BidWhistError
from .._basics.wording import listed, printable, quote, suggestion
from .errors import RulesError

OptionValue = str | int | bool | None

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
    default: OptionValue
    """The home table's value."""
    choices: tuple[OptionValue, ...] | None
    """Every value that it takes, or None if there are too many to list."""
    help: str
    """What it decides."""
    _topic: str = attrs.field(default="", eq=False, repr=False)
    _least: int | None = attrs.field(default=None, eq=False, repr=False)
    _most: int | None = attrs.field(default=None, eq=False, repr=False)
    # What the table's rule sheet says for some values, and for any other.
    _says: Mapping[Any, str] = attrs.field(factory=dict, eq=False, repr=False)
    _otherwise: str = attrs.field(default="", eq=False, repr=False)
    # What a table must have for the question to arise.
    _needs: tuple[str, ...] = attrs.field(default=(), eq=False, repr=False)

    def _sentence(self, value: OptionValue) -> str:
        return self._says.get(value, self._otherwise.format(printable(str(value))))

    def _checked(self, value: Any) -> object:
        """Give the value to keep, or raise the error that says what would do."""
        name = self.name
        if value is None and None in self._says:
            return None
        if isinstance(self.default, bool):
            return instance(value, bool, name)
        if isinstance(self.default, str):
            return self._chosen(instance(value, str, name))
        if self.default is None and self._least is None:
            return _scorer(name, value)
        try:
            number = whole_number(value, name)
        except BidWhistError as error:
            raise RulesError(str(error), (name,)) from None
        return self._in_range(number) if self._otherwise else self._chosen(number)

    def _chosen(self, value: str | int) -> object:
        for choice in self._says:
            if choice == value:
                return choice
        choices = listed(map(repr, self._says), "or")
        nearest = suggestion(value, self._says) if isinstance(value, str) else ""
        raise self._refusal(choices, value, nearest)

    def _in_range(self, number: int) -> int:
        if self._least is not None and number < self._least:
            bound = f"at least {self._least}"
        elif self._most is not None and number > self._most:
            bound = f"at most {self._most}"
        else:
            return number
        raise self._refusal(bound, number)

    def _refusal(self, allowed: str, value: object, advice: str = "") -> RulesError:
        message = f"{self.name} must be {allowed}, not {quote(value)}.{advice}"
        return RulesError(message, (self.name,))


def _scorer(name: str, value: object) -> object:
    if isinstance(value, type) and isinstance(vars(value).get("points"), FunctionType):
        raise TypeError(f"{name} must be an object, not a class: pass {value.__name__}().")
    if isinstance(getattr(value, "name", None), str) and callable(getattr(value, "points", None)):
        return value
    raise wrong_type(name, "an object with a name and a points method", value)


def _field(option: Option) -> Any:
    return attrs.field(default=option.default, metadata={Option: option})


def options_of(fields: type[attrs.AttrsInstance]) -> dict[str, Option]:
    """Gather the options of a class whose fields `one_of` and `any_of` made, and name them."""
    return {
        field.name: attrs.evolve(field.metadata[Option], name=field.name)
        for field in attrs.fields(fields)
    }


def one_of(topic: str, help: str, says: Mapping[Any, str], needs: tuple[str, ...] = ()) -> Any:
    """Make a keyword with a few choices, each with its sentence. The first is the default."""
    return _field(Option("", next(iter(says)), tuple(says), help, topic, says=says, needs=needs))


def any_of(
    topic: str,
    help: str,
    sentence: str,
    *,
    default: int | None,
    least: int | None = None,
    most: int | None = None,
    but: Mapping[Any, str] | None = None,
    needs: tuple[str, ...] = (),
) -> Any:
    """Make a keyword with a range of values. It takes None if ``but`` has a sentence for it."""
    says = but or {}
    choices = None if least is None or most is None else (*says, *range(least, most + 1))
    return _field(Option("", default, choices, help, topic, least, most, says, sentence, needs))
