"""Sizes the table: a small grid grows to fill the pane, and a large one scrolls."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.painting import CENTRED, readable_side
from magicknight.gui.grid.view import GridView
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import named

MIN_SIDE = 6
MAX_SIDE = 240  # Qt hangs once the order times this passes 2³¹.
_MAX_FITTED_SIDE = 150
_ZOOM_FACTOR = 1.25


class Border(QWidget):
    """Lies under the table, and paints in the room that it asks for at the right and bottom."""

    def room(self) -> QSize:
        return QSize(0, 0)

    def characters(self) -> int:
        """Return how many characters wide a cell should be for this border's sake."""
        return 0


class GridPane(QWidget):
    """Has scroll bars of its own, so that they can stand outside the border."""

    def __init__(self, view: GridView) -> None:
        super().__init__()
        self._view = view
        self._border = Border(self)
        self._zoomed_side: int | None = None
        self._placeholder = ""
        self.setMinimumSize(240, 200)
        view.setParent(self)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._across = self._mirror(view.horizontalScrollBar(), tr("Scroll across"))
        self._down = self._mirror(view.verticalScrollBar(), tr("Scroll down"))
        view.zoom_requested.connect(self.zoom)

    def set_border(self, border: Border) -> None:
        self._border.deleteLater()
        self._border = border
        border.setParent(self)
        border.lower()

    def set_placeholder(self, text: str) -> None:
        self._placeholder = text
        self.update()

    def zoom(self, steps: int) -> None:
        rows, columns = self._view.cell_geometry().region
        side = self._view.side
        self._zoomed_side = min(MAX_SIDE, max(MIN_SIDE, round(side * _ZOOM_FACTOR**steps)))
        self.arrange()
        current = self._view.current_cell()
        if current and current[0] in rows and current[1] in columns:
            self._view.centre_on(current)
        elif rows and columns and (rows.start or columns.start):
            self._view.centre_on((rows[len(rows) // 2], columns[len(columns) // 2]))

    def fit(self) -> None:
        self._zoomed_side = None
        self.arrange()

    def arrange(self) -> None:
        view, room = self._view, self._border.room()
        rows, columns = view.grid_model.shape
        headers = QSize(
            view.verticalHeader().sizeHint().width(), view.horizontalHeader().sizeHint().height()
        )
        free = self.size() - headers - room
        characters = max(view.grid_model.look.characters, self._border.characters())
        fitting = min(
            free.width() // max(1, columns), free.height() // max(1, rows), _MAX_FITTED_SIDE
        )
        side = self._zoomed_side or max(fitting, readable_side(view.font(), characters))

        bar = self._down.sizeHint().width() + 2
        down = rows * side > free.height()
        across = columns * side > free.width() - bar * down
        down = rows * side > free.height() - bar * across
        free -= QSize(bar * down, bar * across)
        cells = QSize(columns * side, rows * side).boundedTo(free)
        spare = (free - cells) / 2
        table = QRect(spare.width(), spare.height(), 0, 0)
        table.setSize(cells + headers)
        view.setGeometry(table)
        view.set_side(side)
        self._border.setGeometry(self.rect())
        outer = table.adjusted(0, 0, room.width() + 3, room.height() + 3)
        self._down.setGeometry(
            outer.right(), table.top() + headers.height(), bar - 2, cells.height()
        )
        self._across.setGeometry(
            table.left() + headers.width(), outer.bottom(), cells.width(), bar - 2
        )
        self._down.setVisible(down)
        self._across.setVisible(across)
        view.setVisible(rows > 0)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(MUTED))
            if self._view.grid_model.grid:
                return
            area = QRect(0, 0, min(self.width() - 20, 460), self.height())
            area.moveCenter(self.rect().center())
            painter.drawText(area, CENTRED | Qt.TextFlag.TextWordWrap, self._placeholder)

    def _mirror(self, hidden: QScrollBar, name: str) -> QScrollBar:
        shown = named(QScrollBar(hidden.orientation(), self), name)

        def follow() -> None:
            shown.blockSignals(True)
            shown.setRange(0, hidden.maximum())
            shown.setPageStep(hidden.pageStep())
            shown.setSingleStep(self._view.side)
            shown.setValue(hidden.value())
            shown.blockSignals(False)

        self._view.scrolled.connect(follow)
        hidden.rangeChanged.connect(follow)
        shown.valueChanged.connect(hidden.setValue)
        return shown
