"""Compiles the meanings of a game's sentences to a program, and runs it."""
