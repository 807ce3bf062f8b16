"""The examples that doctest does not run: commands, tables and example programs."""

import doctest
import json
import re
import runpy
import tomllib
from pathlib import Path

import pytest

import bidwhist
from bidwhist import Game, HouseRules, NotationError, Scoreboard, records, score_hand
from bidwhist.party import RiseAndFly
from bidwhist.sheets import ScoreSheet
from bidwhist.tournament import Tournament
from tools.write_keywords import TYPES, fresh_types, with_fresh_table

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def in_backticks(text):
    return re.findall(r"`([^`]+)`", text)


def console_blocks(path):
    blocks = re.findall(r"```console\n(.*?)```", page(path), re.S)
    return ["".join(blocks)] if path.name == "tournaments.md" else blocks  # One day, in one folder.


@pytest.mark.parametrize(
    "block",
    [block for path in PAGES for block in console_blocks(path)],
    ids=lambda block: block.split("\n")[0],
)
def test_each_command_prints_what_the_manual_shows(command, block):
    for step in block.split("$ ")[1:]:
        line, _, shown = step.partition("\n")
        program, _, arguments = line.partition(" ")
        if program == "cat":
            Path(arguments).write_text(shown)
        else:
            printed = command(arguments)[1]
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_readmes_first_command_scores_a_hand_and_ci_runs_its_second(command):
    first, second = re.search(r"```sh\n(.*?)\n```", page("README.md"), re.S)[1].split("\n")
    assert "Bidders +8" in command(first.partition("bin/bidwhist ")[2])[1]
    if (ROOT / ".ci").exists():  # The sdist leaves it out.
        assert second in page(".ci/run").splitlines()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_what_a_page_links_to_or_tells_you_to_run_exists(path):
    text = page(path)
    links = [path.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    scripts = re.findall(r"python3? ((?:tools|tests|examples)/\S+\.py)", text)
    scripts += [f"benchmarks/{name}.py" for name in re.findall(r"-m benchmarks\.(\w+)", text)]
    assert [each for each in [*links, *map(ROOT.joinpath, scripts)] if not each.exists()] == []
    groups = tomllib.loads(page("pyproject.toml"))["dependency-groups"]
    assert set(re.findall(r"--group (\w+)", text)) <= set(groups)
    assert "```python" not in text, "Write it as a pycon block, so that it is run."


def notation_rows(section):
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \| (.*?) \|$", section, re.M)
    assert rows
    return [(getattr(bidwhist, kind), in_backticks(a), in_backticks(b)) for kind, a, b in rows]


def test_the_notation_tables_are_true():
    read, refused = page("docs/notation.md").split("## What is refused")
    for kind, [written], others in notation_rows(read):
        assert {str(kind.parse(text)) for text in (written, *others)} == {written}
    for kind, texts, _ in notation_rows(refused):
        for text in texts:
            with pytest.raises(NotationError):
                kind.parse(text)


@pytest.mark.parametrize(
    ("heading", "data"),
    [
        ("A saved game", json.loads(records.dumps(Game.start()))),
        ("A view", Game.start().view("N").to_dict()),
        ("A scoreboard", Scoreboard().to_dict()),
        ("A result", score_hand("1 up", 7).to_dict()),
        ("A tournament", Tournament(["Aces", "Kings"], movement="knockout").to_dict()),
        ("A party", RiseAndFly(["Aces", "Kings"]).to_dict()),
        ("A score sheet", ScoreSheet(["Aces", "Kings"]).to_dict()),
    ],
)
def test_every_key_of_the_json_is_documented(heading, data):
    section = page("docs/formats.md").split(f"## {heading}\n")[1].split("\n## ")[0]
    assert in_backticks(" ".join(re.findall(r"^\| (`.*?) \|", section, re.M))) == list(data)


def test_every_public_name_is_in_the_reference():
    documented = re.findall(
        r"^\.\. (?:auto(?!module)\w+|data):: (\w+)\b(?!\.)", page("docs/reference.md"), re.M
    )
    assert sorted(documented) == sorted(bidwhist.__all__)


def test_the_table_of_house_rules_is_the_one_that_options_gives():
    assert with_fresh_table(page("docs/house-rules.md")) == page("docs/house-rules.md")


def test_the_keywords_types_are_the_ones_that_the_tool_writes():
    assert TYPES.read_text(encoding="utf-8") == fresh_types(), "Run tools/write_keywords.py."


def test_the_readme_counts_the_house_rules_rightly():
    assert f"{len(HouseRules.options())} house rules" in page("README.md")


@pytest.mark.parametrize(
    ("name", "words", "times"),
    [
        ("score_a_hand", "Bidders +8", 1),
        ("check_a_bid", "3 No Trump it is.", 1),
        ("referee_a_game", " won ", 3),
        ("tournament_day", "Final standings", 2),
    ],
)
def test_each_users_example_runs(capsys, name, words, times):
    runpy.run_path(str(ROOT / f"examples/{name}.py"))
    assert capsys.readouterr().out.count(words) == times
