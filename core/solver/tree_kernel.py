# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Exhaustive search: narrow each blank's candidates, then split on the tightest blank."""

import cython
import numpy as np

from magicknight.core.grid import Integers

COMPILED = cython.compiled

# Sets of blanks, and sets of numbers by their place in sorted order, are one word each.
MAX_BLANKS = 64
# C drops the bits past 64 by itself. Python, where this runs uncompiled, needs the mask.
WORD = cython.declare(cython.const[cython.ulonglong], 0xFFFFFFFFFFFFFFFF)
ONE = cython.declare(cython.const[cython.ulonglong], 1)
# Each power of two, times this, has other top six bits. They index `bit_places`.
DE_BRUIJN = cython.declare(cython.const[cython.ulonglong], 0x03F79D71B4CB0A89)
SLOTS = cython.declare(cython.const[cython.int], 1024)


@cython.final
@cython.cclass
class Tree:
    """Visits every way to put `numbers` (sorted) in the blanks so that each line gets its need."""

    numbers: cython.longlong[::1]
    needs: cython.longlong[::1]
    members: cython.ulonglong[::1]  # Per line: its blanks.
    failures: cython.double[::1]  # Per blank: how often a line through it was a dead end.
    slots: cython.ulonglong[::1]  # A hash table from a number to its places in `numbers`.
    bit_places: cython.uchar[::1]
    # One frame per guess: each blank's candidates, then the open blanks and the unused numbers.
    frames: cython.ulonglong[::1]
    guesses: cython.int[::1]
    blanks: cython.Py_ssize_t
    top: cython.Py_ssize_t  # Where the current frame starts.
    random: cython.ulonglong  # The MINSTD generator: a seed gives the same search on any system.
    found: cython.longlong[:, ::1]
    count = cython.declare(cython.longlong, visibility="readonly")
    exhausted = cython.declare(cython.bint, visibility="readonly")

    def __init__(
        self, numbers: Integers, needs: Integers, members: list[int], found: Integers, seed: int
    ) -> None:
        self.numbers, self.needs, self.found = numbers.data, needs.data, found.data
        self.members = np.array(members, np.ulonglong).data
        self.blanks = len(numbers)
        self.failures = np.ones(self.blanks).data
        self.frames = np.zeros((self.blanks + 1) * (self.blanks + 2), np.ulonglong).data
        self.guesses = np.zeros(2 * self.blanks + 2, np.intc).data
        self.bit_places = bytearray(64)
        self.slots = np.zeros(SLOTS, np.ulonglong).data
        self.random = seed % (2**31 - 2) + 1
        place: cython.int
        for place in range(64):
            self.bit_places[(((ONE << place) * DE_BRUIJN) & WORD) >> 58] = place
        for place in range(self.blanks):
            self.slots[self._slot(self.numbers[place])] |= ONE << place
        self.restart()

    def restart(self) -> None:
        """Start again from the root, remembering only which blanks were troublesome."""
        self.top = self.count = self.exhausted = 0
        index: cython.Py_ssize_t
        for index in range(self.blanks + 2):
            self.frames[index] = WORD >> (64 - self.blanks)

    def run(self, steps: cython.longlong, wanted: cython.longlong) -> None:
        """Go on for `steps` nodes, or until `count` is `wanted`.

        Solutions go in the rows of `found`, starting again at the top when it is full.
        """
        with cython.nogil:
            while steps and self.count < wanted and not self.exhausted:
                steps -= 1
                if self._narrow():
                    if self._open_blanks():
                        self._guess()
                        continue
                    self._record()
                self._take_back()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _guess(self) -> cython.void:
        """In a new frame, try a random candidate in the blank with the fewest per failure."""
        blank: cython.int = 0
        tightest: cython.double = 1e9
        rest: cython.ulonglong = self._open_blanks()
        while rest:
            other: cython.int = self._lowest(rest)
            rest &= rest - 1
            looseness: cython.double = _bit_count(self._candidates(other)) / self.failures[other]
            if looseness < tightest:
                blank, tightest = other, looseness
        rest = self._candidates(blank)
        self.random = self.random * 48271 % 2147483647
        index: cython.Py_ssize_t
        for index in range(self.random % _bit_count(rest)):  # noqa: B007
            rest &= rest - 1
        place: cython.int = self._lowest(rest)
        depth: cython.Py_ssize_t = self.top // (self.blanks + 2)
        self.guesses[2 * depth], self.guesses[2 * depth + 1] = blank, place
        for index in range(self.top, self.top + self.blanks + 2):
            self.frames[index + self.blanks + 2] = self.frames[index]
        self.top += self.blanks + 2
        self._keep(blank, ONE << place)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_back(self) -> cython.void:
        """Go back to the frame before the last guess, and rule that guess out."""
        if self.top == 0:
            self.exhausted = True
            return
        self.top -= self.blanks + 2
        depth: cython.Py_ssize_t = self.top // (self.blanks + 2)
        # Ruling out equal numbers together keeps a list with repeats from counting twice.
        tried: cython.ulonglong = self._places(self.numbers[self.guesses[2 * depth + 1]])
        self.frames[self.top + self.guesses[2 * depth]] &= ~tried

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _record(self) -> cython.void:
        blank: cython.Py_ssize_t
        for blank in range(self.blanks):
            place: cython.int = self._lowest(self.frames[self.top + blank])
            self.found[self.count % self.found.shape[0], blank] = self.numbers[place]
        self.count += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _narrow(self) -> cython.bint:
        """Apply the rules until they settle no further blank. Return False at a dead end."""
        line: cython.Py_ssize_t
        while True:
            was_open: cython.ulonglong = self._open_blanks()
            for line in range(self.members.shape[0]):
                if not self._narrow_line(line):
                    self._blame(self.members[line])
                    return False
            if not self._place_cornered_numbers():
                return False
            if self._open_blanks() == was_open:
                return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _blame(self, blanks: cython.ulonglong) -> cython.void:
        while blanks:
            self.failures[self._lowest(blanks)] += 1
            blanks &= blanks - 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _narrow_line(self, line: cython.Py_ssize_t) -> cython.bint:
        """Up to three open blanks are tried in every combination. More get only bounds."""
        need: cython.longlong = self.needs[line]
        empty: cython.ulonglong = self.members[line] & self._open_blanks()
        rest: cython.ulonglong = self.members[line] ^ empty
        while rest:
            need -= self.numbers[self._lowest(self.frames[self.top + self._lowest(rest)])]
            rest &= rest - 1
        if not empty:
            return need == 0
        first: cython.int = self._lowest(empty)
        rest = empty & (empty - 1)
        if not rest:
            return self._keep(first, self._places(need))
        second: cython.int = self._lowest(rest)
        rest &= rest - 1
        if not rest:
            return self._narrow_pair(first, second, need)
        if not rest & (rest - 1):
            return self._narrow_triple(first, second, self._lowest(rest), need)
        return self._narrow_range(empty, need)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _narrow_pair(
        self, first: cython.int, second: cython.int, need: cython.longlong
    ) -> cython.bint:
        firsts: cython.ulonglong = 0
        seconds: cython.ulonglong = 0
        allowed: cython.ulonglong = self._candidates(second)
        rest: cython.ulonglong = self._candidates(first)
        while rest:
            place: cython.int = self._lowest(rest)
            rest &= rest - 1
            partners: cython.ulonglong = self._places(need - self.numbers[place])
            partners &= allowed & ~(ONE << place)
            seconds |= partners
            firsts |= (ONE << place) * (partners != 0)
        return self._keep(first, firsts) and self._keep(second, seconds)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _narrow_triple(
        self, first: cython.int, second: cython.int, third: cython.int, need: cython.longlong
    ) -> cython.bint:
        firsts: cython.ulonglong = 0
        seconds: cython.ulonglong = 0
        thirds: cython.ulonglong = 0
        allowed: cython.ulonglong = self._candidates(third)
        outer: cython.ulonglong = self._candidates(first)
        while outer:
            i: cython.int = self._lowest(outer)
            outer &= outer - 1
            inner: cython.ulonglong = self._candidates(second) & ~(ONE << i)
            while inner:
                j: cython.int = self._lowest(inner)
                inner &= inner - 1
                partners: cython.ulonglong = self._places(need - self.numbers[i] - self.numbers[j])
                partners &= allowed & ~(ONE << i | ONE << j)
                thirds |= partners
                seconds |= (ONE << j) * (partners != 0)
                firsts |= (ONE << i) * (partners != 0)
        return (
            self._keep(first, firsts) and self._keep(second, seconds) and self._keep(third, thirds)
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _narrow_range(self, empty: cython.ulonglong, need: cython.longlong) -> cython.bint:
        """Drop the candidates that the other blanks' extremes can't make up for."""
        room_above: cython.longlong = need
        room_below: cython.longlong = -need
        rest: cython.ulonglong = empty
        while rest:
            candidates: cython.ulonglong = self._candidates(self._lowest(rest))
            rest &= rest - 1
            if not candidates:
                return False
            room_above -= self.numbers[self._lowest(candidates)]
            room_below += self.numbers[self._highest(candidates)]
        if room_above < 0 or room_below < 0:
            return False
        while empty:
            blank: cython.int = self._lowest(empty)
            empty &= empty - 1
            candidates = self._candidates(blank)
            most: cython.longlong = self.numbers[self._lowest(candidates)] + room_above
            least: cython.longlong = self.numbers[self._highest(candidates)] - room_below
            while candidates and self.numbers[self._highest(candidates)] > most:
                candidates ^= ONE << self._highest(candidates)
            while candidates and self.numbers[self._lowest(candidates)] < least:
                candidates &= candidates - 1
            self.frames[self.top + blank] = candidates
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _place_cornered_numbers(self) -> cython.bint:
        """Every unused number needs a blank. Settle those that have just one."""
        once: cython.ulonglong = 0
        twice: cython.ulonglong = 0
        rest: cython.ulonglong = self._open_blanks()
        while rest:
            candidates: cython.ulonglong = self._candidates(self._lowest(rest))
            rest &= rest - 1
            twice |= once & candidates
            once |= candidates
        if once != self._unused_numbers():
            return False
        rest = self._open_blanks()
        while rest:
            blank: cython.int = self._lowest(rest)
            rest &= rest - 1
            cornered: cython.ulonglong = self._candidates(blank) & ~twice
            if not self._keep(blank, cornered if cornered else WORD):
                return False
        return True

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _keep(self, blank: cython.int, allowed: cython.ulonglong) -> cython.bint:
        """Narrow an open blank, and settle it if one candidate is left."""
        allowed &= self._candidates(blank)
        self.frames[self.top + blank] = allowed
        if allowed and not allowed & (allowed - 1):
            self.frames[self.top + self.blanks] ^= ONE << blank
            self.frames[self.top + self.blanks + 1] ^= allowed
        return allowed != 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _open_blanks(self) -> cython.ulonglong:
        return self.frames[self.top + self.blanks]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _unused_numbers(self) -> cython.ulonglong:
        return self.frames[self.top + self.blanks + 1]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _candidates(self, blank: cython.int) -> cython.ulonglong:
        return self.frames[self.top + blank] & self._unused_numbers()

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _places(self, number: cython.longlong) -> cython.ulonglong:
        return self.slots[self._slot(number)]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _slot(self, number: cython.longlong) -> cython.Py_ssize_t:
        slot: cython.Py_ssize_t = number & (SLOTS - 1)
        while self.slots[slot] and self.numbers[self._lowest(self.slots[slot])] != number:
            slot = (slot + 1) & (SLOTS - 1)
        return slot

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _lowest(self, bits: cython.ulonglong) -> cython.int:
        return self.bit_places[(((bits & ~(bits - 1)) * DE_BRUIJN) & WORD) >> 58]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _highest(self, bits: cython.ulonglong) -> cython.int:
        doubling: cython.int
        for doubling in range(6):  # Sets every bit below the highest.
            bits |= bits >> (1 << doubling)
        return self._lowest(bits ^ bits >> 1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _bit_count(bits: cython.ulonglong) -> cython.int:
    count: cython.int = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
