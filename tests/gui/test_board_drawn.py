"""The knight's board, as it appears on the screen."""

from itertools import pairwise, product

from PySide6.QtGui import QColor

from support import driver
from support.drawing import drawn
from support.driver import Key, type_keys

SQUARES = list(product(range(8), repeat=2))
POINTER = QColor("#1756b0")


def fills(board):
    picture, geometry = drawn(board), board.cell_geometry()
    return {square: picture.main_colour(geometry.rect(square)).name() for square in SQUARES}


def labels(board):
    """Return the text on top of each square that has any."""
    geometry = board.cell_geometry()
    return {geometry.cell_at(text.rect.center()): text.text for text in drawn(board).texts}


def route_of(knight):
    return [tuple(square) for square in knight.state.route.found.route.tolist()]


def test_the_board_is_chequered(knight):
    colours, route = fills(knight.route.board), route_of(knight)
    light, dark = (
        {colours[square] for square in SQUARES if sum(square) % 2 == odd and square not in route}
        for odd in (0, 1)
    )
    assert len(light) == len(dark) == 1
    assert QColor(*light).lightness() > QColor(*dark).lightness() + 20


def test_the_route_is_numbered_from_start_to_goal(knight):
    assert labels(knight.route.board) == dict(zip(route_of(knight), "S12345G", strict=True))
    for _ in range(4):
        knight.route.player.back.click()
    route = route_of(knight)
    assert labels(knight.route.board) == {(0, 0): "S", route[1]: "1", route[2]: "2", (7, 7): "G"}


def test_a_line_joins_each_move_to_the_next(knight):
    board = knight.route.board
    picture, geometry, plain = drawn(board), board.cell_geometry(), set(fills(board).values())
    for start, end in pairwise(map(geometry.centre, route_of(knight))):
        assert picture.colour_at(start + (end - start) * 0.4).name() not in plain


def test_without_a_route_the_squares_in_reach_are_coloured(knight):
    driver.click_cell(knight.view, (1, 1))
    colours = fills(knight.route.board)
    reached = {(r, c) for r, c in SQUARES if r % 2 == c % 2 == 0 and (r + c) % 4 == 0}
    coloured = {square for square in SQUARES if colours[square] != colours[0, 1]}
    assert coloured - {(7, 7)} == reached
    assert labels(knight.route.board) == {(0, 0): "S", (7, 7): "G"}


def test_colouring_by_distance_gives_each_distance_a_colour(knight):
    knight.route.distances.click()
    colours, distances = fills(knight.route.board), knight.state.route.found.distances
    pairs = {(distances[s], colours[s]) for s in SQUARES if s not in route_of(knight)}
    assert len(pairs) == len(dict(pairs)) == len({colour for _, colour in pairs}) >= 5


def test_pointing_at_a_square_frames_its_legal_moves(knight):
    board = knight.route.board
    board.setFocus()
    type_keys(Key.Key_Down)
    picture, geometry = drawn(board), board.cell_geometry()
    edges = {square: geometry.rect(square).adjusted(0, 10, 0, -10) for square in SQUARES}
    framed = {s for s in SQUARES if picture.has_colour(POINTER, edges[s].adjusted(2, 0, -2, 0))}
    assert framed - {(1, 0)} == {(0, 2), (2, 2), (3, 1)}
