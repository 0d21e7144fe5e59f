"""Up to n = 25 both grids are whole in the default window, and every number can be read."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF

from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.text import tr
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.magic.looks import WalkLook, look_of
from support import driver
from support.drawing import area_of, drawn

DEFAULT, ON_A_LAPTOP = (1180, 760), (1180, 712)
SIZES = {"magic": [1, *range(3, 26)], "knight": range(2, 26)}


def check_whole_and_readable(window, size):
    window.tab.size_box.setValue(size)
    driver.settle(window)
    driver.catch_up()
    area, view = window.tab.area, window.tab.area.view
    picture, cells = drawn(area.pane), area_of(view.viewport(), area.pane)
    order, captions = area.model.shape[0], area.model.look.captions().values()
    numbers = [t for t in picture.texts if cells.contains(t.rect.center())]
    numbers = [text for text in numbers if text.text not in captions]
    assert [text.text for text in numbers] == [text for row in driver.shown(view) for text in row]
    for place, text in enumerate(numbers):
        cell = view.visualRect(area.model.index(*divmod(place, order)))
        cell = area_of(view.viewport(), area.pane, cell)
        assert cell.left() < text.rect.left() < text.rect.right() < cell.right(), size
        assert text.pixels >= 11, size
    return picture, cells


def check_sums(picture, cells, pane, order):
    total = str(order * (order**2 + 1) // 2)
    beside = QRectF(cells.topRight(), QPointF(pane.width(), cells.bottom()))
    beneath = QRectF(cells.bottomLeft(), QPointF(cells.right(), pane.height()))
    assert picture.texts_in(beside) == picture.texts_in(beneath) == [total] * order
    sums = [text for text in picture.texts if text.text in (total, f"↘ {total}", f"↙ {total}")]
    assert min(text.pixels for text in sums) >= 10, order
    assert max(text.rect.right() for text in sums) <= pane.width()
    columns = [text.rect for text in sums if beneath.contains(text.rect.center())]
    assert all(after.left() - before.right() >= 2 for before, after in pairwise(columns)), order


def check_tab(window, tab, sizes):
    window.show_tab(list(SIZES).index(tab))
    for size in sizes:
        picture, cells = check_whole_and_readable(window, size)
        if tab == "magic":
            check_sums(picture, cells, window.tab.area.pane, size)


@pytest.mark.parametrize("tab", SIZES)
def test_n_25_fits_a_small_laptop(window, tab):
    window.resize(*ON_A_LAPTOP)
    check_tab(window, tab, [25])


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "th", "hi"])
@pytest.mark.parametrize("window_size", [DEFAULT, ON_A_LAPTOP])
def test_every_n_up_to_25_fits(window, window_size, language):
    window.set_language(language)
    window.resize(*window_size)
    driver.catch_up()
    try:
        assert (tr("Overview") == "Overview") == (language == "en")
        for tab, sizes in SIZES.items():
            check_tab(window, tab, sizes)
        assert window.size().toTuple() == window_size
    finally:
        window.set_language("en")


def test_cells_are_square_while_that_leaves_them_readable(window, construct):
    window.resize(*ON_A_LAPTOP)
    shapes = {}
    for size in (5, 15, 25, 101):
        construct.state.set_size(size)
        driver.catch_up()
        cell = construct.view.visualRect(construct.area.model.index(0, 0))
        shapes[size] = cell.width() == cell.height()
    assert shapes == {5: True, 15: True, 25: False, 101: True}


def test_marks_land_on_their_cell_when_cells_are_wide(table):
    walk = ConstructedSquare(25).walkthrough()
    plain = look_of(walk.square)
    table.display(walk.square, WalkLook(plain.scale, plain.characters, walk, 1))
    picture, first = drawn(table), table.area(walk.step(1).cell)
    assert first.width() > first.height()
    assert picture.texts_in(first) == ["1"]
    assert picture.has_colour(MARKER, first)
