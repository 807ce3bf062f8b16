"""Damaged input gives a BidWhistError or a value that survives a round trip, and nothing else."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parsers import TARGETS, record, tournament, view

PIECES = st.one_of(
    st.binary(max_size=3),
    st.text(max_size=3).map(str.encode),
    st.sampled_from([bytes([byte]) for byte in b'",;:.=-[]{}\n\t 0179ADN']),
)
JSON_VALUES = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        7,
        10**200,
        1.5,
        "",
        "AS",
        "BJ",
        "west",
        "Pass",
        [],
        [[]],
        ["2S"],
        {},
        {"a": 1},
    ]
)


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.__name__)
@settings(max_examples=150)
@given(st.data())
def test_damaged_text(target, data):
    text = data.draw(st.sampled_from(TARGETS[target]))
    for _ in range(data.draw(st.integers(0, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(PIECES) + text[start + data.draw(st.integers(0, 4)) :]
    target(text)


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


@pytest.mark.parametrize("target", [record, tournament, view], ids=lambda target: target.__name__)
@settings(max_examples=300)
@given(st.data())
def test_json_with_one_value_changed(target, data):
    document = json.loads(data.draw(st.sampled_from(TARGETS[target])))
    places = list(places_in(document))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = data.draw(JSON_VALUES)
    target(json.dumps(document).encode())
