"""The solver against DDS. `python tests/dds.py` runs the same check on far more hands."""

import random

import pytest

pytest.importorskip("endplay")

from dds import disagreement, random_hand


@pytest.mark.parametrize("books", range(1, 9))
def test_every_card_of_an_ending_is_worth_what_dds_says(books):
    rng = random.Random(books)
    for on_table in [0, 1, 2, 3] * 5:
        assert disagreement(random_hand(rng, 52 - 4 * books + on_table)) is None


# Each of these goes wrong if the search forgets one of the ranks that an answer relied on.
@pytest.mark.parametrize("seed", [94, 1187, 1816])
def test_an_answer_is_reused_only_where_it_holds(seed):
    assert disagreement(random_hand(random.Random(seed), 24)) is None


# These seeds deal hands that are quick to solve.
@pytest.mark.parametrize("seed", [3, 5, 7, 20, 21])
def test_every_lead_of_a_full_deal_is_worth_what_dds_says(seed):
    assert disagreement(random_hand(random.Random(seed))) is None
