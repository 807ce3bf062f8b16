"""``bidwhist rules``: a table's rules in plain words."""

import argparse

from .output import Report, add_json_flag
from .table_rules import add_rules_flags, rules_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    table = rules_from(arguments)
    return Report([table.describe()], table.to_dict())
