"""Patterns of cells that reasoning relies on, whatever numbers they hold."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.solver.constraints import constraints

CENTRE_OF_3 = (1, 1)
# In order 4 these have the magic sum too: the corners, the middles of opposite edges, the centre.
FOURS = [frozenset(each.cells) for each in constraints(4) if not each.line]


class Ring(NamedTuple):
    """Blanks in a closed chain: `links[i]` is the pair that joins `cells[i]` to the next."""

    cells: list[Cell]
    links: list[int]


@cache
def line_cells(order: int) -> list[frozenset[Cell]]:
    return [frozenset(each.cells) for each in constraints(order) if each.line]


def odd_ring(pairs: Sequence[Sequence[Cell]], longest: int) -> Ring | None:
    """Find a shortest ring of an odd number of `pairs`, with at most `longest` of them.

    The totals of such pairs fix every cell of the ring.

    >>> odd_ring([[(0, 0), (0, 2)], [(0, 2), (2, 2)], [(0, 0), (2, 2)]], 3).links
    [0, 1, 2]
    """
    partners: dict[Cell, list[tuple[Cell, int]]] = {}
    for link, (first, second) in enumerate(pairs):
        partners.setdefault(first, []).append((second, link))
        partners.setdefault(second, []).append((first, link))

    def close(cells: list[Cell], links: list[int], length: int) -> Iterator[Ring]:
        for cell, link in partners[cells[-1]]:
            if len(cells) == length:
                if cell == cells[0]:
                    yield Ring(cells, [*links, link])
            elif cell not in cells:
                yield from close([*cells, cell], [*links, link], length)

    lengths = range(3, longest + 1, 2)
    return next((ring for n in lengths for cell in partners for ring in close([cell], [], n)), None)
