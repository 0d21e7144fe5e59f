"""Marks drawn over cells: arrows, frames and paths, each with a rim that shows on any colour."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from magicknight.gui.drawing.colours import MARKER, RIM
from magicknight.gui.drawing.geometry import Geometry

_SMOOTH_SEGMENTS = 150
_SMOOTH_SHORT_SEGMENTS = 1200
_SHORT = 5  # In cells.
_MOST_BOLD_WIDTHS = 8  # The length of a line, in widths of the picture.
_SHORTEST_BOLD = 3  # In pixels.


def stroke(
    painter: QPainter,
    path: QPainterPath,
    width: float,
    colour: QColor = MARKER,
    dashed: bool = False,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.strokePath(path, QPen(RIM, width + 2, Qt.PenStyle.SolidLine, cap, join))
    style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    painter.strokePath(path, QPen(colour, width, style, cap, join))


def frame(
    painter: QPainter, rects: Iterable[QRectF], colour: QColor = MARKER, dashed: bool = False
) -> None:
    for rect in rects:
        width = min(3.0, max(1.0, min(rect.width(), rect.height()) / 14))
        path = QPainterPath()
        path.addRect(rect.adjusted(width, width, -width, -width))
        stroke(painter, path, width, colour, dashed)


def arrow(
    painter: QPainter, line: QLineF, side: float, colour: QColor = MARKER, dashed: bool = False
) -> None:
    """Point from one cell's centre to another's, stopping short of the numbers in them."""
    length = line.length()
    if length < 1:
        return
    gap = min(0.33 * side / length, 0.4)
    tail, tip = line.pointAt(gap), line.pointAt(1 - gap)
    width = min(3.5, max(1.5, side / 16))
    shaft, head = QPainterPath(tail), QPainterPath()
    shaft.lineTo(tip)
    angle = math.atan2(line.dy(), line.dx())
    for turn in (-0.5, 0.5):
        head.moveTo(tip)
        head.lineTo(tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * (3.5 * width))
    if dashed:  # The head stays whole: it is too short for dashes, which would make it a smudge.
        stroke(painter, shaft, width, colour, dashed=True)
    else:
        head.addPath(shaft)
    stroke(painter, head, width, colour)


def polyline(
    painter: QPainter,
    geometry: Geometry,
    cells: NDArray[np.integer],
    colour: QColor = MARKER,
    text_room: QSizeF | None = None,
) -> None:
    """Join cells' centres, as `segments` does."""
    segments(painter, geometry, np.stack([cells[:-1], cells[1:]], axis=1), colour, text_room)


def bold_polyline(painter: QPainter, geometry: Geometry, cells: NDArray[np.integer]) -> None:
    """Join cells' centres over any colours. Where the line is a tangle, it stays thin."""
    window = geometry.area(geometry.region)
    width = max(window.width(), window.height())
    jump = int(np.abs(cells[1:2] - cells[:1]).max(initial=1)) * geometry.side
    # Moves of less than a few pixels are taken together.
    corners = np.vstack([cells[: -1 : math.ceil(_SHORTEST_BOLD / jump)], cells[-1:]])
    moves = np.stack([corners[:-1], corners[1:]], axis=1)
    if jump * len(cells) > _MOST_BOLD_WIDTHS * width:
        segments(painter, geometry, moves)
        moves = moves[_is_outside_tangle(corners * geometry.side / width)]
        if jump * len(moves) > _MOST_BOLD_WIDTHS * width:
            return
    lines = [QLineF(*map(geometry.centre, move)) for move in moves.tolist()]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, thickness in ((RIM, 4.5), (MARKER, 2.5)):
        painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(lines)


def _is_outside_tangle(points: NDArray[np.floating]) -> NDArray[np.bool_]:
    """Tell which moves have an end with few others near. `points` count in widths of the view."""
    areas = (points * 6).astype(int) @ (1 << 20, 1)
    _, area_of, counts = np.unique(areas, return_inverse=True, return_counts=True)
    is_alone = counts[area_of] <= 3
    is_outside: NDArray[np.bool_] = is_alone[:-1] | is_alone[1:]
    return is_outside


