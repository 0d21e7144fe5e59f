"""Keeping the answers on a worksheet apart."""

from collections.abc import Hashable
from functools import lru_cache

from magicknight.core.magic.square import Square

_NEIGHBOURS = 4  # On a page, a puzzle may touch any of this many before it.


class Variety:
    """Remembers the puzzles of a sheet so far, and where each answer last stood."""

    def __init__(self) -> None:
        self._count = 0
        self._clues: set[Hashable] = set()
        self._last_place: dict[Hashable, int] = {}
        self._last_place_any_way_round: dict[Hashable, int] = {}

    def add(self, clues: Square, answer: Square) -> None:
        self._count += 1
        self._clues.add(_as_written(clues))
        self._last_place[_as_written(answer)] = self._count
        self._last_place_any_way_round[_any_way_round(answer)] = self._count

    def is_new(self, answer: Square) -> bool:
        """Return whether `answer` has yet to appear, even turned or mirrored."""
        return _any_way_round(answer) not in self._last_place_any_way_round

    def sameness(self, clues: Square, answer: Square) -> tuple[int, ...]:
        """Return a sort key: the lower, the less a pupil gains by copying."""
        place = self._last_place.get(_as_written(answer), 0)
        turned_place = self._last_place_any_way_round.get(_any_way_round(answer), 0)
        is_beside_its_copy = place > max(0, self._count - _NEIGHBOURS)
        follows_a_turned_copy = turned_place == self._count
        is_same_puzzle = _as_written(clues) in self._clues
        return is_beside_its_copy, follows_a_turned_copy, is_same_puzzle, place, turned_place


def _as_written(square: Square) -> Hashable:
    return tuple(map(tuple, square.rows()))


@lru_cache(maxsize=1024)
def _any_way_round(square: Square) -> Hashable:
    rows = tuple(map(tuple, square.rows()))
    views = set()
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        views |= {rows, rows[::-1]}
    return frozenset(views)
