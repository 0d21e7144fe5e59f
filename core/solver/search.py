"""Filling blanks from a pool of numbers: drives the two search kernels."""

import math
from fractions import Fraction

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.grid import Integers, Mask
from magicknight.core.magic.square import Square
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.position import Position
from magicknight.core.solver.swap_kernel import Swapper
from magicknight.core.solver.tree_kernel import MAX_BLANKS, Tree
from magicknight.core.text import tr

MAX_SPAN = 10**17  # Twelve such numbers, twice over, still add up in 64 bits.
_TREE_STEPS = 400
_SWAP_STEPS = 600
_NO_LIMIT = 2**62


class SolutionSearch:
    """Work comes in slices of a few milliseconds, counted in steps so that a seed repeats."""

    def __init__(self, position: Position, keep: int, seed: int = 0) -> None:
        self._position, self._keep, self._random = position, keep, SeededRandom(seed)
        # Every pool becomes small whole numbers from 0: number = low + unit · whole.
        self._low = position.unused[0]
        gaps = [Fraction(number - self._low) for number in position.unused]
        self._unit = Fraction(
            math.gcd(*(gap.numerator for gap in gaps)) or 1,
            math.lcm(*(gap.denominator for gap in gaps)),
        )
        if gaps[-1] / self._unit > MAX_SPAN:
            raise InputError(
                tr("The listed numbers may span at most 10¹⁷ times the step that they share.")
            )
        self._numbers = np.array([int(gap / self._unit) for gap in gaps], np.int64)
        needs = [
            (position.need(group) - self._low * len(group.blanks)) / self._unit
            for group in position.sums
        ]
        self._needs = np.array([int(need) for need in needs], np.int64)
        self._on_line = np.array(
            [[cell in group.blanks for cell in position.blanks] for group in position.sums]
        )
        self._found: dict[tuple[int, ...], None] = {}  # An ordered set.
        self._tree_solutions = np.zeros((keep, len(gaps)), np.int64)
        self._needs_are_whole = all(need.denominator == 1 for need in needs)
        self._exhaustive_tree = (
            self._tree_of_all_blanks(self._tree_solutions) if len(gaps) <= MAX_BLANKS else None
        )
        self._restart_solution = np.zeros((1, len(gaps)), np.int64)
        self._restarting_tree = self._exhaustive_tree and self._tree_of_all_blanks(
            self._restart_solution
        )
        self._arrangement = self._numbers.copy()
        self._swapper = self._fresh_swapper()

    @property
    def exhausted(self) -> bool:
        """Whether `count` is final."""
        return not self._needs_are_whole or (
            self._exhaustive_tree is not None and self._exhaustive_tree.exhausted
        )

    @property
    def count(self) -> int:
        return max(len(self._found), self._exhaustive_tree.count if self._exhaustive_tree else 0)

    def solutions(self) -> list[Square]:
        blanks, square = self._position.blanks, self._position.square
        numbers = dict(zip(self._numbers.tolist(), self._position.unused, strict=True))
        return [
            square.with_cells(
                {cell: numbers[whole] for cell, whole in zip(blanks, found, strict=True)}
            )
            for found in list(self._found)[: self._keep]
        ]

    def advance(self, wanted: int | None) -> None:
        """Do one slice of work towards `wanted` solutions, or towards all of them."""
        if self._exhaustive_tree:
            listed = min(self._exhaustive_tree.count, self._keep)
            self._exhaustive_tree.run(_TREE_STEPS, wanted or _NO_LIMIT)
            for row in self._tree_solutions[listed : self._exhaustive_tree.count]:
                self._record(row)
        # The exhaustive tree never restarts, so it can stall in a branch with no solution.
        is_stuck = self._exhaustive_tree is None or (
            self._exhaustive_tree.count < 2 and self._position.order > 4
        )
        if is_stuck and not self.exhausted and self.count < (wanted or _NO_LIMIT):
            self._try_at_random()

    def _try_at_random(self) -> None:
        if self._restarting_tree:
            self._restarting_tree.restart()
            self._restarting_tree.run(_TREE_STEPS, 1)
            if self._restarting_tree.count:
                self._record(self._restart_solution[0])
        elif self._swapper.run(_SWAP_STEPS) or self._repair():
            self._record(self._arrangement)
            self._swapper = self._fresh_swapper()

    def _repair(self) -> bool:
        """Keep part of a nearly right arrangement, and let the tree redo as much as it can hold."""
        freed = np.zeros(len(self._numbers), dtype=np.bool_)
        freed[self._random.shuffled(range(len(freed)))[: MAX_BLANKS - 8]] = True
        needs = self._needs - self._on_line[:, ~freed] @ self._arrangement[~freed]
        found = np.zeros((1, int(freed.sum())), np.int64)
        tree = self._tree(np.sort(self._arrangement[freed]), needs, self._on_line[:, freed], found)
        tree.run(_TREE_STEPS, 1)
        if tree.count:
            self._arrangement[freed] = found[0]
        return bool(tree.count)

    def _record(self, wholes: Integers) -> None:
        self._found[tuple(wholes.tolist())] = None

    def _tree_of_all_blanks(self, found: Integers) -> Tree:
        return self._tree(self._numbers, self._needs, self._on_line, found)

    def _tree(self, numbers: Integers, needs: Integers, on_line: Mask, found: Integers) -> Tree:
        members = [sum(1 << int(blank) for blank in np.flatnonzero(line)) for line in on_line]
        return Tree(numbers, needs, members, found, self._random.seed())

    def _fresh_swapper(self) -> Swapper:
        order, lines = self._position.order, len(self._position.lines)
        crossings = np.full((len(self._numbers), 4), lines, np.int64)
        for line, on_line in enumerate(self._on_line[:lines]):
            kind = min(line // order, 2) + (line == lines - 1)  # Row, column, ↘ or ↙.
            crossings[on_line, kind] = line
        self._arrangement[:] = self._random.shuffled(self._numbers.tolist())
        return Swapper(self._arrangement, self._needs[:lines], crossings, self._random.seed())
