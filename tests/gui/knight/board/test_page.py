"""The Board mode, used through its widgets."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QTabWidget

from support import driver
from support.driver import LEFT, Key, enter, settle, unfolded


def drag(view, *squares):
    points = [view.cell_geometry().centre(square).toPoint() for square in squares]
    QTest.mousePress(view, LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(view, point)
    QTest.mouseRelease(view, LEFT, pos=points[-1])


def test_moving_the_ends_by_mouse_and_keyboard(window, board):
    drag(board.board, (0, 0), (3, 4))
    QTest.keyClick(board.board, Key.Key_Down)
    status = window.status_bar.status.text()
    assert status == "(4, 4) is 3 moves from the start. From there the piece has 8 moves."
    QTest.keyClick(board.board, Key.Key_G)
    assert (board.task.start.text(), board.task.goal.text()) == ("(3, 4)", "(4, 4)")
    assert board.heading.text() == "Knight (1, 2): 3 moves"


def test_blocking_by_mouse_and_keyboard(window, board):
    drag(board.board, (2, 0), (2, 7))
    assert board.state.trip.board.blocked_count == 0
    unfolded(board.blocks_section).blocking.click()
    drag(board.board, (2, 0), (2, 3), (2, 7))
    assert board.state.trip.board.blocked_count == 8
    QTest.keyClick(board.board, Key.Key_B)
    assert board.state.trip.board.blocked_count == 7
    driver.menu(window, "Undo unblocking")
    driver.menu(window, "Undo blocking")
    assert board.state.trip.board.blocked_count == 0


def test_the_zoomed_board_follows_the_route(window, board):
    board.state.editor.resize(60, 60)
    settle(window)
    for _ in range(4):
        QTest.keyClick(board.board, Key.Key_Plus)
    board.replay.player.counter.setValue(35)
    row, column = board.board.scene.route[35]
    rows, columns = board.board.cell_geometry().region
    assert (len(rows) < 15, row in rows, column in columns) == (True, True, True)
    moves = unfolded(board.moves_section).move_list
    assert moves.view.currentIndex().row() == 35
    moves.view.selectRow(3)
    assert board.state.playback.position == 3


def test_the_move_list_opens_in_sight(window, board):
    window.resize(1024, 640)
    driver.catch_up()
    board.moves_section.header.click()
    view = board.moves_section.panel.move_list.view
    driver.wait_until(lambda: view.visibleRegion().boundingRect() == view.rect())
    assert window.height() == 640


def test_a_piece_with_no_name_and_one_that_cannot_move(window, board):
    enter(board.setup.b, 5)
    assert board.setup.piece.currentIndex() == -1
    enter(board.setup.b, 0)
    assert board.setup.piece.currentText() == "Wazir"
    enter(board.setup.a, 0)
    assert "can't both be 0" in window.tab.notice.label.text()
    assert board.setup.a.value() == 1


def test_f1_explains_the_search(window, board):
    window.show_help()
    pages = window.findChild(QDialog).findChild(QTabWidget)
    assert pages.currentWidget().toPlainText().startswith("Breadth-first search")


def test_f1_explains_tours_while_one_is_on_show(window, board):
    board.switch.buttons[1].click()
    window.show_help()
    pages = window.findChild(QDialog).findChild(QTabWidget)
    assert "A tour visits every free square once" in pages.currentWidget().toPlainText()


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml")])
def test_the_board_as_a_picture(window, board, save_as, suffix, start):
    path = save_as(f"board.{suffix}")
    board.state.editor.resize(5, 9)
    driver.on_dialog(driver.accept)
    driver.menu(window, "Export picture…")
    settle(window)
    assert path.read_bytes().startswith(start)


def test_no_answer_or_error_moves_the_controls(window, board):
    window.resize(1024, 640)
    no_edges = board.task.buttons.no_edges

    def places():
        settle(window)
        driver.catch_up()
        return [part.mapTo(window, QPoint()) for part in (board.task.goal, no_edges)]

    before = places()
    no_edges.click()
    for goal in (f"{10**18}, 77", "nowhere", "1, 1"):
        enter(board.task.goal, goal)
        assert places() == before
    board.setup.piece.choose((2, 2))
    assert (board.heading.text(), places()) == ("Alfil (2, 2): no route", before)


def test_with_no_route_only_the_search_can_be_played(board):
    board.setup.piece.choose((2, 2))
    assert not board.replay.player.isVisible()
    board.task.buttons.watch.click()
    assert board.replay.player.isVisible()
    board.task.buttons.watch.click()
    assert not board.replay.player.isVisible()


def test_the_zoom_buttons_take_no_row_and_grow_in_full_screen(window, board):
    driver.catch_up()
    button = board.subject.zoom_in
    usual = button.size()
    assert button.geometry().bottom() < board.board.geometry().bottom()
    driver.menu(window, "Full screen")
    driver.catch_up()
    assert min(button.width(), button.height()) >= 40
    driver.menu(window, "Full screen")
    driver.catch_up()
    assert button.size() == usual


@pytest.mark.parametrize(
    ("piece", "name", "title"),
    [
        ((3, 1), "camel-board-8x8", "Camel (3, 1) on the 8 × 8 board: 5 moves"),
        ((1, 6), "knight-board-8x8-1-6", "(1, 6) knight on the 8 × 8 board: 2 moves"),
    ],
)
def test_a_picture_goes_by_the_name_of_its_piece(window, board, monkeypatch, piece, name, title):
    figures = []
    monkeypatch.setattr(window.session.exporter, "export_picture", figures.append)
    board.state.editor.set_piece(*piece)
    board.state.exports.export_picture()
    assert [(figure.name, figure.title) for figure in figures] == [(name, title)]
