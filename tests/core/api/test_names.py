"""`import magicknight`, as a script or a notebook uses it."""

import dataclasses
import doctest
import json
import math
import pydoc
import signal
import subprocess
import sys
import threading
import time
from decimal import Decimal
from fractions import Fraction
from itertools import count, pairwise
from pathlib import Path

import numpy as np
import pytest

import magicknight as mk
from magicknight.core.cli.main import main
from magicknight.core.magic.methods import METHODS
from support import reference

MANUAL = Path(__file__).parents[3] / "docs" / "command-line.md"
LO_SHU = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


@pytest.fixture
def printed(capfd):
    def printed(*arguments):
        main([str(argument) for argument in arguments])
        return capfd.readouterr().out

    return printed


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def modules_after(code):
    script = f"import sys, magicknight\n{code}\nprint(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_the_import_loads_nothing_until_a_name_is_used_and_never_qt():
    early = modules_after("dir(magicknight)")
    assert [name for name in early if name.startswith(("magicknight.", "numpy"))] == []
    late = modules_after("from magicknight import *; check(magic_square(3))")
    assert "numpy" in late
    assert [name for name in late if name.startswith(("PySide6", "magicknight.gui"))] == []


def test_the_names_are_listed_and_explained():
    assert {name for name in dir(mk) if not name.startswith("_")} == set(mk.__all__)
    text = pydoc.plain(pydoc.render_doc(mk))
    assert all(getattr(mk, name).__doc__.splitlines()[0] in text for name in mk.__all__)
    assert all(f"`{name}" in MANUAL.read_text("utf-8") for name in mk.__all__)
    assert all(f'"{name}"' in mk.magic_square.__doc__ for name in METHODS)
    assert not hasattr(mk, "magic")


def test_the_manuals_examples_run():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_answers_are_those_of_the_command_line(printed):
    square = mk.magic_square(8, "bimagic", seed=4, mirror=True, turns=3, complement=True, step=3)
    options = "--method bimagic --seed 4 --mirror --rotate 270 --complement --step 3"
    assert as_csv(square) == printed("magic", 8, *options.split())
    assert as_csv(mk.knight_table(9)) == printed("knight", 9)
    trip = ("knight", "5x7", "--move", "2,1", "--from", "b2")
    assert as_csv(mk.knight_route((5, 7), 2, 1, start="b2")) == printed(*trip, "--route")
    assert as_csv(mk.knight_distances((5, 7), 2, 1, start="b2")) == printed(*trip, "--distances")


def test_a_report_has_the_keys_and_the_text_of_the_command_line(printed, tmp_path):
    square = mk.magic_square(4, first=0.5)
    (path := tmp_path / "square.csv").write_text(as_csv(mk.magic_square(4)))
    report, expected = mk.check(mk.magic_square(4)), json.loads(printed("check", path, "--json"))
    assert {field.name for field in dataclasses.fields(report)} == {*expected, "_text"}
    exact = {"magic_sum": 34, "standard_form": report.standard_form}
    assert all(
        getattr(report, key) is value or getattr(report, key) == value
        for key, value in (expected | exact).items()
    )
    assert report.standard_form.astype(str).tolist() == expected["standard_form"]
    assert f"{report}\n" == f"{report!r}\n" == printed("check", path)
    assert mk.check(square).magic_sum == 32
    assert mk.check(square)
    assert not mk.check([[1, 2], [3, 4]])


@pytest.mark.parametrize("options", [{}, {"first": 10**30}, {"step": Fraction(1, 3)}])
def test_numpy_takes_a_constructed_square(options):
    square = mk.ConstructedSquare(5, **options)
    assert np.array(square).tolist() == reference.cells(square).tolist()
    assert np.array(square).dtype == (object if options else np.int64)
    assert np.asarray(square, dtype=float).dtype == float
    assert mk.check(square).magic


def test_a_large_square_is_put_together_from_its_pieces():
    assert np.array_equal(mk.magic_square(301), reference.cells(mk.ConstructedSquare(301)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: mk.magic_square(1_000_000),
        lambda: mk.magic_square(300_000, step="1/3"),
        lambda: np.array(mk.ConstructedSquare(999_999)),
    ],
)
def test_a_result_too_large_for_memory_is_refused(make):
    with pytest.raises(mk.InputError, match=r"needs [\d,.]+ GB"):
        make()


@pytest.mark.parametrize(
    ("square", "total"),
    [
        (tuple(map(tuple, LO_SHU)), 15),
        ((iter(row) for row in LO_SHU), 15),
        (np.array(LO_SHU, np.uint8) * 28, 420),
        (np.array(LO_SHU, np.uint64) * 2**60, 15 * 2**60),
        (np.array(LO_SHU, float), 15),
        (np.array(LO_SHU) / 10, Fraction(3, 2)),
        (np.array(LO_SHU, np.float32) / 10, Fraction(3, 2)),
        ([[Decimal(n) / 4 for n in row] for row in LO_SHU], Fraction(15, 4)),
        ([[f"{n}/7" for n in row] for row in LO_SHU], Fraction(15, 7)),
        ([[10**40 + n for n in row] for row in LO_SHU], 3 * 10**40 + 15),
    ],
)
def test_numbers_of_any_type_are_taken_exactly(square, total):
    report = mk.check(square)
    assert (report.magic, report.magic_sum) == (True, total)


