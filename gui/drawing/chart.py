"""A chart of lines over whole numbers, and where its parts lie. `chart_painting` draws it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from magicknight.core.text import superscript
from magicknight.gui.drawing.ticks import round_step

GAP = 6
SAMPLE_WIDTH = 22


class Heights(Enum):
    """What the heights of a chart's points are."""

    COUNTS = auto()
    EXPONENTS = auto()  # Of ten, so that no value is too large for a float.
    PERCENTAGES = auto()


class Line(NamedTuple):
    name: str  # Empty for a lone line that needs no key.
    heights: dict[int, float]  # By x, rising.
    crosses: Sequence[int] = ()  # Each x at which there is known to be no value.


class Point(NamedTuple):
    line: int
    x: int


@dataclass(frozen=True, eq=False)
class Chart:
    """Never changes, so a worker can draw it while the window moves on."""

    xs: range
    lines: Sequence[Line]
    heights: Heights
    x_name: str
    y_name: str
    cross_name: str


class ChartLayout:
    """The key stands on top, then `plot`, a lane for each line's crosses, and the x axis."""

    def __init__(
        self,
        chart: Chart,
        area: QRectF,
        metrics: QFontMetricsF,
        has_axes: bool = True,
        has_key: bool = True,
    ) -> None:
        self.chart, self.area, self.has_axes = chart, area, has_axes
        self._metrics, text = metrics, metrics.height()
        self.lanes = [index for index, line in enumerate(chart.lines) if line.crosses]
        self.key = self._place_key() if has_key and chart.lines[0].name else []
        top = (self.key[-1][1].bottom() + GAP if self.key else area.top()) + text / 2
        self.baseline = area.bottom() - (2 * text + GAP if has_axes else 1)
        bottom = self.baseline - (len(self.lanes) * text + 2 * GAP if self.lanes else 0)
        self.y_ticks = self._y_ticks(int((bottom - top) / (1.8 * text)))
        labels = max(metrics.horizontalAdvance(label) for label in self.y_ticks.values())
        lane_names = (metrics.horizontalAdvance(chart.lines[line].name) for line in self.lanes)
        margin = max([text + GAP + labels, *lane_names]) + GAP
        left = area.left() + (margin if has_axes else 1)
        right = area.right() - metrics.horizontalAdvance(f"{chart.xs[-1]:,}") / 2
        self.plot = QRectF(left, top, max(1, right - left), max(1, bottom - top))
        self.spacing = max(1, self.plot.width() - 2 * GAP) / len(chart.xs)
        self._left = left + GAP + self.spacing / 2
        self._bottom, self._rise = bottom, self.plot.height() / max(self.y_ticks)

    def x_ticks(self) -> list[int]:
        xs, room = self.chart.xs, self._metrics.horizontalAdvance(f"{self.chart.xs[-1]:,}")
        step = round_step(len(xs), int(self.plot.width() / (room + 4 * GAP)))
        return list(xs[-xs.start % step :: step]) or [xs.start]

    def across(self, x: int) -> float:
        return self._left + (x - self.chart.xs.start) * self.spacing

    def up(self, height: float) -> float:
        return self._bottom - height * self._rise

    def lane(self, line: int) -> float:
        return self._bottom + 1.5 * GAP + (self.lanes.index(line) + 0.5) * self._metrics.height()

    def place(self, point: Point) -> QPointF | None:
        """Return where the point's marker or cross is, if it has one."""
        line = self.chart.lines[point.line]
        if point.x in line.heights:
            return QPointF(self.across(point.x), self.up(line.heights[point.x]))
        if point.x in line.crosses:
            return QPointF(self.across(point.x), self.lane(point.line))
        return None

    def nearest(self, spot: QPointF) -> Point | None:
        """Return the point that a pointer at `spot` means, or None if it is off the plot."""
        if not self.plot.adjusted(-GAP, -GAP, GAP, self.baseline - self._bottom).contains(spot):
            return None
        xs, reach = self.chart.xs, int(GAP / self.spacing)
        index = min(max(0, round((spot.x() - self._left) / self.spacing)), len(xs) - 1)
        near, lines = xs[max(0, index - reach) : index + reach + 1], range(len(self.chart.lines))
        distances = {
            point: (place - spot).manhattanLength()
            for point in (Point(line, x) for line in lines for x in near)
            if (place := self.place(point)) is not None
        }
        return min(distances, key=distances.__getitem__, default=Point(0, xs[index]))

    def _place_key(self) -> list[tuple[str, QRectF]]:
        names = [line.name for line in self.chart.lines] + [self.chart.cross_name] * bool(
            self.lanes
        )
        entries: list[tuple[str, QRectF]] = []
        x, y, height = self.area.left(), self.area.top(), self._metrics.height()
        for name in names:
            width = SAMPLE_WIDTH + GAP + self._metrics.horizontalAdvance(name)
            if entries and x + width > self.area.right():
                x, y = self.area.left(), y + height + 2
            entries.append((name, QRectF(x, y, width, height)))
            x += width + 3 * GAP
        spare = self.area.right() - max(box.right() for _, box in entries)
        return [(name, box.translated(spare / 2, 0)) for name, box in entries]

    def _y_ticks(self, most: int) -> dict[int, str]:
        highest = max(max(line.heights.values(), default=0) for line in self.chart.lines) or 1
        step = round_step(highest, most)
        return {y: self._label(y) for y in range(0, math.ceil(highest / step) * step + 1, step)}

    def _label(self, height: int) -> str:
        if self.chart.heights is Heights.EXPONENTS:
            return str(10**height) if height < 2 else "10" + superscript(height)
        return f"{height}%" if self.chart.heights is Heights.PERCENTAGES else f"{height:,}"
