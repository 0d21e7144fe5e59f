"""What Table draws to explain itself, and what a comparison draws."""

import pytest
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicknight.gui.drawing.colours import MARKER, UNREACHABLE, colour_table, inks, luminance
from magicknight.gui.drawing.theme import palette
from magicknight.gui.state.handovers import ShowPiece
from support.drawing import drawn
from support.driver import click_cell, paste, settle


def texts(widget):
    return drawn(widget).texts_in(QRectF(widget.rect()))


def in_cell(view, cell):
    return set(drawn(view.viewport()).texts_in(view.cell_geometry().rect(cell)))


def test_the_table_names_its_axes_and_pieces_and_draws_the_move(window, knight):
    click_cell(knight.view, (1, 2))
    settle(window)
    assert in_cell(knight.view, (1, 2)) == {"Zebra", "6"}
    assert set(texts(knight.diagram)) == {"a = 2", "b = 3"}
    assert "b: squares the other way" in texts(knight.area)
    assert "Zebra" in knight.area.model.index(2, 1).data(Qt.ItemDataRole.ToolTipRole)


@pytest.mark.parametrize("dark", [False, True])
def test_no_route_recedes_and_stays_legible(dark):
    colours = palette(dark)
    fill, ink = colour_table(colours).fills[UNREACHABLE], inks(colours)[UNREACHABLE]
    low, high = sorted(map(luminance, (fill, ink)))
    assert fill == colours.window().color()
    assert 4.5 <= (high + 0.05) / (low + 0.05) < 9


def test_wrong_cells_are_marked_for_eye_and_ear_until_the_end(window, knight):
    knight.view.setFocus()
    paste(window, "3 2 5\n2 -1 -1\n3 -1 1")
    settle(window)
    assert "≠ 5" in in_cell(knight.view, (0, 2))
    assert in_cell(knight.view, (2, 2)) == {"1"}
    assert knight.compare.verdict.isVisible()
    assert knight.compare.verdict.text() == "1 cell is wrong."
    spoken = knight.area.model.index(0, 2).data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert "Yours has 5." in spoken
    knight.compare.end.click()
    assert "≠ 5" not in in_cell(knight.view, (0, 2))


def test_a_table_on_one_line_does_not_go_into_the_size_box(window, knight):
    QApplication.clipboard().setText("2 4 4 1")
    window.tab.size_box.setFocus()
    QTest.keyClick(window.tab.size_box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle(window)
    assert knight.compare.verdict.text() == "All 4 cells are right."


def test_construct_marks_the_differing_cells(window, construct):
    construct.state.set_size(3)
    QApplication.clipboard().setText("2 7 6\n9 5 1\n4 3 0")
    construct.state.comparing.paste()
    settle(window)
    assert in_cell(construct.view, (2, 2)) == {"8", "≠ 0"}
    assert in_cell(construct.view, (0, 0)) == {"2"}


def side_board(window, knight, size, piece):
    knight.state.take(ShowPiece(size, *piece))
    knight.state.filler.jobs.cancel()
    settle(window)
    view = knight.route.board
    return drawn(view), view.cell_geometry(), view.scene.route.tolist()


@pytest.mark.parametrize("size", [101, 1000])
def test_a_large_board_is_a_map_of_distances_under_a_bold_route(window, knight, size):
    picture, geometry, route = side_board(window, knight, size, (1, 2))
    near, far = (geometry.centre((size * tenths // 10, size // 10)) for tenths in (2, 9))
    assert luminance(picture.colour_at(near)) > luminance(picture.colour_at(far)) + 0.2
    spot = geometry.centre(route[len(route) // 4])
    around = QRectF(spot.x() - 3, spot.y() - 3, 6, 6)
    assert picture.has_colour(MARKER, around)
    assert knight.route.key.text() == "Darker squares take more moves to reach."


def test_the_way_out_of_a_tangle_is_bold(window, knight):
    picture, geometry, route = side_board(window, knight, 1000, (80, 241))
    spot = QLineF(*map(geometry.centre, route[-2:])).center()
    assert len(route) > 100
    assert picture.has_colour(MARKER, QRectF(spot.x() - 2, spot.y() - 2, 4, 4))
