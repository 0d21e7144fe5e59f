"""The command line: a thin layer over the rest of core."""
