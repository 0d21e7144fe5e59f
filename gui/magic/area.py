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
_COLUMN_SUM_SIZE = 0.88  # The least that a column's sum may be, as a share of the cells' type.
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
        self._cost_of_line = 0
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
            self._cost_of_line = (
                cost_of(grid, Region(range(1), range(grid.shape[1]))) if grid else 0
            )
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
        return _COLUMN_SUM_SIZE * self._digits

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._grid:
            return
        beside, beneath = self._strips()
        corner = QRect(beside.left(), beneath.top(), beside.width(), beneath.height())
        above = corner.translated(0, beside.top() - beneath.bottom() - 2)
        with QPainter(self) as painter:
            for line, arrow, box in zip(DIAGONALS, "↘↙", (corner, above), strict=True):
                if event.region().intersects(box):
                    painter.setFont(self._fitted_font(box.width()) or self.font())
                    self._write(painter, line, QRectF(box), f"{arrow} ")
            for direction, strip in ((Direction.ROW, beside), (Direction.COLUMN, beneath)):
                if event.region().intersects(strip):
                    self._paint_strip(painter, direction, strip)

    def _paint_strip(self, painter: QPainter, direction: Direction, strip: QRect) -> None:
        geometry, room = self._view.cell_geometry(), self.room()
        first = geometry.centre((0, 0)) + QPointF(self._cells_area().topLeft())
        box = QRectF(0, 0, room.width() - _GAP, room.height() - _GAP)
        if direction is Direction.ROW:
            offsets, step = geometry.region.rows, QPointF(0, geometry.side)
            first.setX(QRectF(strip).center().x())
            box.setHeight(min(box.height(), geometry.side - 1))
        else:
            offsets, step = geometry.region.columns, QPointF(geometry.cell_width, 0)
            first.setY(QRectF(strip).center().y())
            box.setWidth(min(box.width(), geometry.cell_width - 1))
        font = self._fitted_font(box.width())
        painter.setClipRect(strip)
        painter.setFont(font or self.font())
        for offset in offsets:
            line = Line(direction, offset)
            box.moveCenter(first + step * offset)
            if font:
                self._write(painter, line, box)
            elif self.is_off(line):
                painter.fillRect(box, self.palette().color(ERROR))

    def _fitted_font(self, width: float) -> QFont | None:
        """Return this widget's font, made smaller if a sum needs that, or None if it can't fit."""
        side = self._view.side
        room = width * 1.08  # A sum has no cell around it, and needs less air.
        font = fitted_font(self.font(), side, self._digits, widening=room - side)
        return self.font() if font and font.pixelSize() > self.fontInfo().pixelSize() else font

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
            QRect(cells.right() + 1 + _GAP, cells.top(), room.width() - _GAP, cells.height()),
            QRect(cells.left(), cells.bottom() + 1 + _GAP, cells.width(), room.height() - _GAP),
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
            cost = len(missing) * self._cost_of_line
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
