"""Choosing the cells that a puzzle leaves blank."""

from collections.abc import Set

from magicknight.core.grid import Cell
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.puzzles.grading import Answer, by_search, solves
from magicknight.core.solver.puzzles.levels import Grade


def drop_clues(
    answer: Answer,
    grade: Grade,
    blanks: Set[Cell],
    most_blanks: int,
    random: SeededRandom,
    progress: Progress,
) -> Set[Cell]:
    """Add to `blanks` in random order, while the reasoning of `grade` still fills them all."""
    for cell in random.shuffled(sorted(answer.values)):
        progress.check()
        if len(blanks) < most_blanks and _is_solvable(answer, grade, blanks | {cell}):
            blanks = blanks | {cell}
    return blanks


def restore_clues(
    answer: Answer, grade: Grade, blanks: Set[Cell], most_blanks: int, random: SeededRandom
) -> Set[Cell]:
    """Cut `blanks` down towards `most_blanks`, as far as easier reasoning still gets stuck."""
    for cell in random.shuffled(sorted(blanks)):
        if len(blanks) > most_blanks and not solves(grade.not_enough, answer, blanks - {cell}):
            blanks = blanks - {cell}
    return blanks


def sticking_point(
    answer: Answer, grade: Grade, most_blanks: int, random: SeededRandom
) -> Set[Cell]:
    """Find a few blanks that take the reasoning of `grade`. More blanks can't make them easier.

    They form a loop along rows and columns, so that none is alone in either.
    `most_blanks` is at least `grade.fewest_blanks`.
    """
    if not grade.not_enough:
        return set()
    order = answer.order
    while True:
        size = 2 + random.below(min(order, most_blanks // 2) - 1)
        rows, columns = (random.shuffled(range(order))[:size] for _ in range(2))
        blanks = {(rows[i], columns[i - back]) for i in range(size) for back in (0, 1)}
        if not solves(grade.not_enough, answer, blanks) and _is_solvable(answer, grade, blanks):
            return blanks


def _is_solvable(answer: Answer, grade: Grade, blanks: Set[Cell]) -> bool:
    if grade.enough is not None:
        return solves(grade.enough, answer, blanks)
    return solves(grade.not_enough, answer, blanks) or bool(by_search(answer, blanks))
