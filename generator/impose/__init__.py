"""Turns cutouts into pages: packs them, seats each back behind its front, and marks the cuts."""
