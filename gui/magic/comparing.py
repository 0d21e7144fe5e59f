"""Comparing the user's square with the one on show."""

from dataclasses import dataclass
from typing import BinaryIO

from PySide6.QtGui import QPainter

from magicknight.core.differences import Differences
from magicknight.core.formats.reading.read import read_stream
from magicknight.core.grid import Block, Cell
from magicknight.core.magic.comparison import SquareComparison
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.drawing.colours import FLAG
from magicknight.gui.drawing.difference_marks import mark_differences
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.magic.looks import SquareLook
from magicknight.gui.state.comparing import Comparing, Source


class SquareComparing(Comparing):
    @property
    def invitation(self) -> str:
        return tr("Paste or open a square, to see where it differs from this one.")

    def start(self, source: Source) -> None:
        self.end()  # Also ends a walk-through, which shows another grid.
        if not (shown := self._mode.grid):
            return

        def compare(stream: BinaryIO, progress: Progress, size: int) -> SquareComparison:
            return SquareComparison(read_stream(stream, progress, size=size), shown, progress)

        self._read(source, compare, self._show)


@dataclass(frozen=True, kw_only=True)
class ComparedLook(SquareLook):
    differences: Differences

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        differs = [self.differences.describe(cell)] if self.differences.mask[cell] else []
        return super().remarks(cell, value) + differs

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        super().decorate(painter, geometry, block)
        mark_differences(painter, geometry, self.differences)

    def keys(self) -> dict[int, str]:
        return super().keys() | (
            {FLAG: tr("framed: yours differs")} if self.differences.count else {}
        )
