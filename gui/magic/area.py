"""The magic square tab's table, with line sums along its right and bottom edges."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent

from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.magic.lines import DIAGONALS, Direction, Line, Total, line_total
from magicknight.core.numbers import Number, NumberStyle, number_text, readable, sentences_in
from magicknight.core.progress import Progress
from magicknight.core.text import N_, line_number, shorten, tr, translate, trn
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.look import MAX_CHARACTERS
from magicknight.gui.drawing.painting import fitted_font
from magicknight.gui.drawing.theme import ERROR, MUTED, Role
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.pane import Border
from magicknight.gui.grid.view import GridView
from magicknight.gui.magic.looks import Sums, sums_of
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.jobs import JobRunner, cost_of
from magicknight.gui.widgets.labels import announce

_REMEMBERED_LINES = 5000
_GAP = 3
_TOTALS = {
    Direction.ROW: N_("Row {number:,} totals {total}."),
    Direction.COLUMN: N_("Column {number:,} totals {total}."),
    Direction.FALLING: N_("The diagonal from the top left totals {total}."),
    Direction.RISING: N_("The diagonal from the top right totals {total}."),
}


class SquareArea(GridArea):
    def __init__(self) -> None:
        super().__init__()
        self.sums = SumBorder(self.view)
        self.pane.set_border(self.sums)
        self._summed: object = None

    def show_grid(self, shown: ShownGrid) -> None:
        sums = sums_of(shown.look)
        grid = shown.grid if sums else None
        if (id(grid), sums, shown.style) != self._summed:  # The border keeps the grid, and its id.
            self._summed = id(grid), sums, shown.style
            self.sums.show_sums(grid, sums or Sums(None), shown.style)
        super().show_grid(shown)


class SumBorder(Border):
    """Adds up only the lines in sight, on a worker: at order 1,000,000 each takes a while."""

    def __init__(self, view: GridView) -> None:
        super().__init__(accessibleName=tr("Line sums"))
        self._view = view
        self._grid: Grid | None = None
        self._digits = 2
        self._style = NumberStyle.DECIMALS
        self._origin = QPointF()  # Of the table's cells, at the last scroll.
        self.totals: dict[Line, Total] = {}
        self.target: Number | None = None
        self._product: Number | None = None
        self._power = 1
        self._withheld: frozenset[Line] = frozenset()
        self.jobs = JobRunner(self)
        self.jobs.ticked.connect(self.update)
        view.scrolled.connect(self._follow_view)
        view.grid_model.describers.append(self.describe)

    def show_sums(self, grid: Grid | None, sums: Sums, style: NumberStyle) -> None:
        """Show the sums in `grid`, marking the full lines that miss the target.

        A product that all lines share is shown instead.
        """
        target, product, power, self._withheld, characters = sums
        if grid is not self._grid or power != self._power:
            self.jobs.drop()
            self._grid, self._power, self.totals = grid, power, {}
        self.target, self._style, self._product = target, style, product
        if product is not None:
            self._digits = min(MAX_CHARACTERS, len(number_text(product, style)))
        elif target is not None:
            self._digits = min(MAX_CHARACTERS, len(number_text(target, style)))
        self._digits = max(self._digits, characters)
        self.update()
        self._add_up()

    def has_content(self) -> bool:
        return self._grid is not None

    def is_off(self, line: Line) -> bool:
        total = self.totals.get(line)
        if total is None or total.blanks or self._product is not None:
            return False
        return self.target not in (None, total.value)

    def describe(self, cell: Cell) -> list[str]:
        """Say what the lines through `cell` total, as far as they have been added up."""
        if not self._grid or self._grid.shape != self._view.grid_model.shape:
            return []
        with sentences_in(self._style):
            if self._product is not None:
                product = shorten(readable(self._product))
                return [tr("Every line multiplies to {product}.", product=product)]
            heading = [tr("With each cell squared:")] if self._power == 2 else []
            return heading + [
                sentence
                for line in lines_through(cell, self._grid.shape[0])
                if (total := self.totals.get(line)) and line not in self._withheld
                for sentence in sum_sentences(
                    line, total, self.target if self.is_off(line) and not self._withheld else None
                )
            ]

    def room(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance("↘ " + "0" * max(4, self._digits)) + 10
        return QSize(width + _GAP, metrics.height() + 2 + _GAP)

    def characters(self) -> float:
        return (
            0.88 * self._digits
        )  # The columns' sums may be a little smaller than the cells' text.

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._grid:
            return
        geometry, cells, room = self._view.cell_geometry(), self._cells_area(), self.room()
        (rows, columns), side, pitch = geometry.region, geometry.side, geometry.cell_width
        corner = geometry.origin + QPointF(cells.topLeft())
        width, height = room.width() - _GAP, room.height() - _GAP
        right, below = cells.right() + 1 + _GAP, cells.bottom() + 1 + _GAP
        beside, beneath = self._strips()
        with QPainter(self) as painter:
            header = self._view.viewport().y() or room.height()  # A game has none, but has room.
            painter.setFont(self._fitted_font(side, width) or self.font())
            self._write(painter, DIAGONALS[0], QRectF(right, below, width, height), "↘ ")
            self._write(
                painter, DIAGONALS[1], QRectF(right, cells.top() - header, width, header - 1), "↙ "
            )
            if event.region().intersects(beside):
                tall = min(height, side - 1)
                top = corner.y() + (side - tall) / 2
                boxes = {row: QRectF(right, top + row * side, width, tall) for row in rows}
                self._write_strip(
                    painter, beside, Direction.ROW, boxes, self._fitted_font(side, width)
                )
            if event.region().intersects(beneath):
                wide = min(width, pitch - 1)
                left = corner.x() + (pitch - wide) / 2
                boxes = {
                    column: QRectF(left + column * pitch, below, wide, height) for column in columns
                }
                self._write_strip(
                    painter, beneath, Direction.COLUMN, boxes, self._fitted_font(side, pitch)
                )

    def _fitted_font(self, height: float, width: float) -> QFont | None:
        """Return this widget's font, made smaller if a sum needs that, or None if it can't fit."""
        font = fitted_font(self.font(), height, self._digits, 1.03 * width - height)
        return self.font() if font and font.pixelSize() > self.fontInfo().pixelSize() else font

    def _write_strip(
        self,
        painter: QPainter,
        strip: QRect,
        direction: Direction,
        boxes: dict[int, QRectF],
        font: QFont | None,
    ) -> None:
        """Without a `font`, only mark the lines that are off."""
        painter.setClipRect(strip)
        painter.setFont(font or self.font())
        for offset, box in boxes.items():
            if font:
                self._write(painter, Line(direction, offset), box)
            elif self.is_off(Line(direction, offset)):
                painter.fillRect(box, self.palette().color(ERROR))

    def _write(self, painter: QPainter, line: Line, box: QRectF, prefix: str = "") -> None:
        text, role = self._sum_text(line)
        if not text:
            return
        if self.is_off(line):
            badge = QPainterPath()
            badge.addRoundedRect(box, 4, 4)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(badge, self.palette().color(ERROR))
            role = Role.Base
            if painter.fontMetrics().horizontalAdvance(f"{prefix}✗ {text}") <= box.width():
                text = f"✗ {text}"
        painter.setPen(self.palette().color(role))
        painter.drawText(box, CENTRED, prefix + text)

    def _sum_text(self, line: Line) -> tuple[str, Role]:
        """Return what to write at the end of `line`, if anything, and in which colour."""

        def short(number: Number) -> str:
            return shorten(number_text(number, self._style), max(7, self._digits + 1))

        total = self.totals.get(line)
        if self._product is not None:
            return short(self._product), Role.Text
        if line in self._withheld:
            return "?", Role.Text
        if total is None:
            return "…", MUTED
        if total.blanks:
            return f"{short(total.value)}+" if total.value else "", MUTED
        return short(total.value), Role.Text

    def _cells_area(self) -> QRect:
        viewport = self._view.viewport()
        return viewport.rect().translated(self._view.pos() + viewport.pos())

    def _strips(self) -> tuple[QRect, QRect]:
        """Return where the sums of the rows are, and those of the columns."""
        cells, room = self._cells_area(), self.room()
        return (
            QRect(cells.right() + 1, cells.top(), room.width(), cells.height()),
            QRect(cells.left(), cells.bottom() + 1, cells.width(), room.height()),
        )

    def _follow_view(self) -> None:
        before, self._origin = self._origin, self._view.cell_geometry().origin
        moved = self._origin - before
        if bool(moved.x()) == bool(moved.y()):
            self.update()
        else:  # Scrolling one way leaves the other sums where they are.
            self.update(self._strips()[bool(moved.x())])
        self._add_up()

    def _add_up(self) -> None:
        grid = self._grid
        if not grid or grid.shape != self._view.grid_model.shape:
            return
        if len(self.totals) > _REMEMBERED_LINES:
            self.totals = {line: self.totals[line] for line in DIAGONALS if line in self.totals}
        rows, columns = self._view.cell_geometry().region
        lines = [Line(Direction.ROW, row) for row in rows]
        lines += [Line(Direction.COLUMN, column) for column in columns]
        totals, power = self.totals, self._power
        missing = [line for line in (*lines, *DIAGONALS) if line not in totals]

        def work(progress: Progress) -> None:
            for line in missing:
                totals[line] = line_total(grid, line, progress, power)  # Shown at the next tick.

        if missing:
            cost = len(missing) * cost_of(grid, Region(range(1), range(grid.shape[1])))
            self.jobs.start(work, lambda _: self._announce_new_totals(missing), cost=cost)

    def _announce_new_totals(self, lines: list[Line]) -> None:
        view, cell = self._view, self._view.current_cell()
        if view.lists_cells or not (cell and view.hasFocus()):
            return
        # A large grid's current cell was announced before its sums were known.
        if any(line in lines for line in lines_through(cell, view.grid_model.shape[0])):
            announce(view, " ".join(self.describe(cell)))


def lines_through(cell: Cell, order: int) -> list[Line]:
    """Return the cell's row, its column, and any main diagonal that it lies on."""
    row, column = cell
    diagonals = [line for line in DIAGONALS if line.column_in(row, order) == column]
    return [Line(Direction.ROW, row), Line(Direction.COLUMN, column), *diagonals]


def sum_sentences(line: Line, total: Total, missed_target: Number | None) -> list[str]:
    """Say what a line totals, and whether it has blanks or misses its target.

    >>> sum_sentences(Line(Direction.ROW, 2), Total(16, blanks=0), missed_target=15)
    ['Row 2 totals 16.', 'That is off: it should total 15.']
    """
    number, value = line_number(line.offset), shorten(readable(total.value))
    sentences = [translate(_TOTALS[line.direction], number=number, total=value)]
    if total.blanks:
        sentences.append(trn("It has {count:,} blank.", "It has {count:,} blanks.", total.blanks))
    if missed_target is not None:
        target = shorten(readable(missed_target))
        sentences.append(tr("That is off: it should total {target}.", target=target))
    return sentences
