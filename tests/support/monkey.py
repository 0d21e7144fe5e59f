"""Drives the real window at random, checking what it shows after every action."""

import random
import re
import shutil
import sys
import threading
from collections import Counter
from contextlib import contextmanager
from traceback import format_exception
from unittest import mock

from PySide6.QtCore import QPoint, QThread, qInstallMessageHandler
from PySide6.QtGui import QPdfWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QWidget,
)

from magicknight.core.numbers import parse_number
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.modes import TABS
from magicknight.gui.state import language
from magicknight.gui.state.commands import Command
from magicknight.gui.state.prompts import ChosenPrinter
from magicknight.gui.views.prompts import DialogPrompts
from support import DATA, driver, reference
from support.agreement import check_cell, check_widgets
from support.controls import answering, has_menu, menu_items, menus_in, usable
from support.driver import CTRL, LEFT, Key
from support.sights import sights_in
from support.work_in_hand import check_it_is_back, work_in_hand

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
_MAPS = ["..#.\n....\n#...\n....", ".#\n#.", "........#\n" * 9]
_MAPS += ["1 4 7 10\n12 9 2 5\n3 6 11 8", "a1 b3 c1 c1 d9", "S.*\n..G"]  # Tours are pasted alike.
_REOPENED = (".csv", ".magicknight")
_LARGEST_EXPORT = 500  # So that the run stays off the disk's limits.
_TYPED = ["5", "-2", "1/3", "0.5", "16", "12345678901234567890123", "@", " "]
_LARGE_SIZES = [100, 101, 150, 301, 400, 1000, 2001, 5000, 999_999, 1_000_000]


