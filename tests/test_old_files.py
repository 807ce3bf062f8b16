"""What each release saved opens for good, whatever later releases add to the formats."""

import hashlib
import json
from pathlib import Path

import pytest
from support import Scorer, flat_ten, texts

from bidwhist import Game, HandResult, HouseRules, RecordError, Scoreboard, Team, View, records
from bidwhist.party import RiseAndFly
from bidwhist.sheets import ScoreSheet

VERSION_1 = Path(__file__).parent / "data/0.1.0"
VERSION_2 = Path(__file__).parent / "data/0.2.0"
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


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("club.scoreboard", Scoreboard),
        ("custom.game", Game),
        ("forfeit.game", Game),
        ("time.game", Game),
        ("doubtful.sheet", ScoreSheet),
        ("porch.party", RiseAndFly),
    ],
)
def test_each_kind_of_file_from_the_second_release_opens_whole(name, kind):
    text = (VERSION_2 / f"{name}.json").read_text()
    loaded = records.loads(text, None, custom_scoring=Scorer(flat_ten, "flat ten"))
    assert type(loaded) is kind
    assert holds(json.loads(records.dumps(loaded, tags=records.tags(text))), json.loads(text))


def test_views_from_the_second_release_open_whole():
    views = [*map(json.loads, (VERSION_2 / "views.jsonl").read_text().splitlines())]
    assert {saved["phase"] for saved in views} == set(PHASES)
    assert all(holds(View.from_dict(saved).to_dict(), saved) for saved in views)


def test_a_version_needs_the_keywords_of_its_day_and_no_later_ones():
    data = Scoreboard(rules=HouseRules(shutout_at=3)).to_dict()
    assert (data["version"], Scoreboard.from_dict(data).rules.shutout_at) == (2, 3)
    del data["rules"]["shutout_at"]
    assert Scoreboard.from_dict(data).rules == HouseRules()
    del data["rules"]["walkover_points"]
    with pytest.raises(RecordError, match="'walkover_points' is missing"):
        Scoreboard.from_dict(data)


@pytest.mark.parametrize(
    ("folder", "digest"), [(VERSION_1, "d16aa9edc5af2451"), (VERSION_2, "c0c3d81b15479dc2")]
)
def test_the_files_are_never_rewritten(folder, digest):
    paths = sorted(filter(Path.is_file, folder.rglob("*")), key=Path.as_posix)
    assert hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:16] == digest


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
