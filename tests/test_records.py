"""Saved games come back whole, and damaged ones are refused."""

import errno
import json
import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from support import (
    MIXED,
    Scorer,
    after,
    flat_ten,
    long_game,
    played_out,
    seeds,
    states_of_a_game,
    won_by_east,
)

from bidwhist import (
    PASS,
    Game,
    HouseRules,
    RecordError,
    Scoreboard,
    records,
)
from bidwhist.party import RiseAndFly

GAME = after(
    after(Game.start(MIXED), *[PASS] * 4).next_hand(MIXED), PASS, PASS, PASS, "3 up", "Spades", "JH"
)


@settings(max_examples=15)
@given(seeds)
def test_a_game_loads_equal_at_any_point_undo_included(seed):
    for game in states_of_a_game(seed, hands=3)[:0:-11]:
        loaded = records.loads(records.dumps(game))
        assert (loaded, loaded.scoreboard, loaded.undo()) == (game, game.scoreboard, game.undo())


def test_a_record_is_readable_json_with_the_rules_in_full():
    data = json.loads(records.dumps(GAME))
    assert (data["format"], data["version"], data["rules"]) == (
        "bidwhist-game",
        2,
        HouseRules().to_dict(),
    )
    assert data["hands"][0] == {
        "dealer": "north",
        "deal": MIXED,
        "moves": ["Pass"] * 4,
        "time_called": False,
        "forfeit": None,
    }
    assert data["hands"][1]["moves"][3:] == ["3 Uptown", "3 Uptown in Spades", "JH"]


def test_a_lone_hand_is_saved_as_a_game_of_one_hand():
    hand = played_out(won_by_east("3 Uptown"))
    assert records.loads(records.dumps(hand)).hands == (hand,)


def test_custom_scoring_is_saved_by_name_and_passed_back_in(tmp_path):
    scorer = Scorer(flat_ten, "tens \u2660")
    game = played_out(
        won_by_east("3 up", rules=HouseRules(custom_scoring=scorer), start=Game.start)
    )
    records.save(game, tmp_path / "game.json")
    assert records.load(tmp_path / "game.json", custom_scoring=scorer) == game
    with pytest.raises(RecordError, match="'tens \u2660'"):
        records.load(tmp_path / "game.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_are_fine(tmp_path, encoding):
    text = records.dumps(GAME).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert records.load(str(tmp_path / "game.json")) == records.loads(f"\ufeff{text}") == GAME


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"JH"]', '"AH"]', "hand 2, move 6: You do not hold the ace of hearts"),
        ('"JH"]', "7]", "item 6 of 'moves': It must be text"),
        ('["Pass", "Pass", "Pass", "Pass"]', '["Pass"]', "hand 2: The next hand cannot be dealt"),
        ('"dealer": "east"', '"dealer": "west"', "hand 2: .* East's deal"),
        ('"dealer": "east"', '"dealer": "east", "note": 1', "'note' is not part"),
        ('"dealer": "east"', '"dealer": "east", "dealer": "east"', "'dealer' appears twice"),
        ("N:AKQJ", "N:AKQT", "hand 1: .* twice"),
        ('"version": 2', '"version": 3', "version 3, newer .* Upgrade"),
        ('"version": 2', '"version": true', "whole number"),
        ('"version": 2', '"version": ' + "9" * 5000, "number too long"),
        ("bidwhist-game", "bidwhist-view", "not 'bidwhist-game'"),
        ('"win_at": 5', '"win_at": 0', "win_at must be at least 1"),
        ('"opening_score": {', '"opening_score": {"rules": {},', "rules of its own"),
        ('"hands": [', '"hands": [], "more": [', "'more' is not part"),
    ],
    ids=lambda text: text[:30],
)
def test_an_edited_record_is_refused_with_the_place(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        records.loads(records.dumps(GAME).replace(old, new, 1))


def test_a_record_cut_off_anywhere_is_refused():
    text = records.dumps(GAME).rstrip()
    for length in range(0, len(text), 13):
        with pytest.raises(RecordError, match="cut off"):
            records.loads(text[:length])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "nested"),
        ('{"a":' * 100_000, "nested"),
        ('"' + '\\"[' * 100_000, "cut off"),
        ("[]", "must be a mapping"),
        (" " * (16 * 2**20 + 1), "16 MiB"),
        ("\u00e9" * (8 * 2**20 + 1), "16 MiB"),
        (b"\x81\x90", "not text"),
        (json.dumps(json.loads(records.dumps(GAME)) | {"hands": []}), "'hands' is empty"),
    ],
    ids=range(8),
)
def test_what_is_no_record_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        records.loads(text)


