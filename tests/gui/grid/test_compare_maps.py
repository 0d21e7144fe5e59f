"""Wrong cells show on the maps of a grid, however few of its cells those have room for."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from magicknight.core.differences import Differences
from magicknight.core.grid import Region
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.progress import Progress
from magicknight.gui.drawing.colours import MARKER, Scale
from magicknight.gui.drawing.figure import FigureStyle
from magicknight.gui.drawing.figure_page import FigurePage
from magicknight.gui.drawing.grid_figure import grid_figure
from magicknight.gui.drawing.pictures import picture_image
from magicknight.gui.magic.looks import SquareLook
from support.driver import enter, settle

WRONG = (100, 203)  # Not among the cells that the overview samples.


def marked_spots(image, area):
    """Return where the marker's colour is, as shares of the area's height and width."""
    part = image.copy(area.toRect()).convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(part.constBits(), np.uint32).reshape(part.height(), part.width())
    return np.argwhere(pixels == MARKER.rgb()) / pixels.shape


def is_marked(widget, cell, order):
    spots = marked_spots(widget.grab().toImage(), widget.map_area())
    return bool((abs(spots - np.divide(cell, order)) < 0.02).all(axis=1).any())


@pytest.mark.parametrize("mode", ["knight", "construct"])
def test_a_wrong_cell_shows_in_the_overview_and_the_fitted_map(window, request, mode):
    page = request.getfixturevalue(mode)
    enter(window.tab.size_box, 251)
    page.overview_section.expand()
    page.area.zoom_bar.fit_box.click()
    settle(window)
    state, maps = page.state, (page.overview_section.map, page.area.pane.map)
    cells = state.shown.grid.block(*Region.whole(state.shown.grid)).copy()
    cells[WRONG] += 2
    state.comparing.start("\n".join(" ".join(map(str, row)) for row in cells.tolist()))
    settle(window)
    state.shown.go_to((0, 0))  # The current cell has a frame of the same colour.
    settle(window)
    assert [is_marked(widget, WRONG, len(cells)) for widget in maps] == [True, True]
    state.comparing.end()
    settle(window)
    assert [is_marked(widget, WRONG, len(cells)) for widget in maps] == [False, False]


def test_a_wrong_cell_shows_in_a_picture_that_is_only_a_sample(qapp):
    order = 2001
    mask = np.zeros((order, order), np.bool_)
    mask[WRONG] = True
    look = SquareLook(Scale(1, order**2), 7, order, differences=Differences(mask, []))
    page = FigurePage(grid_figure("", "", "", ConstructedSquare(order), look), FigureStyle())
    image = picture_image(page, Progress())
    zoom = image.width() / page.size.width()
    area = QRectF(page.area.topLeft() * zoom, page.area.size() * zoom)
    spots = marked_spots(image, area)
    assert len(spots)
    assert (abs(spots - np.divide(WRONG, order)) < 0.01).all()
