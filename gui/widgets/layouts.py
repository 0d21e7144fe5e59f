"""Shorthand for the layouts and buttons that every panel uses."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from magicknight.gui.widgets import icons
from magicknight.gui.widgets.labels import label_for, named

Box = TypeVar("Box", bound=QBoxLayout)
Button = TypeVar("Button", bound=QAbstractButton)
STRETCH = None
SMALL, MEDIUM, LARGE = 4, 8, 16  # All gaps and margins, in pixels.
_SETTLING_MS = 30


def row(*items: QWidget | QLayout | None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items)


def column(*items: QWidget | QLayout | None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(MEDIUM)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in fields.items():
        layout.addRow(label_for(text, field), field)
    return layout


def show_row(field: QWidget, is_shown: bool) -> None:
    """Show or hide `field` with its label, in whichever form holds it."""
    holder = field.parentWidget()
    assert holder
    for layout in holder.findChildren(QFormLayout):
        if layout.indexOf(field) >= 0:
            layout.setRowVisible(field, is_shown)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def button(
    text: str, action: Callable[[], object], tip: str = "", *, icon: str = ""
) -> QPushButton:
    widget = QPushButton(icons.icon(icon), text)
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: action())  # Leaves out the signal's `checked`.
    return widget


def primary(button: Button) -> Button:
    """Fill a new button with the accent, as the first thing to do. Give it its icon first."""
    button.setProperty("primary", True)
    if not button.icon().isNull():
        button.setIcon(icons.in_white(button.icon()))
    return button


def tool_button(icon: str, name: str, action: Callable[[], object]) -> QToolButton:
    button = named(QToolButton(), name, tip=True)
    button.setIcon(icons.icon(icon))
    button.clicked.connect(lambda: action())
    return button


def check_box(text: str, choose: Callable[[bool], object]) -> QCheckBox:
    """Only the user's own ticks call `choose`, so that showing a state doesn't change it."""
    widget = QCheckBox(text)
    widget.clicked.connect(lambda: choose(widget.isChecked()))
    return widget


def scroll_to(widget: QWidget) -> None:
    """Scroll the pane that holds `widget`, if any does, to bring it into sight."""
    pane = widget.parentWidget()
    while pane and not isinstance(pane, QScrollArea):
        pane = pane.parentWidget()
    if isinstance(pane, QScrollArea):
        pane.ensureWidgetVisible(widget, 0, 0)


def scroll_to_soon(widget: QWidget) -> None:
    """Like `scroll_to`, for a widget that is appearing: nested layouts take a while to settle."""
    QTimer.singleShot(_SETTLING_MS, widget, lambda: scroll_to(widget))


def order_tab_stops(*parts: QWidget) -> None:
    """Make Tab go through `parts` in this order. Qt puts what is added later at the end."""
    stops = [
        widget
        for part in parts
        for widget in (part, *part.findChildren(QWidget))
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
        and part.isAncestorOf(widget)  # Not the list that drops down from a box.
    ]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _filled(layout: Box, items: tuple[QWidget | QLayout | None, ...]) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(MEDIUM)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
