from fractions import Fraction
from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from magicknight.core.magic.lines import Direction
from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle
from magicknight.core.puzzles.game import Game
from magicknight.core.solver.pools import AnyNumbers, Progression
from magicknight.core.solver.solve import solve
from magicknight.gui.drawing.colours import CLUE, DOUBTED, LIT, SOLVED, colour_table
from magicknight.gui.drawing.stars import GOLD
from magicknight.gui.grid.model import SPOKEN_ROLE
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.play.puzzle_maker import PuzzleChoices
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.handovers import PlayGame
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
    driver.click_cell(play.view, min(play.state.game.clue_cells))
    QTest.keyClicks(play.view, "99")
    assert "is a clue, so it stays" in window.tab.notice.label.text()
    assert shown(play.view) == before
    for _ in 2 * clues.blanks():
        play.pane.hint_button.click()
        settle(window)
    assert is_magic(play.view)
    assert play.pane.message.text().startswith("The hints solved this one.")
    assert not play.pane.hint_button.isEnabled()


def test_typing_through_a_puzzle_passes_over_its_clues(window, play):
    clues = start_puzzle(window)
    (solution,) = solve(clues).solutions
    play.view.setFocus()
    for cell in clues.blanks():
        type_keys(str(solution.value(cell)), Key.Key_Return)
    assert shown(play.view) == as_text(solution.rows())
    assert play.pane.praise.text() == "Well done!"


def test_a_slip_in_a_puzzle_is_named_and_does_not_stop_the_solver(window, play):
    cell = start_puzzle(window).blanks()[1]
    driver.type_in_cell(play.view, cell, "99")
    play.pane.hint_button.click()
    settle(window)
    assert play.pane.message.text().startswith("Look again at the lit 99.")
    driver.menu(window, "Show solution")
    settle(window)
    assert is_magic(play.view)
    assert not play.pane.celebration.isVisible()
    driver.menu(window, "Undo solving")
    assert play.area.model.text(cell) == "99"


def test_the_order_box_starts_a_puzzle_of_that_order(window, play):
    enter(window.tab.size_box, 4)
    settle(window)
    assert (window.tab.page, len(shown(play.view))) == (play, 4)


def fill_of(view, cell):
    """Return the colour drawn in a cell, away from its number and frames."""
    rect = view.cell_geometry().rect(cell)
    point = QPointF(rect.center().x(), rect.bottom() - 0.18 * rect.height()).toPoint()
    return view.viewport().grab().toImage().pixelColor(point)


def drawn_as(view, shade):
    fill, (rows, columns) = colour_table(view.palette()).fills[shade], view.cell_geometry().region
    return {cell for cell in product(rows, columns) if fill_of(view, cell) == fill}


def test_play_shows_no_coordinates_but_tells_a_screen_reader(window, play):
    view, index = play.view, play.area.model.index(1, 2)
    extras = (view.horizontalHeader(), view.verticalHeader(), play.area.legend, play.area.sums)
    assert not any(widget.isVisible() for widget in extras)
    assert not any(map(str.isdigit, index.data(Qt.ItemDataRole.ToolTipRole)))
    assert window.status_bar.status.text() == ""
    assert "column 2" in index.data(SPOKEN_ROLE)
    driver.show_mode(window, ConstructState)
    assert all(widget.isVisible() for widget in extras)


def test_hints_mistakes_and_success_are_drawn(window, play):
    clues, view = start_puzzle(window), play.view
    assert drawn_as(view, CLUE) == play.state.game.clue_cells
    play.pane.hint_button.click()
    settle(window)
    assert drawn_as(view, LIT) == play.state.hint.cells
    driver.type_in_cell(view, clues.blanks()[0], "99")
    assert (drawn_as(view, LIT), drawn_as(view, DOUBTED)) == (set(), {clues.blanks()[0]})
    play.pane.restart_button.click()
    (solution,) = solve(clues).solutions
    for cell in clues.blanks():
        (tile,) = play.tray.findItems(str(solution.value(cell)), Qt.MatchFlag.MatchExactly)
        centre = play.tray.visualItemRect(tile).center()
        QTest.mouseClick(play.tray.viewport(), Qt.MouseButton.LeftButton, pos=centre)
        assert tile.text() == ""
    assert len(drawn_as(view, SOLVED)) == 16
    stars = play.pane.celebration
    stars.growth.setCurrentTime(stars.growth.duration())
    assert stars.isVisible()
    assert stars.grab().toImage().pixelColor(stars.rect().center()) == GOLD


