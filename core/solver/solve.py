"""Completing a part-filled square, and saying how sure the answer is."""

import time
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.linear import LinearSystem
from magicknight.core.solver.pools import AnyNumbers, Choice, Pool, resolve
from magicknight.core.solver.position import Position
from magicknight.core.solver.search import SolutionSearch
from magicknight.core.text import sentences, tr, trn

DEFAULT_SECONDS = 10.0
_SECONDS_FOR_A_SECOND_SOLUTION = 0.5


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

    @property
    def verdict(self) -> Verdict:
        if self.freedom or self.count > 1:
            return Verdict.SEVERAL
        if self.is_final:
            return Verdict.ONE if self.count else Verdict.NONE
        return Verdict.AT_LEAST_ONE if self.count else Verdict.UNDECIDED

    def summary(self) -> str:
        """Say how many solutions there are, or why there is none, and with which numbers."""
        return sentences(
            self._headline(),
            self.reason if self.verdict is Verdict.NONE else "",
            self.pool.description,
            tr("With any numbers allowed, it can be completed.") if self.other_numbers_work else "",
        )

    def _headline(self) -> str:
        if self.freedom:
            return tr("Infinitely many solutions. Free choices: {freedom}.", freedom=self.freedom)
        if self.verdict is Verdict.SEVERAL and self.is_final:
            return trn("{count:,} solution.", "{count:,} solutions.", self.count)
        return {
            Verdict.NONE: tr("No solution."),
            Verdict.ONE: tr("Exactly one solution."),
            Verdict.SEVERAL: tr("Several solutions: at least {count:,}.", count=self.count),
            Verdict.AT_LEAST_ONE: tr("A solution. It may not be the only one."),
            Verdict.UNDECIDED: tr("Undecided: time ran out with no solution found or ruled out."),
        }[self.verdict]


def solve(
    square: Square,
    numbers: Choice | None = None,
    total: Number | None = None,
    *,
    count_all: bool = False,
    keep: int = 2,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> Outcome:
    """Fill the blanks so that the square is magic, returning up to `keep` solutions.

    `numbers` says which numbers are allowed: by default 1..n² if the clues fit that, else any.
    `total` is the magic sum, if it is prescribed. The search stops at the second solution unless
    `count_all` is set, and in any case after `seconds`.

    Having no solution is an Outcome. Raises InputError if the square is too large or `numbers`
    can't be used, and Cancelled if `progress` is cancelled.

    >>> solve(Square.blank(3), count_all=True).summary()
    '8 solutions. Allowed numbers: 1 to 9.'
    """
    progress = progress or Progress()
    position = Position(square, resolve(square, numbers, total))
    outcome = _solve(position, None if count_all else 2, keep, seconds, progress)
    if numbers is None and position.pool.numbers and outcome.verdict is Verdict.NONE:
        freely = solve(square, AnyNumbers(), total, keep=1, progress=progress)
        return replace(outcome, other_numbers_work=bool(freely.solutions))
    return outcome


def _solve(
    position: Position, wanted: int | None, keep: int, seconds: float, progress: Progress
) -> Outcome:
    pool = position.pool
    if reason := position.contradiction():
        return Outcome(pool, reason=reason)
    if not position.blanks:
        return Outcome(pool, [position.square], 1)
    system = LinearSystem(position)
    if not system.consistent:
        return Outcome(pool, reason=tr("The lines' sums contradict each other."))
    if pool.numbers is None:
        return _sample(system, pool, keep, progress)
    search = SolutionSearch(position, keep)
    _run(search, wanted, seconds, progress)
    reason = tr("Every way to place the unused numbers leaves some line wrong.")
    return Outcome(pool, search.solutions(), search.count, search.exhausted, reason=reason)


def _sample(system: LinearSystem, pool: Pool, keep: int, progress: Progress) -> Outcome:
    random = SeededRandom(0)
    examples = {}
    for _ in range(min(keep, 20) if system.free else 1):
        progress.check()
        example = system.example(random)
        examples[str(example.rows())] = example
    return Outcome(pool, list(examples.values()), len(examples), freedom=len(system.free))


def _run(search: SolutionSearch, wanted: int | None, seconds: float, progress: Progress) -> None:
    began = time.monotonic()
    deadline = began + seconds
    while not search.exhausted and (now := time.monotonic()) < deadline:
        progress.report_estimate((now - began) / seconds, deadline - now)
        if wanted and search.count >= wanted:
            return
        if wanted and search.count:
            deadline = min(deadline, now + _SECONDS_FOR_A_SECOND_SOLUTION)
        search.advance(wanted)
