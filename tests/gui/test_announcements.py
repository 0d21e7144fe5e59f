"""What changes away from the focus is read out by a screen reader."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from support import driver
from support.driver import Key, enter, settle, type_keys


@pytest.fixture
def heard(monkeypatch):
    def listen(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            messages.append(event.message())

    messages = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return messages


def count(heard, words):
    return sum(words in message for message in heard)


def test_a_hint_and_the_answer_of_the_solver(window, own, heard):
    driver.paste(window, ",,6\n,5,\n,,8")
    for button in (own.solver.hint_button, own.solver.solve_button):
        button.click()
        settle(window)
    assert count(heard, "only blank in column 2") == count(heard, "Exactly one solution") == 1


def test_a_hint_in_a_puzzle(window, play, heard):
    play.pane.hint_button.click()
    settle(window)
    assert heard.count(play.pane.message.text()) == 1


def test_a_verdict_is_read_once(window, own, heard):
    driver.paste(window, "8,1,6\n3,5,7\n4,9,2")
    assert count(heard, "A magic square") == 1
    heard.clear()
    driver.type_in_cell(own.view, (0, 0), "9")
    driver.click_cell(own.view, (1, 1))
    assert count(heard, "Not a magic square") == 1


def test_an_error(window, heard):
    enter(window.tab.size_box, "x")
    assert count(heard, "not a number") == 1


def test_a_step_of_a_walk_through(construct, heard):
    construct.walk_panel.switch.click()
    construct.walk_panel.player.forward.click()
    assert heard[-1].startswith("Rule (")


def test_a_route_its_steps_and_the_squares_of_the_board(window, knight, heard):
    driver.click_cell(knight.view, (6, 6))
    assert {"(7, 7) knight: 1 move", "This is the only shortest route."} <= set(heard)
    knight.route.open_button.click()
    window.tab.page.replay.player.back.click()
    assert heard[-1] == "Move 0: (0, 0)"
    window.tab.page.board.setFocus()
    type_keys(Key.Key_Down)
    assert heard[-1].startswith("(1, 0) can't be reached.")
