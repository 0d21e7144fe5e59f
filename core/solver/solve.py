"""Completing a part-filled square, and saying how sure the answer is."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from magicknight.core.errors import InputError
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.backtracking import BacktrackingSearch
from magicknight.core.solver.constraints import requirement_titles
from magicknight.core.solver.linear import LinearSystem
from magicknight.core.solver.pools import (
    AnyNumbers,
    Choice,
    Pool,
    PositiveNumbers,
    Progression,
    resolve,
)
from magicknight.core.solver.position import Position
from magicknight.core.solver.prime_search import PrimeSearch
from magicknight.core.solver.reasons import contradiction
from magicknight.core.solver.search import Search
from magicknight.core.solver.tree_kernel import MAX_BLANKS
from magicknight.core.solver.whole_pool import WholePoolSearch
from magicknight.core.text import sentences, tr, trn

DEFAULT_SECONDS = 10.0
_SECONDS_FOR_A_SECOND_SOLUTION = 0.5
# By order. With so few clues, backtracking counts faster than the tree.
_MOST_CLUES_TO_BACKTRACK = {4: 1, 5: 7}
_EXAMPLES = 20  # Of infinitely many.


class OutOfTime(InputError):
    """Raised by `each_solution` when time runs out before the last solution."""


class Verdict(Enum):
    NONE = auto()
    ONE = auto()
    SEVERAL = auto()
    AT_LEAST_ONE = auto()
    UNDECIDED = auto()


@dataclass(frozen=True)
class Outcome:
    """The result of `solve`."""

    pool: Pool
    solutions: list[Square] = field(default_factory=list)
    count: int = 0  # How many were seen, which may be more than were kept.
    is_final: bool = True
    freedom: int = 0  # Above 0 there are infinitely many, with this many values free to choose.
    reason: str = ""  # Why there is no solution, in whole sentences.
    other_numbers_work: bool = False  # Only looked into when the pool was chosen automatically.
    count_up_to_symmetry: int = 0  # Like `count`, where turned and mirrored copies count once.
    require: frozenset[str] = frozenset()
    remark: str = ""  # Why the numbers aren't different, positive and whole, though the clues are.
    # With primes and a choice of sums: the smallest that was found, and that wasn't ruled out.
    best_sum: int | None = None
    least_sum: int | None = None

    @property
    def verdict(self) -> Verdict:
        if self.freedom or self.count > 1:
            return Verdict.SEVERAL
        if self.is_final:
            return Verdict.ONE if self.count else Verdict.NONE
        return Verdict.AT_LEAST_ONE if self.count else Verdict.UNDECIDED

    @property
    def can_be_listed(self) -> bool:
        """Whether there are several solutions, all counted, so that a list of them would end."""
        return self.is_final and self.count > 1 and not self.freedom

    def summary(self) -> str:
        """Say how many solutions there are, or why there is none, and with which numbers."""
        titles = requirement_titles(self.require)
        return sentences(
            self._headline(),
            self._classes_text(),
            self.reason if self.verdict is Verdict.NONE else "",
            self.remark,
            self.smallest_sum_text(),
            self.pool.description,
            tr("Required: {properties}.", properties=", ".join(titles)) if titles else "",
            tr("With any numbers allowed, it can be completed.") if self.other_numbers_work else "",
        )

    def smallest_sum_text(self) -> str:
        if self.best_sum is None:
            return ""
        if self.best_sum == self.least_sum:
            return tr("The smallest magic sum is {sum:,}.", sum=self.best_sum)
        return tr(
            "The smallest magic sum that was found is {sum:,}. Time ran out before that was "
            "proved the smallest, but none is below {least:,}.",
            sum=self.best_sum,
            least=self.least_sum,
        )

    def _classes_text(self) -> str:
        if self.freedom or not self.is_final or self.count_up_to_symmetry == self.count:
            return ""
        return trn(
            "That is {count:,} if turned and mirrored copies count once.",
            "That is {count:,} if turned and mirrored copies count once.",
            self.count_up_to_symmetry,
        )

    def _headline(self) -> str:
        if self.freedom:
            return tr(
                "There are infinitely many solutions. Numbers that you can choose freely: "
                "{freedom}.",
                freedom=self.freedom,
            )
        if self.verdict is Verdict.SEVERAL and self.is_final:
            return trn("{count:,} solution.", "{count:,} solutions.", self.count)
        return {
            Verdict.NONE: tr("No solution."),
            Verdict.ONE: tr("Exactly one solution."),
            Verdict.SEVERAL: tr("Several solutions: at least {count:,}.", count=self.count),
            Verdict.AT_LEAST_ONE: tr("Here is a solution. It may not be the only one."),
            Verdict.UNDECIDED: tr("Time ran out, so it isn't known whether there is a solution."),
        }[self.verdict]


def solve(
    square: Square,
    numbers: Choice | None = None,
    total: Number | None = None,
    *,
    require: frozenset[str] = frozenset(),
    count_all: bool = False,
    keep: int = 2,
    up_to_symmetry: bool = False,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> Outcome:
    """Fill the blanks so that the square is magic, returning up to `keep` solutions.

    `numbers` says which numbers are allowed: by default 1..n² if the clues fit that, else any.
    Different positive whole numbers are then preferred, except in a count. `total` is the magic
    sum, if it is prescribed, and `require` holds keys of REQUIREMENTS. With `up_to_symmetry`, no
    solution that is returned is a turned or mirrored copy of another. The search stops at the
    second solution unless `count_all` is set, and in any case after `seconds`. A finished count
    has its solutions in the order of `each_solution`.

    Having no solution is an Outcome. Raises InputError if the square is too large, or `numbers` or
    `require` can't be used, and Cancelled if `progress` is cancelled.

    >>> solve(Square.blank(4), require=frozenset({"pandiagonal"}), count_all=True).count
    384
    >>> solve(Square.blank(3), count_all=True).count_up_to_symmetry
    1
    """
    progress = progress or Progress()
    position = _position(square, numbers, total, require)

    def solved(asked: Position) -> Outcome:
        outcome = _solve(asked, None if count_all else 2, keep, up_to_symmetry, seconds, progress)
        return replace(outcome, require=require)

    outcome = solved(position)
    if numbers is not None or "most-perfect" in require:
        return outcome
    if position.pool.numbers and outcome.verdict is Verdict.NONE:
        freely = solve(square, AnyNumbers(), total, require=require, keep=1, progress=progress)
        return replace(outcome, other_numbers_work=bool(freely.solutions))
    if position.pool.numbers or count_all or not outcome.count or not _suits_positive(position):
        return outcome
    description = tr(
        "Different positive whole numbers are used, because 1 to {last} can't work here.",
        last=square.order**2,
    )
    try:
        positive = solved(
            Position(square, Pool(None, total, description, PositiveNumbers()), require)
        )
    except InputError:  # The clues are too large to search with.
        positive = Outcome(outcome.pool, is_final=False)
    if positive.count:
        return positive if outcome.freedom else outcome
    if positive.is_final:
        return replace(outcome, remark=tr("No solution has different positive whole numbers."))
    remark = tr("None with different positive whole numbers was found, but one may exist.")
    return replace(outcome, remark=remark if outcome.freedom else "")


def each_solution(
    square: Square,
    numbers: Choice | None = None,
    total: Number | None = None,
    *,
    require: frozenset[str] = frozenset(),
    up_to_symmetry: bool = False,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Iterator[Square]:
    """Yield, in constant memory, the solutions that `solve` counts with the same arguments.

    They always come in the same order. Those of an empty square of order 4, up to symmetry, are
    in standard form and sorted.

    Raises what `solve` does, and InputError if there are infinitely many, before it returns.
    The iterator raises Cancelled, or OutOfTime if it isn't done after `seconds`.

    >>> [one.rows() for one in each_solution(Square.blank(3), up_to_symmetry=True)]
    [[[2, 7, 6], [9, 5, 1], [4, 3, 8]]]
    """
    progress = progress or Progress()
    deadline = None if seconds is None else time.monotonic() + seconds
    position = _position(square, numbers, total, require)
    outcome = _without_search(position, 1, progress)
    if outcome is None:
        search = (
            # The local search can't list.
            BacktrackingSearch(position, 1, progress, up_to_symmetry=up_to_symmetry)
            if len(position.blanks) > MAX_BLANKS and not position.pool.is_primes
            else _search(position, None, 1, up_to_symmetry, progress)
        )
        if not search.is_endless:
            return _stream(search, deadline, progress)
        _run(search, 1, DEFAULT_SECONDS if seconds is None else seconds, progress)
        if not search.count:
            raise InputError(
                tr("The magic sum has no limit, so a list would never end. Choose a magic sum.")
            )
    elif not outcome.freedom:
        return iter(outcome.solutions)
    raise InputError(
        tr(
            "There are infinitely many solutions, so they can't all be listed. "
            "List the numbers, or ask for positive numbers with a given sum."
        )
    )


def _stream(search: Search, deadline: float | None, progress: Progress) -> Iterator[Square]:
    for batch in search.batches():
        for wholes in batch.tolist():
            progress.check()
            yield search.square(wholes)
        if not search.exhausted:
            _require_time(deadline, progress)


def _require_time(deadline: float | None, progress: Progress) -> None:
    progress.check()
    if deadline is not None and time.monotonic() >= deadline:
        raise OutOfTime(tr("Time ran out before all the solutions were listed."))


def _position(
    square: Square, numbers: Choice | None, total: Number | None, require: frozenset[str]
) -> Position:
    pool = resolve(square, numbers, total)
    # A most-perfect square is normal by definition, so a wider choice comes down to 1..n².
    if (
        "most-perfect" in require
        and not pool.is_primes
        and (pool.numbers is None or set(pool.numbers).issuperset(range(1, square.order**2 + 1)))
    ):
        pool = resolve(square, Progression(), total)
    return Position(square, pool, require)


def _suits_positive(position: Position) -> bool:
    """Return whether there are blanks, and all that is given is different, positive and whole."""
    clues = list(position.clues.values())
    given = clues if position.total is None else [*clues, position.total]
    are_natural = all(value.denominator == 1 and value > 0 for value in given)
    return bool(position.blanks) and are_natural and len(set(clues)) == len(clues)


def _solve(
    position: Position,
    wanted: int | None,
    keep: int,
    up_to_symmetry: bool,
    seconds: float,
    progress: Progress,
) -> Outcome:
    if outcome := _without_search(position, keep, progress):
        return outcome
    search = _search(position, wanted, keep, up_to_symmetry, progress)
    _run(search, 2 if search.is_endless else wanted, seconds, progress)
    is_infinite = search.is_endless and search.count > 0
    outcome = Outcome(
        position.pool,
        search.solutions(as_listed=wanted is None),
        search.count,
        search.exhausted or is_infinite,
        freedom=len(LinearSystem(position).free) if is_infinite else 0,
        reason=tr("Every way to place the unused numbers leaves some line wrong.")
        if not position.require
        else tr("Every way to place the unused numbers leaves some required sum wrong."),
        count_up_to_symmetry=search.count_up_to_symmetry,
    )
    if isinstance(search, PrimeSearch) and search.has_choice_of_sum and search.best_sum:
        least_sum = min(search.floor, search.best_sum)
        return replace(outcome, best_sum=search.best_sum, least_sum=least_sum)
    return outcome


def _without_search(position: Position, keep: int, progress: Progress) -> Outcome | None:
    """Return the outcome, if a simple reason or linear algebra settles it."""
    pool = position.pool
    if reason := contradiction(position):
        return Outcome(pool, reason=reason)
    if not position.blanks:
        return Outcome(pool, [position.square], 1, count_up_to_symmetry=1)
    system = LinearSystem(position)
    if not system.is_consistent:
        return Outcome(pool, reason=tr("The lines can't all have the right sum at once."))
    if pool.numbers or pool.positive:
        return None
    random = SeededRandom(0)
    examples = {}
    for _ in range(min(keep, _EXAMPLES) if system.free else 1):
        progress.check()
        example = system.example(random)
        examples[str(example.rows())] = example
    found = list(examples.values())
    return Outcome(
        pool, found, len(found), freedom=len(system.free), count_up_to_symmetry=len(found)
    )


def _search(
    position: Position, wanted: int | None, keep: int, up_to_symmetry: bool, progress: Progress
) -> Search:
    if position.pool.is_primes:
        search = PrimeSearch(position, keep, progress, up_to_symmetry=up_to_symmetry)
        if wanted is None and search.is_sum_open:
            raise InputError(
                tr(
                    "The magic sum has no limit, so the squares of primes can't be counted or "
                    "listed. Give a sum, or solve to find the smallest."
                )
            )
        return search
    if position.require or not position.uses_whole_pool:
        return BacktrackingSearch(position, keep, progress, up_to_symmetry=up_to_symmetry)
    if wanted is None and len(position.clues) <= _MOST_CLUES_TO_BACKTRACK.get(position.order, -1):
        with suppress(InputError):  # The tree can take larger numbers.
            return BacktrackingSearch(position, keep, progress, up_to_symmetry=up_to_symmetry)
    return WholePoolSearch(position, keep, up_to_symmetry=up_to_symmetry)


def _run(search: Search, wanted: int | None, seconds: float, progress: Progress) -> None:
    began = time.monotonic()
    deadline = began + seconds
    while not search.exhausted and (now := time.monotonic()) < deadline:
        left = deadline - now
        progress.report_estimate((now - began) / seconds, left if math.isfinite(left) else None)
        if wanted and search.has_answer:
            if search.count >= wanted:
                return
            deadline = min(deadline, now + _SECONDS_FOR_A_SECOND_SOLUTION)
        search.advance(wanted)
