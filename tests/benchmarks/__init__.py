"""Speed and memory, measured beside the peers in one run: `python3 dev.py bench [NAME ...]`."""
