"""Shows the My square mode."""

from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.compare_section import CompareSection
from magicknight.gui.magic.my_square.gallery_button import gallery_button
from magicknight.gui.magic.my_square.intake_panel import IntakePanel
from magicknight.gui.magic.my_square.repair_panel import RepairPanel
from magicknight.gui.magic.my_square.solve_panel import SolvePanel
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.my_square.turn_panel import TurnPanel
from magicknight.gui.magic.square_page import SquarePage
from magicknight.gui.widgets.layouts import button
from magicknight.gui.widgets.section import Section


class MySquarePage(SquarePage[MySquareState]):
    def __init__(self, state: MySquareState, area: GridArea) -> None:
        super().__init__(state, area)
        self.gallery = gallery_button(state)
        self.intake = IntakePanel(state.intake)
        self.intake.number.rejected.connect(state.complain)
        self.solver = SolvePanel(state.solving)
        self.play_button = button(
            tr("Play it"),
            state.solving.play,
            tr("Make a puzzle of this square, with its numbers as clues"),
        )
        self.repair = RepairPanel(state.repairing)
        self.turns = TurnPanel(state.turning)
        self.turn_section = Section(tr("Rotate and mirror"), self.turns)
        self.compare = CompareSection(state.comparing)
        self.arrange_around(
            [
                button(tr("Open…"), state.services.open_requested.emit),
                button(tr("Save"), state.document.save),
                self.gallery,
                self.play_button,
            ],
            [Section(tr("Solve"), self.solver, expanded=True), self.turn_section],
            first=[self.intake, self.compare, self.repair],
        )

    def refresh(self) -> None:
        super().refresh()
        self.intake.refresh()
        self.solver.refresh()
        self.repair.refresh()
        self.turns.refresh()
        self.compare.refresh()
