# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Local search: swap numbers between blanks until the lines add up. It finds, but never proves."""

import cython
import numpy as np

from magicknight.core.grid import Integers

COMPILED = cython.compiled

STEPS_PER_DECAY = cython.declare(cython.const[cython.int], 30)


@cython.final
@cython.cclass
class Swapper:
    """Rearranges `numbers`, one per blank, in place.

    `crossings` holds each blank's row, column and two diagonals. A blank that is off a diagonal
    names the spare line after the last one, which carries no weight.
    """

    numbers: cython.longlong[::1]
    crossings: cython.longlong[:, ::1]
    excess: cython.longlong[::1]  # Per line: its total less its need.
    weights: cython.double[::1]  # A line that stays wrong grows heavier, which ends a deadlock.
    lines: cython.Py_ssize_t
    random: cython.longlong  # The MINSTD generator: a seed gives the same swaps on any system.

    def __init__(self, numbers: Integers, needs: Integers, crossings: Integers, seed: int) -> None:
        self.numbers, self.crossings, self.lines = numbers.data, crossings.data, len(needs)
        excess = np.append(-needs, 0)
        np.add.at(excess, crossings, numbers[:, None])
        self.excess = excess.data
        self.weights = np.append(np.ones(self.lines), 0).data
        self.random = seed % (2**31 - 2) + 1

    def run(self, steps: cython.int) -> bool:
        """Try for `steps` steps. Return whether every line adds up."""
        step: cython.int
        line: cython.Py_ssize_t
        wrong: cython.Py_ssize_t = 0
        with cython.nogil:
            for step in range(steps):
                wrong = self._pick_wrong_line()
                if wrong < 0:
                    break
                if not self._improve(wrong):
                    self.weights[wrong] += 1
                if step % STEPS_PER_DECAY == 0:
                    for line in range(self.lines):
                        self.weights[line] = cython.cast(cython.int, self.weights[line] * 0.75) + 1
        return wrong < 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _pick_wrong_line(self) -> cython.Py_ssize_t:
        """Return any of them with equal chance, in one pass, or -1 if all are right."""
        picked: cython.Py_ssize_t = -1
        seen: cython.int = 0
        line: cython.Py_ssize_t
        for line in range(self.lines):
            if self.excess[line]:
                seen += 1
                if self._one_in(seen):
                    picked = line
        return picked

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _improve(self, line: cython.Py_ssize_t) -> cython.bint:
        """Make the best swap that helps `line`, unless it hurts overall. Return if it gained."""
        # Its column in `crossings`. The lines are the rows, the columns and then two diagonals.
        kind: cython.Py_ssize_t = min(2 * line // (self.lines - 2), 2) + (line == self.lines - 1)
        best: cython.double = 0
        ties: cython.int = 0
        inside: cython.Py_ssize_t = 0
        outside: cython.Py_ssize_t = 0
        i: cython.Py_ssize_t
        j: cython.Py_ssize_t
        for i in range(self.numbers.shape[0]):
            if self.crossings[i, kind] != line:
                continue
            for j in range(self.numbers.shape[0]):
                helps: cython.bint = (self.numbers[j] < self.numbers[i]) == (self.excess[line] > 0)
                if not helps or self.crossings[j, kind] == line:
                    continue
                cost: cython.double = self._cost(i, j)
                if cost < best:
                    best, ties = cost, 0
                if cost == best:
                    ties += 1
                    if self._one_in(ties):
                        inside, outside = i, j
        change: cython.longlong = self.numbers[outside] - self.numbers[inside]
        for kind in range(4):
            self.excess[self.crossings[inside, kind]] += change
            self.excess[self.crossings[outside, kind]] -= change
        self.excess[self.lines] = 0
        self.numbers[inside] += change
        self.numbers[outside] -= change
        return best < 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cost(self, i: cython.Py_ssize_t, j: cython.Py_ssize_t) -> cython.double:
        """Return how much a swap adds to the weighted sum of squared errors."""
        change: cython.double = self.numbers[j] - self.numbers[i]
        cost: cython.double = 0
        kind: cython.Py_ssize_t
        for kind in range(4):
            gains: cython.longlong = self.crossings[i, kind]
            loses: cython.longlong = self.crossings[j, kind]
            if gains != loses:
                cost += self.weights[gains] * (change + 2 * self.excess[gains])
                cost += self.weights[loses] * (change - 2 * self.excess[loses])
        return cost * change

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _one_in(self, count: cython.int) -> cython.bint:
        self.random = self.random * 48271 % 2147483647
        return self.random % count == 0
