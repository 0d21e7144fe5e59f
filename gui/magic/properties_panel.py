"""Shows which properties the square has, and the evidence for the one that is chosen."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from magicknight.core.magic.report import KINDS, PROPERTIES
from magicknight.core.text import N_, tr, translate
from magicknight.gui.drawing.theme import ACCENT, MUTED
from magicknight.gui.magic.check import SquareCheck
from magicknight.gui.state.handovers import ShowTour
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import LARGE, MEDIUM, SMALL, button, column

_INDENT = LARGE + SMALL  # Of a name, after its mark.
_TITLES = PROPERTIES | KINDS
_MARKS = {True: "✓", False: "✗", None: "?"}
_SPOKEN = {
    True: N_("{property}: yes"),
    False: N_("{property}: no"),
    None: N_("{property}: not checked"),
}
MEANINGS = {
    "normal": N_("It holds 1, 2, 3, … up to the number of cells, each once"),
    "distinct": N_("No number appears twice"),
    "semimagic": N_("Every row and every column adds up to the same total"),
    "magic": N_("Every row, every column and both diagonals add up to the same total"),
    "associative": N_(
        "Magic, and any two cells that face each other through the centre have the same total"
    ),
    "pandiagonal": N_(
        "Magic, and so are the diagonals that leave by one edge and come back at the opposite one"
    ),
    "most_perfect": N_(
        "Normal and magic. All 2 × 2 blocks have the same total, "
        "and so do all pairs of cells half a diagonal apart"
    ),
    "bimagic": N_("Magic, and still magic when each number is multiplied by itself"),
    "franklin": N_(
        "Half rows and half columns make half the total, V-shaped diagonals make all of it, "
        "and all 2 × 2 blocks are equal"
    ),
    "knight_tour": N_("A chess knight can hop from each number to the next, through every cell"),
    "multiplicative": N_("Every row, every column and both diagonals multiply to the same number"),
}


class PropertiesPanel(QWidget):
    """What the square is, and on request what it isn't. All text comes below all buttons."""

    def __init__(self, check: SquareCheck, choose: Callable[[str | None], None]) -> None:
        super().__init__()
        self._check = check
        self.buttons = {name: _Chip(translate(title)) for name, title in _TITLES.items()}
        for name, chip in self.buttons.items():
            chip.setToolTip(translate(MEANINGS[name]))
            chip.clicked.connect(lambda on, name=name: choose(name if on else None))
        self.fold = _Fold(tr("What it isn't"))
        self.fold.toggled.connect(self.refresh)
        self._held, self._lacking = _ChipGrid([*self.buttons.values(), self.fold]), _ChipGrid()
        self.patterns = PatternChips(check)
        self.check_button = button(tr("&Check now"), check.run)
        self.evidence = Result(role=MUTED)
        self.tour_button = button(tr("Show the tour on the Board"), self._show_tour, icon="knight")
        self.setLayout(
            column(
                self.check_button,
                self._held,
                self._lacking,
                self.patterns,
                self.evidence,
                self.tour_button,
            )
        )

    def refresh(self) -> None:
        check = self._check
        # While the next square is checked the last one's list stays, so that nothing jumps.
        if not check.jobs.busy:
            self._show_chips()
        for grid in (self._held, self._lacking):
            grid.setEnabled(not check.jobs.busy)
        self.patterns.refresh()
        self.check_button.setVisible(check.awaits_request)
        self.evidence.show_message(check.evidence)
        self.tour_button.setVisible(check.report is not None and check.report.holds("knight_tour"))

    def _show_chips(self) -> None:
        check, report = self._check, self._check.report
        for name, chip in self.buttons.items():
            chip.show_state(report.holds(name) if report else None)
            chip.setChecked(name == check.chosen)
        held: list[QWidget] = [chip for chip in self.buttons.values() if chip.holds]
        lacking = [self.buttons[name] for name in PROPERTIES if self.buttons[name].holds is False]
        if lacking:
            held.append(self.fold)
        if not report:  # The sums of the squares can be shown with no check of every cell.
            held.append(self.buttons["bimagic"])
        # What is marked on the square stays in sight, to be switched off.
        lacking = [chip for chip in lacking if self.fold.isChecked() or chip.isChecked()]
        self._held.show_only(held)
        self._lacking.show_only(lacking)

    def _show_tour(self) -> None:
        if grid := self._check.shown.grid:
            self._check.shown.mode.session.hand_over(ShowTour(grid))


class PatternChips(QWidget):
    """Chooses which one of several patterns is marked on the square."""

    def __init__(self, check: SquareCheck) -> None:
        super().__init__()
        self._check = check
        self.buttons: dict[str, _Chip] = {}
        self._grid = _ChipGrid()
        self.setLayout(column(self._grid))

    def refresh(self) -> None:
        patterns = self._check.patterns
        for title in patterns.keys() - self.buttons.keys():
            chip = self.buttons[title] = _Chip(translate(title))
            chip.clicked.connect(lambda on, t=title: self._check.choose_pattern(t if on else None))
            chip.show_state(True)
        for title, chip in self.buttons.items():
            chip.setChecked(title == self._check.pattern)
        self._grid.show_only([self.buttons[title] for title in patterns])
        self.setVisible(bool(patterns))


class _ChipGrid(QWidget):
    """Two columns of whichever widgets apply now."""

    def __init__(self, widgets: Sequence[QWidget] = ()) -> None:
        super().__init__()
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        for side in (0, 1):
            self._layout.setColumnStretch(side, 1)
        self._shown: list[QWidget] = []
        for widget in widgets:
            widget.setParent(self)
            widget.hide()

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        self.setVisible(bool(widgets))
        if list(widgets) == self._shown:
            return
        for widget in self._shown:
            self._layout.removeWidget(widget)
            if widget not in widgets and widget.parent() is self:  # Else another grid has it.
                widget.hide()
        self._shown = list(widgets)
        for place, widget in enumerate(widgets):
            self._layout.addWidget(widget, *divmod(place, 2))
            widget.show()
        for first, second in pairwise(widgets):
            QWidget.setTabOrder(first, second)


class _Chip(QPushButton):
    """A name with a tick or a cross. Pressed in, it is shown on the square."""

    def __init__(self, title: str) -> None:
        super().__init__(flat=True)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._title = title
        self.show_state(None)

    def show_state(self, holds: bool | None) -> None:
        self.holds = holds
        self.setAccessibleName(translate(_SPOKEN[holds], property=self._title))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inks = (ACCENT, QPalette.ColorRole.Text) if self.holds else (MUTED, MUTED)
        texts = (_MARKS[self.holds], self._title)
        with QPainter(self) as painter:
            for text, indent, ink in zip(texts, (SMALL, _INDENT), inks, strict=True):
                painter.setPen(self.palette().color(ink))
                room = self.rect().adjusted(indent, 0, 0, 0)
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class _Fold(QPushButton):
    """Ends a list of chips, with its arrow and its words in line with theirs."""

    def __init__(self, title: str) -> None:
        super().__init__(flat=True)
        self.setCheckable(True)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        arrow = icon("arrow-down" if self.isChecked() else "arrow-right")
        font = self.font()
        font.setUnderline(self.hasFocus() or self.underMouse())
        with QPainter(self) as painter:
            arrow.paint(painter, SMALL, 0, MEDIUM + SMALL // 2, self.height())
            painter.setFont(font)
            painter.setPen(self.palette().color(ACCENT))
            room = self.rect().adjusted(_INDENT, 0, 0, 0)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.accessibleName())
