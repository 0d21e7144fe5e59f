"""What the marks on a board mean, for its legend on the screen and in a picture."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPalette

from magicknight.core.text import tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import EMPTY, MARKER, UNREACHABLE, colour_table
from magicknight.gui.drawing.meaning import Meaning, Sample, swatch
from magicknight.gui.knight import marks
from magicknight.gui.knight.scene import Scene


def meanings(scene: Scene, colours: QPalette) -> list[Meaning]:
    """Return an entry for each kind of mark that `scene` can show, except the colour scale."""
    fills = colour_table(colours).fills
    entries = [Meaning(tr("start"), _disc("S")), Meaning(tr("goal"), _disc("G"))]
    if scene.search:
        entries.append(Meaning(tr("not seen yet"), swatch(fills[EMPTY])))
    elif scene.scale and scene.found and _has_unreached(scene, scene.found.reached):
        entries.append(Meaning(tr("out of reach"), swatch(fills[UNREACHABLE])))
    if scene.is_on_way_back:
        entries.append(Meaning(tr("the way back"), _arrow(MARKER)))
    elif scene.shows_newest_wave:
        entries.append(Meaning(tr("newest wave"), lambda p, box: strokes.frame(p, [box])))
    elif scene.search:
        entries += [
            Meaning(tr("taken"), marks.paint_piece),
            Meaning(tr("in the queue"), _ring),
            Meaning(tr("new"), _arrow(MARKER)),
            Meaning(tr("seen before"), _arrow(marks.GREY, dashed=True)),
            Meaning(tr("can't land"), lambda p, box: marks.paint_cross(p, box.center(), 4)),
        ]
    elif scene.route is not None:
        entries.append(Meaning(tr("route"), _arrow(MARKER)))
    if scene.all_routes:
        entries.append(Meaning(tr("on some shortest route"), marks.paint_on_a_route))
    if scene.trip.board.blocked_count:
        entries.append(Meaning(tr("blocked"), marks.paint_blocked))
    return entries


def _has_unreached(scene: Scene, reached: int) -> bool:
    return reached + scene.trip.board.blocked_count < scene.shape[0] * scene.shape[1]


def _disc(text: str) -> Sample:
    return lambda painter, box: marks.paint_disc(
        painter, marks.disc_rect(box.center(), box.height() / 2, text), text, marks.INK
    )


def _arrow(colour: QColor, dashed: bool = False) -> Sample:
    def draw(painter: QPainter, box: QRectF) -> None:
        half = QPointF(box.width() / 2, 0)
        strokes.arrow(painter, QLineF(box.center() - half, box.center() + half), 1, colour, dashed)

    return draw


def _ring(painter: QPainter, box: QRectF) -> None:
    marks.paint_ring(painter, box.center(), box.height() * 0.4, marks.BLUE)
