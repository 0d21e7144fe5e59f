import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from magicknight.core.magic.lines import Direction, Line
from magicknight.core.solver.solve import solve
from support import DATA, driver, reference
from support.driver import CTRL, LEFT, Key, as_text, enter, on_dialog, paste, press, settle, shown

Button = QMessageBox.StandardButton
HOMEWORK = "\t\t6\n\t5\t\n\t\t8\n"


def type_keys(*keys):
    for key in keys:
        for stroke in key if isinstance(key, str) else [key]:
            QTest.keyClick(QApplication.focusWidget(), stroke)


def test_typing_straight_through_marks_faults(magic):
    magic.mode.choose(1)
    enter(magic.order_box, 3)
    magic.view.setFocus()
    for digit in "438953276":
        type_keys(digit, Key.Key_Return)
    assert magic.view.current_cell() == (2, 2)
    assert magic.properties.verdict.text().startswith("Not magic: the commonest total is 15. Row 1")
    off = {line for line in magic.sums.totals if magic.sums.is_off(line)}
    assert off == {Line(Direction.ROW, 1), Line(Direction.COLUMN, 2)}
    assert magic.model.look.repeated == {3}


def test_undo_redo_and_bad_values(window, magic):
    paste(window, HOMEWORK)
    driver.type_in_cell(magic.view, (0, 0), "1/4")
    driver.type_in_cell(magic.view, (0, 0), "<b>x")
    assert "'<b>x' is not a number" in magic.notice.text()
    assert magic.notice.textFormat() == Qt.TextFormat.PlainText
    magic.view.setFocus()
    QTest.keyClick(magic.view, Key.Key_Z, CTRL)
    assert shown(magic.view)[0][0] == ""
    QTest.keyClick(magic.view, Key.Key_Y, CTRL)
    assert shown(magic.view)[0][0] == "0.25"
    magic.view.selectAll()
    QTest.keyClick(magic.view, Key.Key_Delete)
    assert shown(magic.view) == [[""] * 3] * 3


def test_pasting_works_from_the_order_box(window, magic):
    QApplication.clipboard().setText(HOMEWORK)
    QTest.keyClick(magic.order_box, Key.Key_V, CTRL)
    settle(window)
    assert (magic.is_own, shown(magic.view)[1]) == (True, ["", "5", ""])


def test_a_puzzle_from_libreoffice_keeps_its_empty_first_column(window, magic):
    data = QMimeData()
    data.setText("\t6\n5\t\n\t8\n")
    data.setHtml((DATA / "calc-clipboard.html").read_text())
    QApplication.clipboard().setMimeData(data)
    driver.menu(window, "Paste a square")
    settle(window)
    QApplication.clipboard().clear()
    assert shown(magic.view) == [["", "", "6"], ["", "5", ""], ["", "", "8"]]


def test_hint_then_solve(window, magic):
    paste(window, HOMEWORK)
    magic.solver.hint_button.click()
    settle(window)
    assert "only blank in column 2" in magic.solver.message.text()
    assert magic.model.look.added == {(1, 2)}
    magic.solver.solve_button.click()
    settle(window)
    assert shown(magic.view) == as_text([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    assert magic.solver.message.text() == "Exactly one solution. Allowed numbers: 1 to 9."


def test_browsing_solutions_is_one_undo_step(window, magic):
    paste(window, ",,\n,5,\n,,")
    magic.solver.solve_button.click()
    settle(window)
    magic.solver.count_button.click()
    settle(window)
    seen = set()
    for number in range(1, magic.solver.browser.maximum() + 1):
        magic.solver.browser.setValue(number)
        seen.add(str(shown(magic.view)))
    assert len(seen) == 8
    magic.own.document.history.undo()
    assert shown(magic.view)[1] == ["", "5", ""]


def test_an_edit_or_escape_stops_the_search(window, magic):
    paste(window, ",,,,,\n" * 6)
    magic.solver.count_button.click()
    QTest.keyClick(window, Key.Key_Escape)
    settle(window)
    assert magic.solver.message.text() == "Cancelled."
    magic.solver.count_button.click()
    driver.type_in_cell(magic.view, (0, 0), "7")
    assert not magic.solver.jobs.busy


@pytest.mark.parametrize(
    "leave",
    [
        lambda window: window.close(),
        lambda window: window.magic.order_box.setValue(4),
        lambda window: window.open_file(DATA / "inputs/fractions.csv"),
        lambda window: window.magic.gallery.menu().actions()[0].trigger(),
        lambda window: driver.menu(window, "New blank square"),
        lambda window: driver.menu(window, "New from the constructed square"),
    ],
)
def test_work_is_never_lost_unasked(window, magic, leave):
    paste(window, HOMEWORK)
    before, asked = shown(magic.view), []
    on_dialog(lambda box: (asked.append(box.text()), box.button(Button.Cancel).click()))
    leave(window)
    settle(window)
    assert "aren't saved" in asked[0]
    assert (window.isVisible(), magic.order_box.value(), shown(magic.view)) == (True, 3, before)


def test_saving_on_close_keeps_blanks(window, save_as):
    paste(window, HOMEWORK)
    path = save_as("mine.csv")
    on_dialog(press(Button.Save))
    window.close()
    driver.wait_until(lambda: not window.isVisible())
    assert path.read_text() == ",,6\n,5,\n,,8\n"


def test_a_failed_save_keeps_the_window_open(window, save_as):
    paste(window, HOMEWORK)
    save_as("missing/mine.csv")
    on_dialog(press(Button.Save))
    window.close()
    assert "folder doesn't exist" in driver.warning(window)
    assert window.isVisible()


def test_dropping_files(window, magic):
    def drop(name):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(DATA / "inputs" / name)])
        none = Qt.KeyboardModifier.NoModifier
        window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, none))
        settle(window)

    drop("title-and-padding.csv")
    assert "Skipped the text on line 1" in magic.notice.text()
    assert (
        magic.own.document.draft.origin.path is None
    )  # Saving must not strip the original's title.
    drop("ragged.csv")
    assert magic.notice.text() == "ragged.csv: line 2 has 2 values where the others have 3"
    assert shown(magic.view)[0] == ["8", "1", "6"]


