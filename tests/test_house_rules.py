"""HouseRules as a value: checking, presets, data and plain words."""

import json
import pickle
import random
import typing

import attrs
import pytest
from support import Scorer, flat_ten, random_rules

from bidwhist import (
    CustomScoring,
    HouseRules,
    RulesError,
)
from bidwhist._rules.keyword_types import KeywordArguments

OPTIONS = {option.name: option for option in HouseRules.options()}


def test_the_presets():
    longer = {"two_set_rule": False, "win_at": 7, "lose_at": -7}
    assert HouseRules.presets() == {
        "home": HouseRules(),
        "six-card-kitty": HouseRules(
            jokers=2, kitty=6, min_bid=4, dealer_must_bid=True, defenders_score=False, **longer
        ),
        "four-card-kitty": HouseRules(
            kitty=4, min_bid=3, bid_order="downtown-over-uptown", **longer
        ),
    }
    with pytest.raises(RulesError, match="Did you mean 'six-card-kitty'"):
        HouseRules.preset("six-card-kity")


def test_options_describe_every_keyword_for_a_settings_screen():
    assert {name: option.default for name, option in OPTIONS.items()} == HouseRules().to_dict()
    assert all(option.help.endswith(".") for option in OPTIONS.values())
    assert OPTIONS["scoring"].choices == ("books-over-six", "bid-number", "bid-plus-half")
    assert OPTIONS["two_set_rule"].choices == (True, False)
    assert OPTIONS["kitty"].choices == (0, 4, 5, 6)
    assert OPTIONS["min_bid"].choices == OPTIONS["max_bid"].choices == (1, 2, 3, 4, 5, 6, 7)
    assert OPTIONS["min_no_trump_bid"].choices == (None, 1, 2, 3, 4, 5, 6, 7)
    assert OPTIONS["win_at"].choices is OPTIONS["lose_at"].choices is None


def test_type_checkers_are_told_of_the_same_keywords_and_choices():
    fields = {field.name: field.type for field in attrs.fields(HouseRules)}
    hints = typing.get_type_hints(KeywordArguments)
    assert list(hints) == list(fields) == list(OPTIONS)
    assert KeywordArguments.__optional_keys__ == set(OPTIONS)
    widened = {int: typing.SupportsIndex, int | None: typing.SupportsIndex | None}
    for name, hint in hints.items():
        assert hint == widened.get(fields[name], fields[name])
        if isinstance(OPTIONS[name].default, str):
            assert typing.get_args(hint) == OPTIONS[name].choices


@pytest.mark.parametrize(
    ("keywords", "at_fault", "cause"),
    [
        ({"scorng": "bid-number"}, "scorng", "Did you mean 'scoring'"),
        ({"self": 1}, "self", "no house rule 'self'"),
        ({"scoring": "bid-numbr"}, "scoring", "Did you mean 'bid-number'"),
        ({"jokers": 3}, "jokers", "0, 1 or 2, not 3"),
        ({"kitty": 3}, "kitty", "0, 4, 5 or 6, not 3"),
        ({"win_at": 0}, "win_at", "at least 1, not 0"),
        ({"win_at": 10**100}, "win_at", "100 digits"),
        ({"lose_at": 0}, "lose_at", "at most -1, not 0"),
        ({"hand_limit": 0}, "hand_limit", "at least 1"),
        ({"no_trump_multiplier": 0}, "no_trump_multiplier", "at least 1"),
        ({"boston_multiplier": 0}, "boston_multiplier", "at least 1"),
        ({"min_bid": 0}, "min_bid", "at least 1"),
        ({"max_bid": 8}, "max_bid", "at most 7"),
        ({"jokers": 2}, "jokers kitty", "use kitty=6, or jokers=0"),
        ({"kitty": 6}, "jokers kitty", r"use kitty=4, or jokers=2\.$"),
        ({"jokers": 2, "kitty": 5}, "jokers kitty", r"use kitty=6, or jokers=1\.$"),
        ({"min_bid": 5, "max_bid": 4}, "min_bid max_bid", "above max_bid"),
        ({"min_no_trump_bid": 5, "max_bid": 4}, "min_no_trump_bid max_bid", "above max_bid"),
        ({"win_at": None}, "win_at hand_limit", "needs a hand_limit"),
    ],
)
def test_a_table_that_nobody_can_play_names_the_keywords_at_fault(keywords, at_fault, cause):
    for make in (HouseRules, HouseRules().replace, lambda **k: HouseRules.from_dict(k)):
        with pytest.raises(RulesError, match=cause) as caught:
            make(**keywords)
        assert caught.value.keywords == tuple(at_fault.split())


