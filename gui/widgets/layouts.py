"""Shorthand for the layouts and buttons that every panel uses."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from magicknight.gui.widgets.labels import label_for

Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None


def row(*items: QWidget | QLayout | None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items)


def column(*items: QWidget | QLayout | None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in fields.items():
        layout.addRow(label_for(text, field), field)
    return layout


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def button(text: str, action: Callable[[], object], tip: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: action())  # Leaves out the signal's `checked`.
    return widget


def _filled(layout: Box, items: tuple[QWidget | QLayout | None, ...]) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
