"""The knight table, and the routes behind its numbers."""
