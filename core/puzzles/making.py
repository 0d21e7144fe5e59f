"""Puzzles with exactly one solution, graded by the reasoning they need."""

from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from magicknight.core.errors import InputError, require_within
from magicknight.core.grid import Cell
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, simplest
from magicknight.core.progress import Progress
from magicknight.core.puzzles.kinds import (
    KINDS,
    NumberSpec,
    random_answer,
    random_normal_answer,
    random_sum,
    random_unit,
    require_numbers,
)
from magicknight.core.puzzles.levels import LEVELS, Answer, Grade, by_search, grade_of, solves
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.deductions import line_cells
from magicknight.core.solver.pools import AnyNumbers, Choice, Progression
from magicknight.core.text import N_, shorten, tr, translate

MIN_PUZZLE_ORDER = 3
MAX_PUZZLE_ORDER = 6
_RESTORING_TRIES = 8  # For each square, before another is taken.


class PuzzleRequest(NamedTuple):
    """The options of `make_puzzle`, apart from the seed. `level` is a key of LEVELS."""

    order: int
    level: str
    kind: str = "normal"
    total: Number | None = None
    clues: int | None = None  # At least so many.
    times: int | None = None  # This and the next two are those of `NumberSpec`.
    up_to: int | None = None
    denominator: int | None = None
    finds_total: bool = False  # The pupil isn't told the sum, but one line is full.

    @property
    def spec(self) -> NumberSpec:
        return NumberSpec(self.order, self.kind, self.times, self.up_to, self.denominator)

    @property
    def can_give_a_line(self) -> bool:
        return most_clues(self.order, self.level, self.kind) >= self.order

    def for_kind(self, kind: str) -> "PuzzleRequest":
        """Return this request for another kind, without the options that mean nothing there."""
        return self._replace(
            kind=kind,
            times=self.times if kind == "multiples" else None,
            denominator=self.denominator if kind == "fractions" else None,
            up_to=None if kind == "normal" else self.up_to,
        )

    def as_far_as_possible(self) -> "PuzzleRequest":
        """Return this request without the options that its order, level and kind rule out."""
        kept = PuzzleRequest(self.order, self.level, self.kind)
        for name in ("times", "denominator", "up_to", "finds_total", "total", "clues"):
            with_option = kept._replace(**{name: getattr(self, name)})
            kept = kept if with_option.refusal() else with_option
        return kept

    def refusal(self) -> str | None:
        """Say at once why there is no such puzzle, or return None.

        >>> PuzzleRequest(3, "easy", "whole", 12).refusal()
        'Different positive numbers of this kind make a sum of at least 15 in order 3, not 12.'
        """
        try:
            require_possible(self)
        except InputError as error:
            return str(error)
        return None


@dataclass(frozen=True)
class Puzzle:
    """`request` and `seed` make it again. Every number in it is a multiple of `unit`."""

    clues: Square
    solution: Square
    request: PuzzleRequest
    seed: int
    total: Number
    unit: Number

    @property
    def level(self) -> str:
        return self.request.level

    @property
    def kind(self) -> str:
        return self.request.kind

    @property
    def numbers(self) -> Choice:
        """What the pupil is told. Other kinds than 1 to n² need just the clues and the sum."""
        return Progression() if self.kind == "normal" else AnyNumbers()


def most_clues(order: int, level: str, kind: str = "normal") -> int:
    """Return the largest number of clues that `make_puzzle` accepts for these options."""
    return order * order - grade_of(order, level, kind).fewest_blanks


def make_puzzle(request: PuzzleRequest, seed: int, progress: Progress | None = None) -> Puzzle:
    """Make the puzzle that `seed` names, the same on every machine.

    Raises InputError, with the words of the request's `refusal`, if there is none.

    >>> make_puzzle(PuzzleRequest(3, "easy", "whole", total=24, clues=6), 1).solution.line_sums()
    {24}
    """
    require_possible(request)
    order, spec = request.order, request.spec
    random, progress = SeededRandom(seed), progress or Progress()
    grade, most_blanks = _grade(request), order**2 - (request.clues or 0)
    # Drawn even if unused, so that asking for a puzzle's own sum gives the same puzzle.
    total = random_sum(spec, random)
    unit: Number = 1
    if request.kind == "normal":
        answer, blanks = _normal_puzzle(order, grade, most_blanks, random, progress)
    else:
        total = total if request.total is None else simplest(request.total)
        unit = random_unit(spec, total, random)
        answer = random_answer(spec, total, unit, random, progress)
        blanks = sticking_point(answer, grade, most_blanks, random)
        blanks = drop_clues(answer, grade, blanks, most_blanks, random, progress)
    solution = Square.of(
        [simplest(answer.values[row, column] * unit) for column in range(order)]
        for row in range(order)
    )
    return Puzzle(solution.with_cells(dict.fromkeys(blanks)), solution, request, seed, total, unit)


