"""The Construct mode: a square of any order, by a chosen method."""
