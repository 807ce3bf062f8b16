"""What every reader and writer of files stands on."""

import functools
import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import ENDLESS

from bidwhist import BidWhistError, Game, RecordError, Scoreboard, records
from bidwhist._basics import files

UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark_and_with_any_line_ends(encoding, mark):
    assert (
        files.decode(f"{mark}Café\r\n♠ Kings\rAces\n".encode(encoding)) == "Café\n♠ Kings\nAces\n"
    )


def test_what_is_not_utf_8_is_windows_1252():
    assert files.decode(b"Caf\xe9 \x93Aces\x94") == "Café “Aces”"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "Aces,4 up,10\n" * 100_000 + "Café"
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "BMW\nAces", "MZ Aces\nKings", "# coding: cp1252\nCafé"])
def test_text_that_starts_like_another_kind_of_file_is_still_text(text):
    assert files.decode(text.encode()) == text


def test_chardet_is_not_imported_until_a_file_is_read():
    program = "import sys, bidwhist.records, bidwhist._cli; sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("data", [b"\xef\xbb\xbfCaf\xe9", b"\xff\xfeA\x00B", b"\x81", b"Aces\x00"])
def test_what_belies_its_mark_or_is_no_text_is_refused(data):
    with pytest.raises(BidWhistError, match="not text"):
        files.decode(data)


def test_reading_stops_just_past_the_limit():
    stream = io.BytesIO(bytes(3 * files.MEBIBYTE))
    with pytest.raises(BidWhistError, match="limit of 1 MiB"):
        files.read_limited(stream, files.MEBIBYTE)
    assert stream.tell() == files.MEBIBYTE + 1


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_json_nested_without_end_is_refused(opening):
    with pytest.raises(BidWhistError, match="nested too deeply"):
        records.loads(opening * 1_000_000)


@pytest.mark.parametrize("content", ["Café\n", b"Caf\xc3\xa9\n"])
def test_text_is_written_as_utf_8_and_bytes_as_they_are(tmp_path, content):
    files.write_atomically(tmp_path / "file", content)
    assert (tmp_path / "file").read_bytes() == b"Caf\xc3\xa9\n"


@pytest.mark.parametrize("barred_by", ["its mode", "its owner"])
def test_a_read_only_file_is_not_saved_over(tmp_path, monkeypatch, barred_by):
    path = tmp_path / "game.json"
    path.write_text("keep")
    if barred_by == "its mode":
        path.chmod(0o444)
    else:
        monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(PermissionError, match=r"read-only.*game\.json"):
        records.save(Game.start(), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("keep", [path])


def test_a_save_clears_the_draft_of_a_killed_save_of_that_file(tmp_path):
    script = (
        "import os, sys; from bidwhist import Game, records; "
        "os.fsync = lambda _: os._exit(9); records.save(Game(), sys.argv[1])"
    )
    for name in ("game.json", "other.json"):
        assert subprocess.run([sys.executable, "-c", script, tmp_path / name]).returncode == 9
    assert len(list(tmp_path.glob(".bidwhist-*.tmp"))) == 2
    records.save(Game(), tmp_path / "game.json")
    assert len(list(tmp_path.glob(".bidwhist-*.tmp"))) == 1


def test_a_save_leaves_the_draft_of_a_live_save(tmp_path, monkeypatch):
    path, drafts = tmp_path / "file", []

    def save_meanwhile(descriptor):
        monkeypatch.undo()
        files.write_atomically(path, "second")
        drafts.extend(tmp_path.glob(".bidwhist-*.tmp"))

    monkeypatch.setattr(os, "fsync", save_meanwhile)
    files.write_atomically(path, "first")
    assert (len(drafts), path.read_text(), list(tmp_path.iterdir())) == (1, "first", [path])


def test_updates_from_many_threads_are_all_kept_with_the_tags(tmp_path):
    records.save(Scoreboard(rules=ENDLESS), path := tmp_path / "board.json", tags={"at": "home"})
    with ThreadPoolExecutor(4) as pool:
        update = functools.partial(records.update, path, Scoreboard)
        boards = list(pool.map(update, [lambda board: board.adjust("NS", 1)] * 12))
    assert sorted(board.points("NS") for board in boards) == list(range(1, 13))
    with pytest.raises(TypeError, match="must be a Scoreboard"):
        update(lambda board: None)
    assert (records.load(path, None).points("NS"), records.tags(path.read_text())) == (
        12,
        {"at": "home"},
    )


@pytest.mark.parametrize("text", ["{}", '{"format": []}', '{"format": "bidwhist-view"}'])
def test_a_file_of_no_known_kind_is_refused(text):
    with pytest.raises(RecordError, match="'format'"):
        records.loads(text, None)
