"""Building and checking the installers."""
