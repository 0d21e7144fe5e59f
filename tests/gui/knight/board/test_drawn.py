"""The knight's board, as it appears on the screen."""

from itertools import pairwise, product

from PySide6.QtGui import QColor

from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.knight import marks
from support import driver
from support.drawing import drawn
from support.driver import Key, type_keys, unfolded

SQUARES = list(product(range(8), repeat=2))


def fills(view):
    picture, geometry = drawn(view), view.cell_geometry()
    corners = {s: geometry.rect(s).adjusted(0, geometry.side * 0.7, 0, 0) for s in SQUARES}
    return {square: picture.main_colour(rect).name() for square, rect in corners.items()}


def labels(view):
    """Return the text on top of each square that has any."""
    geometry = view.cell_geometry()
    texts = {geometry.cell_at(text.rect.center()): text.text for text in drawn(view).texts}
    return {square: text for square, text in texts.items() if square in SQUARES}


def squares_with(view, colour):
    picture, geometry = drawn(view), view.cell_geometry()
    inner = {square: geometry.rect(square).adjusted(2, 2, -2, -2) for square in SQUARES}
    return {square for square in SQUARES if picture.has_colour(colour, inner[square])}


def texts(widget):
    return [text.text for text in drawn(widget).texts]


def route_of(view):
    return [tuple(square) for square in view.scene.route.tolist()]


def watch(board, step, by_squares=False):
    board.task.buttons.watch.click()
    if by_squares:
        board.replay.by_squares.click()
    board.replay.player.counter.setValue(step)
    driver.pause(10)


def test_the_board_is_chequered(board):
    colours, route = fills(board.board), route_of(board.board)
    light, dark = (
        {colours[square] for square in SQUARES if sum(square) % 2 == odd and square not in route}
        for odd in (0, 1)
    )
    assert len(light) == len(dark) == 1
    assert QColor(*light).lightness() > QColor(*dark).lightness() + 20


def test_the_side_board_numbers_the_route_from_start_to_goal(knight):
    view = knight.route.board
    assert labels(view) == dict(zip(route_of(view), "S12345G", strict=True))


def test_the_piece_stands_at_the_step_on_show(board):
    unfolded(board.labels_section).numbers.click()
    for _ in range(4):
        board.replay.player.back.click()
    view, route = board.board, route_of(board.board)
    assert labels(view) == {(0, 0): "S", route[1]: "1", (7, 7): "G"}
    assert drawn(view).colour_at(view.cell_geometry().centre(route[2])) != marks.RIM
    assert route[2] in squares_with(view, marks.INK)
    assert route[3] not in squares_with(view, marks.INK)


def test_distances_are_written_on_the_squares(board):
    written = labels(board.board)
    assert [written[0, column] for column in range(8)] == list("S3232345")
    assert written[1, 1] == "4"


def test_a_line_joins_each_move_to_the_next(board):
    view = board.board
    picture, geometry, plain = drawn(view), view.cell_geometry(), set(fills(view).values())
    for start, end in pairwise(map(geometry.centre, route_of(view))):
        assert picture.colour_at(start + (end - start) * 0.4).name() not in plain


def test_without_a_route_the_squares_in_reach_are_coloured(knight):
    driver.click_cell(knight.view, (1, 1))
    colours = fills(knight.route.board)
    reached = {(r, c) for r, c in SQUARES if r % 2 == c % 2 == 0 and (r + c) % 4 == 0}
    coloured = {square for square in SQUARES if colours[square] != colours[0, 1]}
    assert coloured - {(7, 7)} == reached
    assert labels(knight.route.board) == {(0, 0): "S", (7, 7): "G"}


def test_colouring_by_distance_gives_each_distance_a_colour(board):
    unfolded(board.labels_section).colours.click()
    colours, distances = fills(board.board), board.state.replay.found.distances
    pairs = {(distances[s], colours[s]) for s in SQUARES if s not in route_of(board.board)}
    assert len(pairs) == len(dict(pairs)) == len({colour for _, colour in pairs}) >= 5
    assert {"0", "6", "moves from the start"} <= set(texts(board.legend))


