"""A table in the browser, at which people and bots play."""
