"""Sections that are built when they unfold, and room that is kept for a message."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import STRETCH, column, panel
from magicknight.gui.widgets.section import Section
from support import driver


def shown(qtbot, *widgets):
    pane = panel(column(*widgets, STRETCH))
    qtbot.addWidget(pane)
    pane.resize(300, 400)
    pane.show()
    pane.activateWindow()
    driver.catch_up()
    return pane


def test_a_section_is_built_once_when_it_unfolds_and_tab_leads_into_it(qtbot):
    made = []

    def make():
        made.append(QLineEdit())
        return made[-1]

    section = Section("More", make)
    pane = shown(qtbot, section, QLineEdit())
    assert made == []
    for _ in range(3):
        section.header.click()
    (field,) = made
    section.header.setFocus()
    QTest.keyClick(section.header, Qt.Key.Key_Tab)
    assert pane.focusWidget() is field
    assert field.isVisible()


def test_a_message_in_its_kept_room_moves_nothing(qtbot):
    message, below = Paragraph(), QLineEdit()
    message.keep_lines(2)
    pane, places = shown(qtbot, message, below), set()
    for text in ("", "One", "One\nTwo", "หนึ่ง\nสอง", "एक\nदो", ""):
        message.show_text(text)
        driver.catch_up()
        places.add(below.mapTo(pane, below.rect().topLeft()).y())
    assert len(places) == 1
