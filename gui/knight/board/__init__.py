"""The Board mode: one piece on a board of any shape, and the search for its route."""
