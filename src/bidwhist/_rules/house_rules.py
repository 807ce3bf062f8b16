"""HouseRules: the one value that describes a table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Unpack

import attrs

from .._basics.arguments import instance, wrong_type
from .._basics.wording import listed, quote, suggestion
from .describing import described
from .errors import RulesError
from .keyword_arguments import KeywordArguments
from .keywords import OPTIONS, KeywordFields
from .option import Option, OptionValue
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
        """Give a well-known table: ``home``, ``six-card-kitty`` or ``four-card-kitty``."""
        if instance(name, str, "A preset's name") not in _PRESETS:
            known = f"The presets are {listed(_PRESETS)}.{suggestion(name, _PRESETS)}"
            raise RulesError(f"There is no preset {quote(name)}. {known}")
        return cls(**_PRESETS[name])

    @classmethod
    def presets(cls) -> Mapping[str, HouseRules]:
        """Give every preset, by name."""
        return {name: cls.preset(name) for name in _PRESETS}

    @staticmethod
    def options() -> tuple[Option, ...]:
        """Describe every keyword, for a settings screen."""
        return tuple(OPTIONS.values())

    def replace(self, /, **keywords: Unpack[KeywordArguments]) -> HouseRules:
        """Give these rules with some keywords changed."""
        return type(self)(**{**self._changes(), **keywords})

    def describe(self) -> str:
        """Put this table's rules in plain words, fit to print."""
        return described(self, self._by_keyword)

    def to_dict(self) -> dict[str, Any]:
        """Give every keyword as data fit for JSON. Custom scoring appears as its name."""
        return dict(self._by_keyword)

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> HouseRules:
        """Read what `to_dict` gave. A keyword left out has the home table's value.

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
            advice = suggestion(typed, OPTIONS) or " HouseRules.options() lists them."
            raise RulesError(f"There is no house rule {quote(name)}.{advice}", (typed,))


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
    if rules.win_at is None and rules.hand_limit is None and rules.time_limit is None:
        message = (
            "With win_at=None the game needs a hand_limit or a time_limit, or it may never end."
        )
        raise RulesError(message, ("win_at", "hand_limit"))


HOME = HouseRules()


def check_rules(rules: object) -> None:
    if not isinstance(rules, HouseRules):
        raise wrong_type("rules", "a HouseRules, such as HouseRules.preset('home')", rules)
