"""The TypedDicts say just what the JSON holds."""

import json
import random
import subprocess
import sys
import typing

import pytest
from hypothesis import given
from support import Scorer, flat_ten, random_rules, seeds, states_of_a_game

from bidwhist import (
    Direction,
    Ending,
    Game,
    HouseRules,
    Phase,
    Scoreboard,
    Seat,
    Suit,
    Team,
    events,
    legal_bids,
    schemas,
)
from bidwhist._saved import shapes

pydantic = pytest.importorskip("pydantic")

ADAPTERS = {
    name: pydantic.TypeAdapter(getattr(schemas, f"{name}Data"))
    for name in ("View", "Scoreboard", "Rules", "Result", "Event")
}


def validated(kind, data):
    return ADAPTERS[kind].validate_json(json.dumps(data), strict=True, extra="forbid")


def check(kind, thing):
    assert validated(kind, schemas.data(thing)) == thing.to_dict()


@given(seeds)
def test_all_that_a_game_at_any_table_writes_fits_its_schema(seed):
    states, rng = states_of_a_game(seed), random.Random(seed)
    if states[-1].outcome is None:
        states.append(rng.choice([states[-1].call_time(), states[-1].forfeit("NS")]))
    check("Rules", states[0].rules)
    for game in [*states[:12], *states[12::7], states[-1]]:
        check("View", game.view(rng.choice([*Seat, game.to_act, None])))
    for seat in Seat:
        for event in events.seen(states[-1].view(seat)):
            check("Event", event)


@given(seeds)
def test_a_scoreboard_kept_with_real_cards_fits_its_schema(seed):
    rng = random.Random(seed)
    board = Scoreboard(rules=random_rules(rng))
    for _ in range(6):
        team, bid = rng.choice(list(Team)), rng.choice(legal_bids(rules=board.rules))
        entered = [
            board.record(team, bid, rng.randint(1, 13), renege=rng.choice([None, None, *Team])),
            board.adjust(team, rng.choice([-1, 2]), note="late"),
            board.forfeit(team),
            *([] if board.time_called else [board.call_time()]),
        ]
        check("Result", entered[0].lines[-1].result)
        for each in entered:
            check("Scoreboard", each)
        board = rng.choice([board, *(each for each in entered if each.outcome is None)])


def test_custom_scoring_is_its_name():
    check("Rules", HouseRules(custom_scoring=Scorer(flat_ten)))


@pytest.mark.parametrize(
    "damage",
    [
        lambda view: view.update(more=1),
        lambda view: view["scoreboard"]["opening"]["points"].update(more=1),
        lambda view: view["rules"].pop("kitty"),
        lambda view: view["cards_left"].update(north="13"),
        lambda view: view.update(seat="North"),
    ],
)
def test_a_key_too_many_or_too_few_or_a_wrong_value_does_not_fit(damage):
    view = Game.start().view("North").to_dict()
    damage(view)
    with pytest.raises(pydantic.ValidationError):
        validated("View", view)


def test_an_event_has_the_keys_of_its_own_kind():
    with pytest.raises(pydantic.ValidationError):
        validated("Event", {"event": "played", "seat": "north", "call": "Pass"})


def test_every_kind_of_event_has_a_schema_with_its_fields():
    described = {
        each.__name__: tuple(typing.get_type_hints(each))
        for each in typing.get_args(schemas.EventData.__value__)
    }
    kinds = [getattr(events, name) for name in set(events.__all__) - {"Event", "seen"}]
    assert described == {f"{kind.__name__}Data": ("event", *kind.__match_args__) for kind in kinds}


def test_the_schemas_spell_out_every_member_of_each_enum():
    direction, _ = typing.get_args(typing.get_type_hints(schemas.ViewData)["direction"])
    for enum, names in [
        (Seat, shapes.SeatName),
        (Team, shapes.TeamName),
        (Suit, shapes.SuitName),
        (Phase, shapes.PhaseName),
        (Ending, shapes.EndingName),
        (Direction, direction),
    ]:
        assert typing.get_args(names) == tuple(member.value for member in enum)


def test_the_rules_schema_takes_every_value_of_every_keyword():
    home = HouseRules().to_dict()
    for option in HouseRules.options():
        for value in [*(option.choices or ()), *[None] * option.allows_none]:
            assert validated("Rules", {**home, option.name: value})[option.name] == value


def test_a_game_has_no_schema_since_it_is_never_sent():
    with pytest.raises(TypeError, match="must be a View, a Scoreboard"):
        schemas.data(Game.start())


def test_the_schemas_need_no_pydantic():
    program = "import sys, bidwhist.schemas; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0