def test_playing_a_puzzle(window, magic):
    on_dialog(driver.accept)
    magic.choose_puzzle()
    settle(window)
    draft = magic.own.document.draft
    driver.type_in_cell(magic.view, min(draft.locked), "99")
    assert "one of the puzzle's clues" in magic.notice.text()
    for _ in draft.square.blanks():
        magic.solver.hint_button.click()
        settle(window)
    assert reference.is_magic([list(map(int, row)) for row in shown(magic.view)])
    assert magic.properties.verdict.text().startswith("Magic")


def start_puzzle(window):
    window.magic.own.start_puzzle(4, "easy", 1)
    settle(window)
    return window.magic.own.document.draft.square


def test_typing_through_a_puzzle_passes_over_its_clues(window, magic):
    clues = start_puzzle(window)
    (solution,) = solve(clues).solutions
    magic.view.setFocus()
    for cell in clues.blanks():
        type_keys(str(solution.value(cell)), Key.Key_Return)
    assert shown(magic.view) == as_text(solution.rows())


def test_a_slip_in_a_puzzle_is_named_and_does_not_stop_the_solver(window, magic):
    clues = start_puzzle(window)
    cell = clues.blanks()[1]
    driver.type_in_cell(magic.view, cell, "99")
    magic.solver.hint_button.click()
    settle(window)
    assert magic.solver.message.text().startswith(f"Your 99 at {cell} is wrong")
    magic.solver.solve_button.click()
    settle(window)
    assert magic.properties.verdict.text().startswith("Magic")
    magic.own.document.history.undo()
    assert magic.model.text(cell) == "99"


def test_keys_while_typing(window, magic):
    magic.own.start_blank(3)
    magic.view.setFocus()
    type_keys("8", Key.Key_Right, "oops", Key.Key_Return)
    assert magic.view.current_cell() == (0, 1)
    type_keys("1", Key.Key_Down, "5", Key.Key_Tab, "7", Key.Key_Return)
    assert shown(magic.view) == [["8", "1", ""], ["", "5", "7"], ["", "", ""]]
    QTest.keyClick(QApplication.focusWidget(), Key.Key_Z, CTRL)
    assert shown(magic.view)[1] == ["", "5", ""]


def test_a_mnemonic_takes_the_number_being_typed(window, magic):
    paste(window, ",,6\n,5,\n,,")
    magic.view.go_to((2, 2))
    magic.view.setFocus()
    type_keys("8")
    QTest.keyClick(QApplication.focusWidget(), Key.Key_S, Qt.KeyboardModifier.AltModifier)
    driver.wait_until(lambda: "solution" in magic.solver.message.text())
    assert magic.solver.message.text().startswith("Exactly one")


def test_clearing_blanks_changes_nothing(window, magic):
    magic.own.start_blank(3)
    magic.view.selectAll()
    QTest.keyClick(magic.view, Key.Key_Delete)
    assert not magic.own.document.is_modified


def test_pasting_some_cells_puts_them_at_the_cursor(window, magic):
    magic.own.start_blank(3)
    magic.view.go_to((1, 0))
    paste(window, "3\t\t7\n")
    magic.view.go_to((1, 1))
    paste(window, "5\n9\n")
    paste(window, "1\t2\t3")
    assert "don't fit in at (1, 1)" in magic.notice.text()
    assert shown(magic.view) == [["", "", ""], ["3", "5", "7"], ["", "9", ""]]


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


def test_save_goes_back_to_the_file_once_a_paste_is_undone(window, magic, tmp_path):
    (path := tmp_path / "mine.csv").write_text("1,2\n3,4\n")
    window.open_file(path)
    settle(window)
    paste(window, HOMEWORK)
    magic.own.document.history.undo()
    driver.type_in_cell(magic.view, (0, 0), "9")
    driver.menu(window, "Save")
    settle(window)
    assert (path.read_text(), magic.own.document.is_modified) == ("9,2\n3,4\n", False)


def test_a_worksheet_has_its_key_on_separate_pages(window, magic, save_as):
    path = save_as("sheet.pdf")
    on_dialog(lambda dialog: (dialog.copies.setValue(13), driver.accept(dialog)))
    driver.menu(window, "Worksheet…")
    settle(window)
    assert path.read_bytes().count(b"/Type /Page\n") == 3 + 2
