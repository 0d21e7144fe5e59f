"""Sorting many squares into magic and not, far faster than checking each in full."""

from collections.abc import Sequence

from magicknight.core.magic.lines import line_total, main_lines
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress

_LARGEST_AT_ONCE = 32


def which_are_magic(squares: Sequence[Square], progress: Progress) -> list[bool]:
    """
    >>> which_are_magic([Square.of([[1]]), Square.of([[1, 2], [2, 1]])], Progress())
    [True, False]
    """
    answers = []
    for index, square in enumerate(squares):
        progress.report(index / len(squares))
        answers.append(_is_magic(square, progress.unwatched()))
    return answers


def _is_magic(square: Square, progress: Progress) -> bool:
    if square.order > _LARGEST_AT_ONCE:
        totals = {line_total(square, line, progress) for line in main_lines(square.order)}
        return len(totals) == 1 and not totals.pop().blanks
    return len(square.line_sums()) == 1 and not square.blanks()
