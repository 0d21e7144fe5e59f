"""Moments at which a widget could show something other than its mode's state."""

from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.state.commands import Command
from support import driver


def test_the_overview_never_shows_the_square_of_another_mode(window, construct):
    construct.state.set_size(5)
    construct.overview_section.expand()
    driver.settle(window)
    before = construct.overview_section.map.grab().toImage()
    driver.show_mode(window, MySquareState)
    driver.show_mode(window, ConstructState)
    driver.settle(window)
    assert construct.overview_section.map.grab().toImage() == before


def test_order_and_level_show_the_puzzle_that_is_on_its_way(window, play):
    window.tab.size_box.setValue(4)
    assert window.tab.size_box.value() == 4
    play.level.choose("hard")
    driver.settle(window)
    assert (play.state.game.clues.order, play.state.game.level) == (4, "hard")


def test_order_and_level_go_back_with_the_old_game(window, play):
    play.state.editing.type_in(play.state.shown.current, "99")
    window.tab.size_box.setValue(4)
    play.level.choose("hard")
    driver.settle(window)
    driver.menu_item(window, play.state.command_titles()[Command.UNDO].replace("&", "")).trigger()
    assert (window.tab.size_box.value(), play.level.value) == (3, "easy")
