"""A tab's table with its legend. The tab's modes take turns to show their grid in it."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from magicknight.gui.drawing.figure import Meaning
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.look import has_colours
from magicknight.gui.drawing.painting import paint_sample
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.model import GridModel
from magicknight.gui.grid.pane import GridPane
from magicknight.gui.grid.view import GridView
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.widgets.buttons import ZoomBar
from magicknight.gui.widgets.layouts import column, row
from magicknight.gui.widgets.legend import Key, Legend
from magicknight.gui.widgets.text_size import legend_font


class GridArea(QWidget):
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shown: ShownGrid | None = None
        self._is_showing = False  # What the view reports meanwhile is not the user's doing.
        self._is_presenting = False
        self.model = GridModel(self)
        self.view = GridView(self.model)
        self.pane = GridPane(self.view)
        self.legend = GridLegend(self.model)
        self.zoom_bar = ZoomBar(self.pane.zoom, self.pane.toggle_fitting)
        self.footer = row(self.legend, self.zoom_bar)
        self.footer.setAlignment(self.zoom_bar, Qt.AlignmentFlag.AlignRight)
        self.pane.arranged.connect(self._show_fitting)
        self.footer.setStretch(0, 1)
        layout = column(self.pane, self.footer)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.view)
        self.view.picked.connect(self._pick)
        self.view.scrolled.connect(self._report_view)
        self.view.clear_requested.connect(self._clear)
        self.view.edit_refused.connect(self._refuse)
        self.view.edit_cancelled.connect(self._dismiss)

    def show_grid(self, shown: ShownGrid) -> None:
        model = self.model
        self.shown, self._is_showing = shown, True
        model.edit = shown.editing.type_in if shown.editing else None
        is_same = shown.grid is model.grid and shown.look is model.look
        is_same = is_same and shown.viewpoint is self.pane.viewpoint
        if not is_same:
            self.pane.show_grid(shown)
            self.legend.setHidden(shown.look.is_plain or self._is_presenting)
            self.legend.update()
        # A hidden table that was offered the focus would snatch it when it next appears.
        self.setFocusProxy(self.view if shown.grid else None)  # type: ignore[arg-type]
        # After that, since Qt makes the first cell current when the table gets the focus.
        self.view.show_selection(shown.current, shown.selection)
        self.pane.set_placeholder(shown.placeholder)
        self.pane.map.update()
        self._is_showing = False
        if not is_same:
            self._report_view()

    def present(self, is_on: bool) -> None:
        """In full screen there is no legend, and no box until a cell is chosen."""
        self._is_presenting = is_on
        self.legend.setHidden(self.model.look.is_plain or is_on)
        self.view.hide_selection(is_on)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.setFont(legend_font(self))
        self.resized.emit()

    def _show_fitting(self) -> None:
        """A grid that is all in sight at its own size needs no zoom controls."""
        viewpoint, is_cut_off = self.pane.viewpoint, self.pane.is_cut_off
        self.zoom_bar.show_zoom(
            is_fitted=viewpoint.fits_window,
            is_cut_off=is_cut_off,
            has_buttons=is_cut_off or viewpoint.fits_window or viewpoint.side is not None,
        )

    def _pick(self) -> None:
        if self.shown and not self._is_showing:
            self.shown.select(self.view.current_cell(), self.view.selected_region())

    def _report_view(self) -> None:
        if self.shown and not self._is_showing and self.shown.grid is self.model.grid:
            self.shown.scrolled.emit(self.view.cell_geometry().region)

    def _clear(self) -> None:
        if self.shown and self.shown.editing:
            self.shown.editing.clear_selection()

    def _refuse(self) -> None:
        if self.shown and self.shown.editing:
            self.shown.editing.refuse_clue()

    def _dismiss(self) -> None:
        if self.shown:
            self.shown.mode.dismiss()


class GridLegend(Legend):
    def __init__(self, model: GridModel) -> None:
        super().__init__(lines=1)
        self._model = model
        self._has_colours = False
        model.modelReset.connect(self._follow_model)
        model.dataChanged.connect(self._follow_model)

    def key(self) -> Key:
        if not self._model.grid:
            return Key(None, [])
        look, palette = self._model.look, self.palette()
        meanings = [
            Meaning(sample.meaning, partial(paint_sample, sample=sample, palette=palette))
            for sample in look.legend_entries()
        ]
        if not self._has_colours:
            return Key(None, meanings)
        return Key(look.scale, meanings, look.scale_caption())

    @property
    def _sample_side(self) -> int:
        return self._line_height - 4  # Large enough to hold a number, and so to look like a cell.

    def _follow_model(self) -> None:
        grid, look = self._model.grid, self._model.look
        self._has_colours = grid is not None and has_colours(grid, look)
        self.refresh()


class AxisTitle(QWidget):
    """Keeps a margin of `area` free, and stays next to the table's header."""

    def __init__(self, area: GridArea, orientation: Qt.Orientation, text: str) -> None:
        super().__init__(area, accessibleName=text)
        self._area, self._text = area, text
        self._is_upright = orientation == Qt.Orientation.Vertical
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._thickness = 0
        self._make_room()
        area.resized.connect(self._make_room)
        area.pane.arranged.connect(self._place)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(MUTED))
            box = QRectF(self.rect())
            if self._is_upright:
                painter.translate(0, self.height())
                painter.rotate(-90)
                box = box.transposed()
            painter.drawText(box, CENTRED, self._text)

    def _make_room(self) -> None:
        if (font := legend_font(self._area)) != self.font():
            self.setFont(font)
        if (thickness := self.fontMetrics().height()) != self._thickness:
            self._thickness, margins = thickness, self._area.contentsMargins()
            (margins.setLeft if self._is_upright else margins.setTop)(thickness)
            self._area.setContentsMargins(margins)

    def _place(self) -> None:
        pane, thickness = self._area.pane, self._thickness
        table = pane.rect() if pane.map.isVisibleTo(pane) else self._area.view.geometry()
        corner, room = pane.pos() + table.topLeft(), pane.geometry()
        self.setGeometry(
            QRect(corner.x() - thickness, room.top(), thickness, room.height())
            if self._is_upright
            else QRect(room.left(), corner.y() - thickness, room.width(), thickness)
        )
