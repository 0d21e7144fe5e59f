"""What all dialogs do."""

import gc
import weakref

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QPlainTextEdit,
)

from support import driver
from support.controls import usable
from support.driver import Key

DIALOGS = [
    "Export options…",
    "Export picture…",
    "Go to cell…",
    "New birthday square…",
    "New puzzle…",
    "Print…",
    "Worksheet…",
    "Compare with mine…",
]


def test_a_dialog_refuses_a_wrong_number(window, construct):
    problems = []

    def answer(dialog):
        driver.enter(dialog.boxes[0], 99)
        problems.append(dialog.isVisible() and dialog.problem.text())
        driver.enter(dialog.boxes[0], 3)

    driver.on_dialog(answer)
    driver.menu(window, "Go to cell…")
    assert "0 to 4" in problems[0]
    assert construct.view.current_cell() == (3, 0)


@pytest.mark.parametrize(
    ("title", "close"), [("Go to cell…", "accept"), *((title, "reject") for title in DIALOGS)]
)
def test_a_closed_dialog_is_freed(window, title, close):
    seen = []
    driver.on_dialog(lambda dialog: (seen.append(weakref.ref(dialog)), getattr(dialog, close)()))
    driver.menu(window, title)
    # After `exec`, listing the children before Qt deletes the dialog would keep it for ever.
    assert seen[0]() in window.findChildren(QDialog)
    driver.wait_until(lambda: not window.findChildren(QDialog))
    gc.collect()
    assert seen[0]() is None


@pytest.mark.parametrize("title", DIALOGS)
@pytest.mark.parametrize("key", [Key.Key_Tab, Key.Key_Backtab], ids=["forward", "back"])
def test_tab_goes_round_every_control_of_a_dialog(window, title, key):
    def go_round(dialog):
        driver.wait_until(dialog.isActiveWindow)
        driver.settle(dialog)
        while (stop := QApplication.focusWidget()) not in stops:
            stops.append(stop)
            for _ in range(3):  # A date has three parts.
                if QApplication.focusWidget() is stop:
                    driver.type_keys(key)
        assert stop is stops[0], "Tab is caught in a circle"
        kinds = QAbstractButton, QAbstractSpinBox, QComboBox, QPlainTextEdit
        assert {each for kind in kinds for each in usable(dialog, kind)} - set(stops) == set()
        dialog.reject()

    stops = []
    driver.on_dialog(go_round)
    driver.menu(window, title)
    assert len(stops) > 2
