import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox, QTableView, QTabWidget

from magicknight.core.magic.constructed import ConstructedSquare, magic_sum
from magicknight.core.magic.lines import DIAGONALS, Direction, Line
from magicknight.gui.grid.pane import MAX_SIDE
from support import driver
from support.drawing import drawn
from support.driver import CTRL, LEFT, Key, as_text, enter, settle, shown
from support.pane import crosses_in, place_of, ticks_in, words_in
from support.reference import load


def choose_method(construct, name):
    construct.method_box.choose(name)


def placeholder(page):
    (text,) = drawn(page.area.pane).texts
    return text.text


def test_the_named_widgets(window):
    window.build_tabs()
    assert window.findChild(QTabWidget, "tabs").count() == 2
    window.findChild(QSpinBox, "magicOrder").setValue(7)
    assert shown(window.findChild(QTableView, "magicTable")) == as_text(load("siamese.json")["7"])
    assert window.tab.page.heading.text() == "Magic sum 175"
    assert "7 × (7² + 1)/2" in window.tab.page.subheading.text()
    window.findChild(QSpinBox, "knightSize").setValue(3)
    assert shown(window.findChild(QTableView, "knightTable")) == [["2", "4"], ["4", "1"]]


def test_order_two_explains_itself_and_leads_on(window, construct):
    choose_method(construct, "bimagic")
    enter(window.tab.size_box, 2)
    assert (shown(construct.view), construct.export_button.isEnabled()) == ([], False)
    assert "no magic square of order 2" in placeholder(construct)
    assert words_in(construct) == [
        "Order 2 can't be magic",
        "It is the only size with no magic square.",
        "Go on to order 3",
    ]
    construct.skip_button.click()
    assert len(shown(construct.view)) == 3


def test_a_method_gives_way_for_an_order_and_comes_back(window, construct):
    choose_method(construct, "loubere")
    enter(window.tab.size_box, 4)
    assert shown(construct.view) == as_text(np.array(ConstructedSquare(4)).tolist())
    assert (
        "“Siamese, from the top” can't make order 4, so this is the automatic square. Try order 5."
    ) in words_in(window.tab)
    enter(window.tab.size_box, 3)
    assert shown(construct.view)[0] == ["8", "1", "6"]
    assert not any("can't make" in text for text in words_in(window.tab))


def test_the_pane_says_what_the_square_is_and_folds_what_it_is_not(construct):
    properties = construct.properties
    assert "A magic square of the numbers 1 to 25." in words_in(construct)
    assert ticks_in(properties) == ["Normal", "Distinct", "Semi-magic", "Magic", "Associative"]
    assert crosses_in(properties) == []
    before = place_of(properties.fold)
    properties.fold.click()
    assert crosses_in(properties) == ["Pandiagonal", "Most-perfect", "Bimagic"]
    assert place_of(properties.fold) == before


def test_a_marked_property_stays_in_sight_when_the_next_square_lacks_it(window, construct):
    construct.properties.buttons["associative"].click()
    enter(window.tab.size_box, 6)
    assert crosses_in(construct.properties) == ["Associative"]


def test_a_new_square_scrolls_the_pane_back_and_a_variation_does_not(window, construct):
    window.resize(1024, 640)
    construct.explanation_section.expand()
    construct.variation_section.expand()
    heading, bar = place_of(construct.heading), construct.scroller.verticalScrollBar()
    bar.setValue(bar.maximum())
    construct.variations.rotate.click()
    assert (bar.value() > 0, place_of(construct.heading)) == (True, heading)
    enter(window.tab.size_box, 7)
    assert bar.value() == 0


def test_rotate_stays_put_while_a_large_square_is_checked(window, construct):
    enter(window.tab.size_box, 1001)
    construct.variation_section.expand()
    settle(window)
    before = place_of(construct.variations.rotate)
    construct.variations.rotate.click()
    assert construct.state.check.jobs.busy
    assert place_of(construct.variations.rotate) == before


@pytest.mark.parametrize(
    ("text", "words"), [("5000000", "1 to 1,000,000"), ("abc", "not a number")]
)
def test_a_bad_order_is_named_and_starts_nothing(window, construct, text, words):
    orders = []
    window.tab.size_box.valueChanged.connect(orders.append)
    enter(window.tab.size_box, text)
    assert words in window.tab.notice.label.text()
    assert set(orders) <= {5}
    assert construct.area.model.shape == (5, 5)


def test_a_typed_order_counts_after_a_pause(window, construct):
    window.tab.size_box.selectAll()
    QTest.keyClicks(window.tab.size_box, "12")
    assert construct.area.model.shape == (5, 5)
    driver.wait_until(lambda: construct.area.model.shape == (12, 12))


