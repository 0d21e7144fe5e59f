"""A puzzle's clues and rules, the player's entries, and the hints taken."""

from dataclasses import replace
from functools import partial
from itertools import product

from magicknight.core.errors import InputError
from magicknight.core.formats import game_file
from magicknight.core.formats.recovery import Snapshot
from magicknight.core.formats.writing.markup import MARKUPS
from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, NumberStyle, number_text, readable, style_beside
from magicknight.core.puzzles.game import Game
from magicknight.core.puzzles.game_hints import GameHint, game_hint, solution_of
from magicknight.core.puzzles.making import MIN_PUZZLE_ORDER
from magicknight.core.puzzles.mistakes import Mistake, find_mistakes
from magicknight.core.solver.working import one_line_each
from magicknight.core.text import N_, Message, sentences, tr, translate, trn
from magicknight.gui.drawing.colours import Scale
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.grid_figure import grid_figure
from magicknight.gui.drawing.look import MAX_CHARACTERS, Look
from magicknight.gui.drawing.numerals import typeset_length
from magicknight.gui.magic.commands import square_command_titles, square_commands
from magicknight.gui.magic.editing import (
    CLUE_STAYS,
    HINTING,
    RESTYLING,
    SOLVING,
    TYPING,
    SquareEditing,
    Values,
)
from magicknight.gui.magic.looks import Sums
from magicknight.gui.magic.play.keypad_entry import KeypadEntry
from magicknight.gui.magic.play.look import PlayLook
from magicknight.gui.magic.play.puzzle_maker import PuzzleChoices, PuzzleMaker
from magicknight.gui.magic.question import Question
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import BACK, COPY_AS, NEXT, Command, Commands, CommandTitles
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import DocumentKind, Edit
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.handovers import OpenFile, PlayGame
from magicknight.gui.state.history import Origin
from magicknight.gui.state.mode import ModeState, SizeRange
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Setting

LINE_TOTALS = Setting("play_line_totals", False)
_RESTARTING = Edit(N_("&Undo restart"), N_("&Redo restart"))


_GAME_DOCUMENT: DocumentKind[Game] = DocumentKind(
    title=N_("Puzzle"),
    file_name=lambda _: "puzzle",
    suffix=game_file.SUFFIX,
    description=N_("Magic Knight game"),
    question=N_("Your game isn't finished. Save it before starting another?"),
    restored_notice=N_("This is your game from last time."),
    write=lambda game, path, stamp, _: game_file.write_game(game, path, stamp),
    encode=lambda game: Snapshot(None, {"game": game_file.game_to_json(game)}),
    decode=lambda snapshot: game_file.game_from_json(snapshot.details["game"]),
    has_work=lambda game: bool(game.entries) and not game.is_solved,
    is_resumed=lambda game: not game.is_solved,
)


