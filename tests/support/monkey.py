"""Drives the real window at random, checking what it shows after every action."""

import random
import re
import shutil
import sys
import threading
from contextlib import contextmanager
from traceback import format_exception
from unittest import mock

from PySide6.QtCore import QPoint, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from magicknight.core.numbers import parse_number
from magicknight.gui.state import jobs
from magicknight.gui.state.commands import Command
from support import DATA, driver
from support.agreement import check_cell, check_widgets
from support.controls import MODES, answering, has_menu, menu_items, usable
from support.driver import CTRL, LEFT, Key

_KEYS = [
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Left,
    Key.Key_Right,
    Key.Key_PageDown,
    Key.Key_End,
    Key.Key_Home,
    Key.Key_Delete,
    Key.Key_Escape,
    Key.Key_Return,
    Key.Key_S,
    Key.Key_G,
    Key.Key_B,
    Key.Key_Plus,
]
_PASTES = [",,6\n,5,\n,,8", ",,,,\n" * 5, "1/3,2\n-4,1e30", "oops", "7", "1\t\t3", "1,2,3\n4,5"]
_REOPENED = (".csv", ".magicknight")
_LARGEST_EXPORT = 500  # So that the run stays off the disk's limits.
_TYPED = ["5", "-2", "1/3", "0.5", "16", "12345678901234567890123", "@", " "]
_LARGE_SIZES = [100, 101, 150, 301, 400, 1000, 2001, 5000, 999_999, 1_000_000]


