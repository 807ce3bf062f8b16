"""The scoreboard and its entries, which need no cards. They decide no rule: they ask ``_rules``."""
