"""Completing part-filled squares, and making puzzles."""
