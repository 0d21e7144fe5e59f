"""What the table, its headers, the sums and the legend put on the screen."""

from itertools import product

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from magicknight.core.magic.square import Square
from magicknight.gui.drawing.colours import MARKER, luminance
from magicknight.gui.drawing.theme import ACCENT, ERROR, palette
from magicknight.gui.magic.looks import look_of
from support.drawing import area_of, drawn
from support.table import constructed, knight_table, puzzle, walk

Role = Qt.ItemDataRole
CELLS = list(product(range(3), repeat=2))
LIGHTEST, DARKEST = QColor("#fdf6d3"), QColor("#262f73")


def written(table):
    picture = without_captions(table)
    return [" ".join(picture.texts_in(table.area(cell))) for cell in CELLS]


def without_captions(table):
    picture, captions = drawn(table), table.model.look.captions().values()
    picture.texts[:] = [text for text in picture.texts if text.text not in captions]
    return picture


def test_only_texts_that_show_are_recorded(qtbot):
    class Sample(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), "white")
                painter.setPen("black")
                painter.drawText(QRectF(0, 0, 200, 50), Qt.AlignmentFlag.AlignCenter, "boxed")
                painter.drawText(QPointF(10, 80), "loose")
                painter.drawText(10, 130, "covered")
                painter.fillRect(0, 100, 200, 50, "red")
                painter.setPen("white")
                painter.drawText(10, 180, "white on white")

    sample = Sample()
    qtbot.addWidget(sample)
    sample.resize(200, 200)
    picture = drawn(sample)
    assert [text.text for text in picture.texts] == ["boxed", "loose"]
    assert picture.texts_in(QRectF(0, 50, 200, 50)) == ["loose"]
    assert picture.colour_at(QPointF(5, 120)) == QColor("red")


@pytest.mark.parametrize(
    ("make", "texts"),
    [
        (lambda: constructed(3), "2,7,6,9,5,1,4,3,8"),
        (puzzle, "8,1,8,3,5,,4,,2"),
        (lambda: walk(3), "2,,,,,1,,3,"),
        (knight_table, "3,2,3,2,-1,-1,3,-1,…"),
    ],
)
def test_the_table_draws_each_cell_as_the_model_describes_it(table, make, texts):
    table.display(*make())
    assert written(table) == texts.split(",")
    picture = without_captions(table)
    for cell in CELLS:
        index, area = table.model.index(*cell), table.area(cell)
        assert picture.main_colour(area) == index.data(Role.BackgroundRole)
        if index.data():
            text = picture.text_in(area)
            assert text.colour == index.data(Role.ForegroundRole)
            assert text.is_italic == index.data(Role.FontRole).italic()
            assert index.data(Role.TextAlignmentRole) == Qt.AlignmentFlag.AlignCenter
            assert (text.rect.center() - area.center()).manhattanLength() < 3


def test_the_table_darkens_from_the_least_number_to_the_greatest(table):
    table.display(*constructed(3))
    picture = drawn(table)
    assert picture.main_colour(table.area((1, 2))) == LIGHTEST
    assert picture.main_colour(table.area((1, 0))) == DARKEST


def test_the_table_marks_entries_repeats_and_the_selection(table):
    table.display(*puzzle())
    table.view.go_to((2, 1))
    picture, accent = drawn(table), table.palette().color(ACCENT)
    assert picture.text_in(table.area((1, 0))).is_italic
    assert not picture.text_in(table.area((1, 1))).is_italic
    assert [c for c in CELLS if picture.has_colour(MARKER, table.area(c))] == [(0, 0), (0, 2)]
    assert picture.has_colour(accent, table.area((2, 1)))
    assert not picture.has_colour(accent, table.area((1, 2)))


@pytest.mark.parametrize("dark", [False, True])
def test_the_current_cell_shows_on_every_colour(table, qapp, dark):
    qapp.setPalette(palette(dark))
    table.display(*constructed(5))
    bare = drawn(table)
    for cell in product(range(5), repeat=2):
        table.view.go_to(cell)
        area, image = table.area(cell), table.grab().toImage()
        fill = luminance(bare.main_colour(area.adjusted(9, 9, -9, -9))) + 0.05
        # One of the rings stands out all along the top edge, so it has no dashes.
        contrasts = (
            [
                (luminance(image.pixelColor(x, int(area.top()) + y)) + 0.05) / fill
                for x in range(int(area.left()) + 10, int(area.right()) - 10)
            ]
            for y in range(2, 8)
        )
        assert any(min(line) > 2.5 or max(line) < 1 / 2.5 for line in contrasts), cell


