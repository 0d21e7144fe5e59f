"""The side pane of the knight table: one piece's route on a small board."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import sentences, tr
from magicknight.gui.knight.board_picture import BoardPicture
from magicknight.gui.knight.table.route import RouteState
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import STRETCH, button, column, row


class RoutePanel(QWidget):
    def __init__(self, route: RouteState) -> None:
        super().__init__()
        self._route = route
        self.board = BoardPicture()
        self.facts = Result()
        self.copy_count = button(tr("Copy the exact count"), route.copy_count)
        self.open_button = button(
            tr("Open in Board"),
            route.open_in_board,
            tr("Watch the search, step through the routes, or change the board"),
        )
        buttons = row(self.open_button, self.copy_count, STRETCH)
        self.setLayout(column(self.board, self.facts, buttons))

    def refresh(self) -> None:
        route, facts = self._route, self._route.facts
        if route.scene.is_confined:
            reach = tr("The squares it can reach are coloured.")
            facts = facts._replace(text=sentences(facts.text, reach))
        self.board.show_scene(route.scene)
        self.facts.show_message(facts)
        self.copy_count.setVisible(route.is_count_rounded)
