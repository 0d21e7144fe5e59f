"""What a widget really puts on the screen: its texts, where they are, and the colours of pixels.

Nothing here compares glyphs, so it holds with any font. Positions are in the coordinates of the
widget that was drawn, and `area_of` brings a child's into them:

    picture = drawn(pane)
    assert picture.texts_in(area_of(view.viewport(), pane)) == ["8", "1", "6", ...]
    assert picture.colour_at(point) == QColor("white")
"""

from typing import NamedTuple
from unittest import mock

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTransform


class Text(NamedTuple):
    text: str
    rect: QRectF  # Around the letters, not the room that they were given.
    colour: QColor
    is_italic: bool
    pixels: int  # The size of its type.


class Drawing:
    def __init__(self, image, texts):
        self.image = image
        self.texts = texts  # In the order in which they were drawn.

    def texts_in(self, area):
        """Return the strings whose middles lie in `area`."""
        return [text.text for text in self.texts if QRectF(area).contains(text.rect.center())]

    def text_in(self, area):
        """Return the one Text whose middle lies in `area`."""
        (text,) = (text for text in self.texts if QRectF(area).contains(text.rect.center()))
        return text

    def find(self, string):
        """Return the one Text that reads `string`."""
        (text,) = (text for text in self.texts if text.text == string)
        return text

    def colour_at(self, point):
        return self.image.pixelColor((QPointF(point) * self.image.devicePixelRatio()).toPoint())

    def main_colour(self, area):
        """Return the commonest colour in `area`: its background, whatever is written on it."""
        colours, counts = np.unique(_pixels(self.image, area), return_counts=True)
        return QColor(int(colours[counts.argmax()]))

    def has_colour(self, colour, area=None):
        """Return whether some pixel, in `area` if one is given, is exactly `colour`."""
        return bool((_pixels(self.image, area) == QColor(colour).rgb() & 0xFFFFFF).any())


def drawn(widget):
    """Paint `widget` and its children, and return the Drawing.

    Its texts are those that Python code passed to `QPainter.drawText`, so not those of Qt's own
    labels and buttons. A text counts only if it changed a pixel: one that is clipped away, painted
    over or written in the colour of its background does not.
    """
    texts, draw_text = [], QPainter.drawText

    def record(painter, *arguments):
        texts.append(_text_of(painter, *arguments))
        return draw_text(painter, *arguments)

    with mock.patch.object(QPainter, "drawText", record):
        image = _grab(widget)
    with mock.patch.object(QPainter, "drawText", return_value=None):
        bare = _grab(widget)
    seen = [t for t in texts if (_pixels(image, t.rect) != _pixels(bare, t.rect)).any()]
    return Drawing(image, seen)


def area_of(child, ancestor, rect=None):
    """Return `rect` of `child`, or all of it, in the coordinates of `ancestor`."""
    area = QRectF(child.rect() if rect is None else rect)
    return area.translated(QPointF(child.mapTo(ancestor, QPoint())))


def _grab(widget):
    return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def _text_of(painter, place, *rest):
    string = next(argument for argument in rest if isinstance(argument, str))
    if isinstance(place, QRect | QRectF):
        flags = () if isinstance(rest[0], str) else (int(rest[0]),)
        rect = painter.boundingRect(QRectF(place), *flags, *rest[len(flags) :])
    else:
        start = QPointF(place) if isinstance(place, QPoint | QPointF) else QPointF(place, rest[0])
        rect = QFontMetricsF(painter.font()).boundingRect(string).translated(start)
    shrink = 1 / painter.device().devicePixelRatioF()
    rect = (painter.deviceTransform() * QTransform.fromScale(shrink, shrink)).mapRect(rect)
    return Text(
        string, rect, painter.pen().color(), painter.font().italic(), painter.fontInfo().pixelSize()
    )


def _pixels(image, area):
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    if area is not None:
        ratio = image.devicePixelRatio()
        box = QTransform.fromScale(ratio, ratio).mapRect(QRectF(area)).toRect() & image.rect()
        pixels = pixels[box.top() : box.bottom() + 1, box.left() : box.right() + 1]
    return pixels & 0xFFFFFF
