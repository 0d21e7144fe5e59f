"""Playing a puzzle: the entries, the mistakes in them, and hints."""
