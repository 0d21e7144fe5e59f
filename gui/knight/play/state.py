"""A knight's game: its moves, its hints, and what the player is told."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from magicknight.core.errors import InputError
from magicknight.core.formats.knight_game_file import read_knight_game
from magicknight.core.grid import Cell
from magicknight.core.puzzles.knight_game import GAME_KINDS, KnightGame, KnightPuzzle
from magicknight.core.puzzles.knight_hints import KnightHint, knight_hint, solution_of
from magicknight.core.puzzles.knight_levels import (
    KNIGHT_LEVELS,
    another_knight_puzzle,
    make_knight_puzzle,
)
from magicknight.core.seeded_random import random_seed
from magicknight.core.text import Message, sentences, tr, translate, trn
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.knight.play.document import (
    GAME_DOCUMENT,
    MOVING,
    RESTARTING,
    REVEALING,
)
from magicknight.gui.knight.play.painting import game_figure
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import BACK, NEXT, Command, Commands, CommandTitles
from magicknight.gui.state.document import Document
from magicknight.gui.state.handovers import OpenFile, PlayKnightPuzzle
from magicknight.gui.state.history import Origin
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Setting

KIND = Setting("knight_game", "route", GAME_KINDS)
LEVEL = Setting("knight_level", "tiny", KNIGHT_LEVELS)


@dataclass
class KnightPuzzleChoices:
    dialog: ClassVar[str] = "knight.play.dialogs:KnightPuzzleDialog"
    kind: str
    level: str
    seed: int


class KnightPlayState(ModeState):
    whiteboard_commands = (BACK, Command.HINT, NEXT)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        first = make_knight_puzzle(session.settings[KIND], session.settings[LEVEL], random_seed())
        self.document = Document(self, GAME_DOCUMENT, KnightGame(first))
        self.hinting = session.long_job_runner(self)
        self.hint: KnightHint | None = None  # The one on show.
        self.pointer: Cell | None = None
        self._problem = ""  # Why the last move was refused, or the last hint failed.
        # Outside the document, so that Undo takes back a move and not a hint.
        self._hints_taken: dict[KnightPuzzle, int] = {}
        self._has_begun = False
        self.document.changed.connect(self._follow_document)
        self.document.restored.connect(self.request_focus)
        self.hinting.failed.connect(self._show_problem)

    @property
    def game(self) -> KnightGame:
        return self.document.content

    @property
    def puzzle(self) -> KnightPuzzle:
        return self.game.puzzle

    @property
    def level(self) -> str:
        """That of the next puzzle. One from a file may have none."""
        is_known = self.puzzle.level in KNIGHT_LEVELS
        return self.puzzle.level if is_known else self.session.settings[LEVEL]

    @property
    def is_won(self) -> bool:
        return self.game.is_solved and not self.game.is_revealed

    @property
    def stars(self) -> int | None:
        return self.game.stars if self.is_won else None

    @property
    def hint_count(self) -> int:
        return max(self.game.hints, self._hints_taken.get(self.puzzle, 0))

    # What the player is told.

    @property
    def rule(self) -> str:
        return translate(GAME_KINDS[self.puzzle.kind].rule)

    @property
    def goal(self) -> str:
        return translate(GAME_KINDS[self.puzzle.kind].title)

    @property
    def advice(self) -> str:
        """What the rule adds to the goal."""
        return self.rule if self.puzzle.is_tour else tr("Use as few moves as you can.")

    @property
    def score(self) -> str:
        if not self.puzzle.is_tour:
            return tr("Moves: {count}", count=len(self.game.moves))
        visited, total = len(self.game.path), self.puzzle.square_count
        return tr("Squares: {visited} of {total}", visited=visited, total=total)

    @property
    def message(self) -> Message:
        if self._problem:
            return Message.error(self._problem)
        return Message(self._hint_text(self.hint) if self.hint else self._comment())

    @property
    def caption(self) -> str:
        if self.game.is_solved:
            return tr("Press Next puzzle to play another.")
        return tr("Click a square with a dot to jump there. Or use the arrow keys, and Enter.")

    @property
    def big_caption(self) -> str:
        return self.message.text or tr("Click a square with a dot to jump there.")

    @property
    def status(self) -> str:
        if not (square := self.pointer):
            return ""
        return f"{self.puzzle.name_of(square)}: {self._standing_of(square)}"

    @property
    def figure(self) -> Figure:
        return game_figure(self.game, self.rule)

    # What the player can do.

    def commands(self) -> Commands:
        offered = self.document.commands() | {
            Command.NEW_PUZZLE: self.choose_puzzle,
            Command.EXPORT_PICTURE: lambda: self.session.exporter.export_picture(self.figure),
            Command.COPY_PICTURE: lambda: self.session.exporter.copy_picture(self.figure),
            Command.PRINT: self._print,
            Command.WORKSHEET: self._make_worksheet,
            NEXT: self.next_puzzle,
        }
        if not self.game.is_solved:
            offered[Command.HINT] = self.give_hint
            offered[Command.SHOW_SOLUTION] = self.show_solution
        return offered

    def command_titles(self) -> CommandTitles:
        return self.document.command_titles()

    def enter(self) -> None:
        if not self._has_begun:  # From now on it is worth a recovery copy.
            self.document.start(self.game)

    def take(self, handover: object) -> None:
        match handover:
            case OpenFile(path):
                self.document.open(
                    path,
                    lambda path, _: read_knight_game(path),
                    lambda game, file: self._open(game, Origin(path.name, file)),
                )
            case PlayKnightPuzzle(puzzle):
                self.come_to_front()
                self.play(puzzle)
                self.request_focus()

    def point_at(self, square: Cell | None) -> None:
        self.pointer = square
        self.changed.emit()

    def move_to(self, square: Cell) -> None:
        if square == self.game.position or self.game.is_solved:  # Such as a double click.
            return
        try:
            moved = self.game.moved(square)
        except InputError as error:
            self._show_problem(str(error))
        else:
            self.document.change(replace(moved, hints=self.hint_count), MOVING)

    def take_back(self) -> None:
        """Like Undo, but a key that is held down stops at the start of this game."""
        if self.game.moves:
            self.document.undo()

    @one_change()
    def restart(self) -> None:
        if self.game.moves:
            self._hints_taken.pop(self.puzzle, None)
            self.document.change(KnightGame(self.puzzle), RESTARTING)
            self.request_focus()

    @one_change()
    def give_hint(self) -> None:
        """Show a hint, or if one is on show, follow it."""
        if not (hint := self.hint):
            if not self.game.is_solved:
                self.hinting.start(partial(knight_hint, self.game), self._show_hint)
        elif hint.moves_back:
            for _ in range(hint.moves_back):
                self.document.undo()
        else:
            self.move_to(hint.square)
        self.request_focus()

    def show_solution(self) -> None:
        self.hinting.start(partial(solution_of, self.puzzle), self._reveal)

    @one_change()
    def next_puzzle(self) -> None:
        self._play_another(self.puzzle.kind, self.level)
        self.request_focus()

    def set_kind(self, kind: str) -> None:
        self._play_another(kind, self.level)

    def set_level(self, level: str) -> None:
        self._play_another(self.puzzle.kind, level)

    def choose_puzzle(self) -> None:
        choices = KnightPuzzleChoices(self.puzzle.kind, self.level, random_seed())
        if self.session.prompts.fill_in(choices):
            self.play(make_knight_puzzle(choices.kind, choices.level, choices.seed))
            self.request_focus()

    @one_change()
    def play(self, puzzle: KnightPuzzle) -> None:
        """Nothing is asked, as Undo brings the last game back."""
        game = KnightGame(puzzle)
        self._hints_taken.pop(puzzle, None)
        self.document.begin_puzzle(game)

    def dismiss(self) -> None:
        self._problem = ""
        super().dismiss()

    def _play_another(self, kind: str, level: str) -> None:
        # The same puzzle again would look like a broken button. Making one takes milliseconds.
        known = [self.puzzle.trip]
        self.play(another_knight_puzzle(kind, level, random_seed(), known))

    def _open(self, game: KnightGame, origin: Origin) -> None:
        self._hints_taken.clear()
        self.document.start(game, origin)
        self.come_to_front()
        self.request_focus()

    def _follow_document(self) -> None:
        self._has_begun, self.hint = True, None
        self.pointer = None  # The arrow keys set out from the piece again.
        self.hinting.drop()
        self.session.settings[KIND], self.session.settings[LEVEL] = self.puzzle.kind, self.level
        self.dismiss()

    def _show_hint(self, hint: KnightHint) -> None:
        self.hint, self._hints_taken[self.puzzle] = hint, self.hint_count + 1
        self.dismiss()

    def _reveal(self, solution: KnightGame) -> None:
        # For when it is taken back: each move that was still to be made counts as a hint.
        given_away = max(1, len(solution.moves) - len(self.game.moves))
        self._hints_taken[self.puzzle] = self.hint_count + given_away
        self.document.change(solution, REVEALING)

    def _show_problem(self, text: str) -> None:
        self._problem = text
        self.changed.emit()

    def _hint_text(self, hint: KnightHint) -> str:
        name = self.puzzle.name_of(hint.square)
        if not hint.moves_back:
            advice = tr("Jump to the star, on {square}.", square=name)
            return sentences(advice, tr("Press Hint again to go there."))
        if self.puzzle.is_tour:
            verdict = tr("From here, you can't visit every square any more.")
        else:
            verdict = tr("This way is not one of the shortest.")
        advice = trn(
            "Go back {count} move, to the star on {square}.",
            "Go back {count} moves, to the star on {square}.",
            hint.moves_back,
            square=name,
        )
        return sentences(verdict, advice, tr("Press Hint again to go there."))

    def _comment(self) -> str:
        game, moves = self.game, len(self.game.moves)
        if game.is_revealed:
            return sentences(
                self._fewest(), tr("This is one solution. Press Undo to try it yourself.")
            )
        if game.is_solved:
            hints = trn("You used {count} hint.", "You used {count} hints.", game.hints)
            return sentences(self._praise(), hints if game.hints else "")
        if game.is_finished:
            return trn(
                "You reached the flag in {count} move, but there is a shorter way. Try again!",
                "You reached the flag in {count} moves, but there is a shorter way. Try again!",
                moves,
            )
        if not game.legal_moves:
            return tr("You are stuck. Press Undo, or Hint to see how far to go back.")
        return ""

    def _fewest(self) -> str:
        if self.puzzle.is_tour:
            return ""
        return trn(
            "The shortest way takes {count} move.",
            "The shortest way takes {count} moves.",
            self.puzzle.fewest_moves,
        )

    def _praise(self) -> str:
        if self.puzzle.is_tour:
            return tr("You visited every square!")
        return trn(
            "You reached the flag in {count} move. No way is shorter!",
            "You reached the flag in {count} moves. No way is shorter!",
            len(self.game.moves),
        )

    def _standing_of(self, square: Cell) -> str:
        """Say in words all that the board shows of `square`."""
        game = self.game
        facts = {
            tr("the piece"): square == game.position,
            tr("the flag"): square == self.puzzle.goal,
            tr("visited"): square in game.path[:-1],
            tr("blocked"): self.puzzle.trip.board.is_blocked(square),
            tr("you can jump here"): square in game.legal_moves,
        }
        return ", ".join(fact for fact, holds in facts.items() if holds) or tr("free")

    def _print(self) -> None:
        from magicknight.gui.knight.play.sheets import print_puzzle  # Only if it is needed.

        print_puzzle(self.session, self.puzzle)

    def _make_worksheet(self) -> None:
        from magicknight.gui.knight.play.sheets import make_worksheet

        make_worksheet(self.session, self.puzzle.kind, self.level)
