"""The levels of a puzzle: the reasoning that each needs, and the words for it."""

from typing import NamedTuple

from magicknight.core.solver.puzzles.grading import (
    Step,
    by_centre,
    by_fours,
    by_listing_pairs,
    by_ring_of_3,
    by_ring_of_5,
    by_subtraction,
)
from magicknight.core.text import N_, translate


class Level(NamedTuple):
    """How hard a puzzle is. Show both fields through `translate`."""

    title: str
    reasoning: str  # For puzzles of 1 to n². `level_reasoning` answers for every kind.


LEVELS = {
    "easy": Level(N_("Easy"), N_("There is always a line with just one blank.")),
    "medium": Level(
        N_("Medium"),
        N_("At some point you must list the pairs that could finish two crossing lines."),
    ),
    "hard": Level(
        N_("Hard"),
        N_(
            "Listing pairs is not enough: you must combine lines, or try a number and follow it up."
        ),
    ),
}


class Grade(NamedTuple):
    """What a level means for one order and kind."""

    reasoning: str
    enough: tuple[Step, ...] | None  # Steps that solve it, or None if it takes a search.
    not_enough: tuple[Step, ...]
    fewest_blanks: int


_CENTRE = N_("At some point you must use that the centre is a third of the sum.")
_FOURS = N_(
    "At some point you must use that the corners, the middle four, or the middles of two opposite "
    "sides also make the sum."
)
_THREE_LINES = N_("At some point you must combine three lines that have two blanks each.")
_SEVERAL_LINES = N_("At some point you must combine three or five lines that have two blanks each.")
_FIVE_LINES = N_("At some point you must combine five lines that have two blanks each.")

# With no list of numbers: by order, the wording, new step and fewest blanks of medium and hard.
_WITHOUT_A_LIST: dict[int, list[tuple[str, Step, int]]] = {
    3: [(_CENTRE, by_centre, 6), (_THREE_LINES, by_ring_of_3, 4)],
    4: [(_FOURS, by_fours, 4), (_SEVERAL_LINES, by_ring_of_5, 4)],
    5: [(_THREE_LINES, by_ring_of_3, 4), (_FIVE_LINES, by_ring_of_5, 8)],
    6: [(_THREE_LINES, by_ring_of_3, 4), (_FIVE_LINES, by_ring_of_5, 8)],
}
# Exact for order 3. Beyond it, hard puzzles of 1 to n² with fewer blanks are too rare to find.
_FEWEST_BLANKS_FOR_A_SEARCH = {3: 7, 4: 8, 5: 10, 6: 12}


def grade_of(order: int, level: str, kind: str) -> Grade:
    if level == "easy":
        return Grade(LEVELS[level].reasoning, (by_subtraction,), (), 1)
    if kind == "normal":
        pairs = (by_subtraction, by_listing_pairs)
        if level == "medium":
            return Grade(LEVELS[level].reasoning, pairs, (by_subtraction,), 4)
        return Grade(LEVELS[level].reasoning, None, pairs, _FEWEST_BLANKS_FOR_A_SEARCH[order])
    *easier, (reasoning, step, blanks) = _WITHOUT_A_LIST[order][: list(LEVELS).index(level)]
    known = (by_subtraction, *(easier_step for _, easier_step, _ in easier))
    return Grade(reasoning, (*known, step), known, blanks)


def level_reasoning(order: int, level: str, kind: str = "normal") -> str:
    """Say, translated, what reasoning the puzzles of this order (3 to 6), level and kind need.

    >>> level_reasoning(3, "medium", "whole")
    'At some point you must use that the centre is a third of the sum.'
    """
    return translate(grade_of(order, level, kind).reasoning)
