import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QImage, QPainter

from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import MARKER


def arrow_ink(dashed):
    image = QImage(200, 40, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        strokes.arrow(painter, QLineF(0, 20, 200, 20), 56, dashed=dashed)
    return np.frombuffer(image.constBits(), np.uint32).reshape(40, 200) == MARKER.rgb()


def test_a_dashed_arrow_has_gaps_in_its_shaft_and_none_in_its_head():
    solid, dashed = arrow_ink(False), arrow_ink(True)
    assert solid[20, 30:160].all()
    assert 0.2 < dashed[20, 30:160].mean() < 0.8
    assert solid[:17].any()
    assert (dashed[:17] == solid[:17]).all()
