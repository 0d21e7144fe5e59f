"""How the knight table is shown."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QPainter

from magicknight.core.grid import Block, Cell, Region
from magicknight.core.knight.chess_names import NAMED_PIECES, piece_title
from magicknight.core.knight.table import PENDING, UNREACHABLE
from magicknight.core.numbers import Number
from magicknight.core.text import tr, translate, trn
from magicknight.gui.drawing import colours
from magicknight.gui.drawing.colours import Scale, Shades
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import (
    CellSample,
    Look,
    difference_key,
    difference_remarks,
    mark_differences,
)


@dataclass(frozen=True)
class KnightLook(Look):
    is_complete: bool = False

    @classmethod
    def up_to(cls, longest: int, is_complete: bool = False) -> "KnightLook":
        # A few routes are many times longer than most, and would leave the rest one colour.
        scale = Scale(1, longest, power=max(2, math.log10(longest)))
        return cls(scale, max(2, len(str(longest))), is_complete)

    def texts(self, block: Block, region: Region) -> list[list[str]]:
        return [
            ["…" if moves == PENDING else str(moves) for moves in row] for row in block.tolist()
        ]

    def shades(self, block: Block, region: Region) -> Shades:
        shades = np.where(block == UNREACHABLE, colours.UNREACHABLE, self.scale.shades(block))
        return np.where(block == PENDING, colours.EMPTY, shades)

    def position(self, cell: Cell) -> str:
        a, b = cell[0] + 1, cell[1] + 1
        if name := piece_title(a, b):
            return tr("a = {a}, b = {b} ({name})", a=a, b=b, name=name)
        return tr("a = {a}, b = {b}", a=a, b=b)

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        return self._route_remarks(value) + difference_remarks(self.differences, cell)

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        mark_differences(painter, geometry, self.differences)

    def captions(self) -> dict[Cell, str]:
        return {
            cell: translate(title)
            for title, a, b in NAMED_PIECES.values()
            for cell in ((a - 1, b - 1), (b - 1, a - 1))
        }

    def legend_entries(self) -> list[CellSample]:
        entries = [CellSample(tr("no route"), colours.UNREACHABLE, str(UNREACHABLE))]
        if not self.is_complete:
            entries.append(CellSample(tr("not computed yet"), colours.EMPTY, "…"))
        return entries + difference_key(self.differences)

    def scale_caption(self) -> str:
        return tr("moves")

    def _route_remarks(self, value: Number | None) -> list[str]:
        if value is None or value == PENDING:
            return [tr("This cell is not computed yet.")]
        if value == UNREACHABLE:
            return [tr("There is no route.")]
        return [
            trn(
                "The shortest route takes {count:,} move.",
                "The shortest route takes {count:,} moves.",
                int(value),
            )
        ]
