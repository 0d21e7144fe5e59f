"""The wheel changes a field only while that has the focus."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider, QWidget

from magicknight.gui.widgets.layouts import scroll_to
from magicknight.gui.widgets.section import Section
from support import driver


def turn_wheel(field, notches):
    """Go by way of the window, as only such a turn can move the focus or scroll a pane."""
    window = field.window()
    position = QPointF(field.mapTo(window, field.rect().center()))
    QTest.wheelEvent(window.windowHandle(), position, QPoint(0, 120 * notches))
    driver.pause(1)


def value_of(field):
    return field.currentIndex() if isinstance(field, QComboBox) else field.value()


def fields_among(widgets):
    kinds = QAbstractSpinBox | QComboBox | QSlider
    return [w for w in widgets if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]


def reacts_without_focus(field):
    if focus := QApplication.focusWidget():
        focus.clearFocus()
    before = value_of(field)
    for notches in (1, -1):
        scroll_to(field)
        turn_wheel(field, notches)
        if value_of(field) != before or field.hasFocus():
            return True
    return False


def test_the_wheel_passes_over_the_fields_of_every_mode(window, construct):
    construct.walk_panel.switch.click()
    kinds = set()
    for widgets in driver.each_view(window):
        for field in fields_among(widgets):
            assert not reacts_without_focus(field), field.accessibleName()
            kinds.add(type(field).__name__)
    assert kinds >= {"NumberBox", "ChoiceBox", "QSlider", "QDoubleSpinBox"}


@pytest.mark.parametrize("title", ["New puzzle…", "Worksheet…", "Export options…", "Go to cell…"])
def test_the_wheel_passes_over_the_fields_of_a_dialog(window, title):
    def try_fields(dialog):
        try:
            driver.wait_until(dialog.isActiveWindow)
            reactions.extend(map(reacts_without_focus, fields_among(dialog.findChildren(QWidget))))
        finally:
            dialog.reject()

    reactions = []
    driver.on_dialog(try_fields)
    driver.menu(window, title)
    assert set(reactions) == {False}


def test_the_wheel_turns_the_field_in_focus(window):
    window.tab.size_box.setFocus()
    turn_wheel(window.tab.size_box, 1)
    assert window.tab.area.model.shape == (6, 6)


def test_the_wheel_scrolls_the_pane_around_a_field(window, board):
    window.resize(1024, 640)
    for section in board.findChildren(Section):
        section.expand()
    driver.catch_up()
    scroll_to(board.replay.player.slider)
    before = board.scroller.widget().y()
    turn_wheel(board.replay.player.slider, -1)
    assert board.scroller.widget().y() < before
