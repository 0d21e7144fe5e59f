"""Shows which properties the square has, and the evidence for the one that is chosen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from magicknight.core.magic.report import PROPERTIES
from magicknight.core.text import N_, tr, translate
from magicknight.gui.magic.square_state import SquareState
from magicknight.gui.theme import ACCENT, MUTED
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import button, column

_SPOKEN = {
    True: N_("{property}: yes"),
    False: N_("{property}: no"),
    None: N_("{property}: not checked"),
}
_MEANINGS = {
    "normal": N_("Holds exactly the numbers 1 to n²"),
    "distinct": N_("No number appears twice"),
    "semimagic": N_("All rows and columns have one sum"),
    "magic": N_("Rows, columns and both diagonals have one sum"),
    "associative": N_("Magic, and cells opposite through the centre have one sum"),
    "pandiagonal": N_("Magic, broken diagonals included"),
    "most_perfect": N_("Normal and magic, with equal 2 × 2 blocks and complements n/2 apart"),
    "bimagic": N_("Magic, and still so with every cell squared"),
}


class PropertiesPanel(QWidget):
    def __init__(self, state: SquareState) -> None:
        super().__init__()
        self._inspection = state.inspection
        self.verdict = Result()
        self.evidence = Result(role=MUTED)
        self.check_button = button(tr("&Check now"), state.inspection.run)
        self.buttons = {name: _PropertyButton() for name in PROPERTIES}
        buttons = QGridLayout()
        buttons.setSpacing(2)
        for place, (name, widget) in enumerate(self.buttons.items()):
            widget.setToolTip(translate(_MEANINGS[name]))
            widget.clicked.connect(
                lambda on, name=name: state.choose_property(name if on else None)
            )
            buttons.addWidget(widget, place % 4, place // 4)
        self.setLayout(column(self.verdict, self.check_button, buttons, self.evidence))

    def refresh(self) -> None:
        inspection, report = self._inspection, self._inspection.report
        for name, widget in self.buttons.items():
            widget.show_state(translate(PROPERTIES[name]), report.holds(name) if report else None)
            widget.setChecked(name == inspection.chosen and report is not None)
        self.check_button.setVisible(inspection.awaits_request)
        self.verdict.show_message(inspection.verdict)
        self.evidence.say(inspection.evidence)


class _PropertyButton(QPushButton):
    def __init__(self) -> None:
        super().__init__(flat=True)
        self.setCheckable(True)
        self._holds: bool | None = None
        self._title = ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_state(self, title: str, holds: bool | None) -> None:
        if (title, holds) == (self._title, self._holds):
            return
        self._title, self._holds = title, holds
        self.setAccessibleName(translate(_SPOKEN[holds], property=title))
        self.setEnabled(holds is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            mark = {True: "✓", False: "✗", None: "?"}[self._holds]
            for text, indent, role in ((mark, 6, ACCENT), (self._title, 24, self.foregroundRole())):
                painter.setPen(self.palette().color(role if self._holds else MUTED))
                painter.drawText(
                    self.rect().adjusted(indent, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text
                )
