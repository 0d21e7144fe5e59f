"""Shows the Across n mode."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSplitter

from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE
from magicknight.core.text import tr, translate
from magicknight.gui.grid.area import GridArea
from magicknight.gui.knight.across.chart_view import ChartView
from magicknight.gui.knight.across.pieces_panel import PiecesPanel
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.across.table_view import SeriesTable
from magicknight.gui.knight.across.wording import WORDINGS, explanation
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.command_menu import ExportButton
from magicknight.gui.widgets.labels import Heading, Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, row
from magicknight.gui.widgets.number_box import NumberBox
from magicknight.gui.widgets.page import Page
from magicknight.gui.widgets.text_size import scale_text, text_scale


class _Subject(QSplitter):
    def focusInEvent(self, event: QFocusEvent) -> None:
        # As a focus proxy, the chart would be a second stop for Tab.
        if chart := self.widget(0):
            chart.setFocus(event.reason())


class AcrossPage(Page[AcrossState]):
    def __init__(self, state: AcrossState, _area: GridArea) -> None:
        subject = _Subject(Qt.Orientation.Vertical, childrenCollapsible=False)
        super().__init__(state, subject)
        self.chart, self.table = ChartView(state), SeriesTable(state)
        subject.addWidget(self.chart)
        subject.addWidget(self.table)
        subject.setSizes([7000, 3000])
        self.measure = ChoiceBox({key: translate(words.title) for key, words in WORDINGS.items()})
        self.measure.chosen.connect(state.set_measure)
        self.first = NumberBox(tr("The first size"), MIN_SIZE, MAX_SIZE)
        self.last = NumberBox(tr("The last size"), MIN_SIZE, MAX_SIZE)
        terms.explain(terms.ORDER, self.first, self.last)
        for box, choose in ((self.first, state.set_first), (self.last, state.set_last)):
            box.valueChanged.connect(choose)
            box.rejected.connect(state.complain)
            box.accepted.connect(state.dismiss)
        self.export_button = ExportButton(state)
        self.heading, self.explanation, self.phase = Heading(), Paragraph(), Result()
        self.resume = button("", state.resume)
        self._rest = panel(column(self.phase, row(self.resume, STRETCH)))
        self.pieces = PiecesPanel(state)
        for part in (self.pieces, self._rest):
            part.setContentsMargins(0, 10, 0, 0)
        self.arrange(
            [
                *(label_for(tr("Sh&ow"), self.measure), self.measure),
                *(label_for(tr("Fro&m n"), self.first), self.first),
                *(label_for(tr("&Up to n"), self.last), self.last),
                STRETCH,
                self.export_button,
            ],
            [self.heading, self.explanation, self.pieces, self._rest],
        )

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        scale_text(self.subject, text_scale(width, height))

    def refresh(self) -> None:
        state, topic = self.state, self.state.topic
        self.measure.show_value(topic.measure)
        self.first.show_value(topic.sizes[0], MIN_SIZE, MAX_SIZE)
        self.last.show_value(topic.sizes[-1], MIN_SIZE, MAX_SIZE)
        self.heading.say(self.measure.currentText())
        self.explanation.say(explanation(topic))
        self._rest.setVisible(bool(state.resume_title))
        self.phase.say(state.phase_text)
        self.resume.setText(state.resume_title)
        self.pieces.setVisible(topic.measure.is_of_pieces)
        self.export_button.setEnabled(state.can_export)
        for part in (self.pieces, self.chart, self.table):
            part.refresh()
