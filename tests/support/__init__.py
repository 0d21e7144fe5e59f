"""Helpers shared by the tests and benchmarks."""

from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
