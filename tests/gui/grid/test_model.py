import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester

from magicknight.core.grid import ArrayGrid, Axes
from magicknight.core.magic.report import Finding
from magicknight.gui.drawing.colours import Scale
from magicknight.gui.drawing.look import Look
from support.table import constructed, knight_table, puzzle, walk

Role = Qt.ItemDataRole


def route():
    cells = np.array([[0, 0], [1, 2], [3, 3]])
    return ArrayGrid(cells, Axes("move", "square", 0, ("row", "column"))), Look(Scale(0, 3), 1)


def test_qt_finds_no_fault_through_reshaping_and_edits(table, qtlog):
    model = table.model
    tester = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    for shown in (
        constructed(4),
        walk(4),
        knight_table(),
        (None, None),
        route(),
        constructed(12),
    ):
        model.show(*shown)
        model.refresh()
    model.show(*puzzle())
    table.allow_typing()
    assert model.setData(model.index(1, 2), "7")
    assert not model.setData(model.index(1, 2), "seven")
    assert not model.setData(model.index(1, 2), "9", Role.ToolTipRole)
    assert model.text((1, 2)) == "7"
    model.show(*constructed(5))
    assert tester.model() is model
    assert [r.message for r in qtlog.records if "FAIL" in r.message] == []


@pytest.mark.parametrize(
    ("make", "cell", "caption", "remarks"),
    [
        (puzzle, (1, 1), "Row 1, column 1: 5", []),
        (puzzle, (0, 0), "Row 0, column 0: 8", ["This number is repeated."]),
        (puzzle, (1, 0), "Row 1, column 0: 3", ["This number was filled in."]),
        (puzzle, (1, 2), "Row 1, column 2", ["This cell is blank."]),
        (
            lambda: puzzle(spotlight=Finding(False, "", cells=((1, 1),))),
            (1, 1),
            "Row 1, column 1: 5",
            ["This cell is highlighted."],
        ),
        (lambda: walk(1), (1, 2), "Row 1, column 2: 1", []),
        (lambda: walk(1), (0, 0), "Row 0, column 0", ["This cell's number is not placed yet."]),
        (knight_table, (0, 1), "a = 1, b = 2 (Knight): 2", ["The shortest route takes 2 moves."]),
        (knight_table, (1, 1), "a = 2, b = 2 (Alfil): -1", ["There is no route."]),
        (knight_table, (2, 2), "a = 3, b = 3: …", ["This cell is not computed yet."]),
    ],
)
def test_a_cell_is_described_in_words(table, make, cell, caption, remarks):
    table.display(*make())
    index = table.model.index(*cell)
    assert index.data(Role.ToolTipRole).splitlines() == [caption, *remarks]
    assert index.data(Role.AccessibleDescriptionRole) == " ".join(remarks)


def test_clues_are_not_editable(table):
    model = table.model
    table.display(*puzzle())
    assert not model.flags(model.index(1, 2)) & Qt.ItemFlag.ItemIsEditable
    table.allow_typing()
    assert model.flags(model.index(1, 2)) & Qt.ItemFlag.ItemIsEditable
    assert not model.flags(model.index(1, 1)) & Qt.ItemFlag.ItemIsEditable
    assert not model.setData(model.index(1, 1), "9")
    assert model.text((1, 1)) == "5"


@pytest.mark.parametrize(
    ("make", "labels"),
    [(puzzle, ["0", "1", "2"]), (knight_table, ["1", "2", "3"]), (route, ["row", "column", None])],
)
def test_column_labels(table, make, labels):
    table.model.show(*make())
    assert [table.model.headerData(i, Qt.Orientation.Horizontal) for i in range(3)] == labels
