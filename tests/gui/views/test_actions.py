"""Menus, context menus and buttons share the window's actions."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
)

from magicknight.core.grid import Region
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.play.sheets import KnightWorksheetChoices
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.commands import Command
from support import driver
from support.controls import MODES, menu_items

Reason = QContextMenuEvent.Reason


def open_menu(widget, reason, point):
    QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))
    menu = QApplication.activePopupWidget()
    assert menu
    assert menu.isVisible()
    return menu, {action.text().replace("&", ""): action for action in menu.actions()}


def test_the_menu_key_offers_the_modes_commands(page):
    page.subject.setFocus()
    focus = page.table if isinstance(page.state, AcrossState) else QApplication.focusWidget()
    menu, actions = open_menu(focus, Reason.Keyboard, QPoint(50, 50))
    menu.close()
    assert "Copy as picture" in actions
    assert ("Show solution" in actions) == isinstance(page.state, PlayState | KnightPlayState)
    assert [title for title in actions if "LaTeX" in title or "Markdown" in title] == []


@pytest.mark.parametrize(("cell", "copied"), [((0, 1), ["9", "3", "2", "21"]), ((4, 4), ["17"])])
def test_a_right_click_keeps_the_selection_only_from_inside(construct, cell, copied):
    view = construct.view
    construct.state.shown.select((0, 0), Region(range(2), range(2)))
    point = view.visualRect(view.model().index(*cell)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=point)
    menu, actions = open_menu(view.viewport(), Reason.Mouse, point)
    QTest.mouseClick(menu, driver.LEFT, pos=menu.actionGeometry(actions["Copy"]).center())
    assert QApplication.clipboard().text().split() == copied


def test_export_has_one_place_and_form(window):
    window.resize(1024, 640)  # A narrower one would grow when the knight tab is built.
    places = set()
    for kind in set(MODES) - {PlayState, KnightPlayState}:
        export = driver.show_mode(window, kind).export_button
        driver.settle(window)
        driver.catch_up()
        places.add((export.text(), export.mapTo(window, export.rect().topRight()).x()))
        export.menu().aboutToShow.emit()
        assert "Export p&icture…" in [action.text() for action in export.menu().actions()]
    assert len(places) == 1


def listed(window, index):
    """Return whether each item that a menu of the bar shows is enabled, by its title."""
    menu = window.menuBar().actions()[index].menu()
    menu.popup(window.pos())
    items = [item for item in menu.actions() if not menu.actionGeometry(item).isEmpty()]
    menu.hide()
    return {item.text().replace("&", ""): item.isEnabled() for item in items if item.text()}


def test_a_menu_leaves_out_what_the_mode_lacks(page, window):
    file, edit = listed(window, 0), listed(window, 1)
    assert list(file)[:4] == ["New", "Open…", "Recent", "Worksheet…"]
    assert all(file.values())
    assert ("Undo" in edit) == ("Save as…" in file) == hasattr(page.state, "document")
    assert {"Paste", "Select all"} <= edit.keys()  # For the file panels of macOS.
    assert ("Copy as text" in edit) != isinstance(page.state, BoardState | KnightPlayState)
    assert ("Export options…" in file) != isinstance(page.state, KnightPlayState)


def test_a_shortcut_works_again_when_its_item_is_back(window, own):
    own.state.editing.type_in((0, 0), "7")
    driver.show_mode(window, AcrossState)
    assert "Undo" not in " ".join(listed(window, 1))
    driver.show_mode(window, type(own.state)).view.setFocus()
    QTest.keyClick(own.view, Qt.Key.Key_Z, driver.CTRL)
    assert driver.shown(own.view)[0][0] == ""


def test_f6_needs_no_item(window, construct):
    assert window.command_actions[Command.FOCUS_SUBJECT] not in menu_items(window.menuBar())
    QTest.keyClick(window.tab.size_box, Qt.Key.Key_F6)
    assert construct.view.hasFocus()


def test_the_knight_table_has_the_worksheet_of_its_tab(session, script):
    session.show_tab(1)
    script.expect(None)
    session.commands()[Command.WORKSHEET]()
    assert isinstance(script.dialogs[0], KnightWorksheetChoices)
    assert isinstance(session.current, TableState)
