"""Shows the Board mode."""

from functools import partial

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.knight.board.ends import Ends
from magicknight.gui.knight.board.move_list import MoveList
from magicknight.gui.knight.board.pane import BoardPane
from magicknight.gui.knight.board.replay import Subject
from magicknight.gui.knight.board.replay_panel import ReplayPanel, RouteChooser
from magicknight.gui.knight.board.setup_bar import SetupBar
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.command_menu import ExportButton
from magicknight.gui.widgets.labels import Heading, Paragraph, Result
from magicknight.gui.widgets.layouts import STRETCH, button, check_box, column, panel, row
from magicknight.gui.widgets.page import Page
from magicknight.gui.widgets.section import Section


class BoardPage(Page[BoardState]):
    def __init__(self, state: BoardState, _: GridArea) -> None:
        pane = BoardPane(state)
        super().__init__(state, pane)
        self._pane = pane
        self.board, self.legend = pane.board, pane.legend
        self.setup = SetupBar(state)
        self.export_button = ExportButton(state)
        self.heading = Heading()
        terms.explain(terms.LEGS, self.heading)
        self.facts = Result()
        self.copy_count = button(tr("Copy the exact count"), state.search.copy_count)
        self.replay = ReplayPanel(state)
        self.routes = RouteChooser(state)
        self.move_list = MoveList(state)
        self.ends = Ends(state)
        self.blocking = check_box(tr("Bloc&k squares with the mouse"), state.set_blocking)
        self.unblock = button(tr("Unblock all"), state.editor.unblock_all)
        self.chess_names = check_box(tr("Chess &names, such as e4"), state.use_chess_names)
        self.numbers = check_box(tr("Write the distances"), state.write_distances)
        self.colours = check_box(tr("Colour by &distance"), state.colour_distances)
        self.routes_section = Section(tr("All shortest routes"), self.routes)
        self.moves_section = Section(tr("Move list"), self.move_list)
        self.arrange(
            [self.setup, STRETCH, self.export_button],
            [
                self.heading,
                self.facts,
                self.copy_count,
                self.replay,
                self.routes_section,
                self.moves_section,
                Section(tr("Blocked squares"), self._blocking_panel()),
                Section(tr("Start and goal"), self.ends),
                Section(
                    tr("Labels and colours"),
                    panel(column(self.chess_names, self.numbers, self.colours)),
                ),
            ],
        )
        state.playback.moved.connect(self._follow_step)

    def refresh(self) -> None:
        state, scene = self.state, self.state.scene
        self.board.show_scene(scene)
        self.legend.show_scene(scene)
        self._pane.show_fitting()
        self.heading.say(state.search.heading)
        self.facts.show_message(state.facts)
        self.copy_count.setVisible(state.search.is_count_rounded)
        for part in (self.setup, self.replay, self.routes, self.move_list, self.ends):
            part.refresh()
        for section in (self.routes_section, self.moves_section):
            section.setVisible(state.replay.subject is Subject.ROUTE)
        self.blocking.setChecked(state.is_blocking)
        self.unblock.setEnabled(state.trip.board.blocked_count > 0)
        self.chess_names.setChecked(scene.has_chess_names)
        self.numbers.setChecked(state.writes_distances)
        self.colours.setChecked(state.colours_distances)
        self._offer_exports()

    def commands(self) -> Commands:
        return super().commands() | {
            Command.ZOOM_IN: partial(self.board.zoom, 1),
            Command.ZOOM_OUT: partial(self.board.zoom, -1),
            Command.RESET_ZOOM: partial(self.board.zoom, 0),
            Command.FIT_WINDOW: partial(self.board.zoom, 0),
        }

    def _offer_exports(self) -> None:
        state, extras = self.state, self.export_button.extras
        self.export_button.setEnabled(state.scene.found is not None)
        extras.clear()
        if state.scene.route is not None:
            extras[tr("Route…")] = state.export_route
        extras[tr("Distances…")] = state.export_distances
        extras[tr("Map…")] = state.maps.save

    def _blocking_panel(self) -> QWidget:
        state = self.state
        about_maps = tr("A map is text with a line for each row: # is blocked, and . is free.")
        return panel(
            column(
                self.blocking,
                row(
                    button(tr("Open map…"), state.maps.choose),
                    button(tr("Paste map"), state.maps.paste),
                ),
                row(button(tr("Save map…"), state.maps.save), self.unblock),
                Paragraph(about_maps, MUTED),
            )
        )

    def _follow_step(self) -> None:
        if square := self.state.replay.current_square:
            self.board.camera.reveal(square)
