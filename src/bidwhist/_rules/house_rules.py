"""HouseRules: the one value that describes a table."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from typing import Any, Unpack

import attrs

from .._basics.errors import instance, wrong_type
from .._basics.typed import joined, plain_text
from .._basics.wording import listed, printable, quote, suggestion
from .describing import described
from .errors import RulesError
from .keyword_types import KeywordArguments
from .keywords import OPTIONS, KeywordFields, has_own_ending
from .option import Option, OptionValue, typed_value
from .results import CustomScoring

_PRESETS: dict[str, KeywordArguments] = {
    "home": {},
    "six-card-kitty": {
        "jokers": 2,
        "kitty": 6,
        "min_bid": 4,
        "dealer_must_bid": True,
        "defenders_score": False,
        "two_set_rule": False,
        "win_at": 7,
        "lose_at": -7,
    },
    "four-card-kitty": {
        "kitty": 4,
        "min_bid": 3,
        "bid_order": "downtown-over-uptown",
        "two_set_rule": False,
        "win_at": 7,
        "lose_at": -7,
    },
}

# With a kitty everyone holds 12, so the kitty is whatever is left of the deck.
KITTY_FOR_JOKERS = {0: 4, 1: 5, 2: 6}

# Far more than the keywords need. Python's TOML reader is slow on very long keys.
_MOST_LINES, _LONGEST_LINE = 200, 1000


class HouseRules(KeywordFields):
    """The rules of one table. With no keywords, it is the home table.

    Each keyword reads back as an attribute. `options` lists them all.

    >>> rules = HouseRules(scoring="bid-number", win_at=7)
    >>> rules.win_at, rules.replace(win_at=5)
    (7, HouseRules(scoring='bid-number'))
    """

    __slots__ = ("_by_keyword", "_hash")
    _hash: int
    _by_keyword: dict[str, OptionValue]

    def __init__(self, /, **keywords: Unpack[KeywordArguments]) -> None:
        _check_known(keywords)
        for name, option in OPTIONS.items():
            value = option._checked(keywords.get(name, option.default))
            object.__setattr__(self, name, value)
        _check_playable(self)
        by_keyword = {name: getattr(self, name) for name in OPTIONS}
        if self.custom_scoring is not None:
            by_keyword["custom_scoring"] = self.custom_scoring.name
        object.__setattr__(self, "_by_keyword", by_keyword)
        object.__setattr__(self, "_hash", hash(tuple(by_keyword.values())))

    @classmethod
    def preset(cls, name: str) -> HouseRules:
        """Return a well-known table: ``home``, ``six-card-kitty`` or ``four-card-kitty``."""
        if (key := joined(instance(name, str, "A preset's name"), "-")) not in _PRESETS:
            known = f"The presets are {listed(_PRESETS)}.{suggestion(name, _PRESETS)}"
            raise RulesError(f"There is no preset {quote(name)}. {known}")
        return cls(**_PRESETS[key])

    @classmethod
    def presets(cls) -> Mapping[str, HouseRules]:
        """Return every preset, by name."""
        return {name: cls.preset(name) for name in _PRESETS}

    @staticmethod
    def options() -> tuple[Option, ...]:
        """Describe every keyword, for a settings screen."""
        return tuple(OPTIONS.values())

    def replace(self, /, **keywords: Unpack[KeywordArguments]) -> HouseRules:
        """Return these rules with some keywords changed."""
        return type(self)(**{**self._changes(), **keywords})

    def describe(self) -> str:
        """Put this table's rules in plain words, ready to print."""
        return described(self, self._by_keyword)

    def to_dict(self) -> dict[str, Any]:
        """Return every keyword as JSON-ready data. Custom scoring appears as its name."""
        return dict(self._by_keyword)

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> HouseRules:
        """Read the output of `to_dict`. A keyword left out has the home table's value.

        If the data names a custom scoring, pass the object of that name.
        """
        if not isinstance(mapping, Mapping):
            raise RulesError(f"House rules must be a mapping of keywords, not {quote(mapping)}.")
        _check_known(mapping)
        OPTIONS["custom_scoring"]._checked(custom_scoring)
        given = None if custom_scoring is None else custom_scoring.name
        if (saved := mapping.get("custom_scoring", given)) != given:
            raise _wrong_scorer(saved, given)
        keywords: Any = {**mapping, "custom_scoring": custom_scoring}
        for name, value in keywords.items():
            try:
                OPTIONS[name]._checked(value)
            except TypeError as error:
                raise RulesError(str(error), (name,)) from None
        return cls(**keywords)

    @classmethod
    def from_toml(cls, text: str, /, **keywords: Unpack[KeywordArguments]) -> HouseRules:
        """Read the text of a rules file, or raise `RulesError`. Any keywords overrule it.

        >>> HouseRules.from_toml('win_at = 7\\nlose_at = "none"')
        HouseRules(win_at=7, lose_at=None)
        """
        settings: dict[str, Any] = {}
        try:
            for key, value in _toml(instance(text, str, "The text to read")).items():
                name = joined(key, "_")
                if repr(settings.setdefault(name, setting := _setting(name, value))) != repr(
                    setting
                ):
                    raise RulesError(f"{quote(name)} is given two different values.", (name,))
            scorer = keywords.pop("custom_scoring", None)
            return cls.from_dict(settings | keywords, custom_scoring=scorer)
        except RulesError as error:
            for number, line in enumerate(text.split("\n"), start=1):
                name = joined(re.split(r"[=.]", line, maxsplit=1)[0].strip(" \t[]\"'"), "_")
                if name in error.keywords and name not in keywords:
                    raise RulesError(f"line {number}: {error}", error.keywords) from None
            raise

    def _changes(self) -> Any:
        return {
            name: getattr(self, name)
            for name, option in OPTIONS.items()
            if self._by_keyword[name] != option.default
        }

    def __repr__(self) -> str:
        changes = ", ".join(f"{name}={value!r}" for name, value in self._changes().items())
        return f"HouseRules({changes})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HouseRules):
            return NotImplemented
        return self._by_keyword == other._by_keyword

    def __hash__(self) -> int:
        return self._hash

    def __setattr__(self, name: str, value: object) -> None:
        raise attrs.exceptions.FrozenInstanceError

    def __reduce__(self) -> tuple[object, ...]:
        # Built afresh, because the stored hash would be stale in another process.
        return _rebuild, (self._changes(),)


