"""The named children of the window are public, and behave as they did in the first release."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QTableView, QTabWidget

from magicknight.gui.main_window import MainWindow
from support import driver, reference
from support.driver import CTRL, Key, as_text, settle, shown

KINDS = {
    "tabs": QTabWidget,
    "magicOrder": QSpinBox,
    "magicTable": QTableView,
    "knightSize": QSpinBox,
    "knightTable": QTableView,
}


def child(window, name):
    (widget,) = window.findChildren(KINDS[name], name)
    return widget


def paste(window, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(child(window, "magicTable"), Key.Key_V, CTRL)
    settle(window)


def test_they_work_before_the_window_is_shown(qtbot):
    window = MainWindow()
    try:
        child(window, "magicOrder").setValue(7)
        child(window, "knightSize").setValue(3)
        assert shown(child(window, "magicTable")) == as_text(reference.load("siamese.json")["7"])
        assert shown(child(window, "knightTable")) == [["2", "4"], ["4", "1"]]
    finally:
        driver.dispose(window)


@pytest.mark.parametrize(
    ("name", "expected"), [("magicOrder", (1, 5, 1_000_000)), ("knightSize", (2, 8, 5000))]
)
def test_the_boxes_keep_their_ranges(window, name, expected):
    box = child(window, name)
    assert (box.minimum(), box.value(), box.maximum()) == expected


def test_each_tab_holds_its_box_and_table(window):
    tabs = child(window, "tabs")
    assert [tabs.tabText(i) for i in range(tabs.count())] == ["Magic square", "Knight table"]
    for index in (1, 0):
        tabs.setCurrentIndex(index)
        visible = [child(window, name).isVisible() for name in list(KINDS)[1:]]
        assert visible == [index == 0] * 2 + [index == 1] * 2


def test_a_box_works_behind_the_other_tab(window):
    child(window, "tabs").setCurrentIndex(1)
    child(window, "magicOrder").setValue(3)
    assert shown(child(window, "magicTable"))[0] == ["2", "7", "6"]
    assert child(window, "tabs").currentIndex() == 1


def test_the_knight_table_tells_of_new_cells_behind_the_other_tab(window):
    model, changes = child(window, "knightTable").model(), []
    model.dataChanged.connect(lambda *_: changes.append(model.data(model.index(198, 198))))
    child(window, "knightSize").setValue(200)  # A smaller table may be whole before it is shown.
    settle(window)
    assert changes[-1:] == ["1"]


def test_the_headers_count_as_before(window):
    models = [child(window, name).model() for name in ("magicTable", "knightTable")]
    assert [model.headerData(0, side) for model in models for side in Qt.Orientation] == [*"0011"]


def test_references_outlive_a_paste(window):
    box, table = child(window, "magicOrder"), child(window, "magicTable")
    model = table.model()
    assert not model.setData(model.index(0, 0), "9")
    paste(window, "1\t2\n3\t4\n")
    assert (child(window, "magicOrder"), child(window, "magicTable")) == (box, table)
    assert (box.isVisible(), table.isVisible(), table.model()) == (True, True, model)
    assert (box.value(), shown(table)) == (2, [["1", "2"], ["3", "4"]])
    assert model.setData(model.index(0, 0), "9")
    assert shown(table)[0] == ["9", "2"]
    for _ in range(2):
        QTest.keyClick(table, Key.Key_Z, CTRL)
    box.setValue(4)
    assert shown(table) == [[""] * 4] * 4
