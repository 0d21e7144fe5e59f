"""A step repaints only what it changed, and leaves the same picture as painting everything."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from magicknight.gui.tab import Tab
from support.driver import Key, click_cell, enter, menu, paste, pause, settle, type_in_cell

SHIFT, PLAIN = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.NoModifier


class PaintedShare(QObject):
    """Adds up how much of a widget is painted."""

    def __init__(self, widget):
        super().__init__(widget)
        self.share = 0
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            area = sum(rect.width() * rect.height() for rect in event.region())
            self.share += area / (widget.width() * widget.height())
        return False


def large_table(window, tab):
    window.show_tab(tab)
    enter(window.tab.size_box, 101)
    settle(window)
    click_cell(window.tab.area.view, (3, 3))
    for _ in range(5):  # Each level of nested layouts settles in a turn of its own.
        pause(4)
        settle(window)
    return window.tab.area


def on_screen(widget):
    """Return what the paint events so far have left. `QWidget.grab` would paint afresh."""
    window = widget.window()
    whole = widget.screen().grabWindow(window.winId()).toImage()
    return whole.copy(widget.rect().translated(widget.mapTo(window, QPoint())))


@pytest.mark.parametrize("tab", [0, 1])
def test_an_arrow_key_repaints_a_few_cells(window, tab):
    view = large_table(window, tab).view
    parts = [view, view.horizontalHeader(), view.verticalHeader()]
    cells, above, beside = (PaintedShare(part.viewport()) for part in parts)
    QTest.keyClick(view, Key.Key_Right)
    pause(20)
    assert 0 < cells.share < 0.05
    assert 0 < above.share < 0.25
    assert beside.share == 0


def test_the_sums_are_repainted_only_along_the_edge_that_scrolls(window):
    area = large_table(window, 0)
    sums = PaintedShare(area.sums)
    QTest.keyClick(area.view, Key.Key_Right)
    pause(20)
    assert sums.share < 0.05  # At most what shows through a header.
    area.view.verticalScrollBar().setValue(area.view.side)
    pause(20)
    assert 0 < sums.share < 0.25


@pytest.mark.parametrize(("tab", "zoom_steps"), [(0, 0), (0, -5), (1, 0)])
def test_moving_and_scrolling_leave_no_trace(window, tab, zoom_steps):
    area = large_table(window, tab)
    area.pane.zoom(zoom_steps)
    selecting = [(key, SHIFT) for key in (Key.Key_Down, Key.Key_Down, Key.Key_Right, Key.Key_Right)]
    moving = [Key.Key_Left, Key.Key_PageDown, Key.Key_Down, Key.Key_Down, Key.Key_End, Key.Key_Up]
    for key, modifier in [*selecting, *((key, PLAIN) for key in moving)]:
        QTest.keyClick(area.view, key, modifier)
        settle(window)
        pause(5)
        step_by_step = on_screen(area)
        afresh = area.grab().toImage().convertToFormat(step_by_step.format())
        assert step_by_step == afresh, key


def test_one_change_refreshes_once(window, monkeypatch):
    window.build_tabs()
    refreshes, refresh = [], Tab.refresh
    monkeypatch.setattr(Tab, "refresh", lambda tab: (refreshes.append(tab), refresh(tab)))

    def count(action):
        settle(window)
        refreshes.clear()
        action()
        return len(refreshes)

    view = window.tab.area.view
    assert count(lambda: window.tab.size_box.setValue(8)) == 1
    assert count(lambda: QTest.keyClick(view, Key.Key_Right)) == 1
    assert count(window.tab.page.variations.rotate.click) == 1
    assert count(lambda: menu(window, "New blank square")) == 1
    paste(window, "8 1 6\n3 5 7\n4 9 2")
    type_in_cell(view, (0, 0), "7")
    assert count(lambda: view.model().setData(view.model().index(1, 1), "4")) == 1
    assert count(lambda: menu(window, "Undo typing")) == 1
    assert count(lambda: window.show_tab(1)) == 1
    assert count(lambda: window.tab.size_box.setValue(13)) == 1
    assert count(lambda: QTest.keyClick(window.tab.area.view, Key.Key_Down)) == 1
