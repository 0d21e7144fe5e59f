"""The section Compare with mine. It takes no room until a comparison starts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.comparing import Comparing
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import button, column, panel, row, scroll_to_soon
from magicknight.gui.widgets.section import Section


class CompareSection(QWidget):
    def __init__(self, comparing: Comparing) -> None:
        super().__init__()
        self._comparing = comparing
        self._shown_verdict = ""
        self.verdict, self.notes, self.cell = Result(), Result(), Result()
        bold = self.verdict.font()
        bold.setBold(True)
        self.verdict.setFont(bold)
        self.place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.previous = button(tr("Previous"), lambda: comparing.step(backwards=True))
        self.next = button(tr("Next"), comparing.step)
        self.steps = panel(row(self.previous, self.place, self.next))
        self.paste = button(tr("Paste"), comparing.paste)
        self.end = button(tr("End"), comparing.end, tr("End the comparison"))
        sources = row(self.paste, button(tr("Open…"), comparing.open), self.end)
        content = column(self.verdict, self.notes, sources, self.steps, self.cell)
        self.section = Section(tr("Compare with mine"), panel(content), expanded=True)
        self.setLayout(column(self.section))

    def refresh(self) -> None:
        comparing = self._comparing
        self.setVisible(comparing.is_active)
        if comparing.verdict not in ("", self._shown_verdict):
            self.section.expand()
            scroll_to_soon(self)
        self._shown_verdict = comparing.verdict
        self.verdict.say(comparing.verdict)
        self.notes.say(comparing.notes)
        self.cell.say(comparing.cell_text)
        self.place.setText(comparing.place_text)
        self.steps.setVisible(comparing.can_step)