@pytest.mark.slow
def test_the_largest_order_reaches_its_last_cell_at_any_zoom(window, construct):
    enter(window.tab.size_box, 1_000_000)
    for _ in range(10):
        construct.zoom(1)
    assert construct.view.side == MAX_SIDE
    construct.view.setFocus()
    QTest.keyClick(construct.view, Key.Key_End, CTRL)
    assert window.status_bar.status.text() == "Row 999,999, column 999,999: 1"
    assert 999_999 in construct.view.cell_geometry().region.rows
    settle(window)
    assert construct.area.sums.totals[Line(Direction.ROW, 999_999)].value == magic_sum(1_000_000)
    assert "Not checked" in construct.properties.evidence.text()


def test_huge_selections_never_list_their_cells(window, construct):
    enter(window.tab.size_box, 1_000_000)
    header = construct.view.horizontalHeader().viewport()
    QTest.mouseClick(header, LEFT, pos=QPoint(5, 5))
    driver.wait_until(lambda: "total" in window.status_bar.status.text())
    assert window.status_bar.status.text() == f"1,000,000 × 1 cells: total {magic_sum(1_000_000):,}"
    QTest.keyClick(construct.view, Key.Key_A, CTRL)
    window.grab()
    assert "too many" in window.status_bar.status.text()
    QTest.mouseClick(header, LEFT, CTRL, QPoint(5, 5))
    assert construct.view.selectionModel().selection().count() == 1  # No column was cut out.
    for modifier in (Qt.KeyboardModifier.NoModifier, CTRL):
        QTest.mouseClick(header, LEFT, modifier, QPoint(5, 5))
    QTest.keyClicks(construct.view, "x")
    assert construct.view.selected_region().size == 1_000_000


def test_go_to_cell(window, construct):
    def fill(dialog):
        QTest.keyClicks(dialog.focusWidget(), "40")
        dialog.boxes[1].setValue(70)
        driver.accept(dialog)

    enter(window.tab.size_box, 101)
    driver.on_dialog(fill)
    QTest.keyClick(window.tab.size_box, Key.Key_G, CTRL)
    assert construct.view.current_cell() == (40, 70)


def test_a_long_check_runs_on_request(window, construct):
    enter(window.tab.size_box, 2501)
    assert (construct.state.check.report, construct.state.check.jobs.busy) == (
        None,
        False,
    )
    construct.properties.check_button.click()
    settle(window)
    assert construct.properties.buttons["associative"].accessibleName() == "Associative: yes"


def test_a_wrong_diagonal_is_marked_and_shown(construct):
    choose_method(construct, "semimagic")
    assert [line for line in construct.area.sums.totals if construct.area.sums.is_off(line)] == [
        DIAGONALS[0],
        DIAGONALS[1],
    ]
    construct.properties.buttons["magic"].click()
    assert construct.area.model.look.spotlight.lines == (DIAGONALS[0],)
    assert "not 65" in construct.properties.evidence.text()


def test_variations(window, construct):
    panel = construct.variations
    enter(window.tab.size_box, 3)
    panel.rotate.click()
    assert shown(construct.view)[0] == ["4", "9", "2"]
    enter(panel.total, 0)
    assert shown(construct.view)[0] == ["-1", "4", "-3"]
    enter(panel.total, 16)
    assert "multiple of 3" in panel.problem.text()
    enter(panel.first, 10**25)
    assert shown(construct.view)[1][1] == str(10**25 + 4)
    before = shown(construct.view)
    panel.another.click()
    assert shown(construct.view) != before
    panel.reset.click()
    assert shown(construct.view)[0] == ["2", "7", "6"]


def test_walking_through_order_three(window, construct):
    panel = construct.walk_panel
    enter(window.tab.size_box, 3)
    panel.switch.click()
    for _ in range(4):
        panel.player.forward.click()
    panel.player.back.click()
    assert shown(construct.view) == [["2", "", ""], ["", "", "1"], ["4", "3", ""]]
    assert panel.sentence.text().startswith("Rule (b)")
    construct.view.go_to((1, 1))
    assert window.status_bar.status.text() == "Row 1, column 1: not placed yet"
    panel.player.forward.click()
    assert window.status_bar.status.text() == "Row 1, column 1: 5"
    panel.player.speed.setCurrentIndex(5)
    panel.player.play.click()
    driver.wait_until(lambda: construct.state.playback.position == 9)
    assert shown(construct.view) == as_text(load("siamese.json")["3"])


def test_the_view_follows_a_far_step(window, construct):
    panel = construct.walk_panel
    enter(window.tab.size_box, 999_999)
    panel.switch.click()
    panel.player.counter.setValue(123_456_789_012)
    row, column = cell = construct.state.walk.step(123_456_789_012).cell
    rows, columns = construct.view.cell_geometry().region
    assert (row in rows, column in columns, construct.area.model.text(cell)) == (
        True,
        True,
        "123456789012",
    )
    panel.player.slider.setValue(panel.player.slider.maximum())
    assert construct.state.playback.position == 999_999**2


def test_a_click_on_the_overview_jumps(window, construct):
    enter(window.tab.size_box, 1000)
    construct.overview_section.expand()
    driver.catch_up()
    overview = construct.overview_section.map
    QTest.mouseClick(overview, LEFT, pos=overview.rect().center())
    assert construct.view.current_cell() == pytest.approx((500, 500), abs=10)
