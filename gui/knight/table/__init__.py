"""The Table mode: the fewest moves of every piece, and the route of one."""
