"""What all modes share: headings, legends, zoom buttons and the size of text."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QLabel,
)

from magicknight.gui.widgets.layouts import LARGE
from magicknight.gui.widgets.section import Section
from support import driver
from support.controls import MODES
from support.drawing import area_of, drawn


def test_the_boards_legend_grows_to_hold_every_entry(window, board):
    board.state.replay.watch_search(True)
    board.state.replay.show_queue(True)
    driver.settle(window)
    two_lines = board.legend.height()
    board.legend.setFixedWidth(220)
    driver.catch_up()
    assert board.legend.height() > two_lines


def test_n_is_the_order_in_every_mode_of_the_first_tab(window):
    for segment in window.tab.switch.buttons:
        segment.click()
        (label,) = (w for w in window.findChildren(QLabel) if w.buddy() is window.tab.size_box)
        assert (label.text(), label.isVisible()) == ("&Order (size)", True)


def top_of(widget):
    return widget.mapTo(widget.window(), QPoint()).y()


def test_each_side_pane_starts_with_its_heading(window):
    tops = set()
    for kind in MODES:
        page = driver.show_mode(window, kind)
        driver.settle(window)
        driver.catch_up()
        heading = getattr(page, "pane", page).heading
        first = getattr(page, "switch", heading)  # Board's task comes before its answer.
        tops.add(top_of(first))
        assert top_of(first) - top_of(page) <= LARGE
    assert len(tops) == 1


@pytest.mark.parametrize("mode", ["construct", "own", "knight"])
def test_a_comparison_stands_under_the_heading_only_while_it_lasts(window, request, mode):
    page = request.getfixturevalue(mode)
    page.state.set_size(3)
    if mode == "own":
        driver.paste(window, "8 1 6\n3 5 7\n4 9 2")
    assert not page.compare.isVisible()
    page.state.comparing.start("2 7 6\n9 5 1\n4 3 8")
    driver.settle(window)
    driver.catch_up()
    assert page.compare.verdict.isVisible()
    others = [s for s in page.findChildren(Section) if s is not page.compare.section]
    others = [section for section in others if section.isVisible()] or [page.route]
    assert top_of(page.heading) < top_of(page.compare) < min(map(top_of, others))
    page.compare.end.click()
    assert not page.compare.isVisible()


def test_zoom_buttons_come_when_they_are_of_use_and_move_nothing(window, construct):
    area = construct.area

    def seen():
        driver.settle(window)
        driver.catch_up()
        return [button.isVisible() for button in area.zoom_bar.buttons], area.pane.size()

    room = seen()[1]
    assert seen() == ([False, False], room)
    construct.zoom(-1)
    assert seen() == ([True, True], room)
    construct.zoom(0)
    assert seen() == ([False, False], room)
    construct.state.set_size(101)
    assert seen() == ([True, True], room)


def test_a_section_that_is_opened_comes_into_sight(window, knight):
    window.resize(1024, 640)
    knight.state.set_size(101)
    driver.catch_up()
    knight.overview_section.header.click()
    driver.wait_until(lambda: knight.overview.visibleRegion() == knight.overview.rect())


def test_text_grows_with_the_window_and_lines_stay_short(window, page):
    labels = [window.tab.notice.label, *page.findChildren(QLabel)]

    def sizes_at(width, height):
        window.resize(width, height)
        driver.catch_up()
        return [label.font().pointSizeF() for label in labels]

    small = sizes_at(1024, 640)
    assert sizes_at(1920, 1080) == pytest.approx([1.4 * size for size in small], rel=0.01)
    assert page.width() <= 60 * page.fontMetrics().horizontalAdvance("0")
    assert sizes_at(2400, 640) == pytest.approx(small, rel=0.01)
    assert page.width() <= 60 * page.fontMetrics().horizontalAdvance("0")


def test_the_legend_grows_with_its_text(window, construct):
    for size in ((1024, 640), (1920, 1080)):
        window.resize(*size)
        driver.catch_up()
        legend = construct.area.legend
        assert drawn(legend).find("25").rect.bottom() <= legend.height()


def test_a_legend_explains_both_repeats_and_differences(window, own):
    driver.paste(window, "8 1 6\n3 5 7\n4 9 9")
    own.state.comparing.start("2 7 6\n9 5 1\n4 3 8")
    driver.settle(window)
    texts = {text.text for text in drawn(own.area.legend).texts}
    assert {"repeated", "yours differs"} <= texts


def test_the_axis_titles_grow_with_the_table(window, knight):
    widths = []
    for size in ((1024, 640), (1920, 1080)):
        window.resize(*size)
        driver.catch_up()
        title = drawn(knight.area).find("b: squares the other way").rect
        assert title.bottom() <= area_of(knight.view, knight.area).top() + 1
        widths.append(title.width())
    assert widths[1] > 1.25 * widths[0]


def test_a_narrow_tables_legend_wraps_and_its_scale_explains_itself(window, knight):
    driver.settle(window)
    legend = knight.area.legend
    legend.setFixedWidth(200)
    driver.catch_up()
    picture = drawn(legend)
    assert picture.find("no route").rect.top() > picture.find("7").rect.top()
    assert all(text.rect.right() <= legend.width() for text in picture.texts)
    assert legend.toolTip().startswith("The colours run from light for 1 to dark for 7. Small")


def test_a_refused_text_stays_with_its_reason_until_escape(window, board):
    ends = board.task
    driver.enter(ends.start, "z99")
    board.state.editor.move_goal((5, 5))
    driver.settle(window)
    assert (ends.start.text(), ends.goal.text()) == ("z99", "(5, 5)")
    assert ends.problem.text()
    QTest.keyClick(ends.start, Qt.Key.Key_Escape)
    assert (ends.start.text(), ends.problem.text()) == ("(0, 0)", "")


def test_the_overview_frames_nothing_while_the_whole_grid_is_in_sight(window, construct):
    construct.state.set_size(301)
    construct.overview_section.expand()
    driver.catch_up()
    driver.settle(window)
    framed = drawn(construct.overview_section.map).image
    construct.area.pane.toggle_fitting()
    driver.settle(window)
    assert construct.overview_section.map.marked_region() is None
    assert drawn(construct.overview_section.map).image != framed


def test_products_are_spoken_while_they_are_shown(own):
    sums = own.area.sums
    driver.paste(own.window(), "2,9,12\n36,6,1\n3,4,18")
    driver.settle(own.window())
    own.state.check.choose("multiplicative")
    assert sums.describe((0, 1)) == ["Every line multiplies to 216."]
