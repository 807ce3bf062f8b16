"""House rules, and pure functions that rule on values. Nothing here holds a state of play."""
