import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicknight.core.grid import ArrayGrid
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.lines import Direction, Line
from magicknight.core.magic.properties import check
from magicknight.core.magic.repeats import find_repeat
from magicknight.core.magic.report import PROPERTIES
from magicknight.core.magic.square import Square
from magicknight.core.magic.totals import LineTotals
from magicknight.core.progress import Progress
from support import reference
from support.reference import cells

KNOWN = Path(__file__).parents[4] / "shared/data/public/known_squares.json"
GALLERY = {famous.name: famous.square.rows() for famous in famous_squares()}


def verdicts(grid):
    return {name: finding.holds for name, finding in check(grid).findings.items()}


@pytest.mark.skipif(not KNOWN.exists(), reason="the published squares are not part of the project")
def test_published_squares():
    for known in json.loads(KNOWN.read_text(encoding="utf-8")):
        assert verdicts(Square.of(known["rows"])) == {name: known[name] for name in PROPERTIES}


@given(
    st.sampled_from(list(GALLERY.values())),
    st.sampled_from([1, -1, 3, 2**31, 2**56, 10**30, Fraction(1, 3)]),
    st.sampled_from([0, 0, -7, 2**62, -(2**63) + 1, Fraction(1, 10)]),
    st.lists(
        st.tuples(st.integers(0, 7), st.integers(0, 7), st.sampled_from([1, -1, 2**62])), max_size=2
    ),
)
def test_agrees_with_the_definitions(rows, scale, shift, edits):
    rows = [[value * scale + shift for value in row] for row in rows]
    for row, column, change in edits:
        rows[row % len(rows)][column % len(rows)] += change
    assert verdicts(Square.of(rows)) == reference.properties(rows)


def test_sums_that_agree_only_modulo_64_bits_are_not_magic():
    big = 2**63 - 1
    assert not check(Square.of([[big, big, 2], [0, 0, 0], [-big, -big, -2]])).holds("semimagic")


def test_gallery_histories_are_true_of_their_squares():
    found = {name: reference.properties(rows) for name, rows in GALLERY.items()}
    assert {name for name in found if not found[name]["magic"]} == {
        "Franklin",
        "Beverley's tour",
        "Parker",
    }
    assert found["Khajuraho"]["most_perfect"]
    assert found["Pfeffermann"]["bimagic"]


def test_parker_square_and_its_mirror_are_semimagic_only():
    for rows in (GALLERY["Parker"], [row[::-1] for row in GALLERY["Parker"]]):
        report = check(Square.of(rows))
        assert report.verdict.startswith("Semi-magic only")
        assert report.magic_sum == 3051


def test_one_cell_off_by_one_in_a_large_square():
    values = cells(ConstructedSquare(1701))
    values[1000, 3] += 1
    report = check(ArrayGrid(values))
    assert report.findings["magic"].lines == (Line(Direction.ROW, 1000),)
    assert (1000, 3) in report.findings["distinct"].cells


def test_decimals_are_exact():
    rows = [
        [Fraction(tenths, 10) for tenths in row] for row in ((3, -4, 1), (-2, 0, 2), (-1, 4, -3))
    ]
    assert check(Square.of(rows)).as_json()["magic_sum"] == "0"


def test_equal_sums_with_repeats_say_so():
    report = check(Square.of([[5] * 3] * 3))
    assert report.holds("magic")
    assert "appears more than once" in report.verdict


def test_a_blank_makes_it_incomplete():
    report = check(Square.of([[3, -4, 1], [-2, None, 2], [-1, 4, -3]]))
    assert report.verdict.startswith("Incomplete: 1 blank")
    assert not report.holds("magic")
    assert report.magic_sum is None


def test_counter_examples_carry_their_numbers():
    findings = check(Square.of(GALLERY["Dürer"])).findings
    assert (
        findings["most_perfect"].evidence
        == "The cells (0, 1), (0, 2), (1, 1), (1, 2) make 3 + 2 + 10 + 11 = 26, not 34."
    )
    (line,) = findings["pandiagonal"].lines
    assert sum(GALLERY["Dürer"][row][column] for row, column in line.cells(4)) == 30
    assert "totals 30, not 34" in findings["pandiagonal"].evidence


def test_repeats_are_found_across_several_passes():
    def repeat_in(values):
        return find_repeat(LineTotals(ArrayGrid(values), Progress()), Progress(), memory=2)

    values = np.arange(100).reshape(10, 10)
    assert repeat_in(values) is None
    values[0, 1] = 97
    assert repeat_in(values) == (97, (0, 1), (9, 7))
