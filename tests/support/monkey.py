"""Drives the real window at random, checking what it shows after every action."""

import random
import shutil
import sys
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from traceback import format_exception
from unittest import mock

from PySide6.QtCore import QPoint, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox

from magicknight.core.grid import Region
from magicknight.core.knight.table import fewest_moves
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.numbers import parse_number
from magicknight.gui.state import jobs
from support import DATA, driver, reference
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
    Key.Key_Plus,
]
_MENU_ITEMS = [
    "Export CSV…",
    "Export picture…",
    "Copy",
    "Copy as Markdown",
    "Select all",
    "Zoom in",
    "Zoom out",
    "Reset zoom",
    "Go to cell…",
    "New blank square",
    "New puzzle…",
    "Save",
    "Worksheet…",
    "Dark",
    "Light",
]
_PASTES = [",,6\n,5,\n,,8", ",,,,\n" * 5, "1/3,2\n-4,1e30", "oops", "7", "1\t\t3", "1,2,3\n4,5"]
_LARGEST_EXPORT = 500  # So that the run stays off the disk's limits.
_plain_knight = cache(reference.knight_moves)


class Monkey:
    def __init__(self, seed, folder):
        self.rng, self.folder = random.Random(seed), folder
        self.inputs = shutil.copytree(DATA / "inputs", folder / "inputs")  # Save writes to them.
        self.faults = []
        self.window = None
        self.cells_checked = 0

    def run(self, actions, every_thousand=lambda: None):
        moves = (
            [self.change_n] * 4 + [self.click_button] * 6 + [self.poke] * 4 + [self.choose_menu] * 3
        )
        moves += [
            self.switch,
            self.switch,
            self.scroll,
            self.scroll,
            self.edit,
            self.edit,
            self.rest,
        ]
        with self._watching():
            self.window = driver.open_window()
            for count in range(1, actions + 1):
                (self.reopen if self.rng.random() < 0.004 else self.rng.choice(moves))()
                driver.pause(0)
                self.check_cells()
                assert not self.faults, f"action {count}: {self.faults}"
                if count % 1000 == 0:
                    every_thousand()
            self.close()
        assert not self.faults
        assert not [t.name for t in threading.enumerate() if t.name.startswith(("knight", "csv"))]
        assert not jobs._Worker.running
        assert not list(self.folder.rglob(".*"))

    def change_n(self):
        small, tab = self.rng.randint(1, 30), self.window.tab
        if tab is self.window.knight:
            box, large = tab.size_box, [101, 150, 400, 1000, 5000]
        else:
            box, large = tab.order_box, [100, 301, 2001, 999_999, 1_000_000]
        driver.enter(box, self.rng.choice(large) if self.rng.random() < 0.25 else small)

    def switch(self):
        magic = self.window.magic
        self.window.tabs.setCurrentIndex(self.rng.randrange(2))
        magic.mode.choose(self.rng.randrange(2))
        magic.construct.method_box.setCurrentIndex(self.rng.choice([0] * 8 + list(range(9))))

    def click_button(self):
        buttons = self.window.findChildren(QAbstractButton)
        self.rng.choice(
            [
                b
                for b in buttons
                if b.isVisible()
                and b.window() is self.window
                and b is not self.window.magic.gallery
            ]
        ).click()

    def choose_menu(self):
        history = self.window.magic.own.document.history
        self.rng.choice([history.undo, history.redo, *[lambda: None] * 4])()
        driver.menu(self.window, self.rng.choice(_MENU_ITEMS))

    def poke(self):
        tab = self.window.tab
        target = self.rng.choice([tab.view, tab.view, self.window.knight.route.board, tab.overview])
        surface = target.viewport() if target is tab.view else target
        if surface.isVisible():
            spot = QPoint(self.rng.randrange(surface.width()), self.rng.randrange(surface.height()))
            QTest.mouseClick(surface, LEFT, pos=spot)
            QTest.keyClick(target, self.rng.choice(_KEYS), *[CTRL] * (self.rng.random() < 0.1))
            self.window.magic.view.finish_editing()

    def scroll(self):
        view = self.window.tab.view
        for bar in (view.horizontalScrollBar(), view.verticalScrollBar()):
            bar.setValue(self.rng.randint(0, bar.maximum()))

    def edit(self):
        magic, choice = self.window.magic, self.rng.random()
        if choice < 0.2:
            driver.paste(self.window, self.rng.choice(_PASTES))
        elif choice < 0.3:
            self.window.open_file(self.rng.choice(sorted(self.inputs.glob("[!.]*"))))
        elif magic.is_own:
            cell = tuple(self.rng.randrange(magic.model.shape[0]) for _ in range(2))
            text = self.rng.choice(["5", "-2", "1/3", "0.5", "12345678901234567890123"])
            if magic.model.setData(magic.model.index(*cell), text):
                assert magic.model.text(cell) == text

    def rest(self):
        driver.pause(self.rng.randrange(30))

    def close(self):
        while self.window.isVisible():
            self.window.close()
            driver.pause(1)
        self.window.deleteLater()
        driver.pause(1)

    def reopen(self):
        self.close()
        self.window = driver.open_window()

    def check_cells(self):
        tab = self.window.tab
        rows, columns = tab.view.cell_geometry().region
        if not (rows and columns):
            return
        cell = self.rng.choice(rows), self.rng.choice(columns)
        text, expected = tab.model.text(cell), self._expected(tab, cell)
        if text not in ("", "…", "×", "L", "U", "X"):
            assert parse_number(text) == expected(), (cell, text)
            self.cells_checked += 1

    def _expected(self, tab, cell):
        if tab is self.window.knight:
            size = tab.size_box.value()
            search = _plain_knight if size <= 30 else fewest_moves
            return lambda: search(size, cell[0] + 1, cell[1] + 1)
        if tab.is_own:
            assert tab.model.shape[0] == tab.order_box.value()
            return lambda: tab.own.document.draft.square.value(cell)
        asked = {"order": tab.order_box.value(), "method": tab.construct.method_box.currentData()}
        varied = {} if tab.construct.walk_panel.walk else vars(tab.construct.square)
        return lambda: ConstructedSquare(**varied | asked).block(*Region.at(cell)).item()

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            self.rng.choice(dialog.buttons()).click()
        elif dialog:
            self.rng.choice([dialog.accept, dialog.accept, dialog.reject])()

    def _choose_file(self, _parent, _title, suggestion, _filters):
        grid = self.window.tab.model.grid
        if (
            grid
            and _LARGEST_EXPORT < grid.shape[0] < 10**5
            and self.window.tab is self.window.magic
        ):
            return "", ""
        suffix = Path(suggestion).suffix or self.rng.choice([".png", ".svg", ".pdf"])
        return str(self.folder / f"export{suffix}"), ""

    def _choose_nothing(self, *_):
        return "", ""  # A Mock would remember its arguments, and so every closed window.

    @contextmanager
    def _watching(self):
        def on_message(_kind, _context, message):
            if "This plugin does not support" not in message:
                self.faults.append(message)

        responder = QTimer(interval=3)
        responder.timeout.connect(self._answer)
        responder.start()
        handler = qInstallMessageHandler(on_message)
        with (
            mock.patch.object(QFileDialog, "getSaveFileName", self._choose_file),
            mock.patch.object(QFileDialog, "getOpenFileName", self._choose_nothing),
            mock.patch.object(
                sys, "excepthook", lambda *e: self.faults.append("".join(format_exception(*e)))
            ),
        ):
            try:
                yield
            finally:
                responder.stop()
                qInstallMessageHandler(handler)
