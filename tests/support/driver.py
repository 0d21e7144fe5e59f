"""Using the real window as a person would, for the tests, benchmarks and screenshots."""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMimeData, QPointF, QSettings, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

from magicknight.core.text import translate
from magicknight.gui.main_window import MainWindow
from magicknight.gui.state.autosave import Autosave
from magicknight.gui.state.document import Document
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import load_class
from magicknight.gui.state.settings import use_data_folder
from magicknight.gui.widgets.buttons import SegmentedControl
from magicknight.gui.widgets.section import Section
from magicknight.gui.windows import create_application

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton

_dialog_watchers = set()


def keep_settings_in(folder):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    use_data_folder(Path(folder) / "data")


def start_application(settings_folder):
    """Start Qt as the program does, off screen if Linux has no display."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication.instance() or create_application()
    application.setQuitOnLastWindowClosed(False)
    keep_settings_in(settings_folder)


def pause(milliseconds):
    """Run the event loop. Unlike QTest.qWait, this lets go of the GIL."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def catch_up():
    """Let layouts and other posted work finish. Counting turns holds on a busy machine too."""
    for _ in range(6):  # Each level of nested layouts settles in a turn of its own.
        pause(1)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        pause(2)


def open_window():
    """Open a window. Its tab at the back is built by `build_tabs`, or when it is needed."""
    window = MainWindow(is_lazy=True)
    window.show()
    window.activateWindow()
    wait_until(window.windowHandle().isExposed)
    catch_up()
    return window


def dispose(window):
    """Close a window whatever it is doing, discarding any changes."""
    for box in window.findChildren(QMessageBox):
        box.reject()
    window.shut_down(is_agreed=window.isVisible())
    window.hide()
    window.deleteLater()
    pause(1)


def show_mode(window, kind):
    """Show the mode whose state is of the class `kind`, and return its page."""
    window.session.show(window.session.mode(kind))
    return window.tab.page


def each_view(window):
    """Show every mode and side pane in turn, all unfolded. Yield the widgets in sight each time."""
    for entry in window.session.entries:
        page = show_mode(window, load_class(entry.state))
        for section in page.findChildren(Section):
            section.expand()
        panes = [pane for switch in page.findChildren(SegmentedControl) for pane in switch.buttons]
        chosen = [pane for pane in panes if pane.isChecked()]
        for pane in panes or [None]:
            if pane:
                pane.click()
            catch_up()
            yield [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
        for pane in chosen:  # So that a second round sees the same.
            pane.click()


def unfolded(section):
    """Unfold one of the Board's sections, and return its panel."""
    section.expand()
    return section.panel


def settle(root):
    """Wait for every job under `root` but the recovery copies, which nobody waits for."""

    def is_idle():
        busy = (runner for runner in root.findChildren(JobRunner) if runner.busy)
        return all(isinstance(runner.parent(), Autosave) for runner in busy)

    while True:
        wait_until(is_idle)
        pause(1)
        if is_idle():  # One job's outcome may have started another.
            return


def on_dialog(handle):
    """Call `handle` with the next modal dialog that opens."""

    def look():
        if dialog := QApplication.activeModalWidget():
            watcher.stop()
            try:
                handle(dialog)
            except BaseException:
                dialog.reject()  # Or it would wait for ever.
                raise

    watcher = QTimer(interval=2)
    watcher.timeout.connect(look)
    watcher.start()
    _dialog_watchers.add(watcher)


def stop_awaiting_dialogs():
    """Forget the handlers of `on_dialog`, so that none answers a later test's dialog."""
    while _dialog_watchers:
        watcher = _dialog_watchers.pop()
        watcher.stop()
        watcher.timeout.disconnect()


def press(answer):
    """Return a handler for `on_dialog` that gives a question this Answer."""

    def handle(box):
        buttons = {button.text(): button for button in box.buttons()}
        buttons[translate(answer.value)].click()

    return handle


def accept(dialog):
    QTest.keyClick(dialog.focusWidget() or dialog, Key.Key_Return)


def warning(window):
    """Wait for a warning, dismiss it and return its text."""
    wait_until(lambda: any(box.isVisible() for box in window.findChildren(QMessageBox)))
    (box,) = (box for box in window.findChildren(QMessageBox) if box.isVisible())
    text = box.text()
    box.accept()
    return text


def job_indicator(window, runner):
    """Wait until the status bar shows the job of `runner`, and return what shows it."""

    def find():
        place = window.session.long_jobs.index(runner.progress)
        return [each for each in window.status_bar.indicators[place:] if each.isVisible()]

    wait_until(find)
    return find()[0]


def choose_famous_square(window):
    """Choose the first square of the gallery."""
    gallery = window.tab.page.gallery.menu()
    gallery.aboutToShow.emit()
    gallery.actions()[0].trigger()


def drop_file(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), *how))


def menu(window, title):
    menu_item(window, title).trigger()


def menu_item(window, title):
    actions = [action for menu in window.menuBar().findChildren(QMenu) for action in menu.actions()]
    (action,) = (action for action in actions if action.text().replace("&", "") == title)
    return action


def enter(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, str(text))
    QTest.keyClick(field, Key.Key_Return)


def type_keys(*keys):
    for key in keys:
        for stroke in key if isinstance(key, str) else [key]:
            assert QApplication.focusWidget(), "nothing has the focus"  # Or Qt would abort.
            QTest.keyClick(QApplication.focusWidget(), stroke)


def click_cell(view, cell, modifier=Qt.KeyboardModifier.NoModifier):
    position = view.visualRect(view.model().index(*cell)).center()
    QTest.mouseClick(view.viewport(), LEFT, modifier, position)


def type_in_cell(view, cell, text):
    view.setCurrentIndex(view.model().index(*cell))
    view.setFocus()
    view.edit(view.currentIndex())
    enter(view.indexWidget(view.currentIndex()), text)
    QTest.keyClick(view.indexWidget(view.currentIndex()) or view, Key.Key_Escape)


def paste(window, text):
    QApplication.clipboard().setText(text)
    menu(window, "Paste")
    documents = window.session.findChildren(Document)
    wait_until(lambda: not any(document.loading.busy for document in documents))


def shown(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.data(model.index(r, c)) for c in columns] for r in range(model.rowCount())]


def as_text(rows):
    return [["" if value is None else str(value) for value in row] for row in rows]
