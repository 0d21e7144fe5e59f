"""The magic square tab. It shows one mode's square, and keeps the panels in step with it."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QPushButton

from magicknight.core.grid import Cell, Grid
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.methods import MAX_ORDER
from magicknight.core.magic.number_path import MAX_PATH_ORDER, number_path
from magicknight.core.magic.square import MAX_OWN_ORDER
from magicknight.core.numbers import Number, readable
from magicknight.core.solver.pools import MAX_SOLVER_ORDER
from magicknight.core.text import shorten, tr
from magicknight.gui.grid.look import Look
from magicknight.gui.grid.tab import GridTab
from magicknight.gui.magic.construct.state import ConstructMode
from magicknight.gui.magic.looks import SquareLook, WalkLook, look_of
from magicknight.gui.magic.my_square.solve_panel import SolvePanel
from magicknight.gui.magic.my_square.state import OwnMode
from magicknight.gui.magic.properties_panel import PropertiesPanel
from magicknight.gui.magic.puzzle_dialog import PuzzleDialog, produce_worksheet
from magicknight.gui.magic.selection_total import announce_total
from magicknight.gui.magic.sums import SumBorder
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Heading, Paragraph, label_for
from magicknight.gui.widgets.layouts import button, column, panel, row
from magicknight.gui.widgets.number_box import NumberBox
from magicknight.gui.widgets.section import Section
from magicknight.gui.widgets.switch import Switch

_FITTING_ORDER = 20  # A larger square scrolls, and is worth an overview.


class MagicTab(GridTab):
    def __init__(self, exporter: Exporter, order: int) -> None:
        super().__init__(exporter, "magicTable", tr("Magic square"))
        self.construct = ConstructMode(self, order)
        self.own = OwnMode(self, exporter)
        self.properties = PropertiesPanel()
        self.solver = SolvePanel(self.own.document)
        self.sums = SumBorder(self.view)
        self.pane.set_border(self.sums)
        self._totalling = JobRunner(self)
        self._level = "easy"
        self.long_jobs = [self.properties.jobs, self.solver.jobs, self.own.jobs]
        self._lay_out()
        self._wire()
        self._show_mode()

    def _lay_out(self) -> None:
        self.mode = Switch([tr("Construct"), tr("M&y square")])
        self.order_box = self.watch(NumberBox(tr("The order"), 1, MAX_ORDER))
        self.order_box.setObjectName("magicOrder")
        self.order_box.setMinimumWidth(self.order_box.sizeHint().width())
        self.gallery = QPushButton(tr("&Gallery"))
        self.gallery.setToolTip(tr("Famous squares"))
        self.gallery.setMenu(QMenu(self))
        for famous in famous_squares():
            self.gallery.menu().addAction(tr(famous.name), partial(self.own.start_famous, famous))
        method_box = self.construct.method_box
        construct_controls = panel(row(label_for(tr("&Method"), method_box), method_box))
        own_controls = panel(
            row(
                button(tr("Open…"), self.own.choose_file),
                button(tr("Save"), self.own.save),
                button(tr("&Puzzle…"), self.choose_puzzle),
                button(tr("Wor&ksheet…"), self.choose_worksheet),
            )
        )
        self.heading, self.subheading = Heading(), Paragraph(role=MUTED)
        self.path_box = QCheckBox(tr("&Line through 1, 2, 3, …"))
        self.path_box.setToolTip(tr("Up to order {limit}", limit=MAX_PATH_ORDER))
        self.picture_button = button(tr("Export picture…"), self.export_picture)
        self.walk_section = Section(tr("How it is built"), self.construct.walk_panel, expanded=True)
        self.variation_section = Section(
            tr("Variations and other numbers"), self.construct.variations
        )
        self.overview_section = Section(
            tr("Overview"), panel(column(self.overview, self.path_box, self.picture_button))
        )
        solve_section = Section(tr("Solve"), self.solver, expanded=True)
        self._construct_only = [construct_controls, self.walk_section, self.variation_section]
        self._own_only = [own_controls, solve_section]
        order_label = label_for(tr("&Order"), self.order_box)
        self.arrange(
            [
                self.mode,
                order_label,
                self.order_box,
                construct_controls,
                own_controls,
                self.gallery,
            ],
            [
                self.heading,
                self.subheading,
                Section(tr("Properties"), self.properties, expanded=True),
                self.walk_section,
                self.variation_section,
                solve_section,
                self.overview_section,
            ],
            side_width=30,
        )

    def _wire(self) -> None:
        self.mode.switched.connect(self._show_mode)
        self.order_box.valueChanged.connect(self._change_order)
        self.construct.changed.connect(self._show_square)
        self.construct.walk_panel.toggled.connect(self._show_square)
        self.construct.walk_panel.stepped.connect(self._restyle_and_follow)
        self.own.document.changed.connect(self._show_square)
        self.own.arrived.connect(self._welcome)
        self.own.refused.connect(self.notice.complain)
        self.properties.changed.connect(self._restyle)
        self.properties.chosen.connect(self._reveal_finding)
        self.solver.rules_changed.connect(self._restyle)
        self.solver.hinted.connect(self.view.go_to)
        self.path_box.toggled.connect(self._restyle)
        self.view.clear_requested.connect(self.clear_selection)

    @property
    def is_own(self) -> bool:
        return self.mode.index == 1

    def new_square(self) -> None:
        order = self.order_box.value()
        self.own.start_blank(order if self.is_own else _solvable(order))

    def edit_constructed(self) -> None:
        if self.construct.square:
            self.own.start_from(self.construct.square)
        else:
            self.notice.complain(self.construct.problem)

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData() or QMimeData()
        self.own.paste(data, self.view.current_cell() if self.is_own else None)

    def clear_selection(self) -> None:
        if self.is_own and (region := self.view.selected_region()):
            self.own.clear(region)

    def choose_puzzle(self) -> None:
        if request := PuzzleDialog(
            self, self.order_box.value(), self._level, worksheet=False
        ).ask():
            self._level = request.level
            self.own.start_puzzle(request.order, request.level, request.seed)

    def choose_worksheet(self) -> None:
        if request := PuzzleDialog(self, self.order_box.value(), self._level, worksheet=True).ask():
            self._level = request.level
            produce_worksheet(self, self.exporter, request)

    def describe_cell(self, cell: Cell) -> str:
        value = shorten(self.model.text(cell), 60) or tr("blank")
        if isinstance(look := self.model.look, WalkLook) and look.is_ahead(cell):
            value = tr("not placed yet")
        return tr(
            "Row {row:,}, column {column:,}: {value}", row=cell[0], column=cell[1], value=value
        )

    def describe_selection(self) -> None:
        self._totalling.drop()
        grid, region = self.model.grid, self.view.selected_region()
        if not grid or not region or region.size == 1 or isinstance(self.model.look, WalkLook):
            super().describe_selection()
        else:
            announce_total(self._totalling, grid, region, self.set_status)

    def _change_order(self, order: int) -> None:
        if not self.is_own:
            self.construct.set_order(order)
            return
        self._show_order()  # The user may yet refuse to give up the square.
        self.own.start_blank(order)

    def _welcome(self, note: str) -> None:
        self.mode.choose(1)
        self.properties.choose(None)
        self.notice.say(note)
        self.view.mark_current(self.model.open_cell_from(0) or (0, 0))
        if not self.order_box.hasFocus():
            self.view.setFocus()

    def _show_mode(self) -> None:
        for widget in (*self._construct_only, *self._own_only):
            widget.setVisible((widget in self._own_only) == self.is_own)
        self.model.edit = self.own.type_in if self.is_own else None
        self.construct.walk_panel.player.pause()
        if self.is_own and self.own.document.is_untouched:
            self.own.start_blank(_solvable(self.construct.order))
            self.notice.say(tr("Type numbers into the cells, paste a square, or drop a file here."))
        else:
            self._show_square()

    def _show_order(self) -> None:
        if self.is_own:
            self.order_box.show_value(self.own.document.draft.square.order, MAX_OWN_ORDER)
        else:
            self.order_box.show_value(self.construct.order, MAX_ORDER)

    def _show_square(self) -> None:
        walk = self.construct.walk_panel.walk
        grid: Grid | None = walk.square if walk else self.construct.square
        if self.is_own:
            grid = self.own.document.draft.square
            self.model.locked = self.own.document.draft.locked
        self._show_order()
        self.notice.say()
        self.file_name = "my-square" if self.is_own else f"magic-square-{self.construct.order}"
        self.pane.set_placeholder(self.construct.problem)
        self.path_box.setEnabled(grid is not None and grid.shape[0] <= MAX_PATH_ORDER)
        self.picture_button.setEnabled(grid is not None)
        if grid and (grid.shape[0] > _FITTING_ORDER) != (self.model.shape[0] > _FITTING_ORDER):
            self.overview_section.header.setChecked(grid.shape[0] > _FITTING_ORDER)
        if grid is not self.model.grid or grid is None:
            self.properties.report = None
            self.show_grid(grid, self._look(grid) if grid else None)
            self.properties.examine(grid)
        self._restyle_and_follow()

    def _restyle(self) -> None:
        grid, target = self.model.grid, self._target()
        look = self._look(grid) if grid else self.model.look
        is_unfinished = isinstance(look, WalkLook) and look.index < look.walk.length
        self.sums.show_sums(None if is_unfinished else grid, target)
        walk_matters = WalkLook in (type(look), type(self.model.look))
        self.show_look(look)
        if walk_matters:  # A step changes what the current cell holds.
            self.describe_selection()
        if self.is_own:
            document = self.own.document
            self.heading.say(shorten(document.draft.origin.title, 40) + " •" * document.is_modified)
            self.subheading.say(
                "" if target is None else tr("Lines should total {sum}", sum=readable(target))
            )
        else:
            self.heading.say(
                tr("No such square")
                if target is None
                else tr("Magic sum {sum}", sum=readable(target))
            )
            self.subheading.say(self.construct.formula())

    def _target(self) -> Number | None:
        """Return the total against which the lines are marked."""
        grid, report = self.model.grid, self.properties.report
        if isinstance(grid, ConstructedSquare):
            return grid.line_sum
        wanted = (
            self.solver.wanted_sum()
            if report and (report.blanks or self.own.document.draft.locked)
            else None
        )
        return report.usual_sum if report and wanted is None else wanted

    def _look(self, grid: Grid) -> Look:
        report, panel = self.properties.report, self.construct.walk_panel
        base = look_of(grid, report.extremes if report else ())
        if panel.walk and not self.is_own:
            return WalkLook(base.scale, base.characters, panel.walk, panel.player.position)
        return SquareLook(
            base.scale,
            base.characters,
            grid.shape[0],
            self.properties.finding,
            self.own.document.draft.added if self.is_own else frozenset(),
            report.repeated if report else frozenset(),
            number_path(grid) if self.path_box.isChecked() and self.path_box.isEnabled() else None,
        )

    def _restyle_and_follow(self) -> None:
        self._restyle()
        if isinstance(look := self.model.look, WalkLook):
            self.view.reveal(look.walk.step(look.index).cell)
            self.side.ensureWidgetVisible(self.construct.walk_panel, 0, 0)

    def _reveal_finding(self) -> None:
        if finding := self.properties.finding:
            if self.construct.walk_panel.walk and not self.is_own:
                self.construct.walk_panel.switch.click()
            starts = [line.start(self.model.shape[0]) for line in finding.lines]
            if places := [*finding.cells, *starts]:
                self.view.reveal(places[0])


def _solvable(order: int) -> int:
    """Return the order for a blank square that follows a constructed one."""
    return order if 3 <= order <= MAX_SOLVER_ORDER else 3
