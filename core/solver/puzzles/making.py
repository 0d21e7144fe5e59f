"""Puzzles with exactly one solution, graded by the reasoning they need."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import count as count_from
from itertools import islice
from typing import NamedTuple

from magicknight.core.errors import InputError, require_within
from magicknight.core.grid import Cell
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, simplest
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.pools import AnyNumbers, Choice, Progression
from magicknight.core.solver.puzzles.blanks import drop_clues, restore_clues, sticking_point
from magicknight.core.solver.puzzles.grading import Answer, solves
from magicknight.core.solver.puzzles.kinds import (
    KINDS,
    random_answer,
    random_normal_answer,
    random_sum,
    random_unit,
    sum_refusal,
)
from magicknight.core.solver.puzzles.levels import LEVELS, Grade, grade_of
from magicknight.core.solver.puzzles.variety import Variety
from magicknight.core.text import N_, shorten, tr, translate

MIN_PUZZLE_ORDER = 3
MAX_PUZZLE_ORDER = 6
_RESTORING_TRIES = 8  # For each square, before another is taken.
_TRIES_FOR_A_NEW_ANSWER = 100
_TRIES_ONCE_ANSWERS_RUN_OUT = 4


class PuzzleRequest(NamedTuple):
    """The options of `make_puzzle`, apart from the seed."""

    order: int
    level: str
    kind: str = "normal"
    total: Number | None = None
    clues: int | None = None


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


def refusal(
    order: int,
    level: str,
    kind: str = "normal",
    total: Number | None = None,
    clues: int | None = None,
) -> str | None:
    """Say at once why `make_puzzle` would refuse these options, or return None.

    >>> refusal(3, "easy", "whole", 12)
    'Different positive numbers of this kind make a sum of at least 15 in order 3, not 12.'
    """
    try:
        _require_possible(PuzzleRequest(order, level, kind, total, clues))
    except InputError as error:
        return str(error)
    return None


def make_puzzle(
    order: int,
    level: str,
    seed: int,
    progress: Progress | None = None,
    *,
    kind: str = "normal",
    total: Number | None = None,
    clues: int | None = None,
) -> Puzzle:
    """Make the puzzle that `seed` names, the same on every machine.

    `level` is a key of LEVELS, and `kind` of KINDS. `total` fixes the magic sum, and `clues` asks
    for at least that many. Raises InputError, with the words of `refusal`, if there is none.

    >>> make_puzzle(3, "easy", 1, kind="whole", total=24, clues=6).solution.line_sums()
    {24}
    """
    request = PuzzleRequest(order, level, kind, total, clues)
    _require_possible(request)
    random, progress = SeededRandom(seed), progress or Progress()
    grade, most_blanks = grade_of(order, level, kind), order**2 - (clues or 0)
    unit: Number = 1
    if kind == "normal":
        total = random_sum(order, kind, random)
        answer, blanks = _normal_puzzle(order, grade, most_blanks, random, progress)
    else:
        # Drawn even if unused, so that asking for a puzzle's own sum gives the same puzzle.
        drawn = random_sum(order, kind, random)
        total = drawn if total is None else simplest(total)
        unit = random_unit(order, kind, total, random)
        answer = random_answer(order, kind, total, unit, random, progress)
        blanks = sticking_point(answer, grade, most_blanks, random)
        blanks = drop_clues(answer, grade, blanks, most_blanks, random, progress)
    solution = Square.of(
        [simplest(answer.values[row, column] * unit) for column in range(order)]
        for row in range(order)
    )
    return Puzzle(solution.with_cells(dict.fromkeys(blanks)), solution, request, seed, total, unit)


def make_sheet(
    requests: Sequence[PuzzleRequest], seed: int, progress: Progress | None = None
) -> list[Puzzle]:
    """Make a puzzle for each request, from `seed` and the seeds after it.

    No two have the same answer, even turned or mirrored, until no other turns up. Then repeats
    are turned another way, and kept apart. Raises InputError as `make_puzzle` does.
    """
    progress = progress or Progress()
    for request in requests:
        _require_possible(request)
    seeds, variety = count_from(seed), Variety()
    passed_over: dict[PuzzleRequest, list[Puzzle]] = {request: [] for request in requests}
    run_out: set[PuzzleRequest] = set()
    sheet: list[Puzzle] = []
    for request in requests:
        progress.report(len(sheet) / len(requests))
        tries = _TRIES_ONCE_ANSWERS_RUN_OUT if request in run_out else _TRIES_FOR_A_NEW_ANSWER
        for puzzle in islice(_puzzles(request, seeds, progress), tries):
            if variety.is_new(puzzle.solution):
                break
            passed_over[request].append(puzzle)
        else:
            run_out.add(request)
            puzzle = min(
                passed_over[request], key=lambda one: variety.sameness(one.clues, one.solution)
            )
        variety.add(puzzle.clues, puzzle.solution)
        sheet.append(puzzle)
    return sheet


def _puzzles(request: PuzzleRequest, seeds: Iterator[int], progress: Progress) -> Iterator[Puzzle]:
    order, level, kind, total, clues = request
    for seed in seeds:
        yield make_puzzle(order, level, seed, progress, kind=kind, total=total, clues=clues)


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


def _require_possible(request: PuzzleRequest) -> None:
    order, level, kind, total, clues = request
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
    if total is not None and (reason := sum_refusal(order, kind, total)):
        raise InputError(reason)
    if clues is None:
        return
    require_within(
        clues,
        0,
        order**2 - 1,
        N_("To leave a blank, the clues must number from {low:,} to {high:,}, not {value}."),
    )
    if clues > most_clues(order, level, kind):
        raise InputError(
            tr(
                "So many clues would make the puzzle too easy for its level. Ask for at most "
                "{most}, or choose the easy level.",
                most=most_clues(order, level, kind),
            )
        )