def test_an_empty_square_has_no_sums_and_no_colour_bar_and_stays_put(table):
    empty = Square.of([[None] * 3] * 3)
    table.display(empty, look_of(empty), target=15)
    place, picture = table.area((2, 2)), drawn(table)
    beside = QRectF(place.right() + 2, place.top(), table.sums.room().width(), place.height())
    assert sorted(text.text for text in picture.texts) == sorted("012012")
    assert picture.main_colour(beside) == table.palette().window().color()
    begun = empty.with_cells({(1, 1): 5})
    table.display(begun, look_of(begun), target=15)
    assert {"1", "9"} <= {text.text for text in drawn(table.legend).texts}
    assert drawn(table).find("↘ 5+")
    assert table.area((2, 2)) == place


def test_no_route_is_written_smaller_than_a_distance(table):
    table.display(*knight_table())
    picture = without_captions(table)
    no_route, distance = (picture.text_in(table.area(cell)).rect for cell in ((1, 1), (0, 0)))
    assert no_route.height() < 0.8 * distance.height()


def test_the_table_is_painted_without_asking_about_cells(table, monkeypatch):
    table.display(*constructed(1_000_000))
    last = (999_999, 999_999)
    table.view.go_to(last)
    asked = []
    monkeypatch.setattr("magicknight.gui.grid.model.CellFacts", lambda *facts: asked.append(facts))
    assert drawn(table).texts_in(table.area(last)) == ["1"]
    assert asked == []


def header_labels(table):
    """Return what stands above each column and before each row."""
    picture = drawn(table)
    top = area_of(table.view.horizontalHeader(), table)
    left = area_of(table.view.verticalHeader(), table)
    diagonal = [table.area((i, i)) for i in range(3)]
    return (
        [picture.texts_in(QRectF(c.x(), top.y(), c.width(), top.height())) for c in diagonal],
        [picture.texts_in(QRectF(left.x(), c.y(), left.width(), c.height())) for c in diagonal],
    )


@pytest.mark.parametrize(("make", "labels"), [(puzzle, "012"), (knight_table, "123")])
def test_the_headers_number_the_lines(table, make, labels):
    table.display(*make())
    expected = [[label] for label in labels]
    assert header_labels(table) == (expected, expected)


def test_the_headers_take_their_labels_from_the_model(table, monkeypatch):
    def label(section, orientation, role=Role.DisplayRole):
        letters = "abc" if orientation == Qt.Orientation.Horizontal else "xyz"
        return letters[section] if role == Role.DisplayRole else None

    table.display(*puzzle())
    monkeypatch.setattr(table.model, "headerData", label)
    assert header_labels(table) == ([["a"], ["b"], ["c"]], [["x"], ["y"], ["z"]])


def test_the_headers_mark_the_selected_lines(table):
    table.display(*puzzle())
    table.view.go_to((1, 2))
    accent = table.palette().color(ACCENT)
    for header, label in ((table.view.verticalHeader(), "1"), (table.view.horizontalHeader(), "2")):
        assert [text.text for text in drawn(header).texts if text.colour == accent] == [label]


def test_the_sums_stand_beside_their_lines_and_a_wrong_one_is_marked(table):
    table.display(*puzzle(), target=15)
    picture, room = drawn(table), table.sums.room()
    ends = [table.area((i, 2)) for i in range(3)]
    right = [QRectF(c.right(), c.y(), room.width(), c.height()) for c in ends]
    feet = [table.area((2, i)) for i in range(3)]
    below = [QRectF(c.x(), c.bottom(), c.width(), room.height()) for c in feet]
    assert [picture.text_in(area).text for area in right] == ["✗ 17", "8+", "6+"]
    assert [picture.text_in(area).text for area in below] == ["15", "6+", "10+"]
    assert picture.find("↘ 15").rect.center().y() > feet[2].bottom()
    assert picture.find("↙ ✗ 17").rect.center().y() < ends[0].top()
    error = table.palette().color(ERROR)
    assert [picture.has_colour(error, area) for area in right] == [True, False, False]


def test_the_legend_shows_the_scale_and_the_keys(table):
    table.display(*knight_table())
    picture = drawn(table.legend)
    texts = {text.text: text.rect for text in picture.texts}
    assert list(texts) == ["1", "2", "4", "moves", "-1", "no route", "…", "not computed yet"]
    low, two, high = (texts[text].center().x() for text in "124")
    assert (two - low) / (high - low) == pytest.approx((1 / 3) ** 0.5, abs=0.01)
    assert picture.colour_at(QPointF(low + 4, 4)).lightness() > 200
    assert picture.colour_at(QPointF(high - 4, 4)).lightness() < 100
    for text, cell in (("-1", (1, 1)), ("…", (2, 2))):
        assert picture.main_colour(texts[text]) == drawn(table).main_colour(table.area(cell))
