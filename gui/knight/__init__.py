"""The knight table tab."""
