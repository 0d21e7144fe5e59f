"""Thai and Hindi as they are drawn: whole marks, and lines that fit."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPalette
from PySide6.QtWidgets import QLabel

from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph


def ink(label, pixels):
    font = label.font()
    font.setPixelSize(pixels)
    label.setFont(font)
    label.resize(200, label.heightForWidth(200))
    image = label.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    greys = np.frombuffer(image.constBits(), np.uint8).astype(int)
    return np.abs(greys - greys[-1]).sum()


@pytest.mark.parametrize("role", [QPalette.ColorRole.WindowText, MUTED])
@pytest.mark.parametrize("pixels", [12, 15, 16, 24])
@pytest.mark.parametrize("text", ["विकर्णों में नहीं ढूँढ़ें " * 3, "ที่นี่ ซึ่ง ขั้น น้ำ ปู่ " * 3], ids=["hi", "th"])
def test_a_paragraph_loses_no_marks(qapp, text, pixels, role):
    roomy = QLabel(text, wordWrap=True, alignment=Qt.AlignmentFlag.AlignTop)
    roomy.setContentsMargins(0, 8, 0, 8)
    roomy.setForegroundRole(role)
    assert ink(Paragraph(text, role), pixels) == ink(roomy, pixels)


def test_a_paragraph_of_hindi_shows_its_selection(qapp):
    paragraph = Paragraph("विकर्णों में")
    plain = ink(paragraph, 12)
    paragraph.setSelection(0, 8)
    assert ink(paragraph, 12) > plain
