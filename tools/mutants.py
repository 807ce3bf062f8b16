"""Make the mutants of a source file, with cosmic-ray's operators."""

import ast
import copy
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import parso
from cosmic_ray.ast import ast_nodes
from cosmic_ray.operators.provider import OperatorProvider

LEFT_OUT = {
    # These two do nothing until they are given the names of variables.
    "VariableInserter",
    "VariableReplacer",
    # The core uses `is` on enums, None, booleans and classes, where == means the same.
    "ReplaceComparisonOperator_Is_Eq",
    "ReplaceComparisonOperator_IsNot_NotEq",
}
OPERATORS = [OperatorProvider()[name]() for name in OperatorProvider() if name not in LEFT_OUT]


class Mutant(NamedTuple):
    path: Path
    source: str
    line: int
    statement: range  # The lines of the statement that it changes.
    scope: str  # The class and function around it.
    in_property: bool
    before: str
    after: str

    @property
    def room(self) -> str:
        return self.path.parent.name

    @property
    def key(self) -> tuple[str, str, str]:
        """Name it by its text, which outlasts a line number."""
        return f"{self.room}/{self.path.name} {self.scope}".strip(), self.before, self.after

    def __str__(self) -> str:
        place = f"{self.room}/{self.path.name}:{self.line} {self.scope}"
        return f"{place}\n    - {self.before}\n    + {self.after}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    """Give every mutant that is valid Python, except those of type annotations."""
    source = path.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    hints = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    spans = [((h.lineno, h.col_offset), (h.end_lineno, h.end_col_offset)) for h in hints if h]
    statements = [(node, _lines(node)) for node in nodes if isinstance(node, ast.stmt)]
    for start, mutated in _edits(source):
        if any(first <= start < last for first, last in spans) or not _parses(mutated):
            continue
        around = [(node, lines) for node, lines in statements if start[0] in lines]
        scopes = [node for node, _ in around if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        decorators = [ast.unparse(each) for node in scopes for each in node.decorator_list]
        before, after = (text.split("\n")[start[0] - 1].strip() for text in (source, mutated))
        if mutated.count("\n") < source.count("\n"):
            after = "(removed)"
        scope = ".".join(node.name for node in scopes)
        yield Mutant(
            path, mutated, start[0], around[-1][1], scope, "property" in decorators, before, after
        )


def _edits(source: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Give the line and column of each change, and the whole file with that change made."""
    lines = parso.split_lines(source, keepends=True)
    for node in ast_nodes(parso.parse(source)):
        for operator in OPERATORS:
            for index, (start, _) in enumerate(operator.mutation_positions(node)):
                line, column = node.get_start_pos_of_prefix()
                first = sum(map(len, lines[: line - 1])) + column
                last = first + len(node.get_code())
                assert source[first:last] == node.get_code()
                changed = operator.mutate(
                    copy.deepcopy(node, {id(node.parent): node.parent}), index
                )
                text = changed.get_code() if changed else ""
                if node.type == "number":  # The operator drops the line break before a number.
                    text = node.prefix + text.strip()
                yield start, source[:first] + text + source[last:]


def _lines(statement: ast.stmt) -> range:
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return range(first, statement.end_lineno + 1)


def _parses(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "mutant", "exec")
    except SyntaxError:
        return False
    return True
