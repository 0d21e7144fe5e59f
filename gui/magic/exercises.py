"""How a square looks on a printed sheet. Lengths are in tenths of a millimetre."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle, number_text
from magicknight.core.text import sentences, tr, translate
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.numerals import Numerals
from magicknight.gui.magic.looks import WalkLook
from magicknight.gui.printing.sheet import CELL_TO_WRITE_IN, Exercise

_CELL_TO_WRITE_A_FRACTION_IN = 110
_CELL_TO_WRITE_A_MIXED_NUMBER_IN = 130
_SMALLEST_TYPE = 14  # 4 points.
_SHADE = "#e2e2e2"
_PENCIL = "#8a8a8a"
_CELL_ON_SCREEN = 60  # In pixels. A walk-through's arrows are drawn for about this size.


@dataclass(frozen=True)
class SquareExercise(Exercise):
    clues: Square
    style: NumberStyle = NumberStyle.DECIMALS
    solution: Square | None = None
    marked: frozenset[Cell] = frozenset()  # Shaded, and framed together.

    @property
    def shape(self) -> tuple[int, int]:
        return self.clues.shape

    @property
    def least_cell(self) -> float:
        if any(" " in text for text in self._texts):
            return _CELL_TO_WRITE_A_MIXED_NUMBER_IN
        has_fractions = any("/" in text for text in self._texts)
        return _CELL_TO_WRITE_A_FRACTION_IN if has_fractions else CELL_TO_WRITE_IN

    @property
    def is_question(self) -> bool:
        return bool(self.clues.blanks())

    @property
    def has_answer(self) -> bool:
        return self.solution is not None

    @property
    def key_legend(self) -> str:
        return tr("The shaded numbers were given at the start.")

    def require_legible(self, cell: float) -> None:
        if self._type_size(cell) < _SMALLEST_TYPE:
            raise InputError(
                tr(
                    "These numbers are too long to be read in cells of {size:.0f} mm.",
                    size=cell / 10,
                )
            )

    def paint(self, painter: QPainter, area: QRectF, *, with_answer: bool) -> None:
        geometry = self._geometry(area)
        size, clues = self._type_size(geometry.side), self.clues.filled()
        for cell in clues if with_answer else self.marked:
            painter.fillRect(geometry.rect(cell), QColor(_SHADE))
        plain, bold = Numerals(), Numerals(is_bold=True)
        numbers = self.solution.filled() if with_answer and self.solution else clues
        for cell, value in numbers.items():
            numerals = plain if cell in clues else bold
            numerals.paint(painter, number_text(value, self.style), geometry.centre(cell), size)
        painter.drawLines(geometry.rulings())
        painter.setPen(QPen(QColor("black"), 6, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(area)
        if self.marked:
            painter.setPen(QPen(QColor("black"), 14, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(
                geometry.rect(min(self.marked)).united(geometry.rect(max(self.marked)))
            )

    def _geometry(self, area: QRectF) -> Geometry:
        return Geometry(Region.whole(self.clues), area.topLeft(), area.width() / self.clues.order)

    @cached_property
    def _texts(self) -> set[str]:
        """The numbers in its cells, including those that a pupil will write."""
        numbers = (self.solution or self.clues).filled().values()
        return {number_text(number, self.style) for number in numbers}

    @cached_property
    def _widest(self) -> float:
        return max(map(Numerals(is_bold=True).width, self._texts), default=1)

    def _type_size(self, cell: float) -> float:
        """Return the one size at which all its numbers fit their cells."""
        return cell * min(0.44, 0.82 / self._widest)


@dataclass(frozen=True)
class StepExercise(SquareExercise):
    """A walk-through at one step: the numbers so far, with the marks that the screen shows."""

    look: WalkLook = field(kw_only=True)

    @classmethod
    def of(cls, finished: Square, look: WalkLook) -> "StepExercise":
        walk, whole = look.walk, Region.whole(finished)
        ahead = np.argwhere(look.pencilled(finished.block(*whole), whole)).tolist()
        place = tr("Step {step:,} of {count:,}.", step=look.index, count=walk.length)
        return cls(
            finished.with_cells(dict.fromkeys((row, column) for row, column in ahead)),
            rule="\n".join(map(translate, walk.rules.values())),
            caption=sentences(place, walk.step(look.index).sentence),
            look=look,
        )

    def paint(self, painter: QPainter, area: QRectF, *, with_answer: bool) -> None:
        super().paint(painter, area, with_answer=with_answer)
        geometry, walk = self._geometry(area), self.look.walk
        guides, numerals = walk.guides(geometry.region), Numerals()
        painter.setPen(QColor(_PENCIL))
        for cell in self.clues.blanks():
            numerals.paint(painter, str(guides[cell]), geometry.centre(cell), geometry.side * 0.3)
        painter.translate(area.topLeft())
        painter.scale(geometry.side / _CELL_ON_SCREEN, geometry.side / _CELL_ON_SCREEN)
        on_screen = Geometry(geometry.region, QPointF(), _CELL_ON_SCREEN)
        self.look.decorate(painter, on_screen, walk.square.block(*geometry.region))
