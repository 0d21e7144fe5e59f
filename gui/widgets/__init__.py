"""Small controls that know nothing of grids."""
