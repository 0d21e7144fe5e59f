"""Tours and the endless board, as they appear on the screen."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QPushButton

from magicknight.core.magic.gallery import famous_squares
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.knight import marks
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.state.handovers import OpenFamousSquare
from support import driver
from support.drawing import drawn
from support.driver import LEFT, enter, settle

SLIP = "19 2 13 8 25\n17 7 18 3 14\n12 20 1 24 9\n6 11 22 15 4\n21 16 5 10 23\n"


def numbers_on(view):
    geometry = view.cell_geometry()
    board = geometry.area(geometry.region)
    return {
        geometry.cell_at(text.rect.center()): text
        for text in drawn(view).texts
        if board.contains(text.rect.center()) and text.text.isdigit()
    }


def visit_all(window, board):
    board.switch.buttons[1].click()
    settle(window)


def digits(text):
    """Return where they are, without the room for accents and descenders."""
    spare = text.rect.height() / 5
    return text.rect.adjusted(0, spare, 0, -spare)


def near(point):
    return QRectF(point.x() - 2, point.y() - 2, 4, 4)


@pytest.mark.parametrize("piece", [(1, 2), (0, 1)])
def test_a_tour_is_numbered_and_its_line_spares_the_digits(window, board, piece):
    board.state.editor.set_piece(*piece)
    board.state.editor.resize(6, 7)
    visit_all(window, board)
    view, route = board.board, [tuple(s) for s in board.board.scene.tour.route.tolist()]
    numbers, picture, geometry = numbers_on(view), drawn(view), view.cell_geometry()
    assert [numbers[square].text for square in route] == [str(n) for n in range(1, 43)]
    assert not any(picture.has_colour(marks.BLUE, digits(text)) for text in numbers.values())
    middles = (QLineF(*map(geometry.centre, move)).center() for move in pairwise(route))
    assert all(picture.has_colour(marks.BLUE, near(middle)) for middle in middles)


def test_a_tour_plays_square_by_square(window, board):
    visit_all(window, board)
    board.replay.player.counter.setValue(5)
    view = board.board
    assert sorted(int(text.text) for text in numbers_on(view).values()) == [1, 2, 3, 4]
    square = view.cell_geometry().rect(view.scene.tour.route[4].tolist())
    assert drawn(view).has_colour(marks.INK, near(square.center()))
    moves = driver.unfolded(board.moves_section).move_list
    assert moves.view.currentIndex().data() == board.replay.sentence.text()


def test_the_slip_in_a_pasted_tour_is_framed(window, board):
    driver.paste(window, SLIP)
    settle(window)
    view = board.board
    picture, geometry = drawn(view), view.cell_geometry()
    tops = {s: geometry.rect(s).adjusted(25, 1, -25, 6 - geometry.side) for s in numbers_on(view)}
    assert len(tops) == 25
    assert {s for s, top in tops.items() if picture.has_colour(MARKER, top)} == {(3, 1), (2, 0)}


def test_only_the_controls_of_the_task_are_shown(window, board):
    def in_sight():
        controls = (*board.findChildren(QPushButton), *board.findChildren(QCheckBox))
        return {control.text().replace("&", "") for control in controls if control.isVisible()}

    folded = {"Blocked squares", "Labels and colours"}
    assert in_sight() == {"No edges", "Watch the search", "Routes and their moves", *folded}
    board.task.buttons.no_edges.click()
    assert (in_sight(), board.setup.rows.isVisible()) == ({"No edges", "Move list"}, False)
    visit_all(window, board)
    assert in_sight() == {"Closed tour", "Another tour", "Open in My square", "Move list", *folded}
    assert (board.task.start.isVisible(), board.task.goal.isVisible()) == (True, False)
    board.switch.buttons[2].click()
    assert in_sight() == {"Paste tour", "Open tour…", *folded}
    assert not board.replay.player.isVisible()


def test_the_gallery_s_tour_is_spared_in_my_square_and_goes_to_the_board(window):
    famous = next(each for each in famous_squares() if "Beverley" in each.name)
    window.session.mode(BoardState).editor.set_piece(1, 3)
    window.session.hand_over(OpenFamousSquare(famous))
    settle(window)
    page = window.tab.page
    page.properties.buttons["knight_tour"].click()
    picture = drawn(page.view.viewport())
    numbers = [text for text in picture.texts if text.text.isdigit() and text.text != "260"]
    assert len(numbers) == 64
    assert not any(picture.has_colour(MARKER, digits(text)) for text in numbers)
    page.properties.tour_button.click()
    settle(window)
    assert window.tab.page.facts.text() == "This is an open tour of 8 × 8."
    assert numbers_on(window.tab.page.board)[0, 1].text == "30"


def test_an_endless_board_is_labelled_where_it_lies_and_holds_still_for_a_drag(window, board):
    board.task.buttons.no_edges.click()
    enter(board.task.start, "-100, 500")
    enter(board.task.goal, "-97, 503")
    view = board.board
    assert {"-100", "500"} <= {text.text for text in drawn(view).texts}
    geometry, (row, column) = view.cell_geometry(), view.scene.trip.goal
    QTest.mousePress(view, LEFT, pos=geometry.centre((row, column)).toPoint())
    for step in (1, 2):
        QTest.mouseMove(view, geometry.centre((row, column + step)).toPoint())
    assert board.task.goal.text() == "(-97, 505)"
    QTest.mouseRelease(view, LEFT)
    assert view.scene.trip.goal[1] < view.scene.shape[1] - 2


def test_an_exported_tour_has_its_numbers(window, board, save_as):
    path = save_as("tour.svg")
    visit_all(window, board)
    driver.on_dialog(driver.accept)
    driver.menu(window, "Export picture…")
    settle(window)
    assert all(f">{number}<" in path.read_text() for number in range(1, 65))
