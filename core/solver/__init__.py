"""Completing part-filled squares, by reasoning and by search. `solve` is the way in."""
