"""The real window in a generated language, where any text that stayed English stands out."""

import gettext
import re

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QTextEdit,
)

from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.grid import Region
from magicknight.core.magic.square import Square
from magicknight.core.text import shorten, tr, translate
from magicknight.gui.knight.phase import Phase
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic import properties_panel
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import PasteSquare
from magicknight.gui.state.language import install_language
from magicknight.gui.state.prompts import Answer
from magicknight.gui.widgets.section import Section
from support import driver
from support.controls import MODES, answering, has_menu, menu_items, usable
from support.pseudo_language import english_in, pseudo_catalogue
from support.visible_text import texts_of

_FILE_NAME = re.compile(
    r"[\w*-]+\.(csv|tsv|txt|md|tex|json|magicknight|knightgame|png|svg|pdf|xlsx?|ods|html?)\b"
)

pytestmark = pytest.mark.slow


class Reader:
    """Uses a window, says yes to its dialogs, and notes every text that comes up."""

    def __init__(self, folder):
        self.folder, self.texts, self.licences = folder, set(), set()
        self.window = None
        self.agrees = True

    def english(self):
        return sorted(text for text in self.texts - self.licences if self._has_english(text))

    def read(self, *, waits=True):
        if waits:
            driver.settle(self.window)
        driver.wait_until(lambda: not QApplication.activeModalWidget())
        self.window.tab.page.grab()  # Paints the part that is scrolled out of sight too.
        self.texts |= texts_of(self.window)
        for dialog in self.window.findChildren(QDialog):
            pages = dialog.findChildren(QTextEdit)
            self.licences |= {
                page.toPlainText() for page in pages if page.accessibleName() == tr("Licences")
            }
            dialog.close()

    def show(self, kind):
        page = driver.show_mode(self.window, kind)
        for section in page.findChildren(Section):
            section.expand()
        return page.state

    def use_every_control(self, kind):
        """Use each control of a mode once, including those that others bring into sight."""
        used = set()
        while True:
            self.show(kind)
            page = self.window.tab.page
            controls = [
                control
                for part in (page, page.controls, page.subject)
                for family in (QLineEdit, QComboBox, QAbstractButton)
                for control in usable(part, family)
                if control not in used
            ]
            if not controls:
                return len(used)
            used.add(controls[0])
            self._use(controls[0])

    def answer(self, dialog):
        self.texts |= texts_of(dialog)
        for box in usable(dialog, QComboBox):
            for index in reversed(range(box.count())):
                box.setCurrentIndex(index)
                self.texts |= texts_of(dialog)
        if not self.agrees:
            dialog.reject()
        elif isinstance(dialog, QMessageBox):
            (dialog.defaultButton() or dialog.buttons()[0]).click()
        else:
            dialog.accept()

    def choose_file(self, _parent, title, suggestion, filters):
        self.texts |= {title, filters}
        suffix = re.search(r"\*(\.\w+)", filters)[1]
        return str(self.folder / f"chosen{suffix}"), ""

    def _use(self, control):
        if isinstance(control, QComboBox):
            for index in [*range(control.count()), control.currentIndex()]:
                control.setCurrentIndex(index)
                self.read()
        elif isinstance(control, QLineEdit):
            before = control.text()
            driver.enter(control, "@")
            self.read()
            driver.enter(control, before or " ")
        elif has_menu(control):
            for item in menu_items(control):
                item.trigger()
                self.read()
        else:
            control.click()
            self.read()

    def _has_english(self, text):
        for name in (
            "Magic Knight",
            "English",
            str(self.folder),
            shorten(str(self.folder), 50),
            "&",
        ):
            text = text.replace(name, "")
        return bool(english_in(_FILE_NAME.sub("", text)))


@pytest.fixture
def reader(qtbot, tmp_path, monkeypatch):
    reader, draw_text = Reader(tmp_path), QPainter.drawText

    def record(painter, *arguments):
        reader.texts.update(argument for argument in arguments if isinstance(argument, str))
        return draw_text(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", record)
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, reader.choose_file)
    install_language(pseudo_catalogue())
    try:
        reader.window = driver.open_window()
        reader.show(MySquareState).solving.set_rules(seconds=1)  # Some counts take all they get.
        reader.show(ConstructState)
        with answering(reader.answer):
            yield reader
        driver.dispose(reader.window)
    finally:
        install_language(gettext.NullTranslations())


@pytest.mark.parametrize("kind", MODES)
def test_every_control_of_a_mode(reader, kind):
    assert reader.use_every_control(kind) > 0
    assert reader.english() == []


