"""The states of play, from the deal to the game. They decide no rule: they ask ``_rules``."""
