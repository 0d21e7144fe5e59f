"""A module per command, each with a SUMMARY, `add_arguments` and `run`."""