@pytest.mark.parametrize(
    "square",
    [
        [[2, 7, None], [None] * 3, [None] * 3],
        np.array([[2, 7, np.nan], [np.nan] * 3, [np.nan] * 3]),
        np.ma.masked_equal([[2, 7, 0], [0] * 3, [0] * 3], 0),
    ],
)
def test_missing_values_are_blanks(square):
    solution = mk.solve(square)
    assert (solution.tolist(), solution.dtype) == (LO_SHU, np.int64)


def test_solving_takes_the_rules_of_the_command_line():
    assert mk.count_solutions(4, require="pandiagonal") == 384
    assert mk.count_solutions(4, require=["most_perfect"], up_to_symmetry=True) == 48
    assert mk.count_solutions(3, range(1, 11), time_limit=None) == 16
    assert mk.count_solutions(3, magic_sum=16) == math.inf
    assert mk.solve(3, "positive", magic_sum=16) is None
    assert mk.solve(3, "0.5:0.5").sum() == Fraction(45, 2)


def test_undecided_is_an_exception():
    with pytest.raises(mk.Undecided, match="at least"):
        mk.count_solutions(5, time_limit=0.1)
    with pytest.raises(mk.Undecided):
        mk.solve(6, "primes", require="pandiagonal", time_limit=1e-9)
    with pytest.raises(mk.Undecided):
        mk.knight_tour(30, 2, 3, time_limit=1e-9)


@pytest.mark.slow
def test_primes_that_are_not_proved_the_smallest_come_with_a_warning():
    with pytest.warns(UserWarning, match="Time ran out"):
        assert mk.check(mk.solve(5, "primes", require="pandiagonal", time_limit=3)).pandiagonal


def test_routes_and_tours_go_around_blocked_squares():
    mask = np.zeros((5, 5), bool)
    mask[0, 0] = True
    for blocked in (mask, [(0, 0)], ["a5"], np.argwhere(mask)):
        tour = mk.knight_tour(5, blocked=blocked, closed=True)
        assert tour[0, 0] is None
        route = [np.argwhere(tour == place)[0] for place in (*range(1, 25), 1)]
        assert all(sorted(abs(second - first)) == [1, 2] for first, second in pairwise(route))
    assert mk.knight_route(8, 2, 2) is None
    assert mk.knight_route(8, 1, 2, blocked=[(1, 2), (2, 1)]) is None
    assert mk.knight_route(1, 1, 2) == [(0, 0)]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mk.magic_square(2), "order 2"),
        (lambda: mk.magic_square(3.5), "n must be a whole number"),
        (lambda: mk.magic_square(None), "n: 'None' is not a number"),
        (lambda: mk.magic_square(True), "not a number"),
        (lambda: mk.magic_square(10**5000), "400 digits"),
        (lambda: mk.magic_square(4, "nice"), "Choose from"),
        (lambda: mk.magic_square(3, step=math.inf), "step"),
        (lambda: mk.ConstructedSquare(3, step=0.5), "Fraction"),
        (lambda: mk.magic_sum(-1), "at least 1"),
        (lambda: mk.check(5), "must be a list"),
        (lambda: mk.check("1 2 3"), "must be a list"),
        (lambda: mk.check([]), "from 1 to 5,000"),
        (lambda: mk.check([1, 2, 3, 4]), "Row 0 must be a list"),
        (lambda: mk.check(np.arange(4)), "Row 0 must be a list"),
        (lambda: mk.check([[1, 2], [3]]), "row 1 has 1"),
        (lambda: mk.check(np.ones((2, 3))), "row 0 has 3"),
        (lambda: mk.check(np.ones((2, 2, 2))), "not a number"),
        (lambda: mk.check([[1, 2], [3, "x"]]), r"\(1, 1\): 'x' is not a number"),
        (lambda: mk.check([[1j]]), "not a number"),
        (lambda: mk.check(count()), "at most 5,000"),
        (lambda: mk.solve(13), "up to order 12"),
        (lambda: mk.solve(3, range(10**15)), "at most 1,000,000"),
        (lambda: mk.solve(3, 5), "numbers must be a list"),
        (lambda: mk.solve(4, require="bimagic"), "can't be required"),
        (lambda: mk.solve(4, time_limit=-1), "time_limit"),
        (lambda: mk.knight_table(5001), "5,000"),
        (lambda: mk.fewest_moves(8, 1, 8), "b must be"),
        (lambda: mk.knight_route((1, 2, 3), 1, 2), "rows, columns"),
        (lambda: mk.knight_route(8, 0, 0), "0"),
        (lambda: mk.knight_route(8, 1, 2, goal=(8, 0)), r"to \(7, 7\)"),
        (lambda: mk.knight_route(8, 1, 2, start=3), "row, column"),
        (lambda: mk.knight_route(8, 1, 2, blocked=(1, 2)), "row, column"),
        (lambda: mk.knight_distances(8, 1, 2, blocked=np.ones((2, 2), bool)), "shape"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(mk.InputError, match=words):
        call()


@pytest.mark.slow
@pytest.mark.parametrize(
    "work",
    [
        lambda: mk.knight_table(5000),
        lambda: mk.count_solutions(5, time_limit=None),
        lambda: mk.check(mk.ConstructedSquare(100_001)),
        lambda: [mk.knight_route(5000, 1, 2) for _ in range(100)],
        lambda: [mk.knight_tour(1000, 2, 3, time_limit=None) for _ in range(100)],
    ],
)
def test_ctrl_c_stops_long_work(work):
    threads = threading.active_count()
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer, began = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]), time.monotonic()
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        timer.join()
        signal.signal(signal.SIGINT, before)
    assert time.monotonic() - began < 20  # Left alone, each takes minutes.
    assert threading.active_count() == threads