class Monkey:
    def __init__(self, seed, folder):
        self.rng, self.folder = random.Random(seed), folder
        self.inputs = shutil.copytree(DATA / "inputs", folder / "inputs")  # Save writes to them.
        self.faults = []
        self.window = None
        self.cells_checked = 0

    def run(self, actions, every_thousand=lambda: None):
        weights = {
            self.change_n: 3,
            self.switch: 2,
            self.click_button: 6,
            self.choose_in_list: 1,
            self.fill_field: 1,
            self.choose_menu: 4,
            self.poke: 4,
            self.scroll: 1,
            self.type_in_cell: 3,
            self.paste: 0.5,
            self.open_file: 0.5,
            self.undo_or_redo: 1,
            self.rest: 1,
            self.reopen: 0.1,
            self.crash: 0.05,
        }
        with self._watching():
            self._open()
            for count in range(1, actions + 1):
                (move,) = self.rng.choices(list(weights), list(weights.values()))
                move()
                driver.pause(0)
                self._check(f"action {count}, {move.__name__}")
                if count % 1000 == 0:
                    every_thousand()
            self.close()
        assert not self.faults
        assert not [t.name for t in threading.enumerate() if t.name.startswith(("knight", "csv"))]
        assert not jobs._Worker.running
        assert not list(self.folder.rglob(".*"))

    def change_n(self):
        box = self.window.tab.size_box
        sizes = [n for n in _LARGE_SIZES if n <= box.maximum() and self.rng.random() < 0.1]
        if box.isVisible():
            driver.enter(box, self.rng.choice([*sizes, self.rng.randint(1, 6), self._small(box)]))

    def switch(self):
        session = self.window.session
        mode = session.mode(self.rng.choice(MODES))
        index = next(index for index, modes in enumerate(session.tabs) if mode in modes)
        self.window.tabs.setCurrentIndex(index)
        self.window.tab.switch.buttons[session.tabs[index].index(mode)].click()
        assert session.current is mode

    def click_button(self):
        if not (buttons := usable(self.window, QAbstractButton)):  # Full screen may have none.
            return
        button = self.rng.choice(buttons)
        if not has_menu(button):
            button.click()
        elif items := menu_items(button):
            self.rng.choice(items).trigger()

    def choose_in_list(self):
        if boxes := usable(self.window, QComboBox):
            box = self.rng.choice(boxes)
            box.setCurrentIndex(self.rng.choice([0, self.rng.randrange(box.count())]))

    def fill_field(self):
        if fields := usable(self.window.tab.page, QLineEdit):
            driver.enter(self.rng.choice(fields), self.rng.choice(_TYPED))

    def choose_menu(self):
        self.rng.choice(menu_items(self.window.menuBar())).trigger()
        for dialog in self.window.findChildren(QDialog):
            if not dialog.isModal() and dialog.isVisible():  # The help.
                dialog.close()

    def poke(self):
        """Click and press a key on the subject, or on something else that the app paints."""
        tab = self.window.tab
        painted = [w for w in usable(tab, QWidget) if "mousePressEvent" in vars(type(w))]
        subject = tab.page.subject.focusProxy() or tab.page.subject
        target = self.rng.choice([subject, self.rng.choice([subject, *painted])])
        surface = target.viewport() if isinstance(target, QAbstractScrollArea) else target
        if surface.isVisible() and not surface.rect().isEmpty():
            spot = QPoint(self.rng.randrange(surface.width()), self.rng.randrange(surface.height()))
            QTest.mouseClick(surface, LEFT, pos=spot)
            QTest.keyClick(target, self.rng.choice(_KEYS), *[CTRL] * (self.rng.random() < 0.1))
            self.window.finish_typing()

    def scroll(self):
        for area in usable(self.window, QAbstractScrollArea):
            for bar in (area.horizontalScrollBar(), area.verticalScrollBar()):
                bar.setValue(self.rng.randint(0, bar.maximum()))

    def type_in_cell(self):
        area = self.window.tab.area
        if area.isVisible() and area.model.grid:
            cell = tuple(map(self.rng.randrange, area.model.shape))
            text = self.rng.choice(_TYPED)
            if area.model.setData(area.model.index(*cell), text):
                shown, typed = area.model.text(cell), text.strip()
                # 0.5 is shown as 1/2 in a square that is written in fractions.
                assert shown == typed or parse_number(shown) == parse_number(typed)

    def paste(self):
        QApplication.clipboard().setText(self.rng.choice(_PASTES))
        self._command(Command.PASTE)

    def open_file(self):
        self.window.open_file(self._some_file())

    def undo_or_redo(self):
        self._command(self.rng.choice([Command.UNDO, Command.UNDO, Command.REDO]))

    def rest(self):
        driver.pause(self.rng.randrange(30))

    def close(self):
        while self.window.isVisible():
            self.window.close()
            driver.pause(1)
        self._forget_window()

    def reopen(self):
        self.close()
        self._open()

    def crash(self):
        """End as at a logout, with no questions, so that the next window recovers the work."""
        self.window.shut_down()
        self._forget_window()
        self._open()

    def _open(self):
        self.window = driver.open_window()
        self.window.session.restore_work()

    def _forget_window(self):
        self.window.deleteLater()
        driver.pause(1)

    def _check(self, when):
        if not self.window.isVisible():  # It was told to close when an export had finished.
            self.reopen()
        try:
            check_widgets(self.window)
            self.cells_checked += check_cell(self.window, self.rng)
            assert not self.faults, self.faults
        except AssertionError as error:
            error.add_note(f"After {when}, in {type(self.window.session.current).__name__}")
            raise

    def _small(self, box):
        return self.rng.randint(1, min(30, box.maximum() + 1))

    def _command(self, command):
        if action := self.window.commands().get(command):
            action()

    def _some_file(self):
        saved = [path for path in self.folder.glob("saved*") if path.suffix in _REOPENED]
        given = list(self.inputs.glob("[!.]*"))
        return self.rng.choice(sorted(self.rng.choice([saved or given, given])))

    def _answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.rng.choice(dialog.buttons()).click()
        else:
            self.rng.choice([dialog.accept, dialog.accept, dialog.reject])()

    def _choose_to_save(self, _parent, _title, _suggestion, filters):
        size = self.window.session.current.size
        if size and _LARGEST_EXPORT < size.value < 10**5:
            return "", ""
        suffix = self.rng.choice(re.findall(r"\*(\.\w+)", filters))
        return str(self.folder / f"saved{suffix}"), ""

    def _choose_to_open(self, *_):
        return str(self._some_file()), ""

    @contextmanager
    def _watching(self):
        def on_message(_kind, _context, message):
            if "This plugin does not support" not in message:
                self.faults.append(message)

        handler = qInstallMessageHandler(on_message)
        # A Mock would remember its arguments, and so every closed window.
        with (
            answering(self._answer),
            mock.patch.object(QFileDialog, "getSaveFileName", self._choose_to_save),
            mock.patch.object(QFileDialog, "getOpenFileName", self._choose_to_open),
            mock.patch.object(
                sys, "excepthook", lambda *e: self.faults.append("".join(format_exception(*e)))
            ),
        ):
            try:
                yield
            finally:
                qInstallMessageHandler(handler)
