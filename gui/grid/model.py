"""Any Grid as a Qt table model. Cells are computed and formatted on demand."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.text import tr
from magicknight.gui.grid.colours import Scale
from magicknight.gui.grid.look import Look

Index = QModelIndex | QPersistentModelIndex
# Looking up an enum costs more than the rest of data().
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_TEXT_ROLES = {_DISPLAY, int(Qt.ItemDataRole.EditRole), int(Qt.ItemDataRole.AccessibleTextRole)}
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_ROOT = QModelIndex()


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.grid: Grid | None = None
        self.look = Look(Scale(0, 1), 1)
        self.shape = (0, 0)
        self.edit: Callable[[Cell, str], bool] | None = None  # Set while cells may be typed in.
        self.locked: frozenset[Cell] = frozenset()  # Passed over when typing straight through.

    def show(self, grid: Grid | None, look: Look | None = None) -> None:
        """A grid of the same shape keeps the selection and the scroll position."""
        shape = grid.shape if grid else (0, 0)
        reshaped = shape != self.shape
        if reshaped:
            self.beginResetModel()
        self.grid, self.look, self.shape = grid, look or self.look, shape
        if reshaped:
            self.endResetModel()
        else:
            self.refresh()

    def refresh(self) -> None:
        if self.grid:
            self.dataChanged.emit(
                self.index(0, 0), self.index(self.shape[0] - 1, self.shape[1] - 1)
            )

    def text(self, cell: Cell) -> str:
        region = Region.at(cell)
        return self.look.texts(self.grid.block(*region), region)[0][0] if self.grid else ""

    def open_cell_from(self, place: int) -> Cell | None:
        """Return the first cell that isn't a clue, in reading order from `place` on."""
        rows, columns = self.shape
        cells = (divmod(later, columns) for later in range(place, rows * columns))
        return next((c for c in cells if not self.look.is_clue(c) and c not in self.locked), None)

    def is_editable(self, cell: Cell) -> bool:
        return self.edit is not None and not self.look.is_clue(cell)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        return (
            self.text((index.row(), index.column()))
            if role in _TEXT_ROLES and index.isValid()
            else None
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        if role != _DISPLAY or not self.grid:
            return None
        axes = self.grid.axes
        if axes.column_names and orientation == Qt.Orientation.Horizontal:
            return tr(axes.column_names[section])
        return str(section + axes.origin)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.is_editable((index.row(), index.column())) else _READ_ONLY

    def setData(self, index: Index, value: object, role: int = _DISPLAY) -> bool:
        cell = index.row(), index.column()
        if not (self.edit and index.isValid() and self.is_editable(cell)):
            return False
        return self.edit(cell, str(value))
