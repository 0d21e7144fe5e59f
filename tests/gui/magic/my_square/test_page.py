import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicknight.core.magic.lines import Direction, Line
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.state.prompts import Answer
from support import DATA, driver
from support.driver import (
    CTRL,
    Key,
    as_text,
    enter,
    on_dialog,
    paste,
    press,
    settle,
    shown,
    type_keys,
)

HOMEWORK = "\t\t6\n\t5\t\n\t\t8\n"


def test_typing_straight_through_marks_faults(window, own):
    enter(window.tab.size_box, 3)
    own.view.setFocus()
    for digit in "438953276":
        type_keys(digit, Key.Key_Return)
    assert own.view.current_cell() == (2, 2)
    assert own.summary.text().startswith("Not a magic square yet")
    assert own.details.text() == "Row 1 totals 17. Column 2 totals 17. 3 is repeated."
    off = {line for line in own.area.sums.totals if own.area.sums.is_off(line)}
    assert off == {Line(Direction.ROW, 1), Line(Direction.COLUMN, 2)}
    assert own.area.model.look.repeated == {3}


def test_undo_redo_and_bad_values(window, own):
    paste(window, HOMEWORK)
    driver.type_in_cell(own.view, (0, 0), "1/4")
    driver.click_cell(own.view, (0, 0))
    type_keys("<b>x", Key.Key_Return)
    assert "'<b>x' is not a number" in window.tab.notice.label.text()
    assert window.tab.notice.label.textFormat() == Qt.TextFormat.PlainText
    type_keys(Key.Key_Escape)
    own.view.setFocus()
    QTest.keyClick(own.view, Key.Key_Z, CTRL)
    assert shown(own.view)[0][0] == ""
    QTest.keyClick(own.view, Key.Key_Y, CTRL)
    assert shown(own.view)[0][0] == "1/4"
    own.view.selectAll()
    QTest.keyClick(own.view, Key.Key_Delete)
    assert shown(own.view) == [[""] * 3] * 3


def test_pasting_works_from_the_order_box(window, construct):
    QApplication.clipboard().setText(HOMEWORK)
    QTest.keyClick(window.tab.size_box, Key.Key_V, CTRL)
    settle(window)
    assert isinstance(window.session.current, MySquareState)
    assert shown(window.tab.area.view)[1] == ["", "5", ""]


def test_a_puzzle_from_libreoffice_keeps_its_empty_first_column(window, own):
    data = QMimeData()
    data.setText("\t6\n5\t\n\t8\n")
    data.setHtml((DATA / "calc-clipboard.html").read_text())
    QApplication.clipboard().setMimeData(data)
    driver.menu(window, "Paste")
    settle(window)
    QApplication.clipboard().clear()
    assert shown(own.view) == [["", "", "6"], ["", "5", ""], ["", "", "8"]]