def test_pointing_at_a_square_frames_its_legal_moves(board):
    board.board.setFocus()
    type_keys(Key.Key_Down)
    assert squares_with(board.board, marks.BLUE) - {(1, 0)} == {(0, 2), (2, 2), (3, 1)}


def test_the_edges_have_numbers_or_chess_names(board):
    def edges():
        geometry = board.board.cell_geometry()
        placed = [(geometry.cell_at(t.rect.center()), t.text) for t in drawn(board.board).texts]
        return {cell: text for cell, text in placed if cell not in SQUARES}

    assert edges() == {c: str(i) for i in range(8) for c in ((-1, i), (i, -1))}
    unfolded(board.labels_section).chess_names.click()
    files = {(8, i): letter for i, letter in enumerate("abcdefgh")}
    assert edges() == files | {(i, -1): str(8 - i) for i in range(8)}


def test_a_wave_shows_only_what_is_known_by_then(board):
    watch(board, 1)
    assert labels(board.board) == {(0, 0): "S", (1, 2): "1", (2, 1): "1", (7, 7): "G"}
    assert len(set(fills(board.board).values())) == 3
    assert {(1, 2), (2, 1)} <= squares_with(board.board, MARKER)
    assert board.replay.sentence.text().startswith("Wave 1: 2 new squares")


def test_the_queue_is_listed_and_ringed(board):
    unfolded(board.labels_section).chess_names.click()
    watch(board, 1, by_squares=True)
    assert texts(board.replay.queue) == ["Queue, front first: 2 squares", "c7", "b6"]
    assert squares_with(board.board, marks.BLUE) == {(1, 2), (2, 1)}
    assert {"taken", "new", "seen before", "can't land"} <= set(texts(board.legend))


def test_the_queue_is_seen_to_run_dry(board):
    board.setup.piece.choose((2, 2))
    watch(board, 99, by_squares=True)
    assert texts(board.replay.queue) == ["The queue is empty."]
    assert "queue is empty" in board.replay.sentence.text()


def test_the_squares_on_any_route_are_marked(board):
    board.state.editor.move_goal((3, 3))
    unfolded(board.moves_section).routes.mark_all.click()
    assert squares_with(board.board, marks.VIOLET) == {(0, 0), (1, 2), (2, 1), (3, 3)}


def test_blocked_squares_are_drawn_even_as_a_thin_wall_on_a_large_board(window, board):
    editor, view = board.state.editor, board.board
    editor.toggle_block((3, 3))
    assert squares_with(view, marks.BLOCKED) == {(3, 3)}
    editor.unblock_all()
    editor.resize(1500, 1500)
    for square in ((100, 701), (1400, 701)):
        editor.drag_block(square)
    driver.settle(window)
    wall = view.cell_geometry().rect((300, 701)).adjusted(-3, -3, 3, 3)
    assert drawn(view).has_colour(marks.BLOCKED, wall)


def test_the_labels_follow_counting_from_one(window, board):
    before = board.board.scene
    driver.menu(window, "Count rows and columns from 1")
    assert board.board.scene is not before
    assert texts(board.board)[-16:] == list("12345678") * 2
    assert unfolded(board.moves_section).move_list.model.index(0, 0).data() == "Move 0: (1, 1)"


def test_the_legend_speaks_of_numbers_only_while_they_are_drawn(window, board):
    def numbers_and_key():
        driver.settle(window)
        view = board.board
        squares = view.cell_geometry().area(view.cell_geometry().region) & view.camera.window
        has_numbers = len(drawn(view).texts_in(squares)) > 60
        return has_numbers, "Numbers: moves from the start" in texts(board.legend)

    assert numbers_and_key() == (True, True)
    board.state.editor.resize(90, 90)
    assert numbers_and_key() == (False, False)
    board.board.zoom(4)
    assert numbers_and_key() == (True, True)
