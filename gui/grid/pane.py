"""Sizes the table: a small grid grows to fill the pane, and a large one scrolls."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontInfo, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.painting import SMALL_TEXT, width_for
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.overview import FittedMap
from magicknight.gui.grid.view import GridView
from magicknight.gui.state.grid import ShownGrid, Viewpoint
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.text_size import grown_font

MIN_SIDE = 6
MAX_SIDE = 240  # Qt hangs once the order times this passes 2³¹.
_LEAST_TEXT, _LOWEST_ROW = 10, 17  # A grid scrolls rather than have them smaller.
_SCROLLING_SIDE = 30  # Or more, for long numbers.
_ZOOM_FACTOR = 1.25


class Border(QWidget):
    """Lies under the table, and paints in the room that it asks for at the right and bottom."""

    def room(self) -> QSize:
        return QSize(0, 0)

    def has_content(self) -> bool:
        """Return whether it shows anything now. If not, a plain look leaves no room for it."""
        return False

    def characters(self) -> float:
        """Return how many characters wide a cell should be for this border's sake."""
        return 0


class GridPane(QWidget):
    """Has scroll bars of its own, so that they can stand outside the border."""

    arranged = Signal()

    def __init__(self, view: GridView) -> None:
        super().__init__()
        self._view = view
        self._border = Border(self)
        self._is_arranging = False  # Any scrolling meanwhile is not the user's.
        self.viewpoint = Viewpoint()
        self.is_cut_off = False  # Whether some cells are out of sight.
        self._placeholder = ""
        self.setMinimumSize(240, 200)
        # So that a scroll doesn't repaint all that lies behind the border and the scroll bars.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        view.setParent(self)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._across = self._mirror(view.horizontalScrollBar(), tr("Scroll across"))
        self._down = self._mirror(view.verticalScrollBar(), tr("Scroll down"))
        self.map = FittedMap(view)
        self.map.setParent(self)
        self.map.hide()
        self.map.zoom_in_requested.connect(self.reset_zoom)
        view.zoom_requested.connect(self.zoom)
        view.verticalScrollBar().valueChanged.connect(self._remember_place)
        view.horizontalScrollBar().valueChanged.connect(self._remember_place)

    def show_grid(self, shown: ShownGrid) -> None:
        self.viewpoint, self._is_arranging = shown.viewpoint, True
        self._view.grid_model.show(shown.grid, shown.look)
        self._view.show_selection(shown.current, shown.selection)
        self.arrange()
        self.map.show_grid(shown.grid, shown.look)

    def set_border(self, border: Border) -> None:
        self._border.deleteLater()
        self._border = border
        border.setParent(self)
        border.lower()

    def set_placeholder(self, text: str) -> None:
        if text != self._placeholder:
            self._placeholder = text
            self.update()

    def zoom(self, steps: int) -> None:
        before = self._view.cell_width if steps > 0 else self._view.side  # Zoomed cells are square.
        side = round(before * _ZOOM_FACTOR**steps)
        if steps < 0 and self._view.side <= MIN_SIDE:
            self._rescale(self.viewpoint.side, fits_window=True)
        else:
            self._rescale(min(MAX_SIDE, max(MIN_SIDE, side)))

    def reset_zoom(self) -> None:
        self._rescale(None)

    def toggle_fitting(self) -> None:
        self._rescale(self.viewpoint.side, fits_window=not self.viewpoint.fits_window)

    def _rescale(self, side: int | None, *, fits_window: bool = False) -> None:
        """Change the zoom about the current cell, or else about the middle of what is in sight."""
        rows, columns = self._view.cell_geometry().region
        current, saw_all = self._view.current_cell(), self.viewpoint.fits_window
        self.viewpoint.side, self.viewpoint.fits_window = side, fits_window
        self.arrange()
        if current and (saw_all or (current[0] in rows and current[1] in columns)):
            self._view.centre_on(current)
        elif rows and columns and (rows.start or columns.start):
            self._view.centre_on((rows[len(rows) // 2], columns[len(columns) // 2]))

    def arrange(self) -> None:
        """Lay out the table. The current cell stays in sight, unless the user scrolled from it."""
        self._is_arranging = True
        self._place_widgets()
        view, viewpoint = self._view, self.viewpoint
        view.verticalScrollBar().setValue(round(viewpoint.top * view.side))
        view.horizontalScrollBar().setValue(round(viewpoint.left * view.cell_width))
        self._is_arranging = False
        if current := view.current_cell():
            if view.shows_whole(current):
                viewpoint.scrolled_from = None
            elif current != viewpoint.scrolled_from:
                view.reveal(current)
        self.arranged.emit()

    def _remember_place(self) -> None:
        if self._is_arranging:
            return
        view, viewpoint, current = self._view, self.viewpoint, self._view.current_cell()
        viewpoint.top = view.verticalScrollBar().value() / view.side
        viewpoint.left = view.horizontalScrollBar().value() / view.cell_width
        viewpoint.scrolled_from = None if current and view.shows_whole(current) else current

    def _scale_labels(self) -> None:
        """Let the headers and the border grow with large cells, beside which they would be lost."""
        view = self._view
        lines = max(1, *view.grid_model.shape)
        side = self.viewpoint.side or min(self.width(), self.height()) // (lines + 1)
        font = grown_font(self, min(side, MAX_SIDE) // 5)
        quiet = QFont(font)
        quiet.setPixelSize(max(SMALL_TEXT, round(0.85 * QFontInfo(font).pixelSize())))
        headers = (view.horizontalHeader(), view.verticalHeader(), view.corner)
        for widget, wanted in ((self._border, font), *((header, quiet) for header in headers)):
            if widget.font() != wanted:
                widget.setFont(wanted)

    def _cell_size(self, free: QSize) -> QSize:
        """Cells are square. But they are made wider than high if that saves scrolling."""
        model, viewpoint, font = self._view.grid_model, self.viewpoint, self._view.font()
        if viewpoint.side and not viewpoint.fits_window:
            return QSize(viewpoint.side, viewpoint.side)
        rows, columns = model.shape
        characters = max(model.look.characters, self._border.characters())
        wanted, widest = width_for(font, characters), free.width() // max(1, columns)
        side = min(widest, free.height() // max(1, rows), MAX_SIDE)
        if side >= _LOWEST_ROW and widest >= width_for(font, characters, _LEAST_TEXT):
            return QSize(max(side, min(wanted, widest, MAX_SIDE)), side)
        side = side if viewpoint.fits_window else max(_SCROLLING_SIDE, wanted)
        return QSize(side, side)

    def _place_widgets(self) -> None:
        self._scale_labels()
        view, room = self._view, self._border.room()
        rows, columns = view.grid_model.shape
        headers = view.measure_headers()
        is_plain = view.grid_model.look.is_plain
        has_border, above = not is_plain or self._border.has_content(), 0
        if is_plain:
            headers, room = QSize(0, 0), room if has_border else QSize(0, 0)
            above = room.height()  # The border also paints beside the header, or where it would be.
        for widget in (view.verticalHeader(), view.horizontalHeader(), view.corner):
            widget.setHidden(is_plain)
        self._border.setHidden(not has_border)
        free = self.size() - headers - room - QSize(0, above)
        cell = self._cell_size(free)
        view.is_covered = cell.height() < MIN_SIDE and rows > 0
        cell = cell.expandedTo(QSize(MIN_SIDE, MIN_SIDE))
        self.map.setGeometry(self.rect())
        self.map.setVisible(view.is_covered)

        whole = QSize(columns * cell.width(), rows * cell.height())
        bar = self._down.sizeHint().width() + 2
        down = whole.height() > free.height()
        across = whole.width() > free.width() - bar * down
        down = whole.height() > free.height() - bar * across
        free -= QSize(bar * down, bar * across)
        cells = whole.boundedTo(free)
        spare = (free - cells) / 2
        table = QRect(spare.width(), spare.height() + above, 0, 0)
        table.setSize(cells + headers)
        view.setGeometry(table)
        view.set_cell_size(cell)
        self._border.setGeometry(self.rect())
        outer = table.adjusted(0, 0, room.width() + 3, room.height() + 3)
        self._down.setGeometry(
            outer.right(), table.top() + headers.height(), bar - 2, cells.height()
        )
        self._across.setGeometry(
            table.left() + headers.width(), outer.bottom(), cells.width(), bar - 2
        )
        self.is_cut_off = down or across
        for scroll_bar, is_needed, step, page in (
            (self._down, down, cell.height(), cells.height()),
            (self._across, across, cell.width(), cells.width()),
        ):
            scroll_bar.setVisible(is_needed)
            scroll_bar.setSingleStep(step)
            scroll_bar.setPageStep(page)
        view.setVisible(rows > 0)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self.palette().window())
            if self._view.grid_model.grid:
                return
            painter.setPen(self.palette().color(MUTED))
            area = QRect(0, 0, min(self.width() - 20, 460), self.height())
            area.moveCenter(self.rect().center())
            painter.drawText(area, CENTRED | Qt.TextFlag.TextWordWrap, self._placeholder)

    def _mirror(self, hidden: QScrollBar, name: str) -> QScrollBar:
        shown = named(QScrollBar(hidden.orientation(), self), name)
        shown.setRange(0, hidden.maximum())
        hidden.rangeChanged.connect(shown.setRange)
        hidden.valueChanged.connect(shown.setValue)
        shown.valueChanged.connect(hidden.setValue)
        return shown
