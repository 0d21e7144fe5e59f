"""Asks the state's questions with dialogs, each imported when it is first needed."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from magicknight.core.text import tr, translate
from magicknight.gui.state.mode import load_class
from magicknight.gui.state.prompts import Answer, Choices, ChosenPrinter, NoPrinter
from magicknight.gui.state.settings import Setting, Settings
from magicknight.gui.widgets.dialogs import message_box, plain_questions, run_once

LAST_FOLDER = Setting("folder", "")
_Role = QMessageBox.ButtonRole
_ROLES = {
    Answer.DISCARD: _Role.DestructiveRole,
    Answer.REPLACE: _Role.DestructiveRole,
    Answer.STOP: _Role.DestructiveRole,
}


class DialogPrompts:
    def __init__(self, window: QWidget, settings: Settings, suffixes: Sequence[str]) -> None:
        """`suffixes` are those of the modes' own files."""
        self._window, self._settings, self._suffixes = window, settings, suffixes

    def ask(self, question: str, *answers: Answer) -> Answer:
        buttons = [(translate(a.value), _ROLES.get(a, _Role.AcceptRole)) for a in answers]
        index = self._wait_for_button(question, buttons)
        return Answer.CANCEL if index is None else answers[index]

    def choose(self, question: str, titles: Sequence[str]) -> int | None:
        return self._wait_for_button(question, [(title, _Role.AcceptRole) for title in titles])

    def warn(self, text: str) -> None:
        box = message_box(self._window, QMessageBox.Icon.Warning, text)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def fill_in(self, choices: Choices) -> bool:
        return bool(run_once(load_class(choices.dialog)(self._window, choices)))

    def choose_file_to_open(self) -> Path | None:
        from magicknight.core.formats.reading.read import SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *self._suffixes))
        ours, any_file = tr("Squares and games"), tr("All files")
        filters = f"{ours} ({patterns});;{any_file} (*)"
        text, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open"), str(self._start_folder()), filters
        )
        return self._remember_folder(Path(text)) if text else None

    def choose_file_to_save(self, name: str, kinds: Mapping[str, str]) -> Path | None:
        filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        default = next(iter(kinds))
        suggestion = self._start_folder() / (name + (default if len(kinds) == 1 else ""))
        with plain_questions():
            text, chosen = QFileDialog.getSaveFileName(
                self._window, tr("Save as"), str(suggestion), ";;".join(filters)
            )
        if not text:
            return None
        path = Path(text)
        if path.suffix.lower() not in (*kinds, *([".tsv", ".txt"] if ".csv" in kinds else [])):
            path = Path(text + filters.get(chosen, default))
            question = tr("{name} already exists. Replace it?", name=path.name)
            if os.path.lexists(path) and self.ask(question, Answer.REPLACE) is Answer.CANCEL:
                return None
        return self._remember_folder(path)

    def choose_printer(self, paper: QPageSize) -> ChosenPrinter | None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Without a printer Qt falls back to PDF, and on Windows its dialog then never opens.
        if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            raise NoPrinter
        printer.setPageSize(paper)
        dialog = QPrintDialog(printer, self._window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        is_accepted = dialog.exec()  # The systems' own dialogs don't suit `run_once`.
        dialog.deleteLater()
        if not is_accepted:
            return None
        return ChosenPrinter(
            printer,
            is_reversed=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
            copies=1 if printer.supportsMultipleCopies() else printer.copyCount(),
            is_collated=printer.collateCopies(),
        )

    def _wait_for_button(self, question: str, buttons: Sequence[tuple[str, _Role]]) -> int | None:
        box = message_box(self._window, QMessageBox.Icon.Question, question)
        added = [box.addButton(title, role) for title, role in buttons]
        box.addButton(translate(Answer.CANCEL.value), _Role.RejectRole)
        box.setDefaultButton(added[0])
        run_once(box)
        return next((i for i, button in enumerate(added) if button is box.clickedButton()), None)

    def _remember_folder(self, path: Path) -> Path:
        self._settings[LAST_FOLDER] = str(path.parent)
        return path

    def _start_folder(self) -> Path:
        # Unlike Path.is_dir, this never raises, whatever a damaged setting holds.
        folder = self._settings[LAST_FOLDER]
        return Path(folder) if os.path.isdir(folder) else Path.home()  # noqa: PTH112
