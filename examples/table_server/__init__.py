"""A table at which four people play from their browsers."""
