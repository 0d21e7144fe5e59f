"""Shows the Table mode."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.axis_titles import AxisTitle
from magicknight.gui.grid.compare_section import CompareSection
from magicknight.gui.grid.overview import Overview
from magicknight.gui.grid.page import GridPage
from magicknight.gui.knight.table.move_diagram import MoveDiagram
from magicknight.gui.knight.table.route_panel import RoutePanel
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Heading, Paragraph
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, row
from magicknight.gui.widgets.section import Section

_LINES_AROUND_THE_BOARD = 19  # Of text and controls, which stay in sight.


class TablePage(GridPage[TableState]):
    def __init__(self, state: TableState, area: GridArea) -> None:
        super().__init__(state, area)
        self.heading = Heading()
        self.route = RoutePanel(state.route)
        self.phase = QLabel()
        self.phase.setForegroundRole(MUTED)
        self.phase.setMinimumWidth(1)
        self.resume = button("", state.filler.fill)
        self.longest = button(
            "",
            state.go_to_longest,
            tr("Go to the piece with the longest route, or to the next that ties with it"),
        )
        area.view.corner.setText("a\\b")
        AxisTitle(area, Qt.Orientation.Vertical, tr("a: squares one way"))
        AxisTitle(area, Qt.Orientation.Horizontal, tr("b: squares the other way"))
        self.diagram = MoveDiagram()
        terms.explain(terms.LEGS, self.heading, self.diagram, area.view.corner)
        explanation = Paragraph(
            tr(
                "An (a, b) knight jumps a squares one way and b the other, so (1, 2) is the "
                "ordinary one: click any cell to see its route."
            )
        )
        explanation.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.introduction = panel(row(self.diagram, explanation))
        self.compare = CompareSection(state.comparing)
        self.overview = Overview(area.view)
        self.overview_text = Paragraph()
        self.overview_section = Section(
            tr("Overview"), panel(column(self.overview, self.overview_text))
        )
        self.arrange(
            [self.phase, self.resume, STRETCH, self.longest, self.export_button],
            [self.heading, self.introduction, self.compare, self.route, self.overview_section],
        )

    def refresh(self) -> None:
        state = self.state
        super().refresh()
        self.overview.show_grid(state.grid, state.look)
        self.heading.say(state.route.heading)
        self.route.refresh()
        self.diagram.show_piece(*state.piece)
        self.introduction.setVisible(not state.comparing.is_active)
        self.compare.refresh()
        self.phase.setText(state.phase_text)
        self.resume.setText(state.resume_title)
        self.resume.setVisible(bool(state.resume_title))
        self.longest.setText(state.longest_title)
        self.longest.setEnabled(state.summary is not None)
        self.overview_text.say(state.overview_text)

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        line = self.fontMetrics().height()
        side = max(200, min(int(width * 0.28), height - _LINES_AROUND_THE_BOARD * line))
        for picture in (self.route.board, self.overview):
            picture.setFixedHeight(side)
