"""Maps as other people write them."""

import json

import pytest

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import map_text, read_map, read_map_file
from magicknight.core.knight.board.routes import Trip, explore
from support.tours import TOURS


@pytest.mark.parametrize("name", ["map-with-ends.txt", "map-of-0-and-1.txt"])
def test_the_samples(name):
    expected = json.loads((TOURS / "expected.json").read_text())[name]
    board, start, goal, _ = read_map_file(TOURS / name)
    assert f"{board.rows}x{board.columns}" == expected["board"]
    trip = Trip(board, 1, 2, start or (0, 0), goal or board.last_square)
    assert explore(trip).moves == expected["moves"]


@pytest.mark.parametrize(
    "text",
    [
        "*..\n..*",
        "X--\n--x",
        "■□□\n□□■",
        "100\n001",
        "1 0 0\n0 0 1",
        "1,0,0,\n0,0,1,",
        "|#|.|.|\n|.|.|#|",
        "X\t\t\n\t\tX",
        "#,,\n,,#",
        "2 3\n#..\n..#",
        "3 2\n\n1 0 0\n0 0 1",
        "2x3\n#..\n..#",
        "2\n#..\n..#",
        "[[1, 0, 0], [0, 0, 1]]",
        "[[1 0 0]\n [0 0 1]]",
        json.dumps([[1, 0, 0], [0, 0, 1]], indent=2),
        "board = np.array([[1, 0, 0],\n    [0, 0, 1]])",
        "int a[2][3] = {{1,0,0},{0,0,1}};",
        "[1 0 0; 0 0 1]",
        '["#..", "..#"]',
        "[['#', '.', '.'], ['.', '.', '#']]",
    ],
)
def test_one_board_in_many_hands(text):
    assert map_text(read_map(text).board) == "#..\n..#\n"


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("1 0\n0 1", "#.\n.#\n"),
        ("1 1", "##\n"),
        ("1\n0", "#\n.\n"),
        ("1 1\n0", ".\n"),
        ("10 10\n" + "0000000000\n" * 10, "..........\n" * 10),
        ("#\t\t\n\t\t#", "#\n#\n"),
    ],
)
def test_a_first_line_that_may_be_a_row_is_one(text, own):
    assert map_text(read_map(text).board) == own


def test_letters_set_the_ends_and_the_note_says_what_each_sign_was_taken_for():
    drawn = read_map_file(TOURS / "map-with-ends.txt")
    assert (drawn.start, drawn.goal) == ((4, 1), (0, 6))
    assert drawn.note == (
        "The first line was taken as the size. These signs were read as blocked squares: '*'. "
        "These signs were read as free squares: '.'. "
        "This sign was read as the start: 'K'. This sign was read as the goal: 'H'."
    )
    assert read_map("S,,\n,X,G")[1:3] == ((0, 0), (1, 2))
    assert (
        read_map("X,,\n,,X").note
        == "Empty cells were taken as free. These signs were read as blocked squares: 'X'."
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 3\n#..\n..#", "size as '3 3', but the map is 2 × 3"),
        ("S.K\n...", "several starts: 'S', 'K'"),
        ("G..\n..G", "several goals: 'G'"),
        ("[[0, 0],\n [0, 2]]", "'2' is neither .* line 2, column 6"),
        ("[[0, 0],\n [0]]", "Line 2 has 1 square"),
        ("[]", "empty"),
        ("8 8", "empty"),
    ],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_map(text)
