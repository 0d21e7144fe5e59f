from fractions import Fraction

import pytest

from magicknight.core.errors import InputError
from magicknight.core.puzzles.game import Game
from magicknight.core.puzzles.kinds import KINDS
from magicknight.core.puzzles.levels import LEVELS
from magicknight.core.puzzles.making import PuzzleRequest, make_puzzle, most_clues
from magicknight.core.puzzles.variety import make_varied_puzzles
from magicknight.core.solver import deductions as rules
from magicknight.core.solver.hints import hint
from magicknight.core.solver.pools import AnyNumbers
from magicknight.core.solver.solve import Verdict, solve
from support import reference
from support.reasoning import is_solved_by


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("order", range(3, 7))
@pytest.mark.parametrize("kind", list(KINDS)[1:])
def test_the_clues_and_sum_fix_an_answer_that_simple_hints_reach(kind, order, level):
    puzzle = make_puzzle(PuzzleRequest(order, level, kind=kind), order + len(kind))
    values = {value for row in puzzle.solution.rows() for value in row}
    assert len(values) == order**2
    assert reference.is_magic(puzzle.solution.rows())
    assert (min(values) < 0) == (kind == "negatives")
    assert any(value % 1 for value in values) == (kind in ("decimals", "fractions"))
    outcome = solve(puzzle.clues, AnyNumbers(), puzzle.total)
    assert outcome.verdict is Verdict.ONE
    assert outcome.solutions[0].rows() == puzzle.solution.rows()
    told = puzzle.numbers, puzzle.total
    assert is_solved_by(puzzle.clues, [rules.last_in_line], *told) == (level == "easy")
    assert is_solved_by(puzzle.clues, rules.RULES, *told)
    game = Game.of(puzzle)
    while game.square.blanks():
        step = hint(game.square, game.numbers, game.total)
        assert step.cell in step.cells
        assert str(step.cell) not in step.plain_where + step.plain_explanation
        game = game.with_entries({step.cell: step.value})
    assert game.is_solved


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("order", range(3, 7))
@pytest.mark.parametrize("kind", ["normal", "whole"])
def test_the_most_clues_keep_the_level(kind, order, level):
    most = most_clues(order, level, kind)
    puzzle = make_puzzle(PuzzleRequest(order, level, kind=kind, clues=most), 1)
    told = puzzle.numbers, puzzle.total
    assert len(puzzle.clues.blanks()) == order**2 - most
    assert solve(puzzle.clues, *told).verdict is Verdict.ONE
    assert is_solved_by(puzzle.clues, [rules.last_in_line], *told) == (level == "easy")
    if level == "hard":
        medium = rules.RULES[:2] if kind == "normal" else rules.RULES[:4]
        assert not is_solved_by(puzzle.clues, medium, *told)
    assert PuzzleRequest(order, level, kind, None, most + 1).refusal()


@pytest.mark.parametrize(
    ("order", "kind", "total"),
    [(4, "negatives", 68), (4, "whole", 35), (3, "fractions", 1), (4, "decimals", 1)],
)
def test_a_given_sum(order, kind, total):
    assert (
        sum(make_puzzle(PuzzleRequest(order, "easy", kind=kind, total=total), 1).solution.rows()[0])
        == total
    )


@pytest.mark.parametrize(
    ("order", "kind", "total", "words"),
    [
        (3, "normal", 18, "always make the sum 15"),
        (3, "whole", 20, "third of the sum"),
        (4, "whole", Fraction(81, 2), "Whole numbers can't"),
        (4, "multiples", 101, "one times table"),
        (4, "negatives", 69, "at most 68"),
        (4, "primes", None, "no kind"),
    ],
)
def test_refusals(order, kind, total, words):
    assert words in PuzzleRequest(order, "easy", kind, total).refusal()
    with pytest.raises(InputError, match=words):
        make_puzzle(PuzzleRequest(order, "easy", kind=kind, total=total), 1)


def test_a_sheet_has_different_numbers_and_its_seeds_remake_it():
    sheet = make_varied_puzzles([PuzzleRequest(3, "easy", "whole")] * 30, 1)
    assert len({frozenset(v for row in one.solution.rows() for v in row) for one in sheet}) == 30
    for one in sheet:
        assert (
            make_puzzle(PuzzleRequest(3, "easy", kind="whole"), one.seed).clues.rows()
            == one.clues.rows()
        )


def test_the_lo_shu_is_turned_every_way_before_it_repeats():
    answers = [
        str(one.solution.rows()) for one in make_varied_puzzles([PuzzleRequest(3, "easy")] * 30, 1)
    ]
    assert len(set(answers[:8])) == 8
    assert all(len(set(answers[i : i + 5])) == 5 for i in range(26))
