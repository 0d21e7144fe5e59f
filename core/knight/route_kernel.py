# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""One piece on one board, from any square: distances, a shortest route, and how many there are."""

import cython
import numpy as np

COMPILED = cython.compiled

UNREACHED = cython.declare(cython.const[cython.int], -1)
NO_SQUARE = cython.declare(cython.const[cython.int], 1 << 30)
# Counts are long numbers in base 2⁵⁶, so eight digits and a carry add up within a word.
DIGIT_BITS = cython.declare(cython.const[cython.int], 56)
DIGIT_MASK = cython.declare(cython.const[cython.longlong], 0xFFFFFFFFFFFFFF)


@cython.final
@cython.cclass
class RouteFinder:
    """Squares are numbered row · size + column. Results are void once `stop` is set."""

    stop: cython.uchar[::1]
    distances: cython.int[::1]
    downs: cython.int[::1]
    rights: cython.int[::1]
    size: cython.int

    def __init__(
        self, distances: memoryview, size: int, moves: list[tuple[int, int]], stop: bytearray
    ) -> None:
        self.distances, self.size, self.stop = distances, size, stop
        self.downs = np.array([down for down, _ in moves], np.intc).data
        self.rights = np.array([right for _, right in moves], np.intc).data

    def flood(self, start: cython.int) -> int:
        """Write each square's distance from `start`. Return how many squares were reached."""
        queue: cython.int[::1] = np.empty(self.size * self.size, np.intc).data
        head: cython.Py_ssize_t = 0
        tail: cython.Py_ssize_t = 1
        move: cython.Py_ssize_t
        with cython.nogil:
            queue[0] = start
            self.distances[start] = 0
            while head < tail and not self.stop[0]:
                square: cython.int = queue[head]
                head += 1
                row: cython.int = square // self.size
                for move in range(self.downs.shape[0]):
                    target: cython.int = self._step(row, square - row * self.size, move)
                    if target != NO_SQUARE and self.distances[target] == UNREACHED:
                        self.distances[target] = self.distances[square] + 1
                        queue[tail] = target
                        tail += 1
        return tail

    def trace(self, goal: cython.int, route: cython.int[::1]) -> None:
        """Write the squares of one shortest route to `goal`, which must have been reached."""
        index: cython.Py_ssize_t
        move: cython.Py_ssize_t
        with cython.nogil:
            route[self.distances[goal]] = goal
            for index in range(self.distances[goal], 0, -1):
                move = 0
                while self._step_back(route[index], move) == NO_SQUARE:
                    move += 1
                route[index - 1] = self._step_back(route[index], move)

    def count_routes(self, goal: cython.int) -> int:
        """Sweep back from `goal`, keeping one distance's squares, sorted, with their counts."""
        squares: cython.int[::1] = np.array([goal], np.intc).data
        counts: cython.longlong[:, ::1] = np.ones((1, 1), np.longlong).data
        width: cython.Py_ssize_t = 1
        digits: cython.Py_ssize_t = 1
        for _ in range(self.distances[goal]):
            if self.stop[0]:
                return 0
            earlier: cython.int[::1] = np.empty(8 * width, np.intc).data
            sources: cython.int[:, ::1] = np.empty((8 * width, 8), np.intc).data
            with cython.nogil:
                width = self._merge_steps_back(squares, width, earlier, sources)
            sums: cython.longlong[:, ::1] = np.zeros((width, digits + 1), np.longlong).data
            with cython.nogil:
                digits += self._add_counts(counts, digits, sources, sums)
            squares, counts = earlier, sums
        return sum([int(counts[0, place]) << (DIGIT_BITS * place) for place in range(digits)])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _merge_steps_back(
        self,
        squares: cython.int[::1],
        width: cython.Py_ssize_t,
        earlier: cython.int[::1],
        sources: cython.int[:, ::1],
    ) -> cython.Py_ssize_t:
        """List the squares one move nearer the start, and per move the index each came from.

        One move keeps sorted squares sorted, so merging the moves' lists needs no lookup table.
        """
        cursors = cython.declare(cython.int[8])
        heads = cython.declare(cython.int[8])
        move: cython.Py_ssize_t
        for move in range(self.downs.shape[0]):
            cursors[move] = heads[move] = -1
        smallest: cython.int = -1
        found: cython.Py_ssize_t = 0
        while True:
            taken: cython.int = smallest
            smallest = NO_SQUARE
            for move in range(self.downs.shape[0]):
                if heads[move] == taken:
                    heads[move] = NO_SQUARE
                    while heads[move] == NO_SQUARE and cursors[move] + 1 < width:
                        cursors[move] += 1
                        heads[move] = self._step_back(squares[cursors[move]], move)
                smallest = min(smallest, heads[move])
            if smallest == NO_SQUARE:
                return found
            earlier[found] = smallest
            for move in range(self.downs.shape[0]):
                sources[found, move] = cursors[move] if heads[move] == smallest else -1
            found += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_counts(
        self,
        counts: cython.longlong[:, ::1],
        digits: cython.Py_ssize_t,
        sources: cython.int[:, ::1],
        sums: cython.longlong[:, ::1],
    ) -> cython.bint:
        """Add up each square's sources. Return whether some sum needs one more digit."""
        grew: cython.bint = False
        index: cython.Py_ssize_t
        move: cython.Py_ssize_t
        place: cython.Py_ssize_t
        for index in range(sums.shape[0]):
            for move in range(self.downs.shape[0]):
                source: cython.int = sources[index, move]
                if source >= 0:
                    for place in range(digits):
                        sums[index, place] += counts[source, place]
            for place in range(digits):
                sums[index, place + 1] += sums[index, place] >> DIGIT_BITS
                sums[index, place] &= DIGIT_MASK
            grew |= sums[index, digits] != 0
        return grew

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _step_back(self, square: cython.int, move: cython.Py_ssize_t) -> cython.int:
        """Return where `move` leads if that is one move nearer the start."""
        target: cython.int = self._step(square // self.size, square % self.size, move)
        if target == NO_SQUARE or self.distances[target] != self.distances[square] - 1:
            return NO_SQUARE
        return target

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _step(self, row: cython.int, column: cython.int, move: cython.Py_ssize_t) -> cython.int:
        row += self.downs[move]
        column += self.rights[move]
        on_board: cython.bint = 0 <= row < self.size and 0 <= column < self.size
        return row * self.size + column if on_board else NO_SQUARE
