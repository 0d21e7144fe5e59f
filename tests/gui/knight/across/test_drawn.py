"""What the Across n mode draws, and how it answers the mouse and the keys."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from magicknight.core.knight.board.routes import Trip, explore
from magicknight.core.knight.series import Measure
from magicknight.gui.drawing import chart_painting
from magicknight.gui.drawing.chart import Point
from magicknight.gui.drawing.chart_painting import line_colour
from magicknight.gui.knight.across import chart_view
from magicknight.gui.knight.across.state import AcrossState
from support import driver
from support.driver import LEFT, Key, enter, settle, type_keys


@pytest.fixture
def across(window):
    window.resize(1024, 640)
    page = driver.show_mode(window, AcrossState)
    settle(window)
    return page


def is_marked(chart, line, spot):
    """Return whether the colour of `line` is drawn at `spot`, or next to it."""
    image, wanted = chart.grab().toImage(), line_colour(line, chart.palette()).getRgb()
    near = (spot + QPointF(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1))
    found = (image.pixelColor((each * image.devicePixelRatio()).toPoint()) for each in near)
    return any(max(abs(a - b) for a, b in zip(c.getRgb(), wanted, strict=True)) < 50 for c in found)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_values_and_no_route_are_drawn_apart_and_a_misfit_not_at_all(window, across, theme):
    window.set_theme(theme)
    enter(across.last, 12)
    for box in (across.pieces.rows[2].a, across.pieces.rows[2].b):
        enter(box, 3)
    settle(window)
    chart, layout = across.chart, across.chart.chart_layout
    heights = [layout.lane(2), *map(layout.up, range(4))]

    def marks(size):
        return [is_marked(chart, 2, QPointF(layout.across(size), y)) for y in heights]

    assert layout.lane(2) > layout.up(0)
    assert marks(3) == [False] * 5
    assert marks(7) == [False, False, False, True, False]
    assert marks(8) == [True, False, False, False, False]
    assert [name for name, _ in layout.key] == [
        "Knight (1, 2)",
        "Camel (1, 3)",
        "(3, 3)",
        "no route",
    ]
    column = [row[2] for row in driver.shown(across.table)]
    assert column[1:4] == ["doesn't fit", "1", "no route"]


def test_hovering_gives_the_value_and_a_click_opens_it(window, across):
    spot = across.chart.chart_layout.place(Point(0, 40)).toPoint()
    before = across.chart.grab().toImage()
    QTest.mouseMove(window.windowHandle(), across.chart.mapTo(window, spot))
    assert window.status_bar.status.text() == "n = 40, Knight (1, 2): 26 moves"
    assert across.chart.grab().toImage() != before
    assert across.table.currentIndex().data() == "26"
    QTest.mouseClick(across.chart, LEFT, pos=spot)
    assert (window.tab.size_box.value(), window.tab.area.view.current_cell()) == (40, (0, 1))


def test_the_keys_speak_each_point_and_enter_opens_it(window, across, monkeypatch):
    spoken = []
    monkeypatch.setattr(chart_view, "announce", lambda _, text: spoken.append(text))
    across.subject.setFocus()
    type_keys(Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Down, Key.Key_Return)
    assert spoken == [
        "n = 2, Knight (1, 2): doesn't fit the board",
        "n = 3, Knight (1, 2): 4 moves",
        "n = 4, Knight (1, 2): 2 moves",
        "n = 4, Camel (1, 3): 3 moves",
    ]
    assert (window.tab.size_box.value(), window.tab.area.view.current_cell()) == (4, (0, 2))


def test_all_the_pieces_that_tie_are_shown(window, across):
    across.measure.choose(Measure.LONGEST)
    settle(window)
    assert driver.shown(across.table)[4] == ["5", "Ferz (1, 1), (1, 5)"]
    across.state.point_at(Point(0, 6))
    assert window.status_bar.status.text() == "n = 6, Ferz (1, 1), (1, 5): 5 moves"


@pytest.mark.slow
def test_counts_past_a_float_are_charted_and_shown_in_full(window, across):
    enter(across.first, 1700)
    across.measure.choose(Measure.ROUTES)
    settle(window)
    count, table = explore(Trip.across(1700, 1, 2)).route_count, across.table
    assert count > 10**309
    assert driver.shown(table)[0][0] == f"{count:,}"
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance(f"{count:,}")
    layout = across.chart.chart_layout
    assert is_marked(across.chart, 0, QPointF(layout.across(1700), layout.up(len(str(count)))))
    assert window.size().toTuple() == (1024, 640)


def test_a_lane_of_crosses_is_named_in_words_and_has_no_mark_like_a_point(across, monkeypatch):
    written, marked = [], []
    monkeypatch.setattr(
        chart_painting, "write", lambda _, x, y, text, __: written.append((text, y))
    )
    monkeypatch.setattr(chart_painting, "paint_markers", lambda *a: marked.extend(a[2]))
    across.state.set_last(20)
    settle(across.window())
    across.chart.grab()
    layout = across.chart.chart_layout
    assert ("(4, 5)", layout.lane(2)) in written
    assert marked
    assert not [spot for spot in marked if spot.y() == layout.lane(2)]


def test_pieces_are_named_added_under_a_still_button_and_removed_but_for_the_last(window, across):
    pieces = across.pieces
    driver.catch_up()
    place = pieces.add.mapTo(window, QPoint())
    pieces.add.click()
    driver.catch_up()
    assert pieces.add.mapTo(window, QPoint()) == place
    assert [row.name.text() for row in pieces.rows[:4]] == ["Knight", "Camel", "", "Zebra"]
    for _ in range(3):
        pieces.rows[0].remove.click()
    assert (across.state.topic.pieces, pieces.rows[0].remove.isVisible()) == (((2, 3),), False)
