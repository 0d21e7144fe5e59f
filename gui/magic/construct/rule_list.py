"""A walk-through's rules, with the one that is being followed lit."""

from collections.abc import Sequence

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import column

_Role = QPalette.ColorRole


class RuleList(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Rules"))
        self.labels: list[Paragraph] = []
        self._layout = column()
        self._layout.setSpacing(0)
        self.setLayout(self._layout)

    def show_rules(self, rules: Sequence[str], current: str) -> None:
        self.setVisible(bool(rules))
        while len(self.labels) < len(rules):
            label = Paragraph()
            label.setContentsMargins(6, 2, 6, 2)
            label.setBackgroundRole(_Role.Highlight)
            self._layout.addWidget(label)
            self.labels.append(label)
        for index, label in enumerate(self.labels):
            rule = rules[index] if index < len(rules) else ""
            label.say(rule)
            label.setAutoFillBackground(rule == current)
            label.setForegroundRole(_Role.HighlightedText if rule == current else MUTED)
