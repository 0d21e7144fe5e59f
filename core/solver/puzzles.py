"""Puzzles with exactly one solution, graded by the reasoning they need."""

from dataclasses import dataclass
from typing import NamedTuple

from magicknight.core.errors import InputError, require_within
from magicknight.core.magic.constructed import magic_sum
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.deductions import Rule, crossing_pairs, deduce, last_in_line
from magicknight.core.solver.pools import Progression, resolve
from magicknight.core.solver.position import Position
from magicknight.core.solver.search import SolutionSearch
from magicknight.core.text import N_, shorten, tr, trn

MIN_PUZZLE_ORDER = 3
MAX_PUZZLE_ORDER = 6
_PROOF_SLICES = 2  # A clue whose removal is harder than this to justify stays in.
_MAX_REPEATS_IN_A_ROW = 400


class Level(NamedTuple):
    """How hard a puzzle is. Show `title` and `reasoning` through `translate`."""

    title: str
    reasoning: str
    enough: tuple[Rule, ...] | None  # Rules that solve it, or None if it takes a search.
    not_enough: tuple[Rule, ...]


LEVELS = {
    "easy": Level(
        N_("Easy"), N_("There is always a line with just one blank."), (last_in_line,), ()
    ),
    "medium": Level(
        N_("Medium"),
        N_("At some point you must list the pairs that could finish two crossing lines."),
        (last_in_line, crossing_pairs),
        (last_in_line,),
    ),
    "hard": Level(
        N_("Hard"),
        N_(
            "Listing pairs is not enough: you must combine lines, or try a number and follow it up."
        ),
        None,
        (last_in_line, crossing_pairs),
    ),
}


@dataclass(frozen=True)
class Puzzle:
    clues: Square
    solution: Square
    level: str
    seed: int

    @property
    def instructions(self) -> str:
        return tr(
            "Use each of 1 to {last} once, so that every row, column and diagonal totals {sum}.",
            last=self.clues.order**2,
            sum=magic_sum(self.clues.order),
        )


def make_puzzle(order: int, level: str, seed: int, progress: Progress | None = None) -> Puzzle:
    """Make the puzzle of 1..n² that `seed` names, the same on every machine.

    `level` is a key of LEVELS. Raises InputError for an unknown level or an order out of range.
    """
    require_within(
        order,
        MIN_PUZZLE_ORDER,
        MAX_PUZZLE_ORDER,
        N_("The order of a puzzle must be from {low:,} to {high:,}, not {value}."),
    )
    if level not in LEVELS:
        raise InputError(
            tr(
                "There is no level '{name}'. Choose from {names}.",
                name=shorten(level),
                names=", ".join(LEVELS),
            )
        )
    random, progress = SeededRandom(seed), progress or Progress()
    while True:
        clues = solution = _random_square(order, random, progress)
        for cell in random.shuffled(
            (row, column) for row in range(order) for column in range(order)
        ):
            progress.check()
            fewer = clues.with_cells({cell: None})
            if _is_solvable_at(fewer, LEVELS[level]):
                clues = fewer
        if not is_solved_by(clues, LEVELS[level].not_enough):
            return Puzzle(clues, solution, level, seed)


def make_puzzles(order: int, level: str, seed: int, count: int, progress: Progress) -> list[Puzzle]:
    """Make `count` different puzzles, from `seed` and the seeds after it.

    Raises InputError as `make_puzzle` does, and if there aren't that many different puzzles.
    """
    puzzles: dict[str, Puzzle] = {}
    repeats = 0
    while len(puzzles) < count:
        progress.report(len(puzzles) / count)
        puzzle = make_puzzle(order, level, seed, progress)
        seed += 1
        is_new = puzzles.setdefault(str(puzzle.clues.rows()), puzzle) is puzzle
        repeats = 0 if is_new else repeats + 1
        if repeats > _MAX_REPEATS_IN_A_ROW:
            raise InputError(
                trn(
                    "Only {count} puzzle of this order and level turned up. Ask for "
                    "fewer, or choose a larger order.",
                    "Only {count} different puzzles of this order and level turned up. Ask for "
                    "fewer, or choose a larger order.",
                    len(puzzles),
                )
            )
    return list(puzzles.values())


def is_solved_by(square: Square, rules: tuple[Rule, ...]) -> bool:
    """Return whether `rules` alone fill the square. Each step is forced, which proves it unique."""
    position = _position(square)
    while deduction := deduce(position, rules):
        position = Position(
            position.square.with_cells({deduction.cell: deduction.value}), position.pool
        )
    return not position.blanks


def _is_solvable_at(square: Square, level: Level) -> bool:
    if level.enough is not None:
        return is_solved_by(square, level.enough)
    search = SolutionSearch(_position(square), keep=2)
    for _ in range(_PROOF_SLICES):
        search.advance(2)
    return search.exhausted and search.count == 1


def _random_square(order: int, random: SeededRandom, progress: Progress) -> Square:
    search = SolutionSearch(_position(Square.blank(order)), keep=1, seed=random.seed())
    while not search.count:
        progress.check()
        search.advance(1)
    return search.solutions()[0]


def _position(square: Square) -> Position:
    return Position(square, resolve(square, Progression(), None))
