"""Required properties, positive numbers and long lists, beside CP-SAT, which also checks them."""

import datetime
import random
from collections import Counter

from ortools.sat.python import cp_model

from benchmarks.measuring import report, timed
from magicknight.core.magic.square import Square
from magicknight.core.solver.pools import PositiveNumbers
from magicknight.core.solver.solve import Verdict, solve
from support import reference
from support.questions import KINDS, birthday, random_question, standard_form

PEER_SECONDS = 8
DATE = PositiveNumbers(clues_may_repeat=True)


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells):
        super().__init__()
        self.cells, self.solutions = cells, []

    def on_solution_callback(self):
        self.solutions.append([[self.value(cell) for cell in row] for row in self.cells])


def peer(rows, numbers, total, require, *, seconds=None, count_all=True):
    """Return CP-SAT's solutions. Positive numbers need `total`."""
    order, model = len(rows), cp_model.CpModel()
    stock = Counter(range(1, total) if isinstance(numbers, PositiveNumbers) else numbers)
    clues = Counter(value for row in rows for value in row if value is not None)
    if numbers != DATE and not clues <= stock:
        return []
    stock -= clues
    domain = cp_model.Domain.from_values(sorted(stock))
    blanks = {cell: model.new_int_var_from_domain(domain, "") for cell in Square.of(rows).blanks()}
    cells = [
        [
            blanks[r, c] if value is None else model.new_constant(value)
            for c, value in enumerate(row)
        ]
        for r, row in enumerate(rows)
    ]
    if max(stock.values()) == 1:
        model.add_all_different(blanks.values())
    else:
        for number, times in stock.items():
            model.add(sum(holds(model, blank, number) for blank in blanks.values()) <= times)
    if total is None and len(numbers) == order**2:
        total = sum(numbers) // order
    magic_sum = sum(cells[0]) if total is None else total
    for group in reference.lines(cells) + required_groups(cells, require):
        model.add(order * sum(group) == len(group) * magic_sum)
    solver, collector = cp_model.CpSolver(), Collector(cells)
    solver.parameters.enumerate_all_solutions = count_all
    if seconds:
        solver.parameters.max_time_in_seconds = seconds
    solver.solve(model, collector)
    return collector.solutions


def holds(model, blank, number):
    flag = model.new_bool_var("")
    model.add(blank == number).only_enforce_if(flag)
    model.add(blank != number).only_enforce_if(~flag)
    return flag


def required_groups(cells, require):
    n = len(cells)
    every = [(r, c) for r in range(n) for c in range(n)]

    def at(r, c):
        return cells[r % n][c % n]

    groups = {
        "pandiagonal": [[at(r, k + s * r) for r in range(n)] for k in range(n) for s in (1, -1)],
        "associative": [[at(r, c), at(-1 - r, -1 - c)] for r, c in every],
        "most-perfect": [[at(r, c), at(r + n // 2, c + n // 2)] for r, c in every]
        + [[at(r + i, c + j) for i in (0, 1) for j in (0, 1)] for r, c in every],
    }
    return [group for name in sorted(require) for group in groups[name]]


def count_order_5(name, classes, limit):
    empty, require = Square.blank(5), frozenset([name])
    ours, outcome = timed(lambda: solve(empty, require=require, count_all=True, seconds=10 * limit))
    numbers = list(range(1, 26))
    theirs, found = timed(lambda: peer(empty.rows(), numbers, 65, require, seconds=PEER_SECONDS))
    ratio = outcome.count / ours / (max(1, len(found)) / theirs)
    figures = (
        f"{outcome.count_up_to_symmetry:,} in {ours:.1f} s; {ratio:,.0f}× "
        f"({outcome.count / ours:,.0f} a second against {len(found) / theirs:,.1f})"
    )
    is_right = (outcome.count, outcome.count_up_to_symmetry) == (8 * classes, classes)
    met = outcome.is_final and is_right and ours < limit and ratio >= 20
    report(f"Counting order 5, {name}", figures, f"{classes:,} in {limit} s; 20×", met)


def count_most_perfect():
    """Sliding around the torus puts the 1 in each of the 64 cells equally often."""
    asked, require = Square.blank(8).with_cells({(0, 0): 1}), frozenset(["most-perfect"])
    seconds, outcome = timed(lambda: solve(asked, require=require, count_all=True, seconds=600))
    classes = outcome.count * 64 // 8
    figures = f"{classes:,} in {seconds:.1f} s"
    met = outcome.is_final and classes == 368_640
    report("Counting order 8, most-perfect, from those with 1 in a corner", figures, "368,640", met)


def birthdays():
    rng, first = random.Random(1), datetime.date(1800, 1, 1)
    days = [first + datetime.timedelta(rng.randrange(300 * 365)) for _ in range(1000)]
    slowest, nones, right = 0, 0, 0
    for day in days:
        asked = birthday(day.day, day.month, day.year)
        seconds, outcome = timed(lambda asked=asked: solve(asked, DATE))
        slowest, top = max(slowest, seconds), asked.rows()[0]
        if outcome.verdict is Verdict.NONE:
            nones += 1
            right += not peer(asked.rows(), DATE, sum(top), (), count_all=False)
        elif outcome.solutions:
            rows = outcome.solutions[0].rows()
            new = {value for row in rows[1:] for value in row if value > 0} - set(top)
            right += reference.is_magic(rows) and rows[0] == top and len(new) == 12
    figures = f"{slowest:.2f} s; {right:,} right, of which {nones} have none"
    met = slowest <= 0.5 and right == len(days)
    report("Slowest of 1,000 birthday squares", figures, "0.5 s; all", met)


def cross_check(each=10):
    rng, agreed, nones = random.Random(1), 0, 0
    for kind, (order, *_) in KINDS.items():
        for _ in range(each):
            blanks = order**2 - rng.randint(*{3: (1, 3), 4: (3, 6), 5: (6, 9)}[order])
            rows, numbers, total, require = question = random_question(kind, blanks, rng)
            theirs = sorted(peer(*question))
            ours = solve(
                Square.of(rows), numbers, total, require=require, count_all=True, keep=10**6
            )
            same = ours.is_final and sorted(one.rows() for one in ours.solutions) == theirs
            agreed += same and ours.count_up_to_symmetry == len(set(map(standard_form, theirs)))
            nones += not theirs
    figures = f"{agreed} of {each * len(KINDS)}, {nones} with no solution"
    what = f"Solutions and classes equal to CP-SAT's, in {len(KINDS)} kinds of question"
    report(what, figures, "all", agreed == each * len(KINDS))


def run(folder):
    count_order_5("pandiagonal", 3_600, 10)
    count_order_5("associative", 48_544, 60)
    count_most_perfect()
    birthdays()
    cross_check()
