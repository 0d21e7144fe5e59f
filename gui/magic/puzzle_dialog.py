"""Choosing a puzzle to play, or a worksheet of them to save or print."""

import secrets
from typing import NamedTuple

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import (
    LEVELS,
    MAX_PUZZLE_ORDER,
    MIN_PUZZLE_ORDER,
    Puzzle,
    make_puzzles,
)
from magicknight.core.text import tr
from magicknight.gui.magic.worksheet import paint_worksheet, save_worksheet
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.dialogs import run_once
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.number_box import NumberBox

_MAX_PUZZLES = 120


class Request(NamedTuple):
    order: int
    level: str
    seed: int
    copies: int
    to_printer: bool

    def puzzles(self, progress: Progress) -> list[Puzzle]:
        progress.begin(tr("Making puzzles"))
        return make_puzzles(self.order, self.level, self.seed, self.copies, progress)


class PuzzleDialog(FormDialog):
    def __init__(self, parent: QWidget, order: int, level: str, *, worksheet: bool) -> None:
        titles = (tr("Worksheet"), tr("Save PDF…")) if worksheet else (tr("New puzzle"), tr("Play"))
        super().__init__(parent, *titles)
        self._to_printer = False
        self.order = self.watch(NumberBox(tr("The order"), MIN_PUZZLE_ORDER, MAX_PUZZLE_ORDER))
        self.order.setValue(order if order <= MAX_PUZZLE_ORDER else MIN_PUZZLE_ORDER)
        self.level = QComboBox()
        for name, entry in LEVELS.items():
            self.level.addItem(tr(entry.title), name)
        self.level.setCurrentIndex(self.level.findData(level))
        self.seed = self.watch(NumberBox(tr("The seed"), 0, 10**9))
        self.seed.setValue(secrets.randbelow(10**6))
        self.seed.setToolTip(tr("The same seed gives the same puzzles"))
        self.copies = self.watch(NumberBox(tr("The number of puzzles"), 1, _MAX_PUZZLES))
        self.copies.setValue(6)
        self.reasoning = Paragraph(role=MUTED)
        fields: dict[str, QWidget] = {tr("&Order"): self.order, tr("&Level"): self.level}
        if worksheet:
            fields[tr("&Puzzles")] = self.copies
            printing = self.buttons.addButton(tr("P&rint…"), QDialogButtonBox.ButtonRole.ActionRole)
            printing.clicked.connect(self._choose_printer)
        self.arrange(form(fields | {tr("&Seed"): self.seed}), self.reasoning)
        self.level.currentIndexChanged.connect(self._explain)
        self._explain()

    def ask(self) -> Request | None:
        if not run_once(self):
            return None
        order, seed, copies = (box.value() for box in (self.order, self.seed, self.copies))
        return Request(order, self.level.currentData(), seed, copies, self._to_printer)

    def _explain(self) -> None:
        self.reasoning.say(tr(LEVELS[self.level.currentData()].reasoning))

    def _choose_printer(self) -> None:
        self.accept()
        self._to_printer = bool(self.result())


def produce_worksheet(parent: QWidget, exporter: Exporter, request: Request) -> None:
    if request.to_printer:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if run_once(QPrintDialog(printer, parent)):
            exporter.run(
                lambda progress: paint_worksheet(printer, request.puzzles(progress), progress),
                tr("Sent the worksheet to the printer"),
            )
    elif path := exporter.choose(
        f"worksheet-{request.order}-{request.level}", {".pdf": tr("PDF document")}
    ):
        exporter.write(
            path, lambda progress: save_worksheet(request.puzzles(progress), path, progress)
        )
