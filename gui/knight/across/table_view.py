"""The series as a table, with a row for each size."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTableView

from magicknight.core.knight.series import Gap, Measure, Series
from magicknight.core.text import tr
from magicknight.gui.drawing.chart import Point
from magicknight.gui.drawing.chart_painting import line_colour
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.model import Index
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.across.wording import cell_text, column_names, describe_point
from magicknight.gui.widgets.row_table import RowTable

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_PADDING = 28


class SeriesModel(QAbstractTableModel):
    def __init__(self, parent: QObject, series: Series) -> None:
        super().__init__(parent)
        self.series, self._names = series, column_names(series.topic)

    def show(self, series: Series) -> None:
        if series.topic == self.series.topic:
            self.series = series
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)
            return
        self.beginResetModel()
        self.series, self._names = series, column_names(series.topic)
        self.endResetModel()

    def point(self, index: Index) -> Point:
        topic = self.series.topic
        return Point(index.column() if topic.measure.is_of_pieces else 0, topic.sizes[index.row()])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.series.topic.sizes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == _Role.DisplayRole:
            return cell_text(self.series, self.point(index).x, index.column())
        if role == _Role.AccessibleDescriptionRole:
            return describe_point(self.series, self.point(index))
        if role == _Role.ForegroundRole and isinstance(self.series.value(*self.point(index)), Gap):
            return QGuiApplication.palette().color(MUTED)
        return _RIGHT if role == _Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        is_column = orientation == Qt.Orientation.Horizontal
        count = self.columnCount() if is_column else self.rowCount()
        if not 0 <= section < count:
            return None
        if role == _Role.ForegroundRole and is_column and self.series.topic.measure.is_of_pieces:
            return line_colour(section, QGuiApplication.palette())
        if role != _Role.DisplayRole:
            return None
        if is_column:
            return self._names[section]
        return tr("n = {n:,}", n=self.series.topic.sizes[section])


class SeriesTable(RowTable):
    def __init__(self, state: AcrossState) -> None:
        super().__init__(tr("Values"))
        self._state = state
        self._is_showing = False  # What the view reports meanwhile is not the user's doing.
        self._model = SeriesModel(self, state.series)
        self.setModel(self._model)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setDefaultAlignment(_RIGHT)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setHighlightSections(False)
            header.setSectionsClickable(False)
        self.selectionModel().currentChanged.connect(self._pick)
        self.doubleClicked.connect(state.open_in_table)

    def refresh(self) -> None:
        state, model = self._state, self._model
        self._is_showing = True
        if state.series is not model.series:
            model.show(state.series)
            self._make_room()
        shown = self.currentIndex()
        if state.current and not (shown.isValid() and model.point(shown) == state.current):
            line, size = state.current
            self.setCurrentIndex(model.index(model.series.topic.sizes.index(size), line))
        self._is_showing = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._state.open_in_table()
        elif event.matches(QKeySequence.StandardKey.Copy):
            event.ignore()  # The menu's Copy takes the whole table, once there is one.
        else:
            super().keyPressEvent(event)

    def _make_room(self) -> None:
        """Widen the columns for the highest point of each line, so that no digit is cut off."""
        series, texts = self._model.series, column_names(self._model.series.topic)
        for column, line in enumerate(self._state.chart.lines):
            if line.heights:
                highest = max(line.heights, key=line.heights.__getitem__)
                texts.append(cell_text(series, highest, column))
        if series.topic.measure is Measure.LONGEST:  # Several pieces may tie.
            texts.append(max((cell_text(series, n, 1) for n in series.topic.sizes), key=len))
        widest = max(map(self.fontMetrics().horizontalAdvance, texts))
        self.horizontalHeader().setMinimumSectionSize(widest + _PADDING)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_showing:
            self._state.point_at(self._model.point(index))
