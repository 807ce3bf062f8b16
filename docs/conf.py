"""Sphinx settings."""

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
