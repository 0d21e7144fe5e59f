"""Stepping n keeps the selection, the scroll and the zoom."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollBar

from magicknight.gui.magic.my_square.state import MySquareState
from support import driver
from support.drawing import drawn
from support.driver import LEFT, Key, enter, menu, settle


@pytest.fixture(params=[0, 1], ids=["magic", "knight"])
def tab(request, window):
    window.resize(1024, 640)
    window.show_tab(request.param)
    enter(window.tab.size_box, 100)
    settle(window)
    return window.tab


def place(view):
    rows, columns = view.cell_geometry().region
    return view.current_cell(), view.selected_region(), rows.start, columns.start, view.side


def test_the_place_outlasts_steps_and_a_pause_in_typing(window, tab):
    view = tab.area.view
    view.go_to((39, 50))
    menu(window, "Zoom in")
    before = place(view)
    assert min(before[2:4]) > 20
    QTest.keyClick(tab.size_box, Key.Key_Up)
    settle(window)
    assert (tab.mode.size.value, place(view)) == (101, before)
    for size in (2, 12, 120):
        enter(tab.size_box, size)
        settle(window)
    assert place(view) == before
    written = drawn(view.viewport()).text_in(view.cell_geometry().rect((39, 50)))
    assert written.text == view.grid_model.text((39, 50))


def test_dragging_the_slider_shows_each_n(window, tab):
    slider, seen = tab.slider, []
    enter(tab.size_box, 5)
    left, middle = QPoint(12, slider.height() // 2), slider.rect().center()
    QTest.mousePress(slider, LEFT, pos=left)
    for x in range(left.x(), middle.x()):
        QTest.mouseMove(slider, QPoint(x, left.y()))
        seen.append(tab.area.model.shape[0])
    QTest.mouseRelease(slider, LEFT, pos=middle)
    assert sorted(set(seen)) == list(range(seen[0], seen[-1] + 1))
    assert len(set(seen)) > 15
    assert tab.size_box.value() == slider.value()


def test_fit_to_window_shows_every_cell_at_any_n(window, tab):
    area = tab.area
    enter(tab.size_box, 40)
    area.zoom_bar.fit_box.click()
    assert area.view.cell_geometry().region.size == area.model.shape[0] ** 2
    enter(tab.size_box, 250)
    settle(window)
    fitted, picture = area.pane.map, area.pane.grab().toImage()
    box = fitted.map_area().toRect()
    colours = {
        picture.pixel(box.left() + step, box.top() + step // 2) for step in range(box.width())
    }
    assert fitted.isVisible()
    assert len(colours) > 10
    QTest.mouseClick(fitted, LEFT, pos=box.bottomRight() - QPoint(5, 5))
    QTest.mouseDClick(fitted, LEFT, pos=box.bottomRight() - QPoint(5, 5))
    row, column = area.view.current_cell()
    assert min(row, column) > 240
    assert (fitted.isVisible(), area.zoom_bar.fit_box.isChecked()) == (False, False)
    assert row in area.view.cell_geometry().region.rows


def test_longest_steps_through_ties(window, knight):
    enter(window.tab.size_box, 16)
    driver.settle(window)
    pieces = []
    for _ in range(3):
        knight.longest.click()
        pieces.append(knight.heading.text().split(" knight")[0])
        assert knight.longest.text().endswith("(1 of 2)" if len(pieces) % 2 else "(2 of 2)")
    assert pieces == ["(3, 13)", "(5, 11)", "(3, 13)"]


def is_current_in_sight(view):
    cell = view.visualRect(view.model().index(*view.current_cell()))
    return view.viewport().rect().contains(cell)


def set_size(window, size):
    enter(window.tab.size_box, size)
    settle(window)
    driver.catch_up()


@pytest.mark.parametrize("size", [25, 40, 101])
def test_a_cell_chosen_in_a_small_table_is_in_sight_in_a_larger_one(window, knight, size):
    window.resize(1024, 640)
    set_size(window, 101)
    knight.longest.click()
    set_size(window, 8)
    driver.click_cell(knight.view, (0, 1))
    set_size(window, size)
    assert knight.view.current_cell() == (0, 1)
    assert is_current_in_sight(knight.view)


def test_the_current_cell_stays_in_sight_through_every_change(window, tab):
    view, mode = tab.area.view, tab.mode

    def leave_and_return():
        driver.show_mode(window, MySquareState)
        window.resize(1024, 640)
        driver.catch_up()
        window.session.show(mode)

    changes = {
        "larger window": lambda: window.resize(1300, 900),
        "smaller window": lambda: window.resize(1024, 640),
        "longer numbers": lambda: set_size(window, 400),
        "zoom in": lambda: tab.area.pane.zoom(4),
        "zoom out": lambda: tab.area.pane.zoom(-3),
        "larger again": lambda: window.resize(1300, 900),
        "another mode": leave_and_return,
        "smaller n": lambda: set_size(window, 90),
    }
    for name, change in changes.items():
        view.go_to((50, 50))
        rows, columns = view.cell_geometry().region
        driver.click_cell(view, (rows[-2], columns[-2]))
        change()
        driver.catch_up()
        assert is_current_in_sight(view), name


def test_a_place_that_was_scrolled_to_is_kept_though_the_current_cell_is_elsewhere(window, tab):
    view = tab.area.view
    view.go_to((1, 1))
    view.centre_on((60, 60))
    before = place(view)
    set_size(window, 101)
    assert place(view) == before
    set_size(window, 8)  # Here it is in sight again, and so it stays.
    set_size(window, 100)
    assert is_current_in_sight(view)


def test_the_scroll_bars_move_the_table_and_follow_it(tab):
    view = tab.area.view
    across, down = (
        bar for bar in tab.area.pane.children() if isinstance(bar, QScrollBar) and bar.isVisible()
    )
    down.triggerAction(QScrollBar.SliderAction.SliderSingleStepAdd)
    assert view.cell_geometry().region.rows.start == 1
    view.go_to((0, view.grid_model.shape[1] - 1))
    assert (down.value(), across.value()) == (0, across.maximum())
    assert across.maximum() > 0


def test_a_table_that_comes_back_with_the_focus_shows_the_states_cell(window, construct):
    driver.enter(window.tab.size_box, 2)
    construct.subject.setFocus()
    assert not window.tab.size_box.hasFocus()
    construct.state.set_size(3)
    assert construct.view.hasFocus()
    assert construct.view.current_cell() == construct.shown.current
