"""Famous squares."""

import tomllib
from functools import cache
from typing import NamedTuple

from magicknight.core.magic.square import Square
from magicknight.resources import FOLDER


class FamousSquare(NamedTuple):
    """Show `name`, `title` and `history` through `translate`."""

    name: str
    title: str  # The name, and what is special about it.
    history: str
    square: Square


@cache
def famous_squares() -> tuple[FamousSquare, ...]:
    """Return the squares of resources/gallery.toml, in its order."""
    entries = tomllib.loads((FOLDER / "gallery.toml").read_text(encoding="utf-8"))["square"]
    return tuple(
        FamousSquare(e["name"], e["title"], e["history"], Square.of(e["rows"])) for e in entries
    )
