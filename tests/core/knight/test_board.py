"""Boards, their maps, and the names of squares and pieces."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import map_text, read_map, read_map_file
from magicknight.core.grid import Region
from magicknight.core.knight.board import Board
from magicknight.core.knight.chess_names import NAMED_PIECES, chess_name, parse_square, piece_title

sides = st.integers(1, 80)
cells = st.sets(st.tuples(st.integers(-1, 80), st.integers(-1, 80)), max_size=60)


@given(sides, sides, cells, cells, st.integers(0, 9), st.integers(1, 5))
def test_a_board_acts_like_a_set_of_squares(rows, columns, added, freed, first, step):
    board = Board.open(80, 80).with_blocked(added | freed, True).with_blocked(freed, False)
    board = board.resized(rows, columns)
    blocked = {(r, c) for r, c in added - freed if 0 <= r < rows and 0 <= c < columns}
    assert board.blocked_count == len(blocked)
    assert {cell for cell in added | freed if board.is_blocked(cell)} == blocked
    region = Region(range(first, rows, step), range(first, columns, step))
    expected = [[(r, c) in blocked for c in region.columns] for r in region.rows]
    assert board.blocked_in(region).tolist() == expected
    assert board.resized(90, 90) == Board.open(90, 90).with_blocked(blocked, True)
    assert read_map(map_text(board)).board == board


def test_an_edit_shares_the_other_rows_and_leaves_the_original():
    board = Board.open(5000, 5000).with_blocked(np.array([[0, 4999], [1, 4999]]), True)
    edited = board.with_blocked([(1, 7)], True)
    assert edited.blocked[0] is board.blocked[0]
    assert (board.blocked_count, edited.blocked_count) == (2, 3)
    assert edited != board == edited.with_blocked([(1, 7)], False)


@pytest.mark.parametrize("shape", [(0, 1), (1, 0), (5001, 1), (10**30, 1), (1, 10**30)])
def test_sides_are_limited(shape):
    for make in (Board.open, Board.open(2, 2).resized):
        with pytest.raises(InputError, match="from 1 to 5,000"):
            make(*shape)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["#..\n..#", "\r\n# . .\r\n.\t.\t#\r\n\r\n", "#..\r..#\r"])
def test_maps_as_editors_save_them(tmp_path, text, encoding):
    (tmp_path / "map").write_bytes(text.encode(encoding))
    expected = Board.open(2, 3).with_blocked([(0, 0), (1, 2)], True)
    assert read_map_file(tmp_path / "map") == read_map(text) == (expected, None, None, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("\n...\n. q.", "'q' is neither .* line 3, column 3"),
        ("...\n..", "Line 2 has 2 squares, but the first row has 3"),
        pytest.param("." * 5001, "The map is too large at line 1", id="wide"),
        pytest.param(".\n" * 5001, "The map is too large at line 5001", id="tall"),
    ],
)
def test_what_is_not_a_map(text, message):
    with pytest.raises(InputError, match=message):
        read_map(text)


def test_every_column_has_a_name_that_reads_back():
    for column in range(5000):
        cell = (4999 - column, column)
        assert parse_square(chess_name(cell, 5000).upper(), (5000, 5000)) == cell
    assert [chess_name((2, column), 3) for column in (0, 701, 702)] == ["a1", "zz1", "aaa1"]
    assert parse_square(" (2, 7) ", (3, 8)) == (2, 7)


@pytest.mark.parametrize("text", ["", "e", "2", "2e", "a0", "a4", "i1", "3,0", "0,8", "-1,0"])
def test_what_is_not_a_square(text):
    with pytest.raises(InputError, match=f"'{text}' is (not a square|off the board)"):
        parse_square(text, (3, 8))


def test_pieces_are_named_in_either_order():
    for name, (_, a, b) in NAMED_PIECES.items():
        assert piece_title(a, b) == piece_title(b, a) == name.title()
    assert piece_title(3, 3) is None