def test_the_ends_of_each_range_can_be_played():
    rules = HouseRules(win_at=1, lose_at=-1, hand_limit=1, min_bid=7, min_no_trump_bid=7)
    assert (rules.win_at, rules.lose_at, rules.min_bid) == (1, -1, 7)
    assert HouseRules(max_bid=1).max_bid == 1


@pytest.mark.parametrize(
    "keywords",
    [
        {"win_at": "5"},
        {"win_at": True},
        {"jokers": False},
        {"two_set_rule": 1},
        {"scoring": 1},
        {"min_bid": None},
        {"custom_scoring": len},
        {"custom_scoring": Scorer(None, "a name but no points")},
        {"custom_scoring": Scorer(flat_ten, name=None)},
    ],
)
def test_a_wrong_type_is_a_type_error_in_a_call_and_bad_data_in_a_mapping(keywords):
    with pytest.raises(TypeError, match=next(iter(keywords))):
        HouseRules(**keywords)
    with pytest.raises(RulesError) as caught:
        HouseRules.from_dict(keywords)
    assert caught.value.keywords == tuple(keywords)


@pytest.mark.parametrize("data", [None, [], "home", {1: 2}])
def test_only_a_mapping_of_keywords_can_be_read(data):
    with pytest.raises(RulesError):
        HouseRules.from_dict(data)


def test_replace_changes_some_keywords_and_keeps_the_rest():
    rules = HouseRules(win_at=7, kitty=4)
    assert rules.replace(jokers=2, kitty=6) == HouseRules(win_at=7, jokers=2, kitty=6) != rules
    assert repr(rules) == "HouseRules(win_at=7, kitty=4)"
    assert rules != rules.to_dict()


def test_any_table_survives_json_and_pickle():
    rng = random.Random(1)
    for rules in (random_rules(rng) for _ in range(20)):
        copies = (
            HouseRules.from_dict(json.loads(json.dumps(rules.to_dict()))),
            pickle.loads(pickle.dumps(rules)),
        )
        assert {rules, *copies} == {rules}


def test_custom_scoring_is_compared_and_saved_by_name():
    scorer = Scorer(flat_ten, "tens")
    rules = HouseRules(custom_scoring=scorer)
    assert {rules, HouseRules(custom_scoring=Scorer(len, "tens"))} == {rules}
    assert rules != HouseRules(custom_scoring=Scorer(flat_ten, "others"))
    assert rules.replace(win_at=7).custom_scoring is scorer
    assert rules.to_dict()["custom_scoring"] == "tens"
    assert HouseRules.from_dict(rules.to_dict(), custom_scoring=scorer).custom_scoring is scorer
    assert HouseRules.from_dict({}, custom_scoring=scorer) == rules


@pytest.mark.parametrize(
    ("saved", "passed", "cause"),
    [
        ("tens", None, "scoring 'tens'. Pass the object"),
        ("os.system", Scorer(flat_ten, "tens"), "passed is 'tens'"),
        (None, Scorer(flat_ten, "tens"), "no custom scoring"),
    ],
)
def test_the_scorer_passed_back_must_be_the_one_that_was_saved(saved, passed, cause):
    with pytest.raises(RulesError, match=cause):
        HouseRules.from_dict({"custom_scoring": saved}, custom_scoring=passed)


def test_a_description_speaks_of_its_own_table():
    home, kitty = HouseRules().describe(), HouseRules.preset("six-card-kitty").describe()
    assert "A team wins on reaching 5." in home
    assert "The kitty\n" not in home
    assert "a joker" not in home
    for words in (
        "reaching 7.",
        "sinking to -7.",
        "lowest bid is 4.",
        "6 go to the kitty",
        "a joker",
    ):
        assert words in kitty
    assert "second set" not in kitty
    assert "\x1b" not in HouseRules(custom_scoring=Scorer(len, "\x1b[2J")).describe()


def test_a_yes_or_no_keyword_offers_both_with_the_home_tables_first():
    switches = [option for option in OPTIONS.values() if isinstance(option.default, bool)]
    assert len(switches) == 10
    for option in switches:
        assert option.choices == (option.default, not option.default), option.name


def test_every_table_has_the_same_options():
    assert HouseRules.preset("six-card-kitty").options() == HouseRules.options()


def test_a_scorers_name_need_only_be_readable():
    assert CustomScoring.name.fset is None


@pytest.mark.parametrize(
    ("keyword", "value", "words"),
    [
        ("no_trump_multiplier", 1, "No Trump scores like any other bid"),
        ("no_trump_multiplier", 2, "No Trump doubles every point"),
        ("no_trump_multiplier", 3, "No Trump multiplies every point by 3"),
        ("boston_multiplier", 1, "earns no extra points"),
        ("boston_multiplier", 2, "multiplies that team's points by 2"),
    ],
)
def test_a_description_says_what_a_multiplier_does(keyword, value, words):
    assert words in HouseRules(**{keyword: value}).describe()