def test_a_file_may_be_16_mib_and_no_more(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(records.dumps(GAME).ljust(16 * 2**20).encode())
    assert records.load(path) == GAME
    path.write_bytes(path.read_bytes() + b" ")
    with pytest.raises(RecordError, match="16 MiB"):
        records.load(path)


def test_a_game_too_large_to_load_is_not_saved():
    rules = HouseRules(custom_scoring=Scorer(flat_ten, "x" * 16 * 2**20))
    with pytest.raises(RecordError, match="could not be loaded again"):
        records.dumps(Game.start(rules=rules))


def test_a_view_cannot_be_saved_as_a_game():
    with pytest.raises(TypeError, match=r"a Hand, a Game, .* not a value of type View"):
        records.dumps(GAME.view("N"))


@pytest.fixture
def saved(tmp_path):
    records.save(GAME, tmp_path / "game.json")
    return tmp_path / "game.json"


def save_in_another_process(path, first):
    code = f"from bidwhist import Game, records; {first}; records.save(Game.start(), {str(path)!r})"
    return subprocess.run([sys.executable, "-B", "-c", code], capture_output=True, text=True)


def test_a_crash_while_saving_leaves_the_old_file_whole(saved):
    crashed = save_in_another_process(saved, "import os; os.fsync = lambda _: os._exit(9)")
    assert (crashed.returncode, records.load(saved)) == (9, GAME)


def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(saved):
    pytest.importorskip("resource")
    failed = save_in_another_process(
        saved, "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (99, 99))"
    )
    assert os.strerror(errno.EFBIG) in failed.stderr
    assert (list(saved.parent.iterdir()), records.load(saved)) == ([saved], GAME)


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_saving_keeps_a_files_permissions_and_writes_through_a_link(saved):
    saved.chmod(0o600)
    link = saved.with_name("link.json")
    link.symlink_to(saved)
    records.save(GAME.undo(), link)
    assert (link.is_symlink(), saved.stat().st_mode & 0o777) == (True, 0o600)
    assert records.load(saved) == GAME.undo()


def test_a_place_that_cannot_be_saved_to_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        records.save(GAME, tmp_path / "nowhere/game.json")
    with pytest.raises(OSError, match="Not a regular file"):
        records.save(GAME, tmp_path)


def test_a_game_of_2000_hands_compares_hashes_pickles_saves_and_loads():
    game = long_game(2000)
    assert len({game, pickle.loads(pickle.dumps(game)), records.loads(records.dumps(game))}) == 1
    assert pickle.loads(pickle.dumps(game.scoreboard)) == game.scoreboard
    assert pickle.loads(pickle.dumps(game.view("N"))) == game.view("N")
    assert len(game.scoreboard.lines) == 2000


BOARD = Scoreboard(points={"EW": 2}).record("NS", "3 Uptown", 9)
PARTY = RiseAndFly(["Aces", "Kings", "Queens"]).after("Kings")
TAGS = {"players": 'Ann & "Bo" \u2660', "hands": '"hands": []'}


@pytest.mark.parametrize("thing", [GAME, BOARD, PARTY], ids=lambda thing: type(thing).__name__)
@pytest.mark.parametrize("tags", [None, TAGS])
def test_each_kind_comes_back_equal_with_its_tags(tmp_path, thing, tags):
    path = tmp_path / "saved.json"
    records.save(thing, path, tags=tags)
    assert records.load(path, type(thing)) == thing
    assert records.tags(path.read_bytes()) == (tags or {})
    assert json.loads(path.read_text()).get("tags") == tags


def test_tags_do_not_stop_from_dict():
    assert Scoreboard.from_dict(json.loads(records.dumps(BOARD, tags=TAGS))) == BOARD


def test_a_scoreboard_is_given_its_custom_scoring():
    scorer = Scorer(flat_ten)
    board = Scoreboard(rules=HouseRules(custom_scoring=scorer)).record("NS", "1 up", 7)
    assert records.loads(records.dumps(board), Scoreboard, custom_scoring=scorer).points("NS") == 10


def test_one_kind_is_not_taken_for_another():
    with pytest.raises(RecordError, match=r"the party: Its format is 'bidwhist-scoreboard'"):
        records.loads(records.dumps(BOARD), RiseAndFly)
    with pytest.raises(TypeError, match="kind must be"):
        records.loads(records.dumps(BOARD), BOARD)


@pytest.mark.parametrize("tags", [{"table": 3}, {3: "table"}, ["table"]])
def test_tags_are_text_by_name(tags):
    with pytest.raises(TypeError, match="tag"):
        records.dumps(GAME, tags=tags)


@pytest.mark.parametrize("thing", [GAME, BOARD, PARTY], ids=lambda thing: type(thing).__name__)
def test_damaged_tags_are_refused(thing):
    text = records.dumps(thing, tags={"table": "3"}).replace('"3"', "3")
    with pytest.raises(RecordError, match=r"[Tt]ag.* must be text"):
        records.loads(text, type(thing))
    with pytest.raises(RecordError, match=r"[Tt]ag.* must be text"):
        records.tags(text)


def test_a_hands_moves_are_on_one_line():
    assert '"moves": ["Pass", "Pass", "Pass", "Pass"]' in records.dumps(GAME, tags=TAGS)
