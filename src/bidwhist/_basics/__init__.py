"""Plumbing that knows nothing of the game. Every other room may use it."""