@pytest.mark.parametrize("kind", MODES)
def test_every_menu_item_in_a_mode(reader, kind):
    bar, used = reader.window.menuBar(), set()
    reader.show(kind)
    while items := [item for item in menu_items(bar) if item.text() not in used]:
        used.add(items[0].text())
        items[0].trigger()
        reader.read()
        reader.show(kind)
    assert reader.licences
    assert reader.english() == []


@pytest.mark.parametrize("kind", MODES)
def test_small_and_impossible_sizes(reader, kind):
    if not reader.show(kind).size:
        pytest.skip("This mode has no size.")
    for size in ("@", 10**7, 1, 2, 4, 6):
        driver.enter(reader.window.tab.size_box, size)
        reader.read()
    assert reader.english() == []


@pytest.mark.parametrize("order", [3, 4, 6])
def test_every_step_of_a_walk_through(reader, order):
    state = reader.show(ConstructState)
    state.set_size(order)
    state.toggle_walk()
    state.shown.go_to((1, 1))
    for step in range(1, state.walk.length + 1):
        state.playback.seek(step)
        reader.read()
    assert state.step_sentence in reader.texts
    assert reader.english() == []


def test_squares_that_are_solved_unsolvable_or_unreadable(reader):
    state = reader.show(MySquareState)
    for text in (",,6\n,5,\n,,8", ",,\n,5,\n,,", "1,1,\n,,\n,,", "1,2\n3,4", "1,@\n3,4", "1,2\n3"):
        for ask in (state.solving.give_hint, state.solving.count, state.solving.solve):
            state.session.hand_over(PasteSquare(text))
            reader.read()
            ask()
            reader.read()
    for text in ("@", "1/0"):
        assert not state.editing.type_in((0, 0), text)
        reader.read()
    assert reader.english() == []


def test_a_game_with_a_slip_and_hints_to_its_end(reader):
    state = reader.show(PlayState)
    state.editing.refuse_clue()
    reader.read()
    state.editing.type_in(state.shown.current, "99")
    reader.read()
    state.give_hint()
    reader.read()
    assert list(state.hint.values.values()) == [None]
    state.restart()
    while state.is_under_way:
        state.give_hint()
        reader.read()
    assert state.message.text in reader.texts
    assert reader.english() == []


def test_a_piece_with_no_route_and_a_paused_table(reader):
    state = reader.show(TableState)
    state.set_size(8)
    state.shown.go_to((1, 1))
    reader.read()
    assert state.route.found.moves < 0
    state.set_size(2000)
    driver.job_indicator(reader.window, state.filler.jobs)
    reader.read(waits=False)
    state.filler.jobs.cancel()
    reader.read()
    assert state.filler.phase is Phase.PAUSED
    assert reader.english() == []


def test_questions_and_warnings(reader):
    window, path = reader.window, reader.folder / "square.csv"
    for name in ("missing.csv", "missing.magicknight"):
        window.open_file(reader.folder / name)
        reader.read()
    path.write_text("1,2\n3,4")
    window.open_file(path)
    reader.read()
    reader.agrees = False
    reader.show(MySquareState).editing.type_in((0, 0), "7")
    path.write_text("10,20\n30,40")
    window.command_actions[Command.SAVE].trigger()
    reader.read()
    window.close()
    reader.show(ConstructState).set_size(1001)  # Too many cells to copy.
    window.command_actions[Command.COPY].trigger()
    exporter = window.session.exporter
    blank = Square.blank(3)
    exporter.write_grid(
        reader.folder / "404/square.csv", blank, Region.whole(blank), WriteOptions()
    )
    exporter.before_closing(lambda: None, lambda: None)
    reader.read()
    assert {translate(answer.value) for answer in Answer} <= reader.texts
    assert reader.english() == []


def test_unmarked_text_is_noticed(reader):
    QLabel("A label", reader.window).setToolTip("A tip")
    state = reader.show(ConstructState)
    state.set_size(2)
    state.shown.placeholder = "A placeholder"
    state.changed.emit()
    reader.window.session.prompts.warn("A warning")
    reader.window.tab.page.findChild(Section).header.setAccessibleName("A name")
    reader.read()
    assert reader.english() == ["A label", "A name", "A placeholder", "A tip", "A warning"]


def test_unmarked_painted_text_is_noticed(reader, monkeypatch):
    monkeypatch.setitem(properties_panel._MARKS, True, "Painted")
    reader.read()
    assert "Painted" in reader.english()