class PlayState(ModeState):
    whiteboard_commands = (BACK, Command.HINT, NEXT)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.document = Document(self, _GAME_DOCUMENT, Game(Square.blank(MIN_PUZZLE_ORDER)))
        self.shown = ShownGrid(self, self._figure)  # It has no grid until the first game.
        self.editing = SquareEditing(self.shown, self.document, self._with_values, self._without)
        self.maker = PuzzleMaker(
            self.shown, self.document, lambda game, focus: self._begin(game, takes_focus=focus)
        )
        self.message = Message()
        self.hint: GameHint | None = None  # The one whose cells are lit.
        self.mistakes: list[Mistake] = []
        self.pending: KeypadEntry | None = None
        self._is_hint_told = False  # Whether its second step, the number, has been taken.
        # By the clues. Outside the document, so that Undo takes back a number and not a hint.
        self._hints_taken: dict[Square, int] = {}
        self._followed_clues: Square | None = None
        self.hinting = session.long_job_runner(self)
        self.document.changed.connect(self._follow_document)
        self.document.restored.connect(self._on_restored)
        self.hinting.failed.connect(self._show_failure)
        self.rewording.connect(self._reword)
        self.shown.selection_changed.connect(self._follow_selection)

    @property
    def game(self) -> Game:
        return self.document.content

    @property
    def caption(self) -> str:
        if not self.is_under_way:
            return tr("Press Next puzzle to play another.")
        if self.game.stock:
            return tr("Choose an empty cell. Then click a number, or type one and press Enter.")
        return tr("Choose an empty cell. Then use the keypad, or type a number and press Enter.")

    @property
    def big_caption(self) -> str:
        return one_line_each(self.message.text) or self.subheading

    @property
    def size(self) -> SizeRange:
        return self.maker.size

    @property
    def goal(self) -> str:
        if self.game.line_sum is None or self.game.finds_total:
            return tr("Make all the totals equal")
        return tr("Make every line total {sum}", sum=readable(self.game.line_sum, self.style))

    @property
    def subheading(self) -> str:
        return self.game.instructions if self.shown.grid else ""

    @property
    def is_under_way(self) -> bool:
        return self.shown.grid is not None and not self.game.is_solved

    @property
    def is_won(self) -> bool:
        return self.shown.grid is not None and self.game.is_solved and not self.game.is_revealed

    @property
    def stars(self) -> int | None:
        return self.game.stars if self.is_won else None

    @property
    def hint_count(self) -> int:
        return max(self.game.hints, self._hints_taken.get(self.game.clues, 0))

    @property
    def shows_totals(self) -> bool:
        return self.session.settings[LINE_TOTALS]

    def show_totals(self, is_on: bool) -> None:
        self.session.settings[LINE_TOTALS] = is_on
        self._restyle()

    @property
    def style(self) -> NumberStyle:
        return self.game.style

    def set_style(self, style: NumberStyle) -> None:
        self.document.change(replace(self.game, style=style), RESTYLING)

    def commands(self) -> Commands:
        offered: Commands = {Command.NEW_PUZZLE: self.maker.choose_puzzle}
        if self.shown.grid:
            offered |= square_commands(self.shown, self.set_style, self._question)
            offered |= self.editing.commands()
            del offered[Command.GO_TO]  # It asks for coordinates.
            offered[Command.COPY] = self.copy
            offered |= {command: partial(self.copy, name) for name, command in COPY_AS.items()}
            offered[NEXT] = self.maker.next_puzzle
        if self.is_under_way:
            offered[Command.HINT] = self.give_hint
            offered[Command.SHOW_SOLUTION] = self.show_solution
        return offered

    def command_titles(self) -> CommandTitles:
        return square_command_titles(self.shown) | self.document.command_titles()

    def enter(self) -> None:
        if not self.shown.grid:  # At once, so that the mode never shows empty. It is quick.
            self._begin(PuzzleChoices(MIN_PUZZLE_ORDER, "easy").game(), takes_focus=False)

    def set_size(self, size: int) -> None:
        self.maker.set_order(size)

    def take(self, handover: object) -> None:
        match handover:
            case OpenFile(path):
                self.document.open(
                    path,
                    lambda path, _: game_file.read_game(path),
                    lambda game, file: self._begin(game, Origin(path.name, file)),
                )
            case PlayGame(game, note):
                self.document.loading.drop()
                self._begin(game, note=note)

    def leave(self) -> None:
        self.finish_entry()

    def copy(self, markup: str | None = None) -> None:
        """Copy the whole square under its rule, plainly or in one of MARKUPS."""
        square = self.game.square
        write = partial(MARKUPS[markup].write, headers=False, style=self.style) if markup else None
        self.session.exporter.copy(
            self.shown.figure.name, square, Region.whole(square), write, self.style, self.subheading
        )

    @one_change()
    def place(self, value: Number) -> None:
        """Put `value` in the current cell, and unless that is a mistake go to the next blank."""
        if cell := self._open_cell():
            self.editing.enter_values({cell: value}, TYPING)
            self._go_on_from(cell)

    @one_change()
    def press_key(self, key: str) -> None:
        """Add a digit or a sign from the keypad to the number for the current cell."""
        if cell := self._open_cell():
            self._set_pending((self.pending or KeypadEntry(cell)).with_key(key))
            self.show_notice()
            self.request_focus()

    @one_change()
    def press_enter(self) -> None:
        """Like `place`, for the number from the keypad. A bad one stays, to be put right."""
        if not (entry := self.pending):
            return
        if self.editing.type_in(*entry):
            self._go_on_from(entry.cell)
        else:
            self._set_pending(entry)

    @one_change()
    def finish_entry(self) -> None:
        """Take what has been keyed in, as the player is going on to something else."""
        if entry := self.pending:
            self._set_pending(None)
            self.editing.type_in(*entry)

    @one_change()
    def erase(self) -> None:
        """Take back the last key, or if no number is being keyed in, clear the chosen cells."""
        if self.pending:
            self._set_pending(self.pending.without_last_key())
        elif (cell := self.shown.current) and cell in self.game.clue_cells and self._is_one_cell():
            self.editing.refuse_clue()
        else:
            self.editing.clear_selection()
        self.request_focus()

    @one_change()
    def restart(self) -> None:
        self.finish_entry()
        if self.game.entries:
            self._hints_taken.pop(self.game.clues, None)
            self.document.change(self.game.restarted(), _RESTARTING)
            self._go_to_first_blank()
            self.request_focus()

    @one_change()
    def give_hint(self) -> None:
        """Show where to look, or if that is on show, tell the number."""
        if self.hint and not self._is_hint_told:
            self._tell(self.hint)
        elif self.is_under_way:
            self.hinting.start(partial(game_hint, self._counted()), self._point_at)

    def show_solution(self) -> None:
        def show(solution: Square) -> None:
            self.document.change(self._counted().revealed(solution), SOLVING)

        self.hinting.start(partial(solution_of, self.game), show)

    def dismiss(self) -> None:
        if self.message.is_error:
            self.message = Message()
        self._set_pending(None)
        super().dismiss()

    def _counted(self) -> Game:
        """Return the game with all its hints counted, even those that were undone."""
        count = self.hint_count
        return self.game if count == self.game.hints else replace(self.game, hints=count)

    def _is_one_cell(self) -> bool:
        return not self.shown.selection or self.shown.selection.size == 1

    def _open_cell(self) -> Cell | None:
        """Return the current cell if it can take a number, and otherwise ask for one."""
        if (cell := self.shown.current) and cell not in self.game.clue_cells:
            return cell
        self.show_notice(tr("Choose an empty cell first."))
        return None

    def _go_on_from(self, cell: Cell) -> None:
        is_doubted = any(cell in mistake.cells for mistake in self.mistakes)
        if (blanks := self.game.square.blanks()) and not is_doubted:
            self.shown.go_to(next((blank for blank in blanks if blank > cell), blanks[0]))
        self.request_focus()

    def _set_pending(self, entry: KeypadEntry | None) -> None:
        if (entry := entry if entry and entry.text else None) != self.pending:
            self.pending = entry
            self._restyle()

    def _follow_selection(self) -> None:
        if self.pending and self.pending.cell != self.shown.current:
            self.finish_entry()

    def _with_values(self, values: Values, written: NumberStyle | None) -> Game:
        self._set_pending(None)  # These values take its place.
        if any(
            values[cell] != self.game.clues.value(cell)
            for cell in self.game.clue_cells & values.keys()
        ):
            raise InputError(translate(CLUE_STAYS))
        game, style = self._counted().with_entries(values), style_beside(self.style, written)
        if written and self.game.is_whole:
            style = written
        return game if style is game.style else replace(game, style=style)

    def _without(self, region: Region) -> Game:
        self._set_pending(None)
        return self._counted().with_entries(
            dict.fromkeys(set(product(*region)) - self.game.clue_cells)
        )

    @one_change()
    def _begin(
        self, game: Game, origin: Origin | None = None, note: str = "", *, takes_focus: bool = True
    ) -> None:
        """Nothing is asked, as Undo brings the last game back."""
        self.session.typing_interrupted.emit()
        self.finish_entry()
        if not self.shown.grid:
            self.document.start(game, origin)
        else:
            if self.document.has_unsaved_work:
                note = sentences(note, tr("Undo brings back the game that you left."))
            self._hints_taken.pop(game.clues, None)
            self.document.begin_puzzle(game, origin)
        self.editing.present((0, 0), note, takes_focus=takes_focus)
        self._go_to_first_blank()

    def _go_to_first_blank(self) -> None:
        if blanks := self.game.square.blanks():
            self.shown.go_to(blanks[0])

    def _point_at(self, hint: GameHint) -> None:
        self.hint, self._is_hint_told, self.notice = hint, False, Message()
        self.message = Message(hint.where)
        self._restyle()
        self._go_to_cell_of(hint)

    def _tell(self, hint: GameHint) -> None:
        self.document.change(self._counted().with_hint(hint.values), HINTING)
        if self.is_under_way:
            self.hint, self._is_hint_told = hint, True
            self.message = Message(hint.explanation)
            self._restyle()
        self._go_to_cell_of(hint)

    def _go_to_cell_of(self, hint: GameHint) -> None:
        for cell in hint.values:  # One, or none for the total.
            self.shown.go_to(cell)
        self.request_focus()

    def _on_restored(self) -> None:
        self._go_to_first_blank()
        self.request_focus()

    def _reword(self) -> None:
        if self.shown.grid:
            self._comment_anew()
            self._restyle()

    def _follow_document(self) -> None:
        game = self.game
        self.pending, self._hints_taken[game.clues] = None, self.hint_count
        if self.shown.grid is not game.square:
            self._comment_anew()
            self.shown.set_grid(game.square)
        self._restyle()
        if game.clues is not self._followed_clues:  # Undo and Redo lead to other puzzles too.
            self._followed_clues = game.clues
            self._go_to_first_blank()

    def _comment_anew(self) -> None:
        """Forget any hint, and say how the game stands."""
        self.hinting.drop()
        self.hint, self.mistakes = None, find_mistakes(self.game)
        self.notice, self.message = Message(), Message(self._comment())

    def _comment(self) -> str:
        game = self.game
        if game.is_revealed:
            return tr("This is the solution. Press Undo to try it yourself.")
        if not game.is_solved:
            return self.mistakes[0].sentence if self.mistakes else ""
        total = readable(sum(filter(None, game.square.rows()[0])), self.style)
        return sentences(
            tr("You solved it!") if game.stars else tr("The hints solved this one."),
            tr("Every row, column and diagonal totals {sum}.", sum=total),
            trn("You used {count} hint.", "You used {count} hints.", game.hints)
            if game.hints
            else tr("You used no hints."),
        )

    def _show_failure(self, text: str) -> None:
        self.message = Message.error(text)
        self.changed.emit()

    def _restyle(self) -> None:
        game = self.game
        numbers = [
            *(game.pool.numbers or ()),
            *(game.square.value(c) or 0 for c in self.game.clue_cells),
            *game.entries.values(),
        ]
        texts = [number_text(value, self.style) for value in numbers]
        characters = max(map(typeset_length, texts), default=1)
        faulty = frozenset(cell for mistake in self.mistakes for cell in mistake.cells)
        look = PlayLook(
            Scale(0, 1, style=self.style),
            min(MAX_CHARACTERS, characters),
            clues=self.game.clue_cells,
            entries=frozenset(game.entries),
            lit=self.hint.cells if self.hint else frozenset(),
            marked=self.mistakes[0].cells if self.mistakes and not self.hint else frozenset(),
            doubted=faulty.intersection(game.own_cells),
            is_solved=self.is_won,
            hinted=frozenset() if game.is_revealed else game.hinted,
            lettered=self.hint.lettered if self.hint else (),
            pending=self.pending,
            sums=self._sums(max(map(len, texts), default=1)) if self.shows_totals else None,
        )
        self.shown.set_look(look)

    def _sums(self, longest_number: int) -> Sums:
        game = self.game
        withheld = frozenset(game.clue_lines if game.hides_total else ())
        characters = min(MAX_CHARACTERS, longest_number + 1)
        return Sums(game.line_sum, withheld=withheld, characters=characters)

    def _question(self) -> Question:
        return Question(self.game.clues, self.game.numbers, self.game.total, self.game.instructions)

    def _figure(self, grid: Grid, look: Look) -> Figure:
        name, title = _GAME_DOCUMENT.file_name(self.game), tr("Magic square puzzle")
        figure = grid_figure(name, title, "", grid, look)
        return figure._replace(x_axis=None, y_axis=None, colour_bar=None, caption=self.subheading)
