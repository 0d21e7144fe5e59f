"""Shades: indices into one colour table, so that a block of cells is coloured in one step."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage, QPainter, QPalette

from magicknight.core.grid import Block, summable
from magicknight.core.numbers import Number, NumberStyle
from magicknight.gui.drawing.theme import ACCENT, MUTED
from magicknight.gui.drawing.theme import palette as theme_palette

Shades: TypeAlias = NDArray[np.uint8]

HOTTEST = 239
EMPTY, UNREACHABLE, LIGHT_SQUARE, DARK_SQUARE, FAINT_SQUARE, FLAG = range(HOTTEST + 1, HOTTEST + 7)
CLUE, LIT, DOUBTED, SOLVED = range(FLAG + 1, FLAG + 5)  # The cells of a game.

# Lightness falls steadily along the scale, so it reads in any kind of colour blindness.
_HEAT_STOPS = ("#fdf6d3", "#d3ecbf", "#9ad7c4", "#62b9d2", "#3569b3", "#262f73")
_CHESSBOARD = ("#efdfc0", "#b98f68", "#e0c9a6")
_GAME = ("#d5e5f8", "#ffe98a", "#ffd9c4", "#bfeac0")
# The luminance at which black and white contrast equally, at 4.58 to 1.
_INK_THRESHOLD = 0.179
# Strokes over cells: a colour that the scale doesn't hold, and a rim that shows on any cell.
MARKER = QColor("#d6360f")
RIM = QColor("#ffffff")


@dataclass(frozen=True)
class Scale:
    """Maps numbers to shades. A `power` above 1 spreads out the small ones."""

    low: Number
    high: Number
    power: float = 1
    style: NumberStyle = NumberStyle.DECIMALS  # How its numbers are written, in cells and on ticks.

    @property
    def is_linear(self) -> bool:
        return self.power == 1

    def place(self, value: Number) -> float:
        """Return how far along the colours `value` lies, from 0 to 1."""
        share = float((value - self.low) / (self.high - self.low or 1))
        return float(share ** (1 / self.power))

    def shades(self, block: Block) -> Shades:
        span = self.high - self.low or 1
        if block.dtype == object or self.low < -(2**52) or self.high > 2**52:
            exact = (summable(block, 1).astype(object) - self.low) * 1024 // span
            share = np.clip(exact, 0, 1024).astype(float) / 1024
        else:
            share = np.clip((block - float(self.low)) / max(float(span), 1e-9), 0, 1)
        return np.asarray(HOTTEST * share ** (1 / self.power), np.uint8)


def luminance(colour: QColor) -> float:
    """Return the relative luminance that WCAG defines."""
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def in_greys(image: QImage) -> QImage:
    """Return `image` for a black-and-white picture, in which only what is out of reach is white."""
    unreachable = colour_table(theme_palette(dark=False)).fills[UNREACHABLE]
    greys = image.convertToFormat(QImage.Format.Format_Grayscale8)
    greys.convertTo(QImage.Format.Format_RGB32)
    with QPainter(greys) as painter:
        painter.fillRect(greys.rect(), QColor(0, 0, 0, 30))
        mask = image.createMaskFromColor(unreachable.rgb())
        mask.setColorTable([0, QColor("white").rgba()])
        painter.drawImage(0, 0, mask)
    return greys.convertToFormat(QImage.Format.Format_Grayscale8)


def grey(colour: QColor) -> QColor:
    """Return what `in_greys` makes of `colour`."""
    pixel = QImage(1, 1, QImage.Format.Format_RGB32)
    pixel.fill(colour)
    return in_greys(pixel).pixelColor(0, 0)


class ColourTable:
    def __init__(self, empty: int, unreachable: int) -> None:
        stops = np.array([QColor(stop).getRgb() for stop in _HEAT_STOPS])
        places = np.linspace(0, len(stops) - 1, HOTTEST + 1)
        channels = [np.interp(places, range(len(stops)), stops[:, i]) for i in range(3)]
        self.fills = [QColor(*rgb) for rgb in np.column_stack(channels).astype(int).tolist()]
        self.fills += [QColor(empty), QColor(unreachable), *map(QColor, _CHESSBOARD), MARKER]
        self.fills += map(QColor, _GAME)
        black, white = QColor("black"), QColor("white")
        self.inks = [black if luminance(fill) > _INK_THRESHOLD else white for fill in self.fills]
        self._pixels = np.array([fill.rgb() for fill in self.fills], np.uint32)

    def image(self, shades: Shades) -> QImage:
        """Return one pixel per cell."""
        pixels = np.ascontiguousarray(self._pixels[shades])
        height, width = shades.shape
        return QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGB32).copy()


_cached_table = cache(ColourTable)


def inks(palette: QPalette) -> list[QColor]:
    """Return the colour of text on each shade."""
    colours = list(colour_table(palette).inks)
    colours[EMPTY] = palette.text().color()
    colours[UNREACHABLE] = palette.color(MUTED)  # Like its fill, it recedes.
    return colours


def ruling_colour(palette: QPalette) -> QColor:
    """Return what reads as a gap between coloured cells, and as a faint line between others."""
    track, outline = palette.alternateBase().color(), palette.mid().color()
    return QColor(
        (2 * track.red() + outline.red()) // 3,
        (2 * track.green() + outline.green()) // 3,
        (2 * track.blue() + outline.blue()) // 3,
    )


def pencil_ink(palette: QPalette) -> QColor:
    return palette.color(ACCENT)


def colour_table(palette: QPalette) -> ColourTable:
    return _cached_table(palette.base().color().rgb(), palette.window().color().rgb())
