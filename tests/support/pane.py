"""What someone sees in a side pane."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from support import driver
from support.drawing import drawn


def words_in(pane):
    """Return the texts of the labels and buttons that are shown, from the top down."""
    driver.catch_up()
    shown = [
        widget
        for widget in pane.findChildren(QWidget)
        if isinstance(widget, QLabel | QAbstractButton) and widget.isVisible() and widget.text()
    ]
    shown.sort(key=lambda widget: widget.mapTo(pane, QPoint()).toTuple()[::-1])
    return [widget.text().replace("&", "") for widget in shown]


def ticks_in(pane):
    return _marked(pane, "✓")


def crosses_in(pane):
    return _marked(pane, "✗")


def place_of(widget):
    driver.catch_up()
    assert widget.isVisible()
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _marked(pane, mark):
    """Return the names that are drawn after `mark`, in the order of reading."""
    driver.catch_up()
    texts = drawn(pane).texts
    names = [name for sign, name in pairwise(texts) if sign.text == mark]
    names.sort(key=lambda name: (round(name.rect.center().y()), name.rect.left()))
    return [name.text for name in names]
