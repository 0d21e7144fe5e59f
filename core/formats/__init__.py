"""Writing and reading grids."""
