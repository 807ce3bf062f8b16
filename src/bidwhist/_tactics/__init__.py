"""The card sense that the coach explains and the players search with."""
