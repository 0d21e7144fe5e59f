"""The line drawings in resources/icons. Their one blue stands out in both themes."""

from PySide6.QtCore import QDir, QSize, Qt
from PySide6.QtGui import QIcon, QPainter

from magicknight.resources import FOLDER

_ICONS = FOLDER / "icons"
_SHARP_SIZE = QSize(96, 96)

QDir.setSearchPaths("icons", [str(_ICONS)])  # For the style sheet.


def icon(name: str) -> QIcon:
    return QIcon(str(_ICONS / f"{name}.svg")) if name else QIcon()


def in_white(drawing: QIcon) -> QIcon:
    """Return `drawing` for a button that the accent fills while it is enabled."""
    white = drawing.pixmap(_SHARP_SIZE)
    with QPainter(white) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(white.rect(), Qt.GlobalColor.white)
    result = QIcon(white)
    result.addPixmap(drawing.pixmap(_SHARP_SIZE, QIcon.Mode.Disabled), QIcon.Mode.Disabled)
    return result
