"""The only code that uses the network: for `pull`, and for an address given as the game."""
