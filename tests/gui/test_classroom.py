"""Full screen, a walk-through's rules, and counting from 1."""

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from magicknight.core.text import position_text
from magicknight.gui.widgets.legend import Legend
from support import driver
from support.drawing import drawn
from support.driver import Key, enter, menu, settle, type_keys


def is_presented(window):
    return bool(window.tab.whiteboard and window.tab.whiteboard.isVisible())


def full_screen(window):
    menu(window, "Full screen")
    settle(window)
    return window.tab.whiteboard


def buttons_in_sight(bar):
    buttons = (button for button in bar.findChildren(QPushButton) if button.isVisible())
    return sorted(button.text().strip("‹›✕ ") for button in buttons)


def tap(button):
    assert min(button.width(), button.height()) >= 44  # A fingertip.
    QTest.mouseClick(button, driver.LEFT)
    settle(button.window())


def test_a_walk_through_can_be_given_by_touch_alone(window, construct):
    bar = full_screen(window)
    assert buttons_in_sight(bar) == ["Back", "Leave", "Next"]
    captions = []
    for button in [bar.next] * 7 + [bar.back]:
        tap(button)
        captions.append(bar.caption.text())
    assert len(drawn(window.tab.area.view.viewport()).texts) == 6
    assert "is taken" in captions[-1]
    assert not any("Rule" in caption for caption in captions)
    tap(bar.leave)
    assert (window.isFullScreen(), is_presented(window)) == (False, False)
    assert construct.walk_panel.sentence.text().startswith("Rule (b)")


def test_a_puzzle_has_hints_undo_and_the_next_one_by_touch(window, play):
    bar, state = full_screen(window), play.state
    assert buttons_in_sight(bar) == ["Back", "Hint", "Leave", "Next"]
    first = state.game
    tap(bar.hint)
    tap(bar.hint)
    assert len(state.game.entries) == 1
    tap(bar.back)
    assert not state.game.entries
    tap(bar.next)
    assert state.game.clues.rows() != first.clues.rows()


def test_full_screen_has_no_legend_and_no_box_until_a_cell_is_tapped(window, construct):
    area, accent = window.tab.area, window.palette().link().color().rgb()

    def box_and_legend():
        image = area.view.viewport().grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        return accent in np.frombuffer(image.bits(), np.uint32), area.legend.isVisible()

    full_screen(window)
    assert box_and_legend() == (False, False)
    menu(window, "Full screen")
    driver.click_cell(area.view, (1, 1))
    assert box_and_legend() == (True, True)
    full_screen(window)
    assert box_and_legend() == (False, False)
    driver.click_cell(area.view, (1, 1))
    assert box_and_legend() == (True, False)


def test_the_board_has_no_legend_in_full_screen(window, board):
    assert buttons_in_sight(full_screen(window)) == ["Back", "Leave", "Next"]
    assert not any(legend.isVisible() for legend in window.findChildren(Legend))
    menu(window, "Full screen")
    assert any(legend.isVisible() for legend in window.findChildren(Legend))


def test_the_boards_answer_is_in_the_caption_of_full_screen(window, board):
    board.task.buttons.no_edges.click()
    enter(board.task.goal, "1000000000, 0")
    assert "500,000,000 moves" in full_screen(window).caption.text()


@pytest.mark.parametrize("mode", ["construct", "own"])
def test_full_screen_explains_the_chosen_property(window, mode, request):
    page = request.getfixturevalue(mode)
    if mode == "own":
        driver.paste(window, "8,1,6\n3,5,7\n4,9,2")
    page.properties.buttons["bimagic"].click()
    assert "With each cell squared" in full_screen(window).caption.text()


