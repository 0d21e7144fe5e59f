"""The icon, help text, famous squares and licences."""

from pathlib import Path

FOLDER = Path(__file__).parent
