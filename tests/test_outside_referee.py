import random

import pytest

pytest.importorskip("pyspiel")

import referee

from bidwhist import Direction


def test_open_spiels_bridge_agrees_card_by_card():
    rng = random.Random(2)
    assert [referee.disagreement(rng) for _ in range(400)] == [None] * 400


def test_the_referee_would_notice_a_wrong_ranking(monkeypatch):
    monkeypatch.setitem(referee._NUMBERS, Direction.DOWNTOWN, referee._NUMBERS[Direction.UPTOWN])
    rng = random.Random(2)
    assert any("cards differ" in (referee.disagreement(rng) or "") for _ in range(20))
