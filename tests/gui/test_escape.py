"""Esc takes back an error, wherever it is shown."""

import pytest
from PySide6.QtWidgets import QApplication

from magicknight.gui.widgets.section import Section
from support import driver
from support.driver import Key, enter, type_keys


def notice(window):
    return window.tab.notice.label.text()


@pytest.mark.parametrize("mode", ["own", "play"])
def test_escape_clears_an_error_in_a_cell(window, request, mode):
    page = request.getfixturevalue(mode)
    before = driver.shown(page.view)
    page.view.setFocus()
    type_keys("oops", Key.Key_Return)
    assert "not a number" in notice(window)
    type_keys(Key.Key_Escape)
    assert (notice(window), driver.shown(page.view)) == (page.state.caption, before)
    assert QApplication.focusWidget() is page.view


def test_escape_clears_an_error_in_the_size_box(window, page):
    state, box = page.state, window.tab.size_box
    before = box.text()
    box.setFocus()
    type_keys("x")
    assert "not a number" in notice(window)
    type_keys(Key.Key_Escape)
    assert (notice(window), box.text()) == (state.caption, before)


@pytest.mark.parametrize("name", ["seed", "first", "step", "total"])
def test_escape_clears_an_error_in_a_variation(construct, name):
    construct.variation_section.expand()
    field, problem = getattr(construct.variations, name), construct.variations.problem
    before = field.text()
    enter(field, "x")
    assert (problem.isVisible(), field.text()) == (True, "x")
    type_keys(Key.Key_Escape)
    assert (problem.isVisible(), field.text()) == (False, before)


def test_escape_takes_back_a_half_typed_variation(construct):
    construct.variation_section.expand()
    enter(construct.variations.first, "x")
    type_keys("y", Key.Key_Escape, Key.Key_Tab)
    assert construct.variations.first.text() == "1"
    assert not construct.variations.problem.isVisible()


def test_escape_clears_an_error_of_the_solver(own):
    own.options_section.expand()
    enter(own.options.total, "oops")
    own.solver.solve_button.click()
    assert "not a number" in own.solver.message.text()
    type_keys(Key.Key_Escape)
    assert not own.solver.message.isVisible()


def test_escape_clears_an_error_in_the_ends_of_a_route(window, board):
    for section in board.findChildren(Section):
        section.expand()
    ends = board.task
    enter(ends.start, "z9")
    assert ends.problem.isVisible()
    type_keys(Key.Key_Escape)
    assert not ends.problem.isVisible()
