"""Checks that hold for any game. Faults in layout are found by laying it out."""
