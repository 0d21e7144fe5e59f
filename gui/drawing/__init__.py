"""Colours, looks and painting, with no widget: a worker can draw a picture with these."""
