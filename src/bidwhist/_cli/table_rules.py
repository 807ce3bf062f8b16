"""House rules from a preset or a TOML file, and the flags that change them."""

import argparse
import os
from typing import Any

from bidwhist import HouseRules, RulesError
from bidwhist._basics.files import MEBIBYTE
from bidwhist._basics.typed import joined
from bidwhist._basics.wording import listed, quote, suggestion

from .files import at, file_name, read_text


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


def _changes(arguments: argparse.Namespace) -> Any:
    pairs = [assignment.partition("=") for assignment in arguments.set]
    pairs += [("scoring", "=", arguments.scoring)] * (arguments.scoring is not None)
    pairs += [("two_set_rule", "=", "false")] * arguments.no_two_set_rule
    options, changes = {each.name: each for each in HouseRules.options()}, dict[str, object]()
    for key, equals, text in pairs:
        if not (equals and text.strip()):
            typed = quote(key + equals)
            raise RulesError(f"--set takes KEYWORD=VALUE, as in win_at=7, not {typed}.")
        if (name := joined(key, "_")) not in options:
            HouseRules.from_dict({name: text})  # Let it raise the error for an unknown keyword.
        value = options[name].parse(text.strip().strip("\"'"))
        if changes.setdefault(name, value) != value:
            raise RulesError(f"{quote(name)} is given two different values.", (name,))
    return changes


def names_rules(arguments: argparse.Namespace) -> bool:
    return arguments.rules is not None or bool(_changes(arguments))


def rules_from(arguments: argparse.Namespace, default: HouseRules | None = None) -> HouseRules:
    source, changes, presets = arguments.rules, _changes(arguments), HouseRules.presets()
    if source is None:
        return (default or HouseRules()).replace(**changes)
    if (preset := presets.get(joined(source, "-"))) is not None:
        return preset.replace(**changes)
    if source != "-" and not os.path.exists(source):
        raise RulesError(
            f"There is no preset or file {quote(source)}. The presets are {listed(presets)}."
            + suggestion(source, presets)
        )
    with at(file_name(source)):
        return HouseRules.from_toml(read_text(source, MEBIBYTE), **changes)
