# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The fewest corner-to-corner moves. docs/algorithms.md proves each shortcut taken here."""

import cython
import numpy as np

COMPILED = cython.compiled

PENDING = cython.declare(cython.const[cython.int], 0)
UNREACHABLE = cython.declare(cython.const[cython.int], -1)
NO_ROUTE_YET = cython.declare(cython.const[cython.int], 1 << 30)
# A move raises the level by 0, 1 or 2, so a ring of four stacks holds every open square.
STACKS = cython.declare(cython.const[cython.int], 4)


@cython.final
@cython.cclass
class CornerSearch:
    """One thread's working memory for boards up to `size`: a little over size² / 2 bytes."""

    stop: cython.uchar[::1]
    marks: cython.uchar[::1]  # Per square with x >= y: 0, or 128 + its level modulo 128.
    touched: cython.int[::1]
    touched_count: cython.int
    stacks: cython.longlong[::1]  # Interleaved. An entry is depth << 32 | x << 16 | y.
    heights: cython.int[::1]
    counts: cython.short[::1]  # Per distance and parity class: (a-steps, b-steps) twice.
    a: cython.int
    b: cython.int
    last: cython.int
    guided: cython.bint
    has_few_candidates: cython.bint

    def __init__(self, size: int, stop: bytearray) -> None:
        squares = size * (size + 1) // 2
        self.stop = stop
        self.marks = np.zeros(squares, np.uint8).data
        self.touched = np.empty(squares // 64 + 1, np.intc).data
        self.stacks = np.empty(STACKS * 16, np.longlong).data
        self.heights = np.zeros(STACKS, np.intc).data
        self.counts = np.empty(size * 8, np.short).data

    def fill(
        self,
        cells: cython.int[::1],
        last: cython.int,
        a: cython.int,
        first_b: cython.int,
        stop_b: cython.int,
    ) -> int:
        """Compute the pending cells (a, b) and (b, a) of a flat table. Return how many."""
        b: cython.int
        moves: cython.int
        filled: cython.int = 0
        with cython.nogil:
            for b in range(first_b, stop_b):
                if cells[(a - 1) * last + b - 1] != PENDING:
                    continue
                moves = self._reduce_and_search(last, a, b)
                if moves == PENDING:
                    break
                cells[(a - 1) * last + b - 1] = moves
                cells[(b - 1) * last + a - 1] = moves
                filled += 1 if a == b else 2
        return filled

    def fewest_moves(self, last: cython.int, a: cython.int, b: cython.int) -> int:
        """Return the moves from (0, 0) to (last, last), -1 if there is no way, 0 if stopped."""
        moves: cython.int
        with cython.nogil:
            moves = self._reduce_and_search(last, a, b)
        return moves

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2, check=False)
    def _reduce_and_search(self, last: cython.int, a: cython.int, b: cython.int) -> cython.int:
        divisor: cython.int = a
        rest: cython.int = b
        while rest:
            divisor, rest = rest, divisor % rest
        if last % divisor:
            return UNREACHABLE
        self.a = min(a, b) // divisor
        self.b = max(a, b) // divisor
        self.last = last // divisor
        if self.b == 1:
            return self.last  # Straight down the diagonal.
        self.has_few_candidates = self.a * self.b >= self.last
        # Past a + b = n the piece is too cramped to repay tabulating the bound.
        self.guided = self.a + self.b <= self.last + 1
        if self.guided:
            self._tabulate_counts()
        moves: cython.int = self._search()
        self._clear()
        return moves

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2, check=False)
    def _search(self) -> cython.int:
        """Expand squares by level = depth + (bound to goal - bound to start + span) / 2."""
        a: cython.int = self.a
        b: cython.int = self.b
        last: cython.int = self.last
        span: cython.int = self._bound(last, last) if self.guided else 0
        best: cython.int = NO_ROUTE_YET
        level: cython.int = span
        self.touched_count = 0
        self._open(0, 0, 0, level)
        while self.heights[0] or self.heights[1] or self.heights[2] or self.heights[3]:
            stack: cython.int = level & (STACKS - 1)
            while self.heights[stack]:
                if self.stop[0]:  # Per square, so that a level's size can't delay a cancel.
                    return PENDING
                # `best` adds two levels, and an unseen route has none below the current one.
                if best <= 2 * level:
                    return best - span
                self.heights[stack] -= 1
                entry: cython.longlong = self.stacks[self.heights[stack] * STACKS + stack]
                x: cython.int = (entry >> 16) & 0xFFFF
                y: cython.int = entry & 0xFFFF
                depth: cython.int = (entry >> 32) + 1
                if self.marks[_folded(x, y)] != _mark(level):
                    continue  # A shorter way here was found after this entry was made.
                if self.stacks.shape[0] < STACKS * (self._tallest() + 8):
                    with cython.gil:
                        self.stacks = np.tile(self.stacks, 2).data
                if x + a <= last:
                    best = self._reach_pair(x + a, y, b, depth, level, span, best)
                if x >= a:
                    best = self._reach_pair(x - a, y, b, depth, level, span, best)
                if x + b <= last:
                    best = self._reach_pair(x + b, y, a, depth, level, span, best)
                if x >= b:
                    best = self._reach_pair(x - b, y, a, depth, level, span, best)
            level += 1
        return UNREACHABLE if best == NO_ROUTE_YET else best - span

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _reach_pair(
        self,
        x: cython.int,
        y: cython.int,
        step: cython.int,
        depth: cython.int,
        level: cython.int,
        span: cython.int,
        best: cython.int,
    ) -> cython.int:
        if y + step <= self.last:
            best = min(best, self._reach(x, y + step, depth, level, span))
        if y >= step:
            best = min(best, self._reach(x, y - step, depth, level, span))
        return best

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _reach(
        self, x: cython.int, y: cython.int, depth: cython.int, level: cython.int, span: cython.int
    ) -> cython.int:
        """Open (x, y) if this way to it is the best. Return the levels of a route met there."""
        x, y = max(x, y), min(x, y)
        mark: cython.int = self.marks[_folded(x, y)]
        known: cython.int = _level_near(mark, level) if mark else NO_ROUTE_YET
        if known <= level:
            return NO_ROUTE_YET
        last: cython.int = self.last
        reached: cython.int = depth
        if self.guided:
            reached += (self._bound(last - x, last - y) - self._bound(x, y) + span) >> 1
        if reached >= known:
            return NO_ROUTE_YET
        self._open(x, y, depth, reached)
        # A half turn swaps the two corners, so one search serves both ends.
        mark = self.marks[_folded(last - y, last - x)]
        return reached + _level_near(mark, level) if mark else NO_ROUTE_YET

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _open(
        self, x: cython.int, y: cython.int, depth: cython.longlong, level: cython.int
    ) -> cython.void:
        square: cython.int = _folded(x, y)
        stack: cython.int = level & (STACKS - 1)
        self.stacks[self.heights[stack] * STACKS + stack] = depth << 32 | x << 16 | y
        self.heights[stack] += 1
        if self.touched_count < self.touched.shape[0]:
            self.touched[self.touched_count] = square
            self.touched_count += 1
        self.marks[square] = _mark(level)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _tallest(self) -> cython.int:
        """Return a height that no stack exceeds."""
        return self.heights[0] | self.heights[1] | self.heights[2] | self.heights[3]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _clear(self) -> cython.void:
        index: cython.int
        for index in range(STACKS):
            self.heights[index] = 0
        if self.touched_count < self.touched.shape[0]:
            for index in range(self.touched_count):
                self.marks[self.touched[index]] = 0
        else:
            _zero(self.marks, _folded(self.last, self.last) + 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _tabulate_counts(self) -> cython.void:
        """Per distance d, store (|p|, |q|) for the solutions of p·a + q·b = d nearest p = 0."""
        a: cython.int = self.a
        b: cython.int = self.b
        unit_p: cython.int = 0
        while (unit_p * a - 1) % b:
            unit_p += 1
        unit_q: cython.int = (1 - unit_p * a) // b
        p: cython.int = 0
        q: cython.int = 0
        distance: cython.int
        for distance in range(self.last + 1):
            # (p + b, q - a) is in the other class: that of p's parity, or q's if b is even.
            here: cython.int = 2 * distance + ((p if b & 1 else q) & 1)
            self._store_class(here, p, q)
            self._store_class(here ^ 1, p + b, q - a)
            p += unit_p
            q += unit_q
            wraps: cython.int = p >= b
            p -= wraps * b
            q += wraps * a

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _store_class(self, row: cython.Py_ssize_t, p: cython.int, q: cython.int) -> cython.void:
        self.counts[4 * row] = 2 * self.b - p
        self.counts[4 * row + 1] = q + 2 * self.a
        self.counts[4 * row + 2] = p
        self.counts[4 * row + 3] = max(q, -q)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _bound(self, x: cython.Py_ssize_t, y: cython.Py_ssize_t) -> cython.int:
        """Return the fewest moves that travel (x, y) on an endless board."""
        if (self.a ^ self.b) & 1:
            return self._cheapest(2 * x + (y & 1), 2 * y + (x & 1))
        return min(
            self._cheapest(2 * x, 2 * y + (y & 1)), self._cheapest(2 * x + 1, 2 * y + (~y & 1))
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cheapest(self, down: cython.Py_ssize_t, across: cython.Py_ssize_t) -> cython.int:
        if not self.has_few_candidates:
            return self._cheapest_by_scan(down, across)
        return min(
            min(self._cost(4 * down, 4 * across), self._cost(4 * down, 4 * across + 2)),
            min(self._cost(4 * down + 2, 4 * across), self._cost(4 * down + 2, 4 * across + 2)),
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _cheapest_by_scan(self, down: cython.Py_ssize_t, across: cython.Py_ssize_t) -> cython.int:
        """Try the solutions for the way down, outwards from the best fractional one."""
        a: cython.int = self.a
        b: cython.int = self.b
        x: cython.int = down >> 1
        y: cython.int = across >> 1
        ideal_p: cython.int = min(x // a, max(0, b * y - a * x) // (b * b - a * a))
        middle: cython.int = (ideal_p + self.counts[4 * down]) // (2 * b)
        cheapest: cython.int = NO_ROUTE_YET
        way: cython.int
        for way in range(2):
            index: cython.int = middle + way
            while True:
                p: cython.int = 2 * b * index - self.counts[4 * down]
                q: cython.int = self.counts[4 * down + 1] - 2 * a * index
                p, q = max(p, -p), max(q, -q)
                # This floor under the cost is convex, so once it is too high it stays so.
                if max(p + q, ((b - a) * q + y) // b) >= cheapest:
                    break
                cheapest = min(cheapest, self._cheapest_across(p, q, across))
                index += 2 * way - 1
        return cheapest

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cheapest_across(
        self, p: cython.int, q: cython.int, across: cython.Py_ssize_t
    ) -> cython.int:
        """The best solution across is beside the last one with s <= q and r >= 0."""
        s: cython.int = -self.counts[4 * across]
        r: cython.int = self.counts[4 * across + 1]
        index: cython.int = min((q - s) // (2 * self.b), r // (2 * self.a))
        s += 2 * self.b * index
        r -= 2 * self.a * index
        cost: cython.int = max(p, r) + max(q, s, -s)
        s += 2 * self.b
        r -= 2 * self.a
        return min(cost, max(p, r, -r) + max(q, s))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cost(self, down: cython.Py_ssize_t, across: cython.Py_ssize_t) -> cython.int:
        """An a-step down is a b-step across, so each kind of move is paid for once."""
        return max(self.counts[down], self.counts[across + 1]) + max(
            self.counts[down + 1], self.counts[across]
        )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _folded(x: cython.int, y: cython.int) -> cython.int:
    """Number the squares with x >= y. Their mirror images are just as far from both corners."""
    return (x * (x + 1) >> 1) + y


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _mark(level: cython.int) -> cython.int:
    return 128 | (level & 127)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _level_near(mark: cython.int, level: cython.int) -> cython.int:
    """Recover a marked level. Any that is looked up lies within a few of the current one."""
    return level + ((mark - level + 64) & 127) - 64


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _zero(marks: cython.uchar[::1], count: cython.Py_ssize_t) -> cython.void:
    index: cython.Py_ssize_t
    for index in range(count):
        marks[index] = 0
