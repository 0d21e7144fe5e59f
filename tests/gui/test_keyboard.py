"""The segmented control, the Tab order, mnemonics, and shortcuts that belong to one tab."""

from collections import Counter
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QWidget

from magicknight.gui.magic.my_square.rules import Fill
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.properties_panel import PropertiesPanel
from magicknight.gui.state.handovers import PasteSquare
from support import driver
from support.drawing import drawn
from support.driver import CTRL, LEFT, Key, enter, on_dialog, settle, shown, type_keys

ALT = Qt.KeyboardModifier.AltModifier


def lit_segment(window):
    """Return the title that is drawn on the highlight colour, which must be the mode's."""
    highlight = window.palette().highlight().color()
    buttons = window.tab.switch.buttons
    (lit,) = (b for b in buttons if drawn(b).main_colour(b.rect()) == highlight)
    assert lit.text() == window.session.current_entry.title
    assert window.tab.page.isVisible()
    return lit.text().replace("&", "")


def repeated_mnemonics(captions):
    keys = Counter(QKeySequence.mnemonic(caption).toString() for caption in captions)
    return [key for key, count in keys.items() if key and count > 1]


def captions_of(widgets):
    return [widget.text() for widget in widgets if isinstance(widget, QAbstractButton | QLabel)]


def test_a_click_anywhere_on_a_segment_switches_the_mode(window):
    for index, title in ((2, "Play"), (1, "My square"), (0, "Construct")):
        segment = window.tab.switch.buttons[index]
        QTest.mouseClick(segment, LEFT, pos=segment.rect().bottomRight())
        assert lit_segment(window) == title
        assert window.tab.area.view.hasFocus()


def test_arrow_keys_walk_through_the_modes(window):
    window.tab.switch.buttons[0].setFocus()
    seen = []
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Left):
        type_keys(key)
        seen.append(lit_segment(window))
    assert seen == ["My square", "Play", "My square", "Construct"]


@pytest.mark.parametrize(("index", "start"), [(0, 1), (1, 0), (2, 0)])
def test_a_mnemonic_switches_the_mode(window, index, start):
    buttons = window.tab.switch.buttons
    buttons[start].click()
    mnemonic = QKeySequence.mnemonic(buttons[index].text())
    assert not mnemonic.isEmpty()
    QTest.keyClick(QApplication.focusWidget(), mnemonic[0].key(), ALT)
    driver.wait_until(lambda: window.session.current_entry is window.session.tabs[0][index])
    assert lit_segment(window) == buttons[index].text().replace("&", "")


def test_no_mnemonic_is_used_twice_in_any_mode(window):
    menus = [action.text() for action in window.menuBar().actions()]
    window.build_tabs()
    window.tab_at(0).size_box.setValue(2501)  # For "Check now".
    window.tab_at(1).size_box.setValue(5000)  # For "Compute the rest".
    driver.wait_until(lambda: window.tab_at(1).mode.resume_title)
    for widgets in driver.each_view(window):
        assert repeated_mnemonics(captions_of(widgets) + menus) == [], window.tab.mode
        for menu in window.menuBar().findChildren(QMenu):
            assert repeated_mnemonics(action.text() for action in menu.actions()) == []


@pytest.mark.parametrize(
    "title", ["New birthday square…", "New puzzle…", "Worksheet…", "Export options…", "Go to cell…"]
)
def test_no_mnemonic_is_used_twice_in_a_dialog(window, title):
    captions = []
    on_dialog(lambda box: (captions.extend(captions_of(box.findChildren(QWidget))), box.reject()))
    driver.menu(window, title)
    assert captions
    assert repeated_mnemonics(captions) == []


