import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox, QTableView, QTabWidget

from magicknight.core.magic.constructed import magic_sum
from magicknight.core.magic.lines import DIAGONALS, Direction, Line
from magicknight.gui.grid.pane import MAX_SIDE
from support import driver
from support.driver import CTRL, LEFT, Key, as_text, enter, settle, shown
from support.reference import load


def choose_method(magic, name):
    magic.construct.method_box.setCurrentIndex(magic.construct.method_box.findData(name))


def test_the_named_widgets(window):
    assert window.findChild(QTabWidget, "tabs").count() == 2
    window.findChild(QSpinBox, "magicOrder").setValue(7)
    assert shown(window.findChild(QTableView, "magicTable")) == as_text(load("siamese.json")["7"])
    assert window.magic.heading.text() == "Magic sum 175"
    assert "7 × (7² + 1)/2" in window.magic.subheading.text()
    window.findChild(QSpinBox, "knightSize").setValue(3)
    assert shown(window.findChild(QTableView, "knightTable")) == [["2", "4"], ["4", "1"]]


def test_impossible_squares_are_explained(magic):
    enter(magic.order_box, 2)
    assert (shown(magic.view), magic.export_button.isEnabled()) == ([], False)
    assert "no magic square of order 2" in magic.construct.problem
    enter(magic.order_box, 8)
    choose_method(magic, "lux")
    assert shown(magic.view) == []
    assert "6, 10, 14" in magic.construct.problem
    enter(magic.order_box, 10)
    assert len(shown(magic.view)) == 10


@pytest.mark.parametrize(
    ("text", "words"), [("5000000", "1 to 1,000,000"), ("abc", "not a number")]
)
def test_a_bad_order_is_named_and_starts_nothing(magic, text, words):
    orders = []
    magic.order_box.valueChanged.connect(orders.append)
    enter(magic.order_box, text)
    assert words in magic.notice.text()
    assert set(orders) <= {5}
    assert magic.model.shape == (5, 5)


def test_a_typed_order_counts_after_a_pause(magic):
    magic.order_box.selectAll()
    QTest.keyClicks(magic.order_box, "12")
    assert magic.model.shape == (5, 5)
    driver.wait_until(lambda: magic.model.shape == (12, 12))


def test_the_largest_order_reaches_its_last_cell_at_any_zoom(window, magic):
    enter(magic.order_box, 1_000_000)
    for _ in range(10):
        magic.zoom(1)
    assert magic.view.side == MAX_SIDE
    magic.view.setFocus()
    QTest.keyClick(magic.view, Key.Key_End, CTRL)
    assert window.status.text() == "Row 999,999, column 999,999: 1"
    assert 999_999 in magic.view.cell_geometry().region.rows
    settle(window)
    assert magic.sums.totals[Line(Direction.ROW, 999_999)].value == magic_sum(1_000_000)
    assert "Not checked" in magic.properties.verdict.text()


def test_huge_selections_never_list_their_cells(window, magic):
    enter(magic.order_box, 1_000_000)
    header = magic.view.horizontalHeader().viewport()
    QTest.mouseClick(header, LEFT, pos=QPoint(5, 5))
    settle(window)
    assert window.status.text() == f"1,000,000 × 1 cells: total {magic_sum(1_000_000):,}"
    QTest.keyClick(magic.view, Key.Key_A, CTRL)
    window.grab()
    assert "too many" in window.status.text()
    QTest.mouseClick(header, LEFT, CTRL, QPoint(5, 5))
    QTest.keyClicks(magic.view, "x")
    assert magic.view.selected_region().size == 1_000_000


def test_go_to_cell(window, magic):
    def fill(dialog):
        QTest.keyClicks(dialog.focusWidget(), "40")
        dialog.boxes[1].setValue(70)
        driver.accept(dialog)

    enter(magic.order_box, 101)
    driver.on_dialog(fill)
    QTest.keyClick(magic.order_box, Key.Key_G, CTRL)
    assert magic.view.current_cell() == (40, 70)


def test_a_long_check_runs_on_request(window, magic):
    enter(magic.order_box, 2501)
    assert (magic.properties.report, magic.properties.jobs.busy) == (None, False)
    magic.properties.check_button.click()
    settle(window)
    assert magic.properties.buttons["associative"].accessibleName() == "Associative: yes"


def test_a_wrong_diagonal_is_marked_and_shown(magic):
    choose_method(magic, "semimagic")
    assert [line for line in magic.sums.totals if magic.sums.is_off(line)] == [
        DIAGONALS[0],
        DIAGONALS[1],
    ]
    magic.properties.buttons["magic"].click()
    assert magic.model.look.spotlight.lines == (DIAGONALS[0],)
    assert "not 65" in magic.properties.evidence.text()


def test_variations(magic):
    panel = magic.construct.variations
    enter(magic.order_box, 3)
    panel.rotate.click()
    assert shown(magic.view)[0] == ["4", "9", "2"]
    enter(panel.total, 0)
    assert shown(magic.view)[0] == ["-1", "4", "-3"]
    enter(panel.total, 16)
    assert "multiple of 3" in panel.problem.text()
    enter(panel.first, 10**25)
    assert shown(magic.view)[1][1] == str(10**25 + 4)
    before = shown(magic.view)
    panel.another.click()
    assert shown(magic.view) != before
    panel.reset.click()
    assert shown(magic.view)[0] == ["2", "7", "6"]


def test_walking_through_order_three(magic):
    panel = magic.construct.walk_panel
    enter(magic.order_box, 3)
    panel.switch.click()
    for _ in range(4):
        panel.player.forward.click()
    panel.player.back.click()
    assert shown(magic.view) == [["2", "", ""], ["", "", "1"], ["4", "3", ""]]
    assert panel.sentence.text().startswith("Rule (b)")
    magic.view.go_to((1, 1))
    assert magic.status == "Row 1, column 1: not placed yet"
    panel.player.forward.click()
    assert magic.status == "Row 1, column 1: 5"
    panel.player.speed.setCurrentIndex(5)
    panel.player.play.click()
    driver.wait_until(lambda: panel.player.position == 9)
    assert shown(magic.view) == as_text(load("siamese.json")["3"])


def test_the_view_follows_a_far_step(magic):
    panel = magic.construct.walk_panel
    enter(magic.order_box, 999_999)
    panel.switch.click()
    panel.player.counter.setValue(123_456_789_012)
    row, column = cell = panel.walk.step(123_456_789_012).cell
    rows, columns = magic.view.cell_geometry().region
    assert (row in rows, column in columns, magic.model.text(cell)) == (True, True, "123456789012")
    panel.player.slider.setValue(panel.player.slider.maximum())
    assert panel.player.position == 999_999**2


def test_a_click_on_the_overview_jumps(magic):
    enter(magic.order_box, 1000)
    driver.pause(20)
    QTest.mouseClick(magic.overview, LEFT, pos=magic.overview.rect().center())
    assert magic.view.current_cell() == pytest.approx((500, 500), abs=10)
