"""Decides which sheet each piece goes on, and where: sizes in, positions out."""
