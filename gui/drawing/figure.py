"""What can be exported as a picture, and the choices that say how it looks.

A `Figure` supplies its content and says what surrounds it. The title, axes, colour bar and key are
drawn for it, as the user chose. Hand it to `Exporter.export_picture` or `Exporter.copy_picture`.

>>> def draw(painter, area, style, progress):
...     painter.drawLine(area.bottomLeft(), area.topRight())
>>> figure = Figure("line", "A line", draw, 1.6, Axis.of_cells("n", range(1, 5)))
>>> figure.x_axis.ticks(2)
[Tick(place=0.375, text='2'), Tick(place=0.875, text='4')]

A figure that draws its own axes or key gives none here, and does so within its area while
`style.has_axes` or `style.has_legend` is set. It sets `draws_own_axes` or `draws_own_legend`, so
that the choice is offered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from magicknight.core.grid import Region
from magicknight.core.progress import Progress
from magicknight.gui.drawing.colours import Scale
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.ticks import Tick, round_numbers, tick_text

Sample = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class FigureStyle:
    title: str = ""  # Empty for none.
    has_axes: bool = True
    has_legend: bool = True  # The colour bar and the key.
    is_black_and_white: bool = False
    centimetres: int = 12  # The width of the whole figure.


# Draws into the rectangle, on white, in units of 1/96 inch. The painter comes with a black pen and
# the font of the labels. This runs on a worker, so it may use no widget and nothing that changes.
Draw: TypeAlias = Callable[[QPainter, QRectF, FigureStyle, Progress], None]


class Axis(NamedTuple):
    name: str
    ticks: Callable[[int], list[Tick]]  # Returns at most so many, placed from the left or the top.
    is_opposite: bool = False  # At the top instead of the bottom. Only for an x axis.

    @classmethod
    def of_cells(cls, name: str, numbers: range, label: Callable[[int], str] = tick_text) -> "Axis":
        """Return an axis of cells, which have `numbers` from the left or top. These may fall."""
        ends = numbers[0], numbers[-1]

        def ticks(most: int) -> list[Tick]:
            values = round_numbers(min(ends), max(ends), most)
            return [Tick((numbers.index(v) + 0.5) / len(numbers), label(v)) for v in values]

        return cls(name, ticks)

    def on_top(self) -> "Axis":
        return self._replace(is_opposite=True)


class ColourBar(NamedTuple):
    name: str  # What the colours measure.
    scale: Scale


class KeyEntry(NamedTuple):
    text: str
    draw: Callable[[QPainter, QRectF, FigureStyle], None]  # Its sample, in a small rectangle.


class Figure(NamedTuple):
    name: str  # For the file, without a suffix.
    title: str  # Until the user types another.
    draw: Draw
    aspect: float = 1  # The content's width over its height.
    x_axis: Axis | None = None
    y_axis: Axis | None = None
    colour_bar: ColourBar | None = None
    key: Sequence[KeyEntry] = ()
    least_pixels: int = 0  # The width that the content needs in a PNG, to lose no detail.
    has_legend_in_black: bool = True  # False if black and white leaves nothing to explain.
    draws_own_axes: bool = False
    draws_own_legend: bool = False
    caption: str = ""  # Stands below it whatever the user chose, as a puzzle's rule must.

    @property
    def offers_axes(self) -> bool:
        return bool(self.x_axis or self.y_axis or self.draws_own_axes)

    def offers_legend(self, is_black_and_white: bool) -> bool:
        has_one = bool(self.colour_bar or self.key or self.draws_own_legend)
        return has_one and (self.has_legend_in_black or not is_black_and_white)


class Meaning(NamedTuple):
    text: str
    sample: Sample


def swatch(fill: QColor) -> Sample:
    """Return a patch of four small squares. A single one would look like a check box."""

    def draw(painter: QPainter, box: QRectF) -> None:
        patch = Geometry(Region(range(2), range(2)), box.topLeft(), box.height() / 2)
        painter.fillRect(box, fill)
        painter.setPen(QColor(128, 128, 128, 140))
        painter.drawLines(patch.rulings())

    return draw
