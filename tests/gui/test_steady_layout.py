"""The window fits the screen, and messages come and go without moving anything."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QAbstractButton

from magicknight.gui.main_window import MainWindow
from support import driver
from support.driver import enter, settle

TITLE_BAR, TASK_BAR = 38, 48  # Generous ones.


def place_of_grid(window):
    driver.catch_up()
    parts = window.tab.page.subject, window.tab.area.view
    places = [QRect(part.mapTo(window, QPoint()), part.size()) for part in parts]
    return places, window.tab.area.view.side, window.size()


def test_the_first_window_fits_a_small_laptop(qtbot, monkeypatch):
    class Screen:
        def availableSize(self):
            return QSize(1366, 768 - TASK_BAR)

    monkeypatch.setattr(MainWindow, "screen", lambda _: Screen())
    window = driver.open_window()
    heights = [window.height() for _ in driver.each_view(window)]
    driver.dispose(window)
    assert 600 < max(heights) <= 768 - TASK_BAR - TITLE_BAR


def test_no_message_moves_the_grid(window, page):
    state = page.state
    before, label = place_of_grid(window), window.tab.notice.label
    for text in ("Short.", "A long sentence goes on. " * 30, "One\nTwo\nThree", "9" * 900):
        for tell in (state.show_notice, state.show_error):
            tell(text)
            assert place_of_grid(window) == before
            assert (label.isVisible(), label.text()) == (True, text)
            assert label.height() >= label.heightForWidth(label.width())
        window.status_bar.report(text)
        assert place_of_grid(window) == before
        state.dismiss()
        assert place_of_grid(window) == before


def test_answers_in_the_side_pane_leave_the_grid_in_place(window, own):
    driver.paste(window, ",,\n,5,\n,,")
    before = place_of_grid(window)
    for text in ("A long sentence goes on. " * 200, "9" * 900):
        own.state.solving.show_error(text)
        assert place_of_grid(window) == before


def test_pausing_the_knight_table_leaves_it_in_place(window, knight):
    window.resize(1024, 640)
    driver.catch_up()
    enter(window.tab.size_box, 2000)
    corner = knight.area.mapTo(window, QPoint()), knight.area.size()
    knight.state.filler.jobs.cancel()
    settle(window)
    driver.catch_up()
    assert knight.resume.isVisible()
    assert (knight.area.mapTo(window, QPoint()), knight.area.size()) == corner


def test_nothing_is_clipped_in_a_small_window(window):
    window.resize(1024, 640)
    for widgets in driver.each_view(window):
        assert (window.width(), window.height()) == (1024, 640)
        scroller = window.tab.page.scroller
        assert scroller.widget().width() <= scroller.viewport().width()
        for widget in widgets:
            if isinstance(widget, QAbstractButton) and widget.text():
                assert widget.width() >= widget.minimumSizeHint().width(), widget.text()
