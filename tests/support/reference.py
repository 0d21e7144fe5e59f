"""Plain, obviously right versions of what the product computes quickly."""

import json
from collections import deque
from itertools import permutations

from magicknight.core.grid import Region
from support import DATA


def load(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def cells(grid):
    return grid.block(*Region.whole(grid))


def siamese_walk(n):
    """Follow the three rules literally. Yield (number, cell, rule)."""
    taken = set()
    row, column, rule = n // 2, n - 1, ""
    for number in range(1, n * n + 1):
        yield number, (row, column), rule
        taken.add((row, column))
        row, column, rule = row - 1, column + 1, ""
        if row == -1 and column == n:
            row, column, rule = 0, n - 2, "c"
        elif row == -1 or column == n:
            row, column, rule = row % n, column % n, "a"
        if (row, column) in taken:
            row, column, rule = (row + 1) % n, (column - 2) % n, "b"


def search(n, a, b, start=(0, 0)):
    """Return each reachable square's distance, and its number of shortest routes."""
    moves = {(p * x, q * y) for x, y in ((a, b), (b, a)) for p in (1, -1) for q in (1, -1)}
    distance, routes, queue = {start: 0}, {start: 1}, deque([start])
    while queue:
        here = queue.popleft()
        for down, right in moves:
            there = (here[0] + down, here[1] + right)
            if not (0 <= there[0] < n and 0 <= there[1] < n):
                continue
            if there not in distance:
                distance[there], routes[there] = distance[here] + 1, 0
                queue.append(there)
            if distance[there] == distance[here] + 1:
                routes[there] += routes[here]
    return distance, routes


def knight_moves(n, a, b):
    return search(n, a, b)[0].get((n - 1, n - 1), -1)


def lines(rows):
    n = len(rows)
    diagonals = [[rows[i][i] for i in range(n)], [rows[i][n - 1 - i] for i in range(n)]]
    return [*rows, *map(list, zip(*rows, strict=True)), *diagonals]


def is_magic(rows):
    return len({sum(line) for line in lines(rows)}) == 1


def properties(rows):
    n = len(rows)
    every = [(r, c) for r in range(n) for c in range(n)]

    def at(r, c):
        return rows[r % n][c % n]

    values = [at(r, c) for r, c in every]
    magic, normal = is_magic(rows), sorted(values) == list(range(1, n * n + 1))
    broken = {sum(at(r, k + slope * r) for r in range(n)) for k in range(n) for slope in (1, -1)}
    blocks = {at(r, c) + at(r + 1, c) + at(r, c + 1) + at(r + 1, c + 1) for r, c in every}
    apart = {at(r, c) + at(r + n // 2, c + n // 2) for r, c in every}
    perfect = n % 4 == 0 and blocks == {2 * (n * n + 1)} and apart == {n * n + 1}
    return {
        "normal": normal,
        "distinct": len(set(values)) == n * n,
        "semimagic": len({sum(line) for line in lines(rows)[:-2]}) == 1,
        "magic": magic,
        "associative": magic and len({at(r, c) + at(-1 - r, -1 - c) for r, c in every}) == 1,
        "pandiagonal": magic and len(broken) == 1,
        "most_perfect": magic and normal and perfect,
        "bimagic": magic and is_magic([[value**2 for value in row] for row in rows]),
    }


def completions(rows, numbers):
    """Try every arrangement of the unused numbers. Return the magic ones."""
    unused = list(numbers)
    for value in (value for row in rows for value in row if value is not None):
        if value not in unused:
            return []
        unused.remove(value)
    found = []
    for arrangement in set(permutations(unused)):
        supply = iter(arrangement)
        filled = [[next(supply) if value is None else value for value in row] for row in rows]
        if is_magic(filled):
            found.append(filled)
    return found
