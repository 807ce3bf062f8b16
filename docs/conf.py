"""Sphinx settings, and the directive that makes the table of house rules from the library."""

from docutils.nodes import Node
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import bidwhist

project = "bidwhist"
author = "The bidwhist maintainers"
copyright = f"2026, {author}"
release = bidwhist.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build"]
html_theme = "furo"
html_title = f"bidwhist {release}"
myst_heading_anchors = 3
smartquotes_action = "qe"  # Leave the two hyphens of a flag alone.

default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
autodoc_default_options = {"members": True}
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"


class HouseRulesTable(SphinxDirective):
    def run(self) -> list[Node]:
        rows = ["| Keyword | Home table | Other choices | Meaning |", "|---|---|---|---|"]
        for option in bidwhist.HouseRules.options():
            others = [f"`{each!r}`" for each in option.choices or () if each != option.default]
            cells = [f"`{option.name}`", f"`{option.default!r}`", ", ".join(others), option.help]
            rows.append(f"| {' | '.join(cells)} |")
        return self.parse_text_to_nodes("\n".join(rows))


def setup(app: Sphinx) -> None:
    app.add_directive("house-rules-table", HouseRulesTable)
