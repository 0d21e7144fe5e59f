"""Qt's own controls can be seen in both themes."""

import pytest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFileDialog,
    QLabel,
    QMessageBox,
    QRadioButton,
    QToolButton,
)

from magicknight.gui.drawing.colours import luminance
from magicknight.gui.drawing.theme import ACCENT, ERROR
from magicknight.gui.widgets.dialogs import message_box
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.layouts import button, primary
from magicknight.resources import FOLDER


def best_contrast(widget, area, background):
    image, base = widget.grab(area).toImage(), luminance(background) + 0.05
    pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    lights = [luminance(type(background)(pixel)) + 0.05 for pixel in pixels]
    return max(max(lights) / base, base / min(lights))


@pytest.fixture(params=["light", "dark"])
def paper(window, request):
    window.set_theme(request.param)
    yield QApplication.palette().window().color()
    window.set_theme("light")


@pytest.mark.parametrize("kind", [QCheckBox, QRadioButton])
def test_an_unticked_box_stands_out(window, paper, kind):
    box = kind(window)
    box.resize(box.sizeHint())
    assert best_contrast(box, box.rect(), paper) >= 3


def test_only_the_current_tab_is_underlined(window, paper):
    bar = window.tabs.tabBar()
    feet = [bar.tabRect(i).adjusted(8, bar.height() - 3, -8, 0) for i in range(2)]
    assert [best_contrast(bar, foot, paper) >= 3 for foot in feet] == [True, False]


def test_the_file_dialogs_arrows_stand_out(window, paper):
    dialog = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    for name in ("backButton", "forwardButton", "toParentButton"):
        arrow = dialog.findChild(QToolButton, name)
        arrow.setEnabled(True)
        assert best_contrast(arrow, arrow.rect(), paper) >= 3


@pytest.mark.parametrize(("kind", "role"), [("Question", ACCENT), ("Warning", ERROR)])
def test_a_message_boxs_icon_has_the_themes_colours(window, paper, kind, role):
    image = message_box(window, QMessageBox.Icon[kind], "").iconPixmap().toImage()
    middle = image.height() // 2
    assert image.pixelColor(image.width() // 4, middle) == QApplication.palette().color(role)
    assert len({image.pixel(middle, y) for y in range(middle // 2, middle * 3 // 2)}) > 1


def test_every_icon_stands_out(qapp, paper):
    for path in (FOLDER / "icons").glob("*.svg"):
        if path.stem != "tick":  # It is white, for a ticked box.
            label = QLabel(pixmap=icon(path.stem).pixmap(48))
            assert best_contrast(label, label.rect(), paper) >= 3, path.name


def test_a_primary_button_is_filled_with_the_accent_under_a_white_icon(window, paper):
    plain, first = (button("", lambda: None, icon="play") for _ in range(2))
    for each in (plain, first):
        each.setParent(window)
    images = [each.grab().toImage() for each in (plain, primary(first))]
    edges = [image.pixelColor(3, image.height() // 2) for image in images]
    colours = QApplication.palette()
    assert edges == [colours.button().color(), colours.highlight().color()]
    assert images[1].pixelColor(images[1].rect().center()).name() == "#ffffff"
