"""The magic square tab."""
