"""What a screen reader is told, asked through Qt's own interfaces."""

import pytest
from PySide6.QtGui import QAccessible

from magicknight.gui.widgets.labels import announce
from support import driver
from support.table import constructed, knight_table, puzzle

Text = QAccessible.Text


@pytest.fixture(autouse=True)
def screen_reader(qapp):
    was_active = QAccessible.isActive()
    QAccessible.setActive(True)
    yield
    QAccessible.setActive(was_active)


@pytest.fixture
def heard(monkeypatch):
    messages = []

    def listen(event):
        if event.type() == QAccessible.Event.Announcement:
            messages.append(event.message())

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    # In Qt 6.9, setActive doesn't change what isActive says.
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    return messages


def interface(table):
    return QAccessible.queryAccessibleInterface(table.view)


def test_an_announcement_needs_a_text(table, heard):
    announce(table, "")
    announce(table, "Solved.")
    assert heard == ["Solved."]


def test_a_cell_of_a_small_grid_tells_its_value_and_its_lines(table):
    table.display(*puzzle(), target=15)
    table.view.go_to((0, 2))
    cell = interface(table).focusChild()
    assert cell.text(Text.Name) == "8"
    assert cell.text(Text.Description) == (
        "This number was filled in. This number is repeated. "
        "Row 0 totals 17. That is off: it should total 15. "
        "Column 2 totals 10. It has 1 blank. "
        "The diagonal from the top right totals 17. That is off: it should total 15."
    )


@pytest.mark.parametrize("order", [64, 65, 500, 46_340, 70_000, 1_000_000])
def test_select_all_leaves_a_client_little_to_list(table, order):
    table.display(*constructed(order))
    table.view.selectAll()
    assert table.view.selected_region().size == order**2
    assert 0 <= interface(table).childCount() <= 65 * 65
    selection = interface(table).selectionInterface()
    assert (selection.selectedItemCount() if selection else 0) == (4096 if order == 64 else 0)


@pytest.mark.parametrize("order", [500, 46_340, 70_000, 1_000_000])
def test_a_large_grid_names_its_current_cell(table, heard, order):
    table.display(*constructed(order))
    table.view.go_to((order - 1, order - 2))
    # These orders are doubly even, and so keep the natural number in that cell.
    expected = f"Row {order - 1:,}, column {order - 2:,}: {order**2 - 1}"
    assert heard[-1] == expected
    assert interface(table).text(Text.Description) == expected
    assert interface(table).focusChild().text(Text.Description) == expected


def test_sums_that_come_late_are_announced(table, heard):
    table.display(*constructed(100_000), target=500_000_000_050_000)
    table.view.go_to((700, 3))
    driver.settle(table)
    assert heard[-1] == "Row 700 totals 500,000,000,050,000. Column 3 totals 500,000,000,050,000."


def test_cells_are_listed_again_when_the_grid_shrinks(table):
    for order in (3, 1000, 4, 100_000, 5):
        table.display(*constructed(order))
        is_table = interface(table).role() == QAccessible.Role.Table
        assert is_table == (order < 10)
    table.view.go_to((0, 2))
    assert interface(table).focusChild().text(Text.Name) == table.model.text((0, 2))


def test_the_legend_is_described(table):
    table.display(*knight_table())
    assert QAccessible.queryAccessibleInterface(table.legend).text(Text.Description) == (
        "The colours run from light for 1 to dark for 4. "
        "Small numbers get more of the colours, to tell them apart.\n"
        "moves\nno route\nnot computed yet"
    )