class Monkey:
    def __init__(self, seed, folder, thorough_every=1):
        self.thorough_every = thorough_every  # Actions, for the slowest check.
        self.rng, self.folder = random.Random(seed), folder
        self.inputs = folder / "inputs"  # A copy, as Save writes to them.
        shutil.copytree(DATA / "inputs", self.inputs, dirs_exist_ok=True)
        self.seed, self.count, self.seen = seed, 0, Counter()
        self.faults = []
        self.window = None
        self.cells_checked = 0

    def run(self, actions):
        """Open a window, act, close it, and check that nothing is left behind."""
        with self.watching():
            self.open()
            try:
                self.act(actions)
            except Exception:
                driver.dispose(self.window)  # Or later tests would come across it.
                raise
            self.close()
        assert not self.faults
        assert not [t.name for t in threading.enumerate() if t.name.startswith(("knight", "csv"))]
        assert not any(each.isRunning() for each in QApplication.instance().findChildren(QThread))
        assert not list(self.folder.rglob(".*"))

    def act(self, actions):
        weights = {
            self.change_n: 3,
            self.switch: 2,
            self.click_button: 6,
            self.choose_in_list: 1,
            self.fill_field: 1,
            self.choose_menu: 4,
            self.choose_in_context_menu: 1,
            self.poke: 4,
            self.drag: 1.5,
            self.compare: 0.4,
            self.present: 0.3,
            self.print_sheet: 0.1,
            self.choose_language: 0.1,
            self.scroll: 1,
            self.type_in_cell: 3,
            self.paste: 0.5,
            self.open_file: 0.3,
            self.drop_file: 0.2,
            self.undo_or_redo: 1,
            self.rest: 1,
            self.reopen: 0.1,
            self.crash: 0.05,
        }
        for _ in range(actions):
            (move,) = self.rng.choices(list(weights), list(weights.values()))
            self.count += 1
            try:
                move()
                driver.pause(0)
                self._check()
            except Exception as error:
                mode = type(self.window.session.current).__name__
                error.add_note(f"Seed {self.seed}, action {self.count}: {move.__name__} in {mode}")
                raise

    def change_n(self):
        box = self.window.tab.size_box
        sizes = [n for n in _LARGE_SIZES if n <= box.maximum() and self.rng.random() < 0.1]
        if box.isVisible():
            driver.enter(box, self.rng.choice([*sizes, self.rng.randint(1, 6), self._small(box)]))

    def switch(self):
        index = self.rng.randrange(len(TABS))
        place = self.rng.randrange(len(TABS[index].modes))
        self.window.tabs.setCurrentIndex(index)
        self.window.tab.switch.buttons[place].click()
        assert self.window.session.current_entry is TABS[index].modes[place]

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

    def choose_in_context_menu(self):
        menu = self.window.command_actions.context_menu(self.window.tab)
        items = [item for item in menu.actions() if item.text()]
        menu.close()
        assert all(item.isEnabled() for item in items)
        if items:
            self.rng.choice(items).trigger()

    def choose_language(self):
        menus = menus_in(self.window.menuBar())
        (menu,) = (menu for menu in menus if menu.title() == language.menu_title())
        self.rng.choice([action for action in menu.actions() if action.text()]).trigger()
        driver.pause(1)

    def poke(self):
        """Click and press a key on the subject, or on something else that the app paints."""
        tab = self.window.tab
        painted = [w for w in usable(tab, QWidget) if "mousePressEvent" in vars(type(w))]
        subject = tab.page.subject.focusProxy() or tab.page.subject
        target = self.rng.choice([subject, self.rng.choice([subject, *painted])])
        surface = target.viewport() if isinstance(target, QAbstractScrollArea) else target
        if surface.isVisible() and not surface.rect().isEmpty():
            QTest.mouseClick(surface, LEFT, pos=self._spot(surface))
            QTest.keyClick(target, self.rng.choice(_KEYS), *[CTRL] * (self.rng.random() < 0.1))
            self.window.finish_typing()

    def drag(self):
        """Drag over the subject: to select or pan, to block squares, or to move S or G."""
        mode, page = self.window.session.current, self.window.tab.page
        target = page.subject.focusProxy() or page.subject
        target = page.board if isinstance(mode, BoardState) else target
        surface = target.viewport() if isinstance(target, QAbstractScrollArea) else target
        if not surface.isVisible() or surface.rect().isEmpty():
            return
        spots = [self._spot(surface) for _ in range(3)]
        if isinstance(mode, BoardState):
            mode.set_blocking(self.rng.random() < 0.5)
            if not mode.is_blocking:
                end = self.rng.choice([mode.scene.trip.start, mode.scene.trip.goal])
                spots[0] = surface.cell_geometry().rect(end).center().toPoint()
        QTest.mousePress(surface, LEFT, pos=spots[0])
        for spot in spots[1:]:
            QTest.mouseMove(surface, spot)
        QTest.mouseRelease(surface, LEFT, pos=spots[-1])

    def compare(self):
        """Compare with a grid that is right, or wrong in one cell."""
        mode = self.window.session.current
        if Command.COMPARE not in mode.commands():
            return
        if isinstance(mode, TableState):
            steps = range(1, size := self.rng.randint(3, 9))
            rows = [[reference.knight_moves(size, a, b) for b in steps] for a in steps]
        elif mode.size.value <= 30:
            lines = range(mode.size.value)
            rows = [[self.window.tab.area.model.text((r, c)) for c in lines] for r in lines]
        else:
            return
        self.rng.choice(rows)[0] = self.rng.choice([rows[0][0], 99])
        mode.comparing.start("\n".join("\t".join(map(str, row)) for row in rows))

    def print_sheet(self):
        self._command(self.rng.choice([Command.WORKSHEET, Command.PRINT]))

    def present(self):
        """Show a few steps in full screen, which must not make the window outgrow the screen."""
        if not self.window.session.is_presenting:
            self._command(Command.FULL_SCREEN)
        for _ in range(3):
            if self.window.session.current.has_steps:
                self.window.session.current.take_steps(self.rng.choice([1, 1, -1]))
            driver.pause(0)
            self._check()
        assert self.window.minimumHeight() <= self.window.screen().size().height()
        if self.window.session.is_presenting:
            self._command(Command.FULL_SCREEN)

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
        is_board = isinstance(self.window.session.current, BoardState)
        QApplication.clipboard().setText(self.rng.choice(_PASTES + _MAPS * 3 * is_board))
        self._command(Command.PASTE)

    def open_file(self):
        self.window.open_file(self._some_file())

    def drop_file(self):
        driver.drop_file(self.window, self._some_file())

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
        self.open()

    def crash(self):
        """End as at a logout, with no questions, so that the next window recovers the work."""
        self.window.finish_typing()  # The logout would, and so add to the work.
        work = work_in_hand(self.window.session)
        self.window.shut_down()
        self._forget_window()
        self.open()
        check_it_is_back(self.window.session, work)

    def open(self):
        self.window = driver.open_window()
        self.window.build_tabs()
        self.window.session.restore_work()

    def _forget_window(self):
        self.window.deleteLater()
        driver.pause(1)

    def _check(self):
        if not self.window.isVisible():  # It was told to close when an export had finished.
            self.reopen()
        check_widgets(self.window, is_thorough=self.count % self.thorough_every == 0)
        self.cells_checked += check_cell(self.window, self.rng)
        self.seen.update(sights_in(self.window))
        assert not self.faults, self.faults

    def _spot(self, surface):
        return QPoint(self.rng.randrange(surface.width()), self.rng.randrange(surface.height()))

    def _small(self, box):
        return self.rng.randint(1, min(30, box.maximum() + 1))

    def _command(self, command):
        self.window.command_actions[command].trigger()

    def _some_file(self):
        saved = [path for path in self.folder.glob("saved*") if path.suffix in _REOPENED]
        given = list(self.inputs.glob("[!.]*"))
        return self.rng.choice(sorted(self.rng.choice([saved or given, given])))

    def _answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.rng.choice(dialog.buttons()).click()
            return
        self.seen[type(dialog).__name__] += 1
        for _ in range(self.rng.randrange(4)):
            self._change_a_choice(dialog)
        boxes = usable(dialog, QDialogButtonBox)
        buttons = [button.click for box in boxes for button in box.buttons()]
        self.rng.choice([dialog.accept, dialog.reject, *buttons])()

    def _change_a_choice(self, dialog):
        kinds = QCheckBox, QComboBox, QSpinBox
        match self.rng.choice([each for kind in kinds for each in usable(dialog, kind)] or [None]):
            case QCheckBox() as box:
                box.click()
            case QComboBox() as box:
                box.setCurrentIndex(self.rng.randrange(box.count()))
            case QSpinBox() as box:
                box.stepBy(self.rng.choice([-1, 1]))

    def _choose_printer(self, paper):
        self.seen["printer"] += 1
        printer = QPdfWriter(str(self.folder / "printed.pdf"))
        printer.setPageSize(paper)
        return ChosenPrinter(printer)

    def _choose_to_save(self, _parent, _title, _suggestion, filters):
        size = self.window.session.current.size
        if size and _LARGEST_EXPORT < size.value < 10**5:
            return "", ""
        suffix = self.rng.choice(re.findall(r"\*(\.\w+)", filters))
        return str(self.folder / f"saved{suffix}"), ""

    def _choose_to_open(self, *_):
        return str(self._some_file()), ""

    @contextmanager
    def watching(self):
        def on_message(_kind, _context, message):
            if "This plugin does not support" not in message:
                self.faults.append(message)

        handler = qInstallMessageHandler(on_message)
        # A Mock would remember its arguments, and so every closed window.
        with (
            answering(self._answer),
            mock.patch.object(DialogPrompts, "choose_printer", self._choose_printer),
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
                language.use_language("en")
