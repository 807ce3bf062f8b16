"""Option builds a settings form, and reads it back, with no knowledge of any keyword."""

import pickle
import random

import attrs
import pytest
from hypothesis import given
from support import random_rules, seeds

from bidwhist import HouseRules, RulesError

OPTIONS = {option.name: option for option in HouseRules.options()}


@given(seeds)
def test_a_form_filled_from_any_table_reads_back_as_that_table(seed):
    rules = random_rules(random.Random(seed)).replace(boston_multiplier=10**99)
    form = {name: "" if value is None else str(value) for name, value in rules.to_dict().items()}
    assert HouseRules.from_dict({name: OPTIONS[name].parse(form[name]) for name in form}) == rules


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_an_options_bounds_and_blank_are_what_it_takes(option):
    for choice in option.choices or ():
        assert repr(option.parse(str(choice))) == repr(choice)
    for bound, step in ((option.minimum, -1), (option.maximum, 1)):
        if bound is not None:
            assert option.parse(str(bound)) == bound
            with pytest.raises(RulesError, match=option.name):
                option.parse(str(bound + step))
    if option.allows_none:
        assert option.parse(" ") is option.parse("None") is None
    else:
        with pytest.raises(RulesError, match=f"{option.name} must be .*, not ''"):
            option.parse("")
    assert pickle.loads(pickle.dumps(option)).label == option.label


def test_every_option_has_a_label_of_its_own_under_a_heading_of_the_rule_sheet():
    headings = [part.split("\n")[0] for part in HouseRules(kitty=4).describe().split("\n\n")]
    assert {option.group for option in OPTIONS.values()} == set(headings)
    assert len({option.label for option in OPTIONS.values()} - {""}) == len(OPTIONS)
    lose_at = OPTIONS["lose_at"]
    assert (lose_at.minimum, lose_at.maximum, lose_at.allows_none) == (None, -1, True)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("two_set_rule", "on", True),
        ("two_set_rule", " No ", False),
        ("scoring", "Bid_Plus Half", "bid-plus-half"),
        ("lose_at", "\N{MINUS SIGN}7", -7),
        ("win_at", "7.0", 7),
    ],
)
def test_values_are_read_as_people_type_them(name, text, value):
    assert repr(OPTIONS[name].parse(text)) == repr(value)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("two_set_rule", "2", "must be True or False, not '2'"),
        ("win_at", "yes", "must be a whole number or none, not 'yes'"),
        ("win_at", "7.5", "not '7.5'"),
        ("scoring", "bid-numbr", "Did you mean 'bid-number'"),
        ("kitty", "3", "must be 0, 4, 5 or 6"),
        ("custom_scoring", "mine", "Only a Python program"),
    ],
)
def test_a_value_that_will_not_do_names_its_field(name, text, cause):
    with pytest.raises(RulesError, match=cause) as caught:
        OPTIONS[name].parse(text)
    assert caught.value.keywords == (name,)


def test_an_option_shows_and_compares_all_its_public_fields():
    assert "label='Winning score', group='The end', minimum=1" in repr(OPTIONS["win_at"])
    assert attrs.evolve(OPTIONS["win_at"], minimum=2) != OPTIONS["win_at"]