def test_new_puzzle_says_why_there_is_none_and_stays_open(window, play):
    def choose(dialog):
        dialog.kind.choose("whole")
        dialog.numbers.total.setText("12")
        dialog.accept()
        assert dialog.isVisible()
        assert "at least 15" in dialog.refusal.text()
        dialog.numbers.total.setText("30")
        dialog.accept()

    on_dialog(choose)
    driver.menu(window, "New puzzle…")
    settle(window)
    assert play.pane.detail.text().endswith("totals 30.")


def begin(window, *options, **more):
    window.session.mode(PlayState).maker.start_puzzle(PuzzleChoices(*options, **more))
    settle(window)


def tap(*buttons):
    for button in buttons:
        assert button.isVisible()
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def test_a_game_is_played_by_touch_in_full_screen(window, play):
    begin(window, 3, "easy", 3, "fractions", is_mixed=True)
    driver.menu(window, "Full screen")
    assert not any(each.isVisible() for each in (play.pane.detail, play.pane.skip_button))
    assert not play.keypad.keys["-"].isVisible()
    cell, text = play.state.game.clues.blanks()[1], play.area.model.text
    driver.click_cell(play.view, cell)
    tap(*map(play.keypad.keys.get, "1 1/23"), play.erase_button)
    assert (text(cell), play.state.game.entries) == ("1 1/2", {})
    tap(play.keypad.enter_key)
    driver.click_cell(play.view, cell)
    tap(play.erase_button)
    assert text(cell) == ""
    tap(window.tab.whiteboard.back)
    assert text(cell) == "1 1/2"
    tap(play.keypad.keys["7"])
    driver.click_cell(play.view, (2, 2))
    assert (text(cell), play.view.current_cell()) == ("7", (2, 2))
    driver.menu(window, "Full screen")
    assert all(each.isVisible() for each in (play.pane.detail, play.pane.skip_button))


def ink_size(image):
    """Return the width and height of what differs from the corner, away from the edges."""
    margin, paper = image.width() // 8, image.pixel(image.width() // 8, image.height() // 8)
    places = product(range(margin, image.width() - margin), range(margin, image.height() - margin))
    xs, ys = zip(*(place for place in places if image.pixel(*place) != paper), strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def test_fractions_are_stacked_in_the_square_and_on_the_tiles(window, play):
    clues = Square.of([[Fraction(8, 7), None, None], [None] * 3, [None] * 3])
    seventh = Fraction(1, 7)
    game = Game(clues, Progression(seventh, seventh), style=NumberStyle.FRACTIONS)
    window.session.hand_over(PlayGame(game, ""))
    settle(window)
    cell = play.view.viewport().grab(play.view.cell_geometry().rect((0, 0)).toRect())
    tile = play.tray.viewport().grab(play.tray.visualItemRect(play.tray.item(0)))
    for picture in (cell, tile.copy(tile.rect().adjusted(3, 3, -3, -3))):
        width, height = ink_size(picture.toImage())
        assert height > 2 * width


def test_line_totals_can_be_turned_on_and_keep_a_total_that_is_to_be_found(window, play):
    def drawn(total):
        begin(window, 3, "easy", 1, "whole", total=total, finds_total=True)
        (line,) = play.state.game.clue_lines
        assert not any(str(total) in said for said in sums.describe(line.start(3)))
        assert line.direction is Direction.ROW
        row = play.view.cell_geometry().rect(line.start(3)).toRect()
        row.moveLeft(play.view.width() + 4)
        row.setWidth(sums.room().width())
        return sums.grab(row.translated(play.view.pos())).toImage()

    sums = play.area.sums
    play.totals_box.click()
    assert sums.isVisible()
    assert drawn(333) == drawn(666)
    hidden = sums.grab().toImage()
    for _ in range(2):
        play.pane.hint_button.click()
        settle(window)
    assert sums.grab().toImage() != hidden
    play.totals_box.click()
    assert not sums.isVisible()


def test_only_the_stars_that_are_earned_are_gold(window, play):
    begin(window, 3, "easy", 1)
    while play.state.is_under_way:
        play.pane.hint_button.click()
        settle(window)
    stars = play.pane.celebration
    stars.growth.setCurrentTime(stars.growth.duration())
    assert stars.isVisible()
    assert stars.grab().toImage().pixelColor(stars.rect().center()) != GOLD


def test_a_copied_picture_has_the_rule(window, play):
    def picture(total):
        clues = Square.of([[1, None, None], [None] * 3, [None] * 3])
        window.session.hand_over(PlayGame(Game(clues, AnyNumbers(), total), ""))
        driver.menu(window, "Copy as picture")
        settle(window)
        return QGuiApplication.clipboard().image()

    assert picture(15) == picture(15) != picture(18)
