"""Psi's rule text: its phrases, what they mean, and how a cell becomes a card."""
