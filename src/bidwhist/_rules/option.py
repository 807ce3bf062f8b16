"""Option: all that is known about a house rule, apart from the ruling that it changes."""

from collections.abc import Mapping
from types import FunctionType
from typing import Any

import attrs

from .._basics.errors import BidWhistError, instance, whole_number, wrong_type
from .._basics.typed import joined, whole_number_in
from .._basics.wording import listed, printable, quote, suggestion
from .errors import RulesError

OptionValue = str | int | bool | None

# The headings of HouseRules.describe, in order.
GROUPS = DEAL, BIDDING, KITTY, PLAY, SCORING, ENDING = (
    "The deal",
    "Bidding",
    "The kitty",
    "Play",
    "Scoring",
    "The end",
)


_WORDS: dict[str, OptionValue] = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("none", "null"), None),
}


def typed_value(text: str) -> OptionValue:
    """Read text as the number, yes, no, none or choice that it spells, for any keyword."""
    word, number = joined(text, "-"), whole_number_in(text)
    return _WORDS.get(word, word) if number is None else number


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
    label: str
    """A few words to put beside its field."""
    group: str
    """The heading that it has in `HouseRules.describe`."""
    minimum: int | None
    """The least whole number that it takes, if there is one."""
    maximum: int | None
    """The greatest whole number that it takes, if there is one."""
    # What the table's rule sheet says for some values, and for any other.
    _says: Mapping[Any, str] = attrs.field(factory=dict, eq=False, repr=False)
    _otherwise: str = attrs.field(default="", eq=False, repr=False)
    # What a table must have for the question to arise.
    _needs: tuple[str, ...] = attrs.field(default=(), eq=False, repr=False)

    @property
    def allows_none(self) -> bool:
        """Whether it takes None, as a form's blank field stands for."""
        return None in (self.choices or self._says)

    @property
    def choice_labels(self) -> tuple[str, ...] | None:
        """A few words for each of the `choices`, in their order. `parse` reads them back."""
        return None if self.choices is None else tuple(map(_label_of, self.choices))

    @property
    def real_cards_only(self) -> bool:
        """Whether it matters only with real cards, so that a refereed game can leave it out."""
        return "real cards" in self._needs

    def parse(self, text: str) -> str | int | bool | None:
        """Read a value from its ``str``, or from what was typed for it, or raise `RulesError`.

        >>> from bidwhist import HouseRules
        >>> options = {option.name: option for option in HouseRules.options()}
        >>> options["scoring"].parse("Bid number"), options["lose_at"].parse("")
        ('bid-number', None)
        """
        typed = typed_value(instance(text, str, "The text to read"))
        value = None if typed == "" else typed
        if value is not None and self._takes_an_object:
            raise RulesError(
                f"Only a Python program can give a table its {self.name}.", (self.name,)
            )
        try:
            checked: OptionValue = self._checked(value)
        except TypeError:
            allowed = listed(map(repr, self.choices), "or") if self.choices else "a whole number"
            or_none = " or none" if self.allows_none and not self.choices else ""
            raise self._refusal(allowed + or_none, text) from None
        return checked

    @property
    def _takes_an_object(self) -> bool:
        return self.default is None and self.minimum is None

    def _sentence(self, value: OptionValue) -> str:
        return self._says.get(value, self._otherwise.format(printable(str(value))))

    def _checked(self, value: Any) -> Any:
        """Return the value to keep, or raise the error that says what would do."""
        name = self.name
        if value is None and self.allows_none:
            return None
        if isinstance(self.default, bool):
            return instance(value, bool, name)
        if isinstance(self.default, str):
            return self._chosen(instance(value, str, name))
        if self._takes_an_object:
            return _scorer(name, value)
        try:
            number = whole_number(value, name)
        except BidWhistError as error:
            raise RulesError(str(error), (name,)) from None
        is_listed = self.choices and not self._otherwise
        return self._chosen(number) if is_listed else self._in_range(number)

    def _chosen(self, value: str | int) -> object:
        choices = self.choices or (value,)
        if value in choices:
            return choices[choices.index(value)]
        nearest = suggestion(value, map(str, choices)) if isinstance(value, str) else ""
        raise self._refusal(listed(map(repr, choices), "or"), value, nearest)

    def _in_range(self, number: int) -> int:
        if self.minimum is not None and number < self.minimum:
            bound = f"at least {self.minimum}"
        elif self.maximum is not None and number > self.maximum:
            bound = f"at most {self.maximum}"
        else:
            return number
        raise self._refusal(bound, number)

    def _refusal(self, allowed: str, value: object, advice: str = "") -> RulesError:
        message = f"{self.name} must be {allowed}, not {quote(value)}.{advice}"
        return RulesError(message, (self.name,))


def _label_of(value: OptionValue) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    words = str(value).replace("-", " ").capitalize()
    return words.replace("No trump", "No Trump").replace("uptown", "Uptown")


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


def one_of(
    group: str, label: str, help: str, says: Mapping[Any, str], needs: tuple[str, ...] = ()
) -> Any:
    """Make a keyword with a few choices, each with its sentence. The first is the default."""
    default = next(iter(says))
    least, most = (min(says), max(says)) if type(default) is int else (None, None)
    return _field(
        Option("", default, tuple(says), help, label, group, least, most, says, "", needs)
    )


def any_of(
    group: str,
    label: str,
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
    return _field(
        Option("", default, choices, help, label, group, least, most, says, sentence, needs)
    )