def test_full_screen_steps_the_walk_through_under_a_large_caption(window, construct):
    tab, state = window.tab, construct.state
    type_keys(Key.Key_F11)
    settle(window)
    assert window.isFullScreen()
    assert not any(widget.isVisible() for widget in (construct, tab.size_box, window.menuBar()))
    place = tab.area.view.geometry()
    window.activateWindow()
    for key, position in (
        (Key.Key_Space, 1),
        (Key.Key_Right, 2),
        (Key.Key_PageDown, 3),
        (Key.Key_Down, 4),
        (Key.Key_Left, 3),
    ):
        type_keys(key)
        assert (state.playback.position, tab.whiteboard.caption.text()) == (
            position,
            state.big_caption,
        )
    assert sorted(text.text for text in drawn(tab.area.view.viewport()).texts) == ["1", "2", "3"]
    assert tab.whiteboard.caption.font().pixelSize() >= window.height() // 30
    assert tab.area.view.geometry() == place
    type_keys(Key.Key_Escape)
    assert (window.isFullScreen(), construct.isVisible(), tab.whiteboard.caption.isVisible()) == (
        False,
        True,
        False,
    )


def test_the_rule_being_followed_is_lit(window, construct):
    construct.method_box.choose("loubere")
    construct.walk_panel.switch.click()
    highlight = window.palette().color(QPalette.ColorRole.Highlight)
    for step, words in ((1, "middle of the top row"), (2, "(a)"), (3, "Go up one"), (6, "(b)")):
        construct.state.playback.seek(step)
        driver.catch_up()
        labels = [label for label in construct.walk_panel.rules.labels if label.isVisible()]
        (lit,) = (label for label in labels if label.grab().toImage().pixelColor(1, 1) == highlight)
        assert (len(labels), words in lit.text()) == (4, True)


def test_counting_from_one_reaches_headers_and_messages(window, own):
    driver.paste(window, "8,1,6\n3,5,7\n4,9,3")
    own.state.shown.go_to((0, 0))
    assert "Row 2 " in own.details.text()
    menu(window, "Count rows and columns from 1")
    settle(window)
    header = drawn(window.tab.area.view.horizontalHeader().viewport())
    assert [text.text for text in header.texts] == ["1", "2", "3"]
    assert window.status_bar.status.text() == "Row 1, column 1: 8"
    assert "Row 3 " in own.details.text()
    driver.on_dialog(lambda dialog: (enter(dialog.boxes[0], 3), dialog.accept()))
    menu(window, "Go to cell…")
    assert own.state.shown.current == (2, 0)
    menu(window, "Count rows and columns from 1")
    assert position_text((0, 0)) == "(0, 0)"


def test_headers_and_sums_grow_with_the_cells(window, construct):
    def sizes():
        area = window.tab.area
        return [
            drawn(part).texts[0].rect.height()
            for part in (area.view.verticalHeader().viewport(), area.sums)
        ]

    enter(window.tab.size_box, 15)
    settle(window)
    small = sizes()
    enter(window.tab.size_box, 3)
    assert all(large > 1.3 * before for large, before in zip(sizes(), small, strict=True))


def test_full_screen_ends_even_if_the_window_manager_has_ended_it(window):
    menu(window, "Full screen")
    window.showNormal()
    menu(window, "Full screen")
    assert not window.isFullScreen()


def test_a_tab_that_was_never_shown_does_not_stretch_full_screen(window):
    menu(window, "Full screen")
    QApplication.processEvents()
    assert window.minimumSizeHint().height() < 640


def test_full_screen_fits_a_small_projector_whatever_the_other_tab_holds(window):
    for index in (1, 0, 1):
        window.show_tab(index)
        driver.catch_up()
        menu(window, "Full screen")
        driver.wait_until(lambda: window.minimumSizeHint().width() <= 640)
        menu(window, "Full screen")


def test_the_other_tab_is_in_full_screen_too_and_takes_the_keys(window):
    menu(window, "Full screen")
    menu(window, "Knight table")
    assert (window.tab.whiteboard.caption.isVisible(), window.tab.page.isVisible()) == (True, False)
    assert window.focusWidget() is window.tab.area.view
    menu(window, "Full screen")
    menu(window, "Magic square")
    assert (is_presented(window), window.tab.page.isVisible()) == (False, True)
