"""House rules from a preset or a TOML file, and the flags that change them."""

import argparse
import os
import re
import tomllib
from typing import Any

from bidwhist import HouseRules, RulesError
from bidwhist._basics.files import MEBIBYTE
from bidwhist._basics.typewriter import as_typewritten
from bidwhist._basics.wording import listed, printable, quote, suggestion
from bidwhist._rules.option import joined, typed_value

from .reading import at, file_name, read_text

# Far more than the keywords need. Python's TOML reader is slow on very long keys.
_MOST_LINES, _LONGEST_LINE = 200, 1000


def add_rules_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument(
        "--rules",
        metavar="PRESET_OR_FILE",
        help=f"{listed([*HouseRules.presets(), 'a TOML file'], 'or')} (default: home)",
    )
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEYWORD=VALUE",
        help="change one house rule, as in win_at=7; may be repeated",
    )
    [ways] = (each.choices or () for each in HouseRules.options() if each.name == "scoring")
    group.add_argument(
        "--scoring", metavar="HOW", help=f"what a made bid scores: {listed(ways, 'or')}"
    )
    group.add_argument(
        "--no-two-set-rule", action="store_true", help="a second set does not lose the game"
    )


def _setting(value: object) -> object:
    """Read a value given as text. TOML has no null, so "none" stands for it there too."""
    return typed_value(value) if isinstance(value, str) else value


def _settings(pairs: list[tuple[str, object]]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for key, value in pairs:
        keyword, setting = joined(key, "_"), _setting(value)
        if settings.setdefault(keyword, setting) is not setting and settings[keyword] != setting:
            raise RulesError(f"{quote(keyword)} is given two different values.", (keyword,))
    return settings


def _table(settings: dict[str, object]) -> HouseRules:
    """Make the rules. Where the library's advice is for programmers, give the command's own."""
    known = HouseRules().to_dict()
    for keyword, value in settings.items():
        if isinstance(value[0] if isinstance(value, list) and value else value, dict):
            why = (
                f"{quote(keyword)} is a heading, and a rules file has none. Remove it, and give "
                "each rule a line of its own, as in win_at = 7."
            )
        elif keyword not in known:
            advice = suggestion(keyword, known) or " 'bidwhist rules --json' lists them."
            why = f"There is no house rule {quote(keyword)}.{advice}"
        elif keyword == "custom_scoring" and value is not None:
            why = "Only a Python program can give a table its custom_scoring."
        else:
            continue
        raise RulesError(why, (keyword,))
    return HouseRules.from_dict(settings)


def _read_toml(text: str) -> dict[str, Any]:
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise RulesError(
            f"A rules file has at most {_MOST_LINES} lines of {_LONGEST_LINE:,} characters, "
            "comments aside."
        )
    try:
        return tomllib.loads(as_typewritten(text) + "\n")
    except RecursionError:
        raise RulesError("It is nested too deeply to be a rules file.") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'Write each rule as in win_at = 7, boston_wins = true or lose_at = "none".'
        raise RulesError(
            f"It is not valid TOML: {printable(str(error)[-200:], keep='')}. {advice}"
        ) from None


def rules_from_toml(text: str, changes: dict[str, object], name: str) -> HouseRules:
    """Read a rules file. The changes come first, since they may be what makes it playable."""
    with at(name):
        settings = _settings(list(_read_toml(text).items()))
    try:
        return _table(settings | changes)
    except RulesError as error:
        for number, line in enumerate(text.split("\n"), start=1):
            keyword = joined(re.split(r"[=.]", line, maxsplit=1)[0].strip(" \t[]\"'"), "_")
            if keyword in error.keywords and keyword not in changes:
                raise RulesError(f"{name}: line {number}: {error}", error.keywords) from None
        raise


def _changes(arguments: argparse.Namespace) -> dict[str, object]:
    pairs: list[tuple[str, object]] = []
    for assignment in arguments.set:
        keyword, equals, value = assignment.partition("=")
        if not equals:
            raise RulesError(f"--set takes KEYWORD=VALUE, as in win_at=7, not {quote(assignment)}.")
        pairs.append((keyword, value.strip().strip("\"'")))
    if arguments.scoring is not None:
        pairs.append(("scoring", arguments.scoring))
    if arguments.no_two_set_rule:
        pairs.append(("two_set_rule", False))
    return _settings(pairs)


def names_rules(arguments: argparse.Namespace) -> bool:
    return arguments.rules is not None or bool(_changes(arguments))


def rules_from(arguments: argparse.Namespace, default: HouseRules | None = None) -> HouseRules:
    if default is not None and arguments.rules is None:
        return _table(default.to_dict() | _changes(arguments))
    source = "home" if arguments.rules is None else arguments.rules
    changes, presets = _changes(arguments), HouseRules.presets()
    if (preset := presets.get(joined(source, "-"))) is not None:
        return _table(preset.to_dict() | changes)
    if source != "-" and not os.path.exists(source):
        raise RulesError(
            f"There is no preset or file {quote(source)}. The presets are {listed(presets)}."
            + suggestion(source, presets)
        )
    with at(file_name(source)):
        text = read_text(source, MEBIBYTE)
    return rules_from_toml(text, changes, file_name(source))
