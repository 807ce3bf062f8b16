"""What release 0.1.0 saved opens for good, whatever later releases add to the formats."""

import hashlib
import json
from pathlib import Path

import pytest
from support import texts

from bidwhist import Game, HandResult, HouseRules, RecordError, Scoreboard, Team, View, records
from bidwhist.party import RiseAndFly

VERSION_1 = Path(__file__).parent / "data/version_1"
PHASES = ["bidding", "declaring", "discarding", "playing", "hand-over", "game-over"]
MOMENTS = [
    f"{preset}/{phase}"
    for preset in ("home", "six-card-kitty", "four-card-kitty")
    for phase in PHASES
    if (preset, phase) != ("home", "discarding")
]


def version_1(name):
    return json.loads((VERSION_1 / f"{name}.json").read_text())


def test_version_1_of_a_game_opens_for_good():
    game = records.load(VERSION_1 / "game.json")
    assert game.rules == HouseRules(jokers=2, kitty=6, win_at=21, downtown_aces="bidder-chooses")
    assert [str(hand.contract) for hand in game.hands] == [
        "None",
        "4 Uptown in Hearts",
        "3 No Trump Downtown, aces bad",
    ]
    board = game.scoreboard
    assert ([board.points(team) for team in Team], board.sets("EW"), board.hands_played) == (
        [5, 7],
        1,
        4,
    )
    assert (texts(game.hand.discards), texts(game.hand.book.cards)) == ("2S 2H 2C BJ AD KD", "4C")


def test_version_1_of_the_other_formats_opens_for_good():
    game = records.load(VERSION_1 / "game.json")
    assert View.from_dict(version_1("view")) == game.view("South")
    assert Scoreboard.from_dict(version_1("scoreboard")) == game.scoreboard
    assert HouseRules.from_dict(version_1("rules")).min_bid == 4
    party = RiseAndFly.from_dict(version_1("party"))
    assert (party.champions, party.streak, party.waiting) == ("Kings", 2, ("Queens",))


def holds(today, saved):
    """Say whether all that was saved is still there, under the same keys."""
    if isinstance(saved, dict):
        kept = saved.keys() - {"version", "sorted_holding"}
        return all(holds(today[key], saved[key]) for key in kept)
    if isinstance(saved, list):
        return len(today) == len(saved) and all(map(holds, today, saved))
    return today == saved


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_phase_at_every_preset_opens_whole(moment):
    preset, phase = moment.split("/")
    game = records.load(VERSION_1 / f"{moment}.game.json")
    assert (game.rules, game.phase.value) == (HouseRules.preset(preset), phase)
    assert holds(json.loads(records.dumps(game)), version_1(f"{moment}.game"))
    assert records.load(VERSION_1 / f"{moment}.scoreboard.json", Scoreboard) == game.scoreboard
    for saved in version_1(f"{moment}.views"):
        view = View.from_dict(saved)
        assert view == game.view(saved["seat"])
        assert holds(view.to_dict(), saved)


def test_the_files_are_never_rewritten():
    paths = sorted(VERSION_1.rglob("*.json"), key=Path.as_posix)
    digest = hashlib.sha256("".join(path.read_text() for path in paths).encode())
    assert digest.hexdigest()[:16] == "7d52bb73960b3eea"


def test_a_new_key_shuts_out_no_old_file(monkeypatch):
    to_dict = HandResult.to_dict
    monkeypatch.setattr(HandResult, "to_dict", lambda result: {**to_dict(result), "new": 1})
    game = records.load(VERSION_1 / "home/hand-over.game.json")
    assert Scoreboard.from_dict(version_1("home/hand-over.scoreboard")) == game.scoreboard
    assert View.from_dict(version_1("home/hand-over.views")[1]) == game.view(None)


def test_a_saved_holding_may_be_sorted_any_way_but_must_be_the_holding():
    saved = version_1("view")
    backwards = {**saved, "sorted_holding": saved["sorted_holding"][::-1]}
    assert View.from_dict(backwards) == View.from_dict(saved)
    with pytest.raises(RecordError, match="sorted_holding"):
        View.from_dict({**saved, "sorted_holding": saved["sorted_holding"][1:]})


def mappings_in(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data[:1]:
            yield from mappings_in(inner)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("game", lambda data: records.loads(json.dumps(data), Game)),
        ("view", View.from_dict),
        ("scoreboard", Scoreboard.from_dict),
        ("party", RiseAndFly.from_dict),
    ],
)
def test_an_old_file_that_has_lost_or_gained_any_key_is_refused(name, read):
    data = version_1(name)
    for mapping in list(mappings_in(data)):
        for key in list(mapping):
            value = mapping.pop(key)
            with pytest.raises(RecordError):
                read(data)
            mapping[key] = value
        mapping["renege"] = None
        with pytest.raises(RecordError, match="'renege'"):
            read(data)
        del mapping["renege"]