def segments(
    painter: QPainter,
    geometry: Geometry,
    moves: NDArray[np.integer],
    colour: QColor = MARKER,
    text_room: QSizeF | None = None,
    dashed: bool = False,
) -> None:
    """Join each pair of cells. Many segments are drawn as hairlines, which is far quicker.

    The lines leave `text_room` free in the middle of every cell that they meet.
    """
    window, side = geometry.area(geometry.region), geometry.side
    pitch = geometry.cell_width, side
    ends = (moves[:, :, ::-1] + 0.5) * pitch + (geometry.origin.x(), geometry.origin.y())
    low, high = np.minimum(ends[:, 0], ends[:, 1]), np.maximum(ends[:, 0], ends[:, 1])
    seen = (
        (high >= (window.left(), window.top())) & (low <= (window.right(), window.bottom()))
    ).all(axis=1)
    lengths = (high - low)[seen].max(axis=1, initial=0).clip(max=window.width())
    ink, ends = float(lengths.sum()), ends[seen]
    are_short = lengths.max(initial=0) <= _SHORT * side
    smooth = len(ends) <= (_SMOOTH_SHORT_SEGMENTS if are_short else _SMOOTH_SEGMENTS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    thinnest = 1.6 if ink < 8 * window.width() else 1.0  # Long lines any wider are slow to draw.
    width = min(2.5, max(thinnest, side / 28)) if smooth else 0
    if text_room and len(ends):
        room = QSizeF((text_room.width() + width) / pitch[0], (text_room.height() + width) / side)
        ends = _around_texts(ends, moves[seen], room)
    # Fade a crowd of lines, or together they would be one blot.
    colour = QColor(colour)
    colour.setAlphaF(colour.alphaF() * min(1, max(0.06, 0.4 * window.width() ** 2 / (ink + 1))))
    style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour, width, style, Qt.PenCapStyle.RoundCap))
    painter.drawLines([QLineF(*line) for line in ends.reshape(-1, 4).tolist()])


def _around_texts(
    ends: NDArray[np.float64], moves: NDArray[np.integer], room: QSizeF
) -> NDArray[np.float64]:
    """Cut the lines between `ends` into pieces that miss each cell's `room`, a share of it."""
    half = min(room.height(), 1) / 2, min(room.width(), 1) / 2
    steps = np.abs(moves[:, 1] - moves[:, 0]).tolist()
    shares = [_clear_shares(down, right, *half) for down, right in steps]
    ends = np.repeat(ends, [len(pieces) for pieces in shares], axis=0)
    starts, directions = ends[:, :1], ends[:, 1:] - ends[:, :1]
    pieces: NDArray[np.float64] = starts + np.concatenate(shares)[:, :, None] * directions
    return pieces


@lru_cache(maxsize=4096)
def _clear_shares(
    down: int, right: int, half_height: float, half_width: float
) -> NDArray[np.float64]:
    """Return the stretches of a move that miss every cell's box, as shares of its length.

    >>> _clear_shares(0, 2, 0.25, 0.25).tolist()
    [[0.125, 0.375], [0.625, 0.875]]
    """
    if down > right:
        return _clear_shares(right, down, half_width, half_height)
    if not right:
        return np.empty((0, 2))
    columns = np.arange(right + 1)
    enters, leaves = (columns - half_width) / right, (columns + half_width) / right
    if down:  # In each column, only the rows above and below the line can be met.
        rows = columns * down // right + np.arange(2)[:, None]
        enters = np.maximum(enters, (rows - half_height) / down)
        leaves = np.minimum(leaves, (rows + half_height) / down)
    is_met = enters < leaves
    return np.stack([np.sort(leaves[is_met])[:-1], np.sort(enters[is_met])[1:]], axis=1)
