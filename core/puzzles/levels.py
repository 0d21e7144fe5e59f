"""The levels of a puzzle, and how far each kind of reasoning gets when the answer is known.

The steps mirror the rules in `solver.deductions`. They leave out the wording and the arithmetic,
which makes them quick enough to run after every clue that is dropped.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Cell
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.deductions import CENTRE_OF_3, FOURS, line_cells, odd_ring
from magicknight.core.solver.tree_kernel import Tree
from magicknight.core.text import N_, translate

# A clue whose removal takes longer than this to justify stays in. Seeds depend on both figures.
_PROOF_SLICES = 2
_STEPS_PER_SLICE = 400
_PROOF_SEED = SeededRandom(0).seed()


class Answer(NamedTuple):
    """A finished square, in whole numbers that are all different."""

    order: int
    values: Mapping[Cell, int]


Step = Callable[[Answer, Set[Cell]], Set[Cell]]  # Returns the blanks that it can fill.


def solves(steps: Sequence[Step], answer: Answer, blanks: Set[Cell]) -> bool:
    """Return whether `steps` fill all the blanks. Each is forced, so the answer is unique."""
    while blanks:
        filled = next(filter(None, (step(answer, blanks) for step in steps)), None)
        if not filled:
            return False
        blanks = blanks - filled
    return True


def by_subtraction(answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    return _lone_blanks(line_cells(answer.order), blanks)


def by_centre(answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    return blanks & {CENTRE_OF_3}


def by_fours(answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    return _lone_blanks(FOURS, blanks)


def by_listing_pairs(answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    unused = {answer.values[cell] for cell in blanks}
    options = dict.fromkeys(blanks, unused)
    filled = set()
    for pair in _pairs(answer.order, blanks):
        need = sum(answer.values[cell] for cell in pair)
        members = {number for number in unused if need - number in unused and 2 * number != need}
        for cell in pair:
            options[cell] = options[cell] & members
            if len(options[cell]) == 1:
                filled.add(cell)
    return filled


def _by_ring(longest: int, answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    ring = odd_ring(_pairs(answer.order, blanks), longest)
    return set(ring.cells if ring else ())


by_ring_of_3: Step = partial(_by_ring, 3)
by_ring_of_5: Step = partial(_by_ring, 5)


def by_search(answer: Answer, blanks: Set[Cell]) -> Set[Cell]:
    """Fill everything if a short search proves that the unused numbers fit in just one way."""
    cells = sorted(blanks)
    lowest = min(answer.values[cell] for cell in cells)
    values = {cell: answer.values[cell] - lowest for cell in cells}
    bits = {cell: 1 << index for index, cell in enumerate(cells)}
    groups = line_cells(answer.order) + (FOURS if answer.order == 4 else [])
    open_groups = [group & blanks for group in groups]
    tree = Tree(
        np.array(sorted(values.values()), np.int64),
        np.array([sum(values[cell] for cell in group) for group in open_groups], np.int64),
        [sum(bits[cell] for cell in group) for group in open_groups],
        np.zeros((2, len(cells)), np.int64),
        _PROOF_SEED,
    )
    for _ in range(_PROOF_SLICES):
        tree.run(_STEPS_PER_SLICE, 2)
    return blanks if tree.exhausted and tree.count == 1 else set()


def _lone_blanks(groups: Iterable[frozenset[Cell]], blanks: Set[Cell]) -> set[Cell]:
    return {cell for group in groups if len(left := group & blanks) == 1 for cell in left}


def _pairs(order: int, blanks: Set[Cell]) -> list[list[Cell]]:
    return [sorted(left) for line in line_cells(order) if len(left := line & blanks) == 2]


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
    keeps_a_line: bool = False  # Whether one line stays full, to show the sum.


_CENTRE = N_("At some point you need to know that the centre is a third of the sum.")
_FOURS = N_(
    "At some point you need to know that the corners, the middle four, or the middles of "
    "two opposite sides also make the sum."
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
    'At some point you need to know that the centre is a third of the sum.'
    """
    return translate(grade_of(order, level, kind).reasoning)
