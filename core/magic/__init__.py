"""Building, explaining and checking magic squares."""
