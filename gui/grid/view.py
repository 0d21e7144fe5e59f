"""The table. It paints the block in sight in one go, and never asks about cells one by one."""

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QAccessible,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QFrame, QLabel, QTableView

from magicknight.core.grid import Cell, Region
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.painting import paint_cells
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.accessibility import MAX_LISTED_CELLS, replace_interface, spoken_cell
from magicknight.gui.grid.editor import CellEditor
from magicknight.gui.grid.header import GridHeader
from magicknight.gui.grid.marks import mark_current, mark_selection, round_corners
from magicknight.gui.grid.model import GridModel, Index
from magicknight.gui.widgets.labels import announce
from magicknight.gui.widgets.wheel import WheelSteps

_Flag = QItemSelectionModel.SelectionFlag
_OVERHANG = 9  # How many pixels a frame or a mark may reach beyond its cell.


class GridView(QTableView):
    scrolled = Signal()  # Other cells have come into sight.
    picked = Signal()  # The selection or the current cell has changed.
    zoom_requested = Signal(int)
    clear_requested = Signal()
    edit_cancelled = Signal()  # Esc closed the cell editor.
    edit_refused = Signal()  # The user began to type on a clue.

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self.grid_model = model
        self._is_following = False  # The selection is being set by `show_selection`.
        self._keeps_anchor = False
        self._is_moving = False  # Qt is part-way through a key press.
        self._cell_size = QSize(1, 1)
        self.selection: Region | None = None  # As it was last drawn.
        self.lists_cells = True  # Whether a screen reader is shown each cell.
        self.is_covered = False  # By the map of the whole grid.
        self.shows_selection = True
        self._wheel = WheelSteps()
        self._marked: set[Region] = set()  # The selection and the current cell, as last drawn.
        self._headers = [GridHeader(side, self) for side in Qt.Orientation]
        self.setHorizontalHeader(self._headers[0])
        self.setVerticalHeader(self._headers[1])
        self.setModel(model)
        for header in self._headers:
            header.setSelectionModel(QItemSelectionModel(model, header))
        editor = CellEditor(self)
        editor.cancelled.connect(self.edit_cancelled)
        editor.finish_requested.connect(self.finish_editing)
        editor.onward_requested.connect(self.go_onward)
        editor.arrow_pressed.connect(self.keyPressEvent)
        self.setItemDelegate(editor)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCornerButtonEnabled(False)
        self.corner = QLabel(self, alignment=Qt.AlignmentFlag.AlignCenter)
        self.corner.setAutoFillBackground(True)
        self.corner.setBackgroundRole(QPalette.ColorRole.Window)
        self.corner.setForegroundRole(MUTED)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        # So that Qt scrolls by moving pixels, and asks only for the strip that is new.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def side(self) -> int:
        """The height of a cell, which is also its width unless it was widened."""
        return self._cell_size.height()

    @property
    def cell_width(self) -> int:
        return self._cell_size.width()

    def set_cell_size(self, size: QSize) -> None:
        self._cell_size = size
        for header, length in zip(self._headers, (size.width(), size.height()), strict=True):
            if header.defaultSectionSize() != length:
                header.setDefaultSectionSize(length)
            header.viewport().update()
        self.updateGeometries()
        self.corner.resize(self.viewport().x(), self.viewport().y())
        self.viewport().update()
        self.scrolled.emit()

    def measure_headers(self) -> QSize:
        """Return the width of the rows' labels, and the height of the columns'."""
        above, beside = self._headers
        for header in self._headers:
            header.measure_labels()
        return QSize(beside.sizeHint().width(), above.sizeHint().height())

    def cell_geometry(self, part: QRect | None = None) -> Geometry:
        """Return where the cells in sight are, or those in `part` of the viewport."""
        above, beside = self._headers
        origin, side = QPointF(-above.offset(), -beside.offset()), self.side
        window = QRectF(self.viewport().rect() if part is None else part)
        shape = self.grid_model.shape
        return Geometry.seen_through(window, shape, origin, side, self.cell_width - side)

    def current_cell(self) -> Cell | None:
        index = self.currentIndex()
        return (index.row(), index.column()) if index.isValid() else None

    def selected_region(self) -> Region | None:
        """Read from the selection's ranges: listing its cells would take for ever."""
        selection = self.selectionModel().selection()
        parts = [selection.at(i) for i in range(selection.count())]
        if not parts:
            return None
        return Region(
            range(min(part.top() for part in parts), max(part.bottom() for part in parts) + 1),
            range(min(part.left() for part in parts), max(part.right() for part in parts) + 1),
        )

    def show_selection(self, current: Cell | None, region: Region | None) -> None:
        """Set the current cell and the selection, without scrolling and without `picked`."""
        if (current, region) == (self.current_cell(), self.selected_region()):
            return
        model, selection = self.grid_model, QItemSelection()
        if region and region.size:
            rows, columns = region
            selection.select(model.index(rows[0], columns[0]), model.index(rows[-1], columns[-1]))
        self._is_following = True
        self.setAutoScroll(False)
        if current:
            # Go by way of the corner from which Shift should extend the selection.
            self.setCurrentIndex(model.index(*_far_corner(region, current)))
            self._keeps_anchor = True
            self.setCurrentIndex(model.index(*current))
            self._keeps_anchor = False
        else:
            self.selectionModel().clearCurrentIndex()
        self.selectionModel().select(selection, _Flag.ClearAndSelect)
        self.setAutoScroll(True)
        self._is_following = False

    def hide_selection(self, is_hidden: bool) -> None:
        """Draw no frames, until the selection next changes or a cell is clicked."""
        self.shows_selection = not is_hidden
        for widget in (self, *self._headers):
            widget.viewport().update()

    def go_to(self, cell: Cell) -> None:
        self.centre_on(cell)
        self.selectionModel().setCurrentIndex(self.grid_model.index(*cell), _Flag.ClearAndSelect)

    def go_onward(self) -> None:
        """Go to the next cell in reading order, so that a square can be typed straight through."""
        model, (row, column) = self.grid_model, self.current_cell() or (0, -1)
        if cell := model.open_cell_from(row * model.shape[1] + column + 1):
            self.selectionModel().setCurrentIndex(model.index(*cell), _Flag.ClearAndSelect)

    def centre_on(self, cell: Cell) -> None:
        size, (row, column) = self.viewport().size(), cell
        self.verticalScrollBar().setValue(int((row + 0.5) * self.side - size.height() / 2))
        self.horizontalScrollBar().setValue(
            int((column + 0.5) * self.cell_width - size.width() / 2)
        )

    def shows_whole(self, cell: Cell) -> bool:
        return QRectF(self.viewport().rect()).contains(self.cell_geometry().rect(cell))

    def reveal(self, cell: Cell) -> None:
        """Bring a cell to the middle. One that is partly in sight is only nudged in."""
        rows, columns = self.cell_geometry().region
        if cell[0] in rows and cell[1] in columns:
            self.scrollTo(self.grid_model.index(*cell))
        else:
            self.centre_on(cell)

    def finish_editing(self) -> None:
        """Take what is being typed in a cell, so that a command sees it."""
        if self.state() == QAbstractItemView.State.EditingState:
            self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        around = event.rect().adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
        model, geometry = self.grid_model, self.cell_geometry(around)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.palette().window())
            if not (model.grid and geometry.region.size):
                return
            painter.setClipRegion(event.region())
            paint_cells(painter, geometry, model.grid, model.look, self.palette())
            if not model.look.is_plain:
                round_corners(painter, geometry, model.shape, self.palette())
            if not self.shows_selection:
                return
            selection, current = self.selection, self.current_cell()
            # Cut down to just outside what is painted, as far-off corners are slow to stroke.
            near = QRectF(around)
            if selection and selection.size > 1 and near.intersects(geometry.area(selection)):
                mark_selection(painter, geometry.area(selection) & near, self.palette())
            if current and near.intersects(geometry.rect(current)):
                mark_current(painter, geometry.rect(current), self.palette())

    def reset(self) -> None:
        rows, columns = self.grid_model.shape
        if self.lists_cells != (rows * columns <= MAX_LISTED_CELLS):
            self.lists_cells = not self.lists_cells
            replace_interface(self, lists_cells=self.lists_cells)
        super().reset()
        self.selection, self._marked = None, set()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self._show_pick()  # Qt's version lists every cell when a screen reader is running.

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.lists_cells:
            super().currentChanged(current, previous)
        else:
            # QTableView's version adds only an event that names the cell by its number.
            QAbstractItemView.currentChanged(self, current, previous)
            if QAccessible.isActive() and self.hasFocus():
                announce(self, spoken_cell(self))
        self._show_pick()

    def _show_pick(self) -> None:
        if self._is_moving:
            return
        if not self.shows_selection:
            self.hide_selection(False)
        current, geometry = self.current_cell(), self.cell_geometry()
        before, self.selection = self.selection, self.selected_region()
        marked = {region for region in (self.selection, current and Region.at(current)) if region}
        for region in self._marked ^ marked:
            area = geometry.area(region) & QRectF(self.viewport().rect())
            self.viewport().update(area.toAlignedRect())
        self._marked = marked
        for axis, header in enumerate(reversed(self._headers)):
            old, new = ({region[axis]} if region else set() for region in (before, self.selection))
            for lines in old ^ new:
                header.update_lines(lines)
        if not self._is_following:
            self.picked.emit()

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> _Flag:
        """Keep to one rectangle: Ctrl and a click on a header would toggle a row cell by cell."""
        if self._is_following:
            return _Flag.Current if self._keeps_anchor else _Flag.NoUpdate
        command = super().selectionCommand(index, event)
        return _Flag.ClearAndSelect if command & (_Flag.Toggle | _Flag.Deselect) else command

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.scrolled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrolled.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        shows_selection = self.shows_selection
        super().focusInEvent(event)  # This makes the first cell current, which nobody chose.
        self.shows_selection = shows_selection

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif steps := self._wheel.take(event):
            self.zoom_requested.emit(steps)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.clear_requested.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.grid_model.edit:
            self.go_onward()
        elif _starts_typing(event) and self._is_on_clue():
            self.edit_refused.emit()
        elif event.key() == Qt.Key.Key_F2 and self.grid_model.edit and self.current_cell():
            self.edit(self.currentIndex())  # On macOS, Qt's key for this is Return.
        else:
            self._let_qt_take(event)

    def _let_qt_take(self, event: QKeyEvent) -> None:
        """Qt moves the current cell and then the selection. Report the two as one pick."""
        before = self.current_cell(), self.selected_region()
        self._is_moving = True
        super().keyPressEvent(event)
        self._is_moving = False
        if before != (self.current_cell(), self.selected_region()):
            self._show_pick()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.shows_selection:
            self.hide_selection(False)
        is_for_menu = event.button() == Qt.MouseButton.RightButton
        index = self.indexAt(event.position().toPoint())
        if not (is_for_menu and self.selectionModel().isSelected(index)):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if self._is_on_clue():
            self.edit_refused.emit()

    def _is_on_clue(self) -> bool:
        """Return whether other cells can be typed in, but not the current one."""
        model, cell = self.grid_model, self.current_cell()
        return bool(cell and model.edit and not model.is_editable(cell))

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: Qt would read a whole column looking for the typed text."""


def _far_corner(region: Region | None, cell: Cell) -> Cell:
    """Return the corner of `region` that lies opposite `cell`, or `cell` if it is outside."""
    if not region or cell[0] not in region.rows or cell[1] not in region.columns:
        return cell
    row, column = (
        span[-1] if place == span[0] else span[0] for place, span in zip(cell, region, strict=True)
    )
    return row, column


def _starts_typing(event: QKeyEvent) -> bool:
    commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
    is_text = bool(event.text()) and event.text().isprintable() and not event.modifiers() & commands
    return is_text or event.key() == Qt.Key.Key_F2
