"""The mathematics, file formats and command line. Nothing here imports Qt."""

__version__ = "1.0.0"
