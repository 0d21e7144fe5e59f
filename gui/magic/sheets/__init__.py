"""Worksheets, and printing the square on show."""
