"""What the user chooses for a puzzle."""

import secrets
from dataclasses import dataclass, field

from magicknight.core.solver.puzzles import MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER

MAX_SEED = 10**9


def random_seed() -> int:
    return secrets.randbelow(10**6)


def puzzle_order(wanted: int) -> int:
    """Return `wanted` if there are puzzles of that order, and else the smallest."""
    return wanted if MIN_PUZZLE_ORDER <= wanted <= MAX_PUZZLE_ORDER else MIN_PUZZLE_ORDER


@dataclass
class PuzzleChoices:
    order: int
    level: str
    seed: int = field(default_factory=random_seed)
