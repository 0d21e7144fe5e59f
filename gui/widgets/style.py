"""Putting a theme on the running application."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from magicknight.gui.theme import palette


def apply_theme(name: str) -> None:
    # Fusion is the one style that honours a palette in the same way on every system.
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    QApplication.setPalette(palette(system_is_dark if name == "system" else name == "dark"))
