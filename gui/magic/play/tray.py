"""The numbers not yet used, as tiles to click. A used one leaves a gap, so the others stay put."""

from math import ceil

from PySide6.QtCore import QEvent, QMarginsF, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from magicknight.core.text import shorten, tr
from magicknight.gui.drawing.numerals import write_typeset
from magicknight.gui.drawing.theme import ACCENT, TINT
from magicknight.gui.grid.model import Index
from magicknight.gui.magic.play.keypad import paint_tile
from magicknight.gui.widgets.layouts import SMALL

_FEW_TILES = 12  # So few can be large.
_MOST_ROWS = 5
_PICKING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class NumberTray(QListWidget):
    picked = Signal(int)  # The tile's place.

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[str] = []
        self._longest = 1
        self._painter = _TilePainter(self)
        self.setAccessibleName(tr("Numbers left"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(self._painter)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._pick)

    def show_tiles(self, texts: list[str], longest: int) -> None:
        """An empty text is a gap. `longest` is how many characters a tile needs room for."""
        if texts == self._texts:
            return
        if len(texts) != len(self._texts):
            self.clear()
            self.addItems(texts)
        self._texts, self._longest = texts, longest
        for place, text in enumerate(texts):
            self.item(place).setText(text)
            self.item(place).setFlags(
                Qt.ItemFlag.ItemIsEnabled if text else Qt.ItemFlag.NoItemFlags
            )
        self._size_tiles()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_tiles()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_tiles()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PICKING_KEYS and self.currentItem():
            self._pick(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _size_tiles(self) -> None:
        """Use as few rows as will do, about equally full, and share out the width."""
        if not (count := self.count()):
            return
        height = round(self.fontInfo().pixelSize() * (4.4 if count <= _FEW_TILES else 3.2))
        least_width = height * max(0.85, 0.24 * (min(self._longest, 8) + 1))
        rows = ceil(count / max(1, self.width() // least_width))
        bar = self.verticalScrollBar().sizeHint().width() if rows > _MOST_ROWS else 0
        width = (self.width() - bar - 1) // ceil(count / rows)
        self._painter.tile = QSize(width, height)
        self.setGridSize(self._painter.tile)
        self.setFixedHeight(min(_MOST_ROWS, rows) * height)
        # Qt would keep room for a bar that it might need.
        policies = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policies.ScrollBarAlwaysOn if bar else policies.ScrollBarAlwaysOff
        )

    def _pick(self, item: QListWidgetItem) -> None:
        if item.text():
            self.picked.emit(self.row(item))


class _TilePainter(QStyledItemDelegate):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tile = QSize(40, 40)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.tile

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, colours = index.data(), option.palette
        rect = QRectF(option.rect).marginsRemoved(QMarginsF(1, 1, 1, 1) * SMALL / 2)
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        if text:
            outline = QPen(colours.color(ACCENT), 2) if has_focus else None
            paint_tile(painter, rect, colours.color(TINT), outline)
            painter.setPen(colours.color(ACCENT))
            font = painter.font()
            font.setPixelSize(round((0.36 if "/" in text else 0.42) * self.tile.height()))
            painter.setFont(font)
            write_typeset(painter, rect, shorten(text, 12))
        else:
            gap = QPen(colours.mid(), 1, Qt.PenStyle.DashLine)
            paint_tile(painter, rect, colours.base().color(), gap)
        painter.restore()
