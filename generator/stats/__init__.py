"""Counts a game's copies, and works out the chance of a hand."""
