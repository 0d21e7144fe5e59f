"""Shows the My square mode."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from magicknight.core.formats.reading.results import Alternative
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import CompareSection
from magicknight.gui.magic.my_square.importer import Importer
from magicknight.gui.magic.my_square.solve_panel import SolvePanel, SolverOptions
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.my_square.transforms import Transforms
from magicknight.gui.magic.page import SquarePage
from magicknight.gui.magic.properties_panel import PatternChips
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import OpenFamousSquare
from magicknight.gui.state.session import Session
from magicknight.gui.views.actions import Actions, ExportButton
from magicknight.gui.widgets.fields import NumberBox
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, primary, row
from magicknight.gui.widgets.section import Section


class MySquarePage(SquarePage[MySquareState]):
    def __init__(self, state: MySquareState, actions: Actions, area: GridArea) -> None:
        super().__init__(state, state.check, state.check.choose, area)
        self.gallery = _gallery_button(state.session)
        self.export_button = ExportButton(actions)
        self.importer = ImportPanel(state.importer)
        self.importer.number.rejected.connect(state.show_error)
        self.birthday_button = actions.button(
            Command.NEW_BIRTHDAY_SQUARE, tr("Make a birthday square…"), icon="gift"
        )
        self.play_button = actions.button(
            Command.PLAY_SQUARE,
            tr("Play it as a puzzle"),
            tr("Make a puzzle of this square, with its numbers as clues"),
            icon="puzzle",
        )
        self.solver = SolvePanel(state.solving, self.birthday_button, self.play_button)
        self.details = Result()
        self.repair = RepairPanel(state)
        self.compare = CompareSection(state.comparing)
        self.present_panel = PresentPanel(state, actions)
        self.options = SolverOptions(state.solving)
        self.options_section = Section(tr("Solver options"), self.options)
        self.options_section.header.clicked.connect(self.refresh)  # Folded, it may have to go.
        self.transforms = TransformPanel(state.transforms)
        self.transform_section = Section(tr("Rotate and mirror"), self.transforms)
        self.arrange_around(
            [
                self.gallery,
                actions.button(Command.OPEN, tr("Open…"), icon="open"),
                actions.button(Command.SAVE, tr("Save"), icon="save"),
                STRETCH,
                self.export_button,
            ],
            above=[
                self.importer,
                self.compare,
                self.present_panel,
                self.solver,
                self.repair,
                self.details,
            ],
            below=[self.options_section, self.transform_section],
        )

    def refresh(self) -> None:
        state, solving = self.state, self.state.solving
        is_present, has_blanks = state.present is not None, state.has_blanks
        super().refresh()
        self.show_answer(state.heading, state.summary, state.subheading)
        self.scroll_back_for(id(state.document.origin))
        self.importer.refresh()
        self.compare.refresh()
        self.present_panel.refresh()
        can_solve = has_blanks or solving.shows_solution
        self.solver.setVisible((can_solve or bool(solving.message.text)) and not is_present)
        self.solver.refresh(has_blanks)
        self.repair.refresh()
        self.details.show_text(state.details)
        self.show_properties(not (has_blanks or is_present))
        self.birthday_button.setVisible(state.is_empty)
        self.play_button.setVisible(has_blanks and not state.is_empty)
        self._show_options(can_solve, is_present)
        self.transform_section.setVisible(not (state.is_empty or is_present))
        self.transforms.refresh()

    def _show_options(self, can_solve: bool, is_present: bool) -> None:
        """Options that were set bear on a full square too, and say so while they are folded."""
        are_set, header = self.state.solving.rules.are_special, self.options_section.header
        header.setText(tr("Solver options (changed)") if are_set else tr("Solver options"))
        do_apply = can_solve or are_set or header.isChecked()
        self.options_section.setVisible(do_apply and not is_present)


class PresentPanel(QWidget):
    """All that a birthday square has in the side pane."""

    def __init__(self, state: MySquareState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self.ways = PatternChips(state.check)
        self.addition = Result(role=MUTED)
        self.addition.keep_lines(1)
        self.print_button = primary(actions.button(Command.PRINT, tr("Print it…"), icon="print"))
        another = actions.button(Command.NEW_BIRTHDAY_SQUARE, tr("Another date…"), icon="gift")
        self.setLayout(column(self.ways, self.addition, self.print_button, another))

    def refresh(self) -> None:
        self.setVisible(self._state.present is not None)
        if self._state.present:
            self.ways.refresh()
            self.addition.show_message(self._state.check.evidence)


class ImportPanel(QWidget):
    """Steps through the squares of one file, and offers its other readings and cells."""

    def __init__(self, importer: Importer) -> None:
        super().__init__()
        self._importer = importer
        self._alternatives: Sequence[Alternative] = ()
        self.summary = Result()
        self.number = NumberBox(tr("The square"), 1, 1)
        self.number.valueChanged.connect(importer.show_square)
        self.next_not_magic = button(tr("Next that isn't magic"), importer.show_next_not_magic)
        label = label_for(tr("S&quare"), self.number)
        self._stepper = panel(row(label, self.number, self.next_not_magic, STRETCH))
        self.alternative_buttons: list[QPushButton] = []
        self.cells_text = Paragraph()
        self.choose_cells = button(tr("Choose the cells…"), importer.choose_cells)
        self._cells = panel(column(self.cells_text, row(self.choose_cells, STRETCH)))
        self._layout = column(self._cells, self.summary, self._stepper)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        importer = self._importer
        self.setVisible(
            importer.count > 1 or bool(importer.alternatives) or importer.can_choose_cells
        )
        self._cells.setVisible(importer.can_choose_cells)
        self.cells_text.show_text(importer.cells_text)
        self.summary.show_text(importer.summary)
        self._stepper.setVisible(importer.count > 1)
        self.number.show_value(importer.number, 1, importer.count)
        self.next_not_magic.setVisible(importer.next_not_magic is not None)
        if importer.alternatives != self._alternatives:
            self._offer(importer.alternatives)

    def _offer(self, alternatives: Sequence[Alternative]) -> None:
        self._alternatives = alternatives
        for old in self.alternative_buttons:
            old.hide()
            old.deleteLater()
        self.alternative_buttons = [
            button(alternative.title, partial(self._importer.read_as, alternative))
            for alternative in alternatives
        ]
        for new in self.alternative_buttons:
            self._layout.addWidget(new)


class RepairPanel(QWidget):
    """Names the edit that makes the square magic. It takes no room while there is none."""

    def __init__(self, state: MySquareState) -> None:
        super().__init__()
        self._state = state
        self.advice = Result()
        self.apply_button = button(tr("Repair it"), state.apply_repair)
        self.show_button = button(tr("Show where"), state.show_repair)
        self.setLayout(column(self.advice, row(self.apply_button, self.show_button, STRETCH)))

    def refresh(self) -> None:
        repair = self._state.repair
        self.setVisible(repair is not None)
        self.advice.show_text(repair.advice if repair else "")


class TransformPanel(QWidget):
    def __init__(self, transforms: Transforms) -> None:
        super().__init__()
        self._transforms = transforms
        self.rotate = button(tr("Rotate"), transforms.rotate, tr("A quarter turn clockwise"))
        self.mirror = button(tr("Mirror"), transforms.mirror, tr("Swap left and right"))
        self.standard = button(
            tr("To standard form"),
            transforms.standardise,
            tr("Turn and mirror it in an agreed way, so that its eight copies all end up the same"),
        )
        self.setLayout(column(row(self.rotate, self.mirror), self.standard))

    def refresh(self) -> None:
        self.standard.setVisible(self._transforms.can_standardise)


def _gallery_button(session: Session) -> QPushButton:
    """Return a menu of famous squares, which is filled when it is first opened."""
    button = QPushButton(icon("gallery"), tr("&Gallery"))
    button.setToolTip(tr("Famous squares"))
    menu = QMenu(button)

    def fill() -> None:
        for famous in famous_squares() if menu.isEmpty() else ():
            show = partial(session.hand_over, OpenFamousSquare(famous))
            menu.addAction(translate(famous.title), show)

    menu.aboutToShow.connect(fill)
    button.setMenu(menu)
    return button