def test_tab_goes_along_the_top_then_to_the_grid_then_down_the_side(window):
    for widgets in driver.each_view(window):
        tab, page = window.tab, window.tab.page
        parts = [tab.switch, tab.size_box, tab.slider, page.controls, page.subject, page]
        window.tabs.tabBar().setFocus()
        stops = []
        type_keys(Key.Key_Tab)
        while (stop := QApplication.focusWidget()) is not window.tabs.tabBar():
            assert stop not in stops, "Tab goes round in a circle"
            stops.append(stop)
            type_keys(Key.Key_Tab)
        page.scroll_to_top()  # Or the first that scroll would seem to be above those that don't.
        places = []
        for stop in stops:
            part = next(i for i, part in enumerate(parts) if part.isAncestorOf(stop))
            # The properties stand in two columns, and count as one place.
            block = stop.parent() if isinstance(stop.parent(), PropertiesPanel) else stop
            centre = block.mapTo(parts[part], block.rect().center())
            places.append((part, centre.y() if parts[part] is page else centre.x(), stop))
        for (part, at, stop), (next_part, next_at, _) in pairwise(places):
            # The slack is for neighbours in one row that differ in height.
            assert (part, at - 4) <= (next_part, next_at), (stop, stop.accessibleName())
        missed = [
            widget
            for widget in widgets
            if widget.isEnabled()
            and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and tab.isAncestorOf(widget)
            and not (widget.focusProxy() or widget in stops)
            and not (isinstance(widget, QAbstractButton) and widget.group())
        ]
        assert missed == []


@pytest.mark.parametrize("key", [Key.Key_V, Key.Key_P, Key.Key_Z, Key.Key_S])
def test_shortcuts_on_the_knight_tab_leave_the_magic_tab_alone(window, knight, monkeypatch, key):
    asked, own = [], window.session.mode(MySquareState)
    own.session.hand_over(PasteSquare("1,2\n3,4"))
    settle(window)
    window.tabs.setCurrentIndex(1)
    for question in ("ask", "fill_in", "choose_file_to_save"):
        monkeypatch.setattr(window.session.prompts, question, lambda *a: asked.append(a))
    QApplication.clipboard().setText("5\t6\n7\t8\n")
    for focus in (knight.view, window.tab.size_box, knight.route.open_button):
        focus.setFocus()
        QTest.keyClick(focus, key, CTRL)
        settle(window)
    assert (window.tabs.currentIndex(), asked) == (1, [])
    assert knight.state.comparing.is_active == (key == Key.Key_V)
    assert shown(window.tab_at(0).area.view) == [["1", "2"], ["3", "4"]]


def test_the_numbers_field_shows_only_while_it_counts(window, own):
    solver = own.solver
    enter(window.tab.size_box, 3)
    own.options_section.expand()
    for fill in Fill:
        own.options.fill.choose(fill)
        labels = [label for label in own.options.findChildren(QLabel) if label.isVisible()]
        assert own.options.numbers.isVisible() == (fill is Fill.LISTED)
        assert ("My list" in captions_of(labels)) == (fill is Fill.LISTED)
    own.options.fill.choose(Fill.LISTED)
    own.options.fill.setFocus()
    type_keys(Key.Key_Tab, "10:10")
    assert (own.options.numbers.text(), shown(own.view)) == ("10:10", [[""] * 3] * 3)
    for fill, centre in ((Fill.LISTED, "50"), (Fill.NORMAL, "5")):
        own.options.fill.choose(fill)
        solver.solve_button.click()
        settle(window)
        assert shown(own.view)[1][1] == centre


def test_every_control_is_named_and_reachable(window):
    for widgets in driver.each_view(window):
        for widget in widgets:
            if widget.inherits("QTableCornerButton"):  # Qt's own, which has no name in 6.9.
                continue
            is_part = widget.objectName().startswith("qt_") or widget.focusProxy()
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not is_part:
                name = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert name or widget.accessibleName() or widget is window.tabs.tabBar(), widget
            elif isinstance(widget, QAbstractButton) and not is_part:
                assert widget.group() or not widget.isEnabled(), widget
