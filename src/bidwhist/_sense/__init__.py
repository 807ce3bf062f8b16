"""The learned card sense that the players use and the coach explains."""
