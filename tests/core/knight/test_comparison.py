import io
import re

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import strategies as st

from magicknight.core.errors import InputError
from magicknight.core.formats.given_table import read_given_table
from magicknight.core.formats.reading.read import read_text
from magicknight.core.grid import ArrayGrid, Region
from magicknight.core.knight.table import KnightTable
from magicknight.core.knight.table.comparison import TableComparison
from magicknight.core.magic.comparison import SquareComparison
from magicknight.core.progress import Progress
from magicknight.core.symmetry import SYMMETRIES


def right(size):
    table = KnightTable(size)
    table.complete(Region.whole(table), Progress())
    return table.cells.tolist()


def lines(rows, separator=" ", mark="-1"):
    return "\n".join(separator.join(mark if v == -1 else str(v) for v in row) for row in rows)


def compare(text):
    given = read_given_table(io.BytesIO(text.encode()), Progress())
    return TableComparison(given, KnightTable(given.size), Progress())


def outcome(found):
    return len(found.mask) + 1, found.wrong, found.missing


EIGHT = right(8)
FLAT = [value for row in EIGHT for value in row]
LABELLED = [[a, *row] for a, row in enumerate(EIGHT, 1)]


@pytest.mark.parametrize("size", range(2, 14))
@pytest.mark.parametrize("write", [lines, str, lambda rows: lines(rows, ",")])
def test_a_right_table_needs_no_note(size, write):
    found = compare(write(right(size)))
    assert (outcome(found), found.notes) == ((size, 0, 0), [])


@pytest.mark.parametrize(
    "mark",
    ["0", "2147483647", "9223372036854775807", "999", "1e9", "inf", "None", "x", "-", "", "∞"],
)
def test_another_mark_for_no_route(mark):
    found = compare(lines(EIGHT, ",", mark))
    assert outcome(found) == (8, 0, 0)
    assert "no route" in found.notes[0]


@pytest.mark.parametrize("mark", ["7", "20", "error", "2.5"])
def test_what_is_no_mark_is_wrong(mark):
    assert outcome(compare(lines(EIGHT, ",", mark))) == (8, FLAT.count(-1), 0)


@pytest.mark.parametrize("whole", [str(EIGHT), str(FLAT), str(EIGHT).replace("], ", "],\n ")])
def test_a_list_that_is_cut_off_anywhere_is_truncated(whole):
    for end in range(whole.index(","), whole.rindex(",")):
        text = whole[:end]
        found = compare(text)
        assert outcome(found) == (8, 0, 49 - len(re.findall(r"\d+", text))), text
        assert "cut short" in " ".join(found.notes), text


def test_a_mark_beside_minus_one_is_wrong():
    assert outcome(compare(lines(EIGHT).replace("-1", "0", 3))) == (8, 3, 0)


@pytest.mark.parametrize(
    ("text", "missing", "note"),
    [
        (lines([FLAT]), 0, "single line"),
        (lines([FLAT], "\n"), 0, "line of its own"),
        (lines([FLAT[:40]]), 9, "cut short"),
        (lines([FLAT[:36]]), 13, "cut short"),
        (lines(EIGHT[:5]), 14, "last 2 rows are missing"),
        (lines(EIGHT[:1]), 42, "last 6 rows are missing"),
        (lines([*EIGHT[:6], EIGHT[6][:3]]), 4, "Row 7 is cut short"),
        (lines([row[:5] for row in EIGHT]), 14, "rows and columns swapped"),
        (lines([row[a:] for a, row in enumerate(EIGHT)]), 21, "a ≤ b"),
        (lines(np.tril(EIGHT).tolist()), 21, "a ≥ b"),
        (lines([["a\\b", *range(1, 8)], *LABELLED], ","), 0, "row headers"),
        (lines([range(1, 8), *LABELLED]), 0, "column headers"),
        (lines([[f"a={a}:", *row] for a, *row in LABELLED]), 0, "row headers"),
        (lines([["", *(f"b={b}" for b in range(1, 8))], *LABELLED], "\t"), 0, "column headers"),
        (lines(np.pad(EIGHT, (1, 0)).tolist()), 0, "a = 0"),
        (f"n = 8\n{lines(EIGHT)}\nTime: 0.02 s", 0, "Time"),
        (f"Enter n: {lines(EIGHT)}", 0, "prompt"),
        (lines([[a, "|", *row] for a, *row in LABELLED]), 0, "row headers"),
        (f"8\n{lines(EIGHT)}", 0, "board size"),
        (lines([[i // 7 + 1, i % 7 + 1, v] for i, v in enumerate(FLAT)]), 0, "Each line"),
    ],
)
def test_layouts_are_recognised_and_named(text, missing, note):
    found = compare(text)
    assert outcome(found) == (8, 0, missing)
    assert note in " ".join(found.notes)


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        (EIGHT[::-1], "top and bottom"),
        ([[v + (v > 0) for v in row] for row in EIGHT], "one too long"),
        ([row[:6] for row in EIGHT[:6]], "answers for 8"),
        ([[7, 5, *EIGHT[0][2:]], *EIGHT[1:]], "different answers"),
    ],
)
def test_a_slip_is_named_and_still_wrong(rows, note):
    found = compare(lines(rows))
    assert found.wrong
    assert note in found.notes[-1]


@for_any(st.integers(2, 9), st.data(), st.sampled_from([" ", ","]), st.sampled_from(["-1", "inf"]))
def test_one_changed_cell_is_never_right(size, data, separator, mark):
    rows = right(size)
    a, b = (data.draw(st.integers(0, size - 2)) for _ in "ab")
    values = st.integers(1, size**2 - 1) | st.just(-1)
    rows[a][b] = data.draw(values.filter(lambda value: value != rows[a][b]))
    found = compare(lines(rows, separator, mark))
    assert (found.count, found.cell(0)) == (1, (a, b))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no table"),
        ("Segmentation fault", "no table"),
        ("1 5 3 8 2", "5 values"),
        ("3 2 3\n2 -1 -1 4\n3 -1 1", "Row 2"),
    ],
)
def test_what_is_no_table_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        compare(text)


def test_symmetries_are_what_their_names_say():
    cells = np.arange(9).reshape(3, 3)
    turns = [np.rot90(cells, -quarters) for quarters in range(4)]
    expected = [*turns, np.fliplr(cells), np.flipud(cells), cells.T, np.rot90(cells, 2).T]
    assert [each.apply(cells).tolist() for each in SYMMETRIES] == [e.tolist() for e in expected]


@pytest.mark.parametrize("symmetry", SYMMETRIES[1:])
def test_a_square_s_turn_or_mirror_is_named_only_if_it_explains_all(symmetry):
    cells = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])
    text = lines(symmetry.apply(cells).tolist())
    assert (
        SquareComparison(read_text(text).squares, ArrayGrid(cells), Progress()).symmetry == symmetry
    )
    changed = read_text(text.replace("5", "?"))
    assert SquareComparison(changed.squares, ArrayGrid(cells), Progress()).symmetry is None