def _grade(request: PuzzleRequest) -> Grade:
    grade = grade_of(request.order, request.level, request.kind)
    return grade._replace(keeps_a_line=request.finds_total)


def _normal_puzzle(
    order: int, grade: Grade, most_blanks: int, random: SeededRandom, progress: Progress
) -> tuple[Answer, Set[Cell]]:
    while True:
        answer = random_normal_answer(order, random, progress)
        blanks = drop_clues(answer, grade, set(), order**2, random, progress)
        if solves(grade.not_enough, answer, blanks):
            continue
        for _ in range(_RESTORING_TRIES):
            fewer = restore_clues(answer, grade, blanks, most_blanks, random)
            if len(fewer) <= most_blanks:
                return answer, fewer


def require_possible(request: PuzzleRequest) -> None:
    order, level, kind, total, clues, *_ = request
    require_within(
        order,
        MIN_PUZZLE_ORDER,
        MAX_PUZZLE_ORDER,
        N_("The order of a puzzle must be from {low:,} to {high:,}, not {value}."),
    )
    for name, names, complaint in (
        (level, list(LEVELS), N_("There is no level '{name}'. Choose from {names}.")),
        (kind, list(KINDS), N_("There is no kind '{name}'. Choose from {names}.")),
    ):
        if name not in names:
            raise InputError(translate(complaint, name=shorten(name), names=", ".join(names)))
    require_numbers(request.spec, total)
    if request.finds_total and not request.can_give_a_line:
        raise InputError(
            tr(
                "A full line, to find the total from, would make the puzzle too easy for its "
                "level. Choose an easier level, or another kind of numbers."
            )
        )
    if clues is None:
        return
    require_within(
        clues,
        0,
        order**2 - 1,
        N_("To leave a blank, there must be from {low:,} to {high:,} clues, not {value}."),
    )
    if clues > most_clues(order, level, kind):
        raise InputError(
            tr(
                "So many clues would make the puzzle too easy for its level. Ask for at most "
                "{most}, or choose the easy level.",
                most=most_clues(order, level, kind),
            )
        )


def drop_clues(
    answer: Answer,
    grade: Grade,
    blanks: Set[Cell],
    most_blanks: int,
    random: SeededRandom,
    progress: Progress,
) -> Set[Cell]:
    """Add to `blanks` in random order, while the reasoning of `grade` still fills them all."""
    kept = random.shuffled(_full_lines(answer, blanks))[0] if grade.keeps_a_line else frozenset()
    for cell in random.shuffled(sorted(answer.values.keys() - kept)):
        progress.check()
        if len(blanks) < most_blanks and _is_solvable(answer, grade, blanks | {cell}):
            blanks = blanks | {cell}
    return blanks


def restore_clues(
    answer: Answer, grade: Grade, blanks: Set[Cell], most_blanks: int, random: SeededRandom
) -> Set[Cell]:
    """Cut `blanks` down towards `most_blanks`, as far as easier reasoning still gets stuck."""
    for cell in random.shuffled(sorted(blanks)):
        if len(blanks) > most_blanks and not solves(grade.not_enough, answer, blanks - {cell}):
            blanks = blanks - {cell}
    return blanks


def sticking_point(
    answer: Answer, grade: Grade, most_blanks: int, random: SeededRandom
) -> Set[Cell]:
    """Find a few blanks that take the reasoning of `grade`. More blanks can't make them easier.

    They form a loop along rows and columns, so that none is alone in either.
    `most_blanks` is at least `grade.fewest_blanks`.
    """
    if not grade.not_enough:
        return set()
    order = answer.order
    while True:
        size = 2 + random.below(min(order, most_blanks // 2) - 1)
        rows, columns = (random.shuffled(range(order))[:size] for _ in range(2))
        blanks = {(rows[i], columns[i - back]) for i in range(size) for back in (0, 1)}
        if grade.keeps_a_line and not _full_lines(answer, blanks):
            if most_blanks < order * (order - 1):
                continue
            # In order 3, no loop that needs the centre misses a line, but all the rest may do.
            blanks = answer.values.keys() - random.shuffled(line_cells(order))[0]
        if not solves(grade.not_enough, answer, blanks) and _is_solvable(answer, grade, blanks):
            return blanks


def _full_lines(answer: Answer, blanks: Set[Cell]) -> list[frozenset[Cell]]:
    return [line for line in line_cells(answer.order) if line.isdisjoint(blanks)]


def _is_solvable(answer: Answer, grade: Grade, blanks: Set[Cell]) -> bool:
    if grade.enough is not None:
        return solves(grade.enough, answer, blanks)
    return solves(grade.not_enough, answer, blanks) or bool(by_search(answer, blanks))
