"""Constructing with numbers that aren't whole, and writing them as fractions."""

from fractions import Fraction

import pytest

from magicknight.core.cli.main import main
from magicknight.core.errors import InputError
from magicknight.core.grid import Region
from magicknight.core.magic.constructed import ConstructedSquare, numbers_for_sum
from magicknight.core.magic.lines import line_total, main_lines
from magicknight.core.progress import Progress
from support import reference


@pytest.mark.parametrize("order", [1, 3, 4, 6])
@pytest.mark.parametrize("complement", [False, True])
def test_a_square_of_fractions_is_magic(order, complement):
    first, step = Fraction(1, 2), Fraction(-1, 3)
    square = ConstructedSquare(order, first=first, step=step, complement=complement)
    rows = square.block(*Region.whole(square)).tolist()
    assert reference.is_magic(rows)
    assert {value for row in rows for value in row} == {first + step * i for i in range(order**2)}
    totals = {line_total(square, line, Progress()).value for line in main_lines(order)}
    assert totals == {sum(rows[0])} == {square.line_sum}


def test_a_sum_that_the_given_numbers_miss_is_refused():
    with pytest.raises(InputError, match="different numbers can't"):
        numbers_for_sum(3, 7, Fraction(1, 2), Fraction(1, 4))


@pytest.mark.parametrize(
    ("options", "first_row"),
    [
        ("--first 0.5 --step 1/4", "0.75,2,1.75"),
        ("--first 0.5 --step 1/4 --fractions", "3/4,2,7/4"),
        ("--sum 1.5", "0.2,0.7,0.6"),
        ("--sum 6 --first 1/2 --fractions", "7/8,11/4,19/8"),
    ],
)
def test_magic_on_the_command_line(capfd, options, first_row):
    assert main(["magic", "3", *options.split()]) == 0
    assert capfd.readouterr().out.splitlines()[0] == first_row


@pytest.mark.parametrize(("flags", "first"), [([], "0.5,"), (["--fractions"], "1/2,")])
def test_solve_writes_fractions_only_if_asked(capfd, tmp_path, flags, first):
    (tmp_path / "a.csv").write_text("1/2,?,?\n?,5/12,?\n1/3,?,?\n")
    assert main(["solve", str(tmp_path / "a.csv"), *flags]) == 0
    assert capfd.readouterr().out.startswith(first)