def _rebuild(keywords: KeywordArguments) -> HouseRules:
    return HouseRules(**keywords)


def _check_known(names: Iterable[object]) -> None:
    for name in names:
        if name not in OPTIONS:
            typed = name if isinstance(name, str) else quote(name)
            # People also guess a keyword from its meaning, as winning_score for win_at.
            labels = {joined(each.label, "_"): key for key, each in OPTIONS.items()}
            advice = suggestion(typed, OPTIONS, labels) or " 'bidwhist rules --json' lists them."
            raise RulesError(f"There is no house rule {quote(name)}.{advice}", (typed,))


def _toml(text: str) -> dict[str, Any]:
    import tomllib

    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise RulesError(
            f"A rules file has at most {_MOST_LINES} lines of {_LONGEST_LINE:,} characters, "
            "comments aside."
        )
    try:
        return tomllib.loads(plain_text(text) + "\n")
    except RecursionError:
        raise RulesError("It is nested too deeply to be a rules file.") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'Write each rule as in win_at = 7, boston_wins = true or lose_at = "none".'
        cause = printable(str(error)[-200:], keep="")
        raise RulesError(f"It is not valid TOML: {cause}. {advice}") from None


def _setting(name: str, value: object) -> object:
    """Read a value in a rules file. TOML has no null, so "none" stands for it."""
    if isinstance(value[0] if isinstance(value, list) and value else value, dict):
        why = "Remove it, and give each rule a line of its own, as in win_at = 7."
        raise RulesError(f"{quote(name)} is a heading, and a rules file has none. {why}", (name,))
    if name == "custom_scoring":
        return OPTIONS[name].parse(str(value))
    return typed_value(value) if isinstance(value, str) else value


def _wrong_scorer(saved: object, given: str | None) -> RulesError:
    used = "no custom scoring" if saved is None else f"the custom scoring {quote(saved)}"
    if given is None:
        advice = "Pass the object of that name as custom_scoring."
    else:
        advice = f"The custom_scoring passed is {quote(given)}."
    return RulesError(f"These rules use {used}. {advice}", ("custom_scoring",))


def _check_playable(rules: HouseRules) -> None:
    kitty_needed = KITTY_FOR_JOKERS[rules.jokers]
    if (rules.kitty or rules.jokers) and rules.kitty != kitty_needed:
        even = (0, 0), *KITTY_FOR_JOKERS.items()
        fitting = [f", or jokers={jokers}" for jokers, kitty in even if kitty == rules.kitty]
        raise RulesError(
            f"With jokers={rules.jokers} and kitty={rules.kitty} the cards do not deal evenly. "
            f"A kitty has 4 cards more than there are jokers, so use kitty={kitty_needed}"
            f"{''.join(fitting)}.",
            ("jokers", "kitty"),
        )
    in_no_trump = rules.min_no_trump_bid if rules.no_trump_bids else None
    for name, lowest in (("min_bid", rules.min_bid), ("min_no_trump_bid", in_no_trump)):
        if lowest is not None and lowest > rules.max_bid:
            message = f"{name}={lowest} is above max_bid={rules.max_bid}. Change one of them."
            raise RulesError(message, (name, "max_bid"))
    if not (rules.win_at or rules.hand_limit or rules.time_limit or has_own_ending(rules)):
        message = (
            "With win_at=None the game needs a hand_limit or a time_limit, or it may never end."
        )
        raise RulesError(message, ("win_at", "hand_limit"))


HOME = HouseRules()


_preset = functools.lru_cache(maxsize=16)(HouseRules.preset)


def as_rules(rules: HouseRules | str) -> HouseRules:
    """Take a table's rules, or a preset's name."""
    if isinstance(rules, HouseRules):
        return rules
    if not isinstance(rules, str):
        raise wrong_type("rules", "a HouseRules or a preset's name", rules)
    return _preset(rules)


def check_same_rules(rules: HouseRules | str, theirs: HouseRules, owner: str) -> None:
    if (ours := as_rules(rules)) != theirs:
        differing = tuple(n for n in OPTIONS if ours._by_keyword[n] != theirs._by_keyword[n])
        raise RulesError(
            f"The rules differ from the {owner}'s in {listed(differing)}. A {owner} brings its "
            "own, so leave rules out.",
            differing,
        )
