"""What a game can be read from. Each kind of source is a module that gives a Game."""
