"""Settings, colours, keyboard access, help and error reports."""

import gc
import gettext
import subprocess
import sys
import weakref
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTextBrowser, QWidget

from magicknight.core import __version__, text
from magicknight.gui import crash, theme
from magicknight.gui.drawing.colours import colour_table, luminance
from magicknight.gui.knight.table.filler import State
from magicknight.gui.state.settings import Settings, settings_file
from magicknight.gui.widgets.section import Section
from support import DATA, driver

Role = QPalette.ColorRole


def store(content):
    path = Path(settings_file().fileName())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def contrast(first, second):
    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def each_view(window):
    for section in window.findChildren(Section):
        section.header.setChecked(True)
    for tab, mode in ((0, 0), (0, 1), (1, 0), (1, 1)):
        window.tabs.setCurrentIndex(tab)
        (window.magic.mode, window.knight.side_switch)[tab].choose(mode)
        driver.pause(10)
        yield [widget for widget in window.findChildren(QWidget) if widget.isVisible()]


def test_settings_are_remembered_without_starting_long_work(qtbot):
    first = driver.open_window()
    first.resize(760, 600)
    first.magic.order_box.setValue(999_999)
    first.knight.size_box.setValue(1200)
    first.tabs.setCurrentIndex(1)
    driver.dispose(first)
    second = driver.open_window()
    driver.settle(second)
    seen = second.height(), second.tabs.currentIndex(), second.magic.model.shape[0]
    state = second.knight.filler.state
    driver.dispose(second)
    assert (seen, state) == ((600, 1, 999_999), State.VIEW_ONLY)


def test_settings_of_format_1_open_whole():
    store((DATA / "settings-1.ini").read_bytes())
    assert Settings.load() == Settings(1024, 640, True, 1, 7, 101, "tab", True, "/a, b/é", "dark")


@pytest.mark.parametrize(
    "content",
    [
        b"\0\xff[[[",
        b"order=0\nsize=9999\ntab=x\nwidth=1,2\ntheme=@Variant(\\0)\nheaders=2\ndelimiter=|",
    ],
)
def test_damaged_settings_fall_back(content):
    store(content)
    assert Settings.load() == Settings()


@pytest.mark.parametrize("dark", [False, True])
def test_text_contrast(dark):
    palette = theme.palette(dark)
    table = colour_table(palette)
    assert min(map(contrast, table.fills, table.inks)) >= 4.5
    for ink in (Role.Text, theme.MUTED, theme.ERROR, theme.ACCENT):
        for ground in (Role.Window, Role.Base, Role.AlternateBase):
            assert contrast(palette.color(ink), palette.color(ground)) >= 4.5


def test_choosing_a_theme_recolours_everything(window):
    driver.menu(window, "Dark")
    driver.pause(10)
    labels = window.findChildren(QLabel)
    assert all(label.palette().window().color().lightness() < 100 for label in labels)


def test_every_control_is_named_and_reachable(window):
    for widgets in each_view(window):
        for widget in widgets:
            is_part = widget.objectName().startswith("qt_") or widget.focusProxy()
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not is_part:
                name = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert name or widget.accessibleName() or widget is window.tabs.tabBar(), widget
            elif isinstance(widget, QAbstractButton) and not is_part:
                assert widget.group() or not widget.isEnabled(), widget
        captions = [w.text() for w in widgets if isinstance(w, QAbstractButton | QLabel)]
        captions += [action.text() for action in window.menuBar().actions()]
        letters = Counter(c.partition("&")[2][:1].lower() for c in captions if "&" in c)
        assert max(letters.values()) == 1, letters


def test_nothing_is_clipped_in_a_small_window(window):
    window.resize(1024, 640)
    for widgets in each_view(window):
        assert (window.width(), window.height()) == (1024, 640)
        assert window.tab.side.widget().width() <= window.tab.side.viewport().width()
        for widget in widgets:
            if isinstance(widget, QAbstractButton) and widget.text():
                assert widget.width() >= widget.minimumSizeHint().width(), widget.text()


def test_visible_text_is_translatable(qtbot):
    catalogue = gettext.NullTranslations()
    catalogue.gettext = lambda words: f"~{words}"
    text.set_catalogue(catalogue)
    try:
        window = driver.open_window()
        captions = [
            w.text()
            for w in window.findChildren(QWidget)
            if isinstance(w, QAbstractButton | QLabel)
        ]
        driver.dispose(window)
    finally:
        text.set_catalogue(gettext.NullTranslations())
    assert [c for c in captions if sum(map(str.isalpha, c)) > 2 and "~" not in c] == []


def test_help_and_about(window):
    driver.menu(window, "Magic Knight help")
    driver.menu(window, "About Magic Knight")
    pages = " ".join(page.toPlainText() for page in window.findChildren(QTextBrowser))
    for words in ("Rule (c)", "O(n²)", "(a, b) knight", __version__, "LESSER GENERAL PUBLIC"):
        assert words in pages


def test_an_unexpected_error_gets_a_dialog_and_a_log(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(crash, "data_folder", lambda: tmp_path / "data")
    reporter = crash.CrashReporter()
    reporter.report(KeyError, KeyError("lost"), None)
    driver.wait_until(lambda: reporter.dialog)
    next(b for b in reporter.dialog.buttons() if b.text() == "Copy details").click()
    assert "KeyError: 'lost'" in QApplication.clipboard().text()
    assert "KeyError: 'lost'" in reporter.log.read_text()


@pytest.mark.parametrize("sabotage", ["", "s.explore = lambda trip: s.Trip.missing"])
def test_the_self_test_tells_good_from_bad(sabotage):
    code = "\n".join(
        ["from magicknight.gui import app, self_test as s", sabotage, "exit(app.main())"]
    )
    done = subprocess.run([sys.executable, "-c", code, "--self-test"], capture_output=True)
    assert done.returncode == bool(sabotage), done.stdout


def test_a_dialog_refuses_a_wrong_number_and_is_freed_afterwards(window, magic):
    seen = []

    def answer(dialog):
        seen.append(weakref.ref(dialog))
        driver.enter(dialog.boxes[0], 99)
        seen.append(dialog.isVisible() and dialog.problem.text())
        driver.enter(dialog.boxes[0], 3)

    driver.on_dialog(answer)
    driver.menu(window, "Go to cell…")
    driver.pause(5)
    gc.collect()
    assert "0 to 4" in seen[1]
    assert (magic.view.current_cell(), seen[0]()) == ((3, 0), None)
