"""How far each kind of reasoning gets in a puzzle whose answer is known.

These steps mirror the rules in `deductions`. They leave out the wording and the arithmetic,
which makes them quick enough to run after every clue that is dropped.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Cell
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.patterns import CENTRE_OF_3, FOURS, line_cells, odd_ring
from magicknight.core.solver.tree_kernel import Tree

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