def test_hint_then_solve(window, own):
    paste(window, HOMEWORK)
    own.solver.hint_button.click()
    settle(window)
    assert "only blank in column 2" in own.solver.message.text()
    assert own.area.model.look.added == {(1, 2)}
    own.solver.solve_button.click()
    settle(window)
    assert shown(own.view) == as_text([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    assert own.solver.message.text() == "Exactly one solution. Allowed numbers: 1 to 9."


def test_browsing_solutions_is_one_undo_step(window, own):
    paste(window, ",,\n,5,\n,,")
    own.solver.solve_button.click()
    settle(window)
    own.solver.count_button.click()
    settle(window)
    seen = set()
    for number in range(1, own.solver.browser.maximum() + 1):
        own.solver.browser.setValue(number)
        seen.add(str(shown(own.view)))
    assert len(seen) == 8
    driver.menu(window, "Undo solving")
    assert shown(own.view)[1] == ["", "5", ""]


def test_an_edit_or_escape_stops_the_search(window, own):
    paste(window, ",,,,,\n" * 6)
    own.solver.count_button.click()
    QTest.keyClick(window, Key.Key_Escape)
    settle(window)
    assert own.solver.message.text() == "Cancelled."
    own.solver.count_button.click()
    driver.type_in_cell(own.view, (0, 0), "7")
    assert not own.state.solving.jobs.busy


@pytest.mark.parametrize(
    "leave",
    [
        lambda window: window.close(),
        lambda window: window.tab.size_box.setValue(4),
        lambda window: window.open_file(DATA / "inputs/fractions.csv"),
        driver.choose_famous_square,
        lambda window: driver.menu(window, "New blank square"),
        lambda window: driver.menu(window, "New from the constructed square"),
    ],
)
def test_work_is_never_lost_unasked(window, own, leave):
    paste(window, HOMEWORK)
    before, asked = shown(own.view), []
    on_dialog(lambda box: (asked.append(box.text()), press(Answer.CANCEL)(box)))
    leave(window)
    settle(window)
    assert "aren't saved" in asked[0]
    assert (window.isVisible(), window.tab.size_box.value(), shown(own.view)) == (True, 3, before)


def test_saving_on_close_keeps_blanks(window, save_as):
    paste(window, HOMEWORK)
    path = save_as("mine.csv")
    on_dialog(press(Answer.SAVE))
    window.close()
    driver.wait_until(lambda: not window.isVisible())
    assert path.read_text() == ",,6\n,5,\n,,8\n"


def test_a_failed_save_keeps_the_window_open(window, save_as):
    paste(window, HOMEWORK)
    save_as("missing/mine.csv")
    on_dialog(press(Answer.SAVE))
    window.close()
    assert "folder doesn't exist" in driver.warning(window)
    assert window.isVisible()


def test_dropping_files(window, own):
    def drop(name):
        driver.drop_file(window, DATA / "inputs" / name)
        settle(window)

    drop("title-and-padding.csv")
    assert "Only cells" in window.tab.notice.label.text()
    assert own.state.document.origin.file is None  # Saving must not strip the original's title.
    drop("ragged.csv")
    assert (
        window.tab.notice.label.text() == "ragged.csv: Line 2 has 2 values where the others have 3."
    )
    assert shown(own.view)[0] == ["8", "1", "6"]


def test_keys_while_typing(window, own):
    enter(window.tab.size_box, 3)
    own.view.setFocus()
    type_keys("8", Key.Key_Right, "oops", Key.Key_Return)
    assert own.view.current_cell() == (0, 1)
    type_keys("1", Key.Key_Down, "5", Key.Key_Tab, "7", Key.Key_Return)
    assert shown(own.view) == [["8", "1", ""], ["", "5", "7"], ["", "", ""]]
    QTest.keyClick(QApplication.focusWidget(), Key.Key_Z, CTRL)
    assert shown(own.view)[1] == ["", "5", ""]


def test_a_mnemonic_takes_the_number_being_typed(window, own):
    paste(window, ",,6\n,5,\n,,")
    own.view.go_to((2, 2))
    own.view.setFocus()
    type_keys("8")
    QTest.keyClick(QApplication.focusWidget(), Key.Key_S, Qt.KeyboardModifier.AltModifier)
    driver.wait_until(lambda: "solution" in own.solver.message.text())
    assert own.solver.message.text().startswith("Exactly one")


def test_clearing_blanks_changes_nothing(window, own):
    enter(window.tab.size_box, 3)
    own.view.selectAll()
    QTest.keyClick(own.view, Key.Key_Delete)
    assert not own.state.document.is_modified


def test_pasting_some_cells_puts_them_at_the_cursor(window, own):
    enter(window.tab.size_box, 3)
    own.view.go_to((1, 0))
    paste(window, "3\t\t7\n")
    own.view.go_to((1, 1))
    paste(window, "5\n9\n")
    paste(window, "1\t2\t3")
    assert "don't fit in at (1, 1)" in window.tab.notice.label.text()
    assert shown(own.view) == [["", "", ""], ["3", "5", "7"], ["", "9", ""]]


@pytest.mark.parametrize(
    ("text", "pasted"), [("1,2\n3,4\n", HOMEWORK), ("1;2\n3;4\n", "9"), ("Mine\n1,2\n3,4\n", "9")]
)
def test_save_overwrites_only_the_same_square_in_the_same_form(
    window, save_as, tmp_path, text, pasted
):
    original, copy = tmp_path / "original.csv", save_as("copy.csv")
    original.write_text(text)
    window.open_file(original)
    settle(window)
    paste(window, pasted)
    driver.menu(window, "Save")
    settle(window)
    assert (original.read_text(), copy.exists()) == (text, True)


def test_save_goes_back_to_the_file_once_a_paste_is_undone(window, own, tmp_path):
    (path := tmp_path / "mine.csv").write_text("1,2\n3,4\n")
    window.open_file(path)
    settle(window)
    paste(window, HOMEWORK)
    driver.menu(window, "Undo paste")
    driver.type_in_cell(own.view, (0, 0), "9")
    driver.menu(window, "Save")
    settle(window)
    assert (path.read_text(), own.state.document.is_modified) == ("9,2\n3,4\n", False)
