"""The knight's Play mode, used through its widgets, and what they draw."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.progress import Progress
from magicknight.core.puzzles.knight_game import KnightPuzzle
from magicknight.core.puzzles.knight_hints import completed
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.drawing.stars import GOLD
from magicknight.gui.knight.marks import BLUE, INK
from magicknight.gui.knight.play.state import KnightPlayState
from support import driver
from support.drawing import drawn
from support.driver import LEFT, Key

TRIP = Trip(Board.open(3, 4), 1, 2, (0, 0), (2, 0))


@pytest.fixture
def page(window):
    page = driver.show_mode(window, KnightPlayState)
    page.state.play(KnightPuzzle("route", TRIP))
    page.subject.setFocus()
    driver.pause(1)
    return page


def point(page, square):
    return page.board.cell_geometry().centre(square).toPoint()


def click(page, *squares):
    for square in squares:
        QTest.mouseClick(page.board, LEFT, pos=point(page, square))


def squares_with(page, colour):
    page.board.jump.stop()
    page.state.point_at(None)
    drawing, geometry = drawn(page.board), page.board.cell_geometry()
    squares = product(*geometry.region)
    return [square for square in squares if drawing.has_colour(colour, geometry.rect(square))]


def test_the_piece_the_flag_and_the_legal_moves_are_drawn(page):
    assert squares_with(page, BLUE) == [(1, 2), (2, 1)]
    assert squares_with(page, MARKER) == [(2, 0)]
    click(page, (2, 1))
    assert squares_with(page, BLUE) == [(0, 2), (1, 3)]
    assert squares_with(page, INK) == [(2, 0), (2, 1)]  # The flag's pole, and the piece.


def test_a_tour_numbers_its_squares_from_one_and_has_no_flag(page):
    page.state.play(KnightPuzzle("tour", TRIP))
    click(page, (1, 2), (2, 0))
    assert squares_with(page, MARKER) == []
    drawing, geometry = drawn(page.board), page.board.cell_geometry()
    assert [drawing.texts_in(geometry.rect(s)) for s in [(0, 0), (1, 2)]] == [["1"], ["2"]]
    assert page.pane.detail.text() == "Land on every free square, once each.\nSquares: 3 of 12"


def test_an_illegal_click_says_why_and_moves_no_button(page):
    def places():
        return [each.mapTo(page, QPoint()) for each in (pane.hint_button, pane.skip_button)]

    pane = page.pane
    driver.catch_up()
    before = places()
    click(page, (0, 1))
    driver.pause(1)
    assert page.pane.message.text().startswith("The piece can't get to b3 in one move.")
    assert (pane.detail.text(), places()) == ("Use as few moves as you can.\nMoves: 0", before)
    click(page, (1, 2))
    assert pane.message.text() == ""
    assert pane.detail.text() == "Use as few moves as you can.\nMoves: 1"


def test_the_piece_can_be_dragged(page):
    QTest.mousePress(page.board, LEFT, pos=point(page, (0, 0)))
    QTest.mouseMove(page.board, point(page, (1, 2)))
    QTest.mouseRelease(page.board, LEFT, pos=point(page, (1, 2)))
    assert page.state.game.position == (1, 2)


def test_a_game_is_won_with_the_keys(window, page):
    driver.type_keys(Key.Key_Down, Key.Key_Down, Key.Key_Right)
    assert window.status_bar.status.text() == "b1: you can jump here"
    driver.type_keys(Key.Key_Return, Key.Key_Backspace)
    driver.type_keys(Key.Key_Down, Key.Key_Right, Key.Key_Right, Key.Key_Space)
    assert not page.pane.celebration.isVisible()
    driver.type_keys(Key.Key_Down, Key.Key_Left, Key.Key_Left, Key.Key_Return)
    assert (page.pane.celebration.isVisible(), page.pane.praise.text()) == (True, "Well done!")
    page.pane.undo_button.click()
    assert not page.pane.celebration.isVisible()


def test_the_hint_puts_a_star_on_its_square(window, page):
    assert squares_with(page, GOLD) == []
    page.pane.hint_button.click()
    driver.settle(window)
    assert squares_with(page, GOLD) == [(1, 2)]
    click(page, (2, 1))
    page.pane.hint_button.click()
    driver.settle(window)
    assert squares_with(page, GOLD) == [(0, 0)]


def test_the_lists_follow_undo(page):
    page.kind.choose("tour")
    page.level.choose("strange")
    assert page.piece_name.text() in ("Camel", "Zebra", "Giraffe")
    page.pane.undo_button.click()
    assert (page.kind.value, page.level.value, page.piece_name.text()) == ("tour", "tiny", "Knight")


def test_the_board_is_copied_as_a_picture(window, page):
    driver.menu(window, "Copy as picture")
    driver.settle(window)
    image = QApplication.clipboard().image().scaledToWidth(100)
    pixels = product(range(image.width()), range(image.height()))
    assert any(image.pixelColor(x, y) == MARKER for x, y in pixels)


def test_full_screen_is_played_with_its_large_buttons_and_the_keys(window, page):
    window.toggle_full_screen()
    bar = window.tab.whiteboard
    assert bar.caption.text() == "Click a square with a dot to jump there."
    assert page.piece_rule.text().startswith("It jumps 2 squares one way")
    assert page.piece_rule.isVisible()
    for _ in range(2):
        bar.hint.click()
        driver.settle(window)
    driver.type_keys(Key.Key_Down, Key.Key_Left, Key.Key_Left, Key.Key_Space)
    assert bar.caption.text().startswith("You reached the flag in 2 moves.")
    assert 4 * page.board.cell_geometry().side > 0.8 * page.subject.width()
    bar.next.click()
    bar.back.click()
    assert page.state.is_won


@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (3, 2), (4, 1), (11, 0)])
def test_the_stars_follow_the_hints(window, page, hints, stars):
    puzzle = KnightPuzzle("tour", TRIP)
    page.state.play(puzzle)
    for _ in range(2 * hints):
        page.pane.hint_button.click()
        driver.settle(window)
    click(page, *completed(page.state.game, Progress()).moves[hints:])
    assert page.pane.celebration.isVisible()
    assert page.pane.celebration.accessibleName().startswith(f"{stars} star")
