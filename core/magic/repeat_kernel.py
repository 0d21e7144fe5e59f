# cython: boundscheck=False, wraparound=False
"""Finding a repeated number with one bit per number."""

import cython

COMPILED = cython.compiled


def first_repeat(seen: cython.uchar[::1], numbers: cython.longlong[::1]) -> int:
    """Set each number's bit. Return the index of one already set, or -1.

    Numbers with no bit in `seen` are passed over.
    """
    index: cython.Py_ssize_t
    repeat: cython.Py_ssize_t = -1
    with cython.nogil:
        for index in range(numbers.shape[0]):
            byte: cython.longlong = numbers[index] >> 3
            if 0 <= byte < seen.shape[0]:
                bit: cython.uchar = 1 << (numbers[index] & 7)
                if seen[byte] & bit:
                    repeat = index
                    break
                seen[byte] |= bit
    return repeat
