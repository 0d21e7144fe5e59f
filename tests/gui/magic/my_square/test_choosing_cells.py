"""Pointing at a square in the window, and pasting cells that are none."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtTest import QTest

from support import DATA, driver
from support.drawing import drawn
from support.driver import as_text, enter, on_dialog, paste, settle, shown

LAYOUTS = DATA / "layouts"
LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def open_file(window, path):
    driver.drop_file(window, path)
    settle(window)


def rect_of(table, cell):
    return table.visualRect(table.model().index(*cell))


def drag(table, first, last):
    viewport, button = table.viewport(), Qt.MouseButton.LeftButton
    QTest.mousePress(viewport, button, pos=rect_of(table, first).center())
    QTest.mouseMove(viewport, rect_of(table, last).center())
    QTest.mouseRelease(viewport, button, pos=rect_of(table, last).center())


def marked_cells(table):
    picture, plain = drawn(table.viewport()), table.palette().color(QPalette.ColorRole.Base)
    cells = [(row, column) for row in range(8) for column in range(7)]
    return {cell for cell in cells if picture.main_colour(rect_of(table, cell)) != plain}


def test_the_note_names_the_cells_and_others_can_be_dragged_over(window, own):
    open_file(window, LAYOUTS / "sums-beside-and-below.xlsx")
    assert own.importer.cells_text.text() == "Only cells C3:E5 were read."

    def choose(dialog):
        assert marked_cells(dialog.table) == {(r, c) for r in (2, 3, 4) for c in (2, 3, 4)}
        assert dialog.model.index(0, 0).data() == "Our square"
        drag(dialog.table, (3, 3), (5, 4))
        assert dialog.outcome.text().startswith("A grid of 3 × 2")
        assert not dialog.read_button.isEnabled()
        drag(dialog.table, (3, 3), (4, 4))
        assert marked_cells(dialog.table) == {(3, 3), (3, 4), (4, 3), (4, 4)}
        dialog.read_button.click()

    on_dialog(choose)
    own.importer.choose_cells.click()
    settle(window)
    assert shown(own.view) == as_text([[15, 19], [23, 9]])
    assert own.importer.cells_text.text() == "Only cells D4:E5 were read."


def test_a_refusal_about_shape_offers_to_choose(window, own):
    open_file(window, LAYOUTS / "index-and-value.txt")
    assert "16 × 2" in window.tab.notice.label.text()
    assert own.importer.choose_cells.isVisible()

    def choose(dialog):
        QTest.keyClicks(dialog.cells_field, "b1:b16")
        assert dialog.outcome.text() == "A square of order 4, row by row."
        dialog.read_button.click()

    on_dialog(choose)
    own.importer.choose_cells.click()
    settle(window)
    assert shown(own.view)[0] == ["11", "25", "33", "35"]


def test_it_opens_by_itself_when_no_reading_is_clear(window, own, tmp_path):
    (tmp_path / "marks.csv").write_text("8,1,6,,20\n3,5,7,,31\n4,9,2,,77\n")
    on_dialog(lambda dialog: dialog.read_button.click())
    open_file(window, tmp_path / "marks.csv")
    assert shown(own.view) == as_text(LO_SHU)
    assert own.state.document.origin.file is None  # Saving must not drop the other cells.


def test_a_hidden_sheet_can_be_chosen(window, own):
    open_file(window, LAYOUTS / "hidden-key.ods")

    def choose(dialog):
        dialog.sheet_box.choose(0)
        dialog.read_button.click()

    on_dialog(choose)
    own.importer.choose_cells.click()
    settle(window)
    assert shown(own.view)[1] == ["11", "15", "19"]


def test_a_bare_square_offers_nothing(window, own):
    open_file(window, LAYOUTS / "puzzle-with-a-blank-corner.csv")
    assert not own.importer.choose_cells.isVisible()


def test_a_block_pasted_over_a_larger_square_says_so(window, own):
    enter(window.tab.size_box, 8)
    own.view.setFocus()
    paste(window, "".join("\t".join(str(6 * r + c) for c in range(6)) + "\n" for r in range(5)))
    assert window.tab.notice.label.text().startswith("5 × 6 cells are not a square, so")
    assert own.importer.choose_cells.isVisible()
    own.state.editing.type_in((7, 7), "1")
    assert not own.importer.choose_cells.isVisible()


def test_lines_are_marked_against_the_square_s_own_target(window, own):
    def right_lines():
        return [line for line in own.area.sums.totals if not own.area.sums.is_off(line)]

    paste(window, "1 5 9 / 2 3 7 / 4 8 6")
    assert own.subheading.text() == "Lines should total 15"
    assert own.details.text().startswith("Row 1")
    assert len(right_lines()) == 1
    paste(window, "2 10 18 / 4 6 14 / 8 16 12")
    assert own.subheading.text() == "Lines should total 32"
    own.state.solving.set_rules(total="30")
    assert own.subheading.text() == "Lines should total 30"
