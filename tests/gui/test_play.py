from PySide6.QtTest import QTest

from magicknight.core.solver.solve import solve
from magicknight.gui.magic.play.state import PlayState
from support import driver, reference
from support.driver import Key, as_text, enter, on_dialog, settle, shown, type_keys


def start_puzzle(window):
    def choose(dialog):
        dialog.order.setValue(4)
        dialog.seed.setValue(1)
        driver.accept(dialog)

    on_dialog(choose)
    driver.menu(window, "New puzzle…")
    window.activateWindow()  # Off screen, nothing else does so after a dialog.
    settle(window)
    return window.session.mode(PlayState).game.clues


def is_magic(view):
    return reference.is_magic([list(map(int, row)) for row in shown(view)])


def test_playing_a_puzzle(window):
    clues = start_puzzle(window)
    play, before = window.tab.page, shown(window.tab.area.view)
    driver.click_cell(play.view, min(play.state.clues))
    QTest.keyClicks(play.view, "99")
    assert "is a clue, and can't be changed" in window.tab.notice.label.text()
    assert shown(play.view) == before
    for _ in clues.blanks():
        play.hint_button.click()
        settle(window)
    assert is_magic(play.view)
    assert play.message.text().endswith(f"Solved, with {len(clues.blanks())} hints!")
    assert not play.hint_button.isEnabled()


def test_typing_through_a_puzzle_passes_over_its_clues(window, play):
    clues = start_puzzle(window)
    (solution,) = solve(clues).solutions
    play.view.setFocus()
    for cell in clues.blanks():
        type_keys(str(solution.value(cell)), Key.Key_Return)
    assert shown(play.view) == as_text(solution.rows())
    assert play.message.text() == "Solved!"


def test_a_slip_in_a_puzzle_is_named_and_does_not_stop_the_solver(window, play):
    cell = start_puzzle(window).blanks()[1]
    driver.type_in_cell(play.view, cell, "99")
    play.hint_button.click()
    settle(window)
    assert play.message.text().startswith(f"Your 99 at {cell} is wrong")
    play.solution_button.click()
    settle(window)
    assert is_magic(play.view)
    driver.menu(window, "Undo solving")
    assert play.area.model.text(cell) == "99"


def test_the_order_box_starts_a_puzzle_of_that_order(window, play):
    enter(window.tab.size_box, 4)
    settle(window)
    assert (window.tab.page, len(shown(play.view))) == (play, 4)


def test_a_worksheet_has_its_key_on_separate_pages(window, save_as):
    path = save_as("sheet.pdf")
    on_dialog(lambda dialog: (dialog.copies.setValue(13), driver.accept(dialog)))
    driver.menu(window, "Worksheet…")
    settle(window)
    assert path.read_bytes().count(b"/Type /Page\n") == 3 + 2
