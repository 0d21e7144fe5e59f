"""Which properties the square has, and the evidence for the one that is chosen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from magicknight.core.grid import Grid, Region, holds_objects
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import PROPERTIES, Finding, Report
from magicknight.core.text import tr
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.theme import ACCENT, MUTED
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import button, column

_TRIVIAL_ORDER = 16
# The largest constructed squares that are checked unasked, in well under a second.
_AUTOMATIC_ORDER = 2000
_AUTOMATIC_ORDER_FOR_HUGE_NUMBERS = 300

_MEANINGS = {
    "normal": "Holds exactly the numbers 1 to n²",
    "distinct": "No number appears twice",
    "semimagic": "All rows and columns have one sum",
    "magic": "Rows, columns and both diagonals have one sum",
    "associative": "Magic, and cells opposite through the centre have one sum",
    "pandiagonal": "Magic, broken diagonals included",
    "most_perfect": "Normal and magic, with equal 2 × 2 blocks and complements n/2 apart",
    "bimagic": "Magic, and still so with every cell squared",
}


class PropertiesPanel(QWidget):
    changed = Signal()  # The report, or the choice of a property.
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._grid: Grid | None = None
        self._choice: str | None = None
        self.report: Report | None = None
        self.jobs = JobRunner(self)
        self.verdict = Paragraph()
        self.evidence = Paragraph(role=MUTED)
        self.check_button = button(tr("&Check now"), self.run_check)
        self.buttons = {name: _PropertyButton() for name in PROPERTIES}
        buttons = QGridLayout()
        buttons.setSpacing(2)
        for place, (name, widget) in enumerate(self.buttons.items()):
            widget.setToolTip(tr(_MEANINGS[name]))
            widget.clicked.connect(lambda on, name=name: self.choose(name if on else None))
            buttons.addWidget(widget, place % 4, place // 4)
        self.setLayout(column(self.verdict, self.check_button, buttons, self.evidence))
        self.jobs.cancelled.connect(self._refresh)
        self.jobs.failed.connect(self._fail)

    @property
    def finding(self) -> Finding | None:
        return self.report.findings[self._choice] if self.report and self._choice else None

    def examine(self, grid: Grid | None) -> None:
        self.jobs.drop()
        self._grid, self.report = grid, None
        if grid and _is_quick(grid):
            self.run_check()
        else:
            self._refresh()

    def run_check(self) -> None:
        if grid := self._grid:
            trivial = grid.shape[0] <= _TRIVIAL_ORDER
            self.jobs.start(lambda progress: check(grid, progress), self._take, trivial=trivial)
            self._refresh()

    def choose(self, name: str | None) -> None:
        self._choice = name
        self._refresh()
        self.changed.emit()
        self.chosen.emit()

    def _take(self, report: Report) -> None:
        self.report = report
        self._refresh()
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self._refresh()
        self.verdict.complain(message)

    def _refresh(self) -> None:
        report, is_due = self.report, self._grid is not None and not self.jobs.busy
        for name, widget in self.buttons.items():
            widget.show_state(tr(PROPERTIES[name]), report.holds(name) if report else None)
            widget.setChecked(name == self._choice and report is not None)
        self.check_button.setVisible(is_due and not report)
        if report:
            self.verdict.say(report.verdict)
        elif self._grid:
            text = tr(
                "Not checked: that means reading {count:,} cells.",
                count=Region.whole(self._grid).size,
            )
            self.verdict.say(text if is_due else tr("Checking…"))
        else:
            self.verdict.say()
        hint = tr("Choose a property to see it on the square.") if report else ""
        self.evidence.say(self.finding.evidence if self.finding else hint)


def _is_quick(grid: Grid) -> bool:
    if not isinstance(grid, ConstructedSquare):
        return True  # What someone typed or opened is there to be checked.
    is_huge = holds_objects(grid, Region.whole(grid))
    return grid.order <= (_AUTOMATIC_ORDER_FOR_HUGE_NUMBERS if is_huge else _AUTOMATIC_ORDER)


class _PropertyButton(QPushButton):
    def __init__(self) -> None:
        super().__init__(flat=True)
        self.setCheckable(True)
        self._holds: bool | None = None
        self._title = ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_state(self, title: str, holds: bool | None) -> None:
        self._title, self._holds = title, holds
        answer = {True: tr("yes"), False: tr("no"), None: tr("not checked")}[holds]
        self.setAccessibleName(f"{title}: {answer}")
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
