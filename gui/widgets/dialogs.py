"""The few questions and messages that need a dialog."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.settings import Settings

Button = QMessageBox.StandardButton

_NO_BUTTON_ICONS = "QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0 }"


def button_box(button: QDialogButtonBox.StandardButton, parent: QWidget) -> QDialogButtonBox:
    box = QDialogButtonBox(parent)
    box.setStyleSheet(_NO_BUTTON_ICONS)  # First, or Qt spends 40 ms loading the icon theme.
    box.addButton(button)
    return box


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Magic Knight", text, parent=parent)
    box.setStyleSheet(_NO_BUTTON_ICONS)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def warn(parent: QWidget, text: str) -> None:
    box = message_box(parent, QMessageBox.Icon.Warning, text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(parent: QWidget, text: str, buttons: Button) -> Button:
    box = message_box(parent, QMessageBox.Icon.Question, text)
    box.setStandardButtons(buttons)
    return Button(run_once(box))


def run_once(dialog: QDialog) -> int:
    """Wait for a dialog's answer. It stays readable until the event loop runs again."""
    answer = dialog.exec()
    dialog.deleteLater()
    return answer


def choose_save_path(
    parent: QWidget, settings: Settings, name: str, kinds: dict[str, str]
) -> Path | None:
    """Ask where to save. `kinds` describes each suffix, the default first."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    suggestion = settings.start_folder() / (name + (next(iter(kinds)) if len(kinds) == 1 else ""))
    text, chosen = QFileDialog.getSaveFileName(
        parent, tr("Save as"), str(suggestion), ";;".join(filters)
    )
    if not text:
        return None
    path = Path(text)
    if not path.suffix or (len(kinds) > 1 and path.suffix.lower() not in kinds):
        path = Path(text + filters.get(chosen, next(iter(kinds))))
        question = tr("{name} already exists. Replace it?", name=path.name)
        if os.path.lexists(path) and ask(parent, question, Button.Yes | Button.No) != Button.Yes:
            return None
    settings.folder = str(path.parent)
    return path


def choose_open_path(parent: QWidget, settings: Settings) -> Path | None:
    kinds = tr("Tables and text (*.csv *.tsv *.txt *.md *.tex *.json);;All files (*)")
    text, _ = QFileDialog.getOpenFileName(
        parent, tr("Open a square"), str(settings.start_folder()), kinds
    )
    if not text:
        return None
    settings.folder = str(Path(text).parent)
    return Path(text)
