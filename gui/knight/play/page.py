"""Shows the knight tab's Play mode."""

from magicknight.core.text import tr
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.knight.play.fields import game_box, knight_level_box
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.knight.play.view import BoardPane, MoveDiagram
from magicknight.gui.views.actions import Actions
from magicknight.gui.views.game_pane import GamePane
from magicknight.gui.views.page import Page
from magicknight.gui.widgets.labels import Paragraph, embolden, label_for
from magicknight.gui.widgets.layouts import STRETCH, column, panel, row


class KnightPlayPage(Page[KnightPlayState]):
    keeps_side_pane = True

    def __init__(self, state: KnightPlayState, actions: Actions) -> None:
        subject = BoardPane(state)
        super().__init__(state, subject)
        self.board, self.legend = subject.board, subject.legend
        self.kind, self.level = game_box(), knight_level_box()
        self.kind.chosen.connect(state.set_kind)
        self.level.chosen.connect(state.set_level)
        self.pane = GamePane(actions, state.restart)
        self.pane.undo_button.clicked.connect(state.request_focus)
        self.diagram = MoveDiagram()
        self.piece_name, self.piece_rule = embolden(Paragraph()), Paragraph(role=MUTED)
        about_piece = column(STRETCH, self.piece_name, self.piece_rule, STRETCH)
        self.piece_card = panel(row(self.diagram, about_piece))
        controls = [label_for(tr("&Game"), self.kind), self.kind]
        controls += [label_for(tr("&Level"), self.level), self.level]
        self.pane.arrange(self, controls, extra=self.piece_card)

    def refresh(self) -> None:
        state, game, puzzle = self.state, self.state.game, self.state.puzzle
        self.board.refresh()
        self.legend.refresh()
        self.kind.show_value(puzzle.kind)
        self.level.show_value(state.level)
        self.pane.show_task(state.goal, f"{state.advice}\n{state.score}")
        self.pane.show_progress(
            has_begun=bool(game.moves), is_over=game.is_solved, stars=state.stars
        )
        self.pane.show_message(state.message, 0 if game.is_solved else state.hint_count)
        self.piece_card.setVisible(not state.is_won)
        self.diagram.show_piece(puzzle.trip.a, puzzle.trip.b)
        self.piece_name.show_text(puzzle.piece_name)
        self.piece_rule.show_text(puzzle.piece_rule)

    def present(self, is_on: bool) -> None:
        super().present(is_on)
        self.pane.present(is_on)
