"""A puzzle's clues and rules, the player's entries, and the hints taken."""

from dataclasses import replace
from itertools import product
from pathlib import Path

from magicknight.core.errors import InputError
from magicknight.core.formats import game_file
from magicknight.core.formats.file_stamp import FileStamp
from magicknight.core.grid import Cell
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, NumberStyle
from magicknight.core.progress import Progress
from magicknight.core.solver.deductions import Deduction
from magicknight.core.solver.game import Game
from magicknight.core.solver.hints import hint, require_no_slip
from magicknight.core.solver.puzzles import (
    LEVELS,
    MAX_PUZZLE_ORDER,
    MIN_PUZZLE_ORDER,
    Puzzle,
    make_puzzle,
)
from magicknight.core.solver.solve import solve
from magicknight.core.text import N_, position_text, sentences, tr, translate, trn
from magicknight.gui.magic.editable_state import (
    CLEARING,
    HINTING,
    RESTYLING,
    SOLVING,
    EditableSquareState,
    Values,
)
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.kept_game import RECOVERY_KIND, KeptGame, claim_kept_games
from magicknight.gui.magic.puzzle_choices import PuzzleChoices, puzzle_order
from magicknight.gui.state.commands import Action, Command, Commands
from magicknight.gui.state.document import Document, DocumentKind, KnownFile, Origin
from magicknight.gui.state.history import Edit
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.message import Message
from magicknight.gui.state.mode import SizeRange
from magicknight.gui.state.recovery import RecoverySlot
from magicknight.gui.state.services import Services

_RESTARTING = Edit(N_("&Undo restart"), N_("&Redo restart"))


def _write(game: Game, path: Path, stamp: FileStamp | None, _: Progress) -> None:
    game_file.write_game(game, path, stamp)


_KIND = DocumentKind(
    "puzzle",
    game_file.SUFFIX,
    N_("Magic Knight game"),
    N_("Your game isn't finished. Save it before starting another?"),
    _write,
    is_worth_keeping=lambda game: bool(game.entries) and not game.is_solved,
)


class PlayState(EditableSquareState[Game]):
    title = N_("&Play")

    def __init__(self, services: Services) -> None:
        nothing_yet = Game(Square.blank(MIN_PUZZLE_ORDER))
        super().__init__(services, Document(services, _KIND, nothing_yet, ""))
        self.message = Message()
        self.hinting = JobRunner(self)
        self.long_jobs.append(self.hinting)
        self._is_kept = True
        self._coming: PuzzleChoices | None = None  # The puzzle that is being made.
        self._use_slot(RecoverySlot(self, RECOVERY_KIND))
        self.document.changed.connect(self._follow_document)
        self.document.loading.ticked.connect(self._follow_loading)
        self.hinting.failed.connect(self._show_failure)

    @property
    def game(self) -> Game:
        return self.document.content

    @property
    def caption(self) -> str:
        return tr("Choose an empty cell, and type the number that belongs there.")

    @property
    def size(self) -> SizeRange:
        order = self._coming.order if self._coming else self.game.clues.order
        return SizeRange(order, min(order, MIN_PUZZLE_ORDER), max(order, MAX_PUZZLE_ORDER))

    @property
    def level(self) -> str:
        if self._coming:
            return self._coming.level
        return self.game.level if self.game.level in LEVELS else self.services.settings.level

    @property
    def file_name(self) -> str:
        return _KIND.file_name

    @property
    def subheading(self) -> str:
        return self.game.instructions if self.grid else ""

    @property
    def filled_in(self) -> frozenset[Cell]:
        return frozenset(self.game.entries)

    @property
    def clues(self) -> frozenset[Cell]:
        return self.game.clue_cells

    @property
    def is_under_way(self) -> bool:
        return self.grid is not None and not self.game.is_solved

    @property
    def style(self) -> NumberStyle:
        return self.game.style

    def set_style(self, style: NumberStyle) -> None:
        self.document.change(replace(self.game, style=style), RESTYLING)

    def commands(self) -> Commands:
        return super().commands() if self.grid else {}

    def commands_everywhere(self) -> Commands:
        return {Command.NEW_PUZZLE: self.choose_puzzle}

    def enter(self) -> None:
        super().enter()
        if self.grid:
            self._keep()
        else:  # At once, so that the mode never shows empty. This takes milliseconds.
            choices = PuzzleChoices(MIN_PUZZLE_ORDER, "easy")
            self._begin(make_puzzle(choices.order, choices.level, choices.seed), takes_focus=False)

    def leave(self) -> None:
        super().leave()
        self._keep()

    def set_size(self, size: int) -> None:
        self.start_puzzle(PuzzleChoices(puzzle_order(size), self.level), takes_focus=False)

    def set_level(self, level: str) -> None:
        self.start_puzzle(PuzzleChoices(puzzle_order(self.size.value), level), takes_focus=False)

    def choose_puzzle(self) -> None:
        order = puzzle_order(self.order or self.services.settings.order)
        choices = PuzzleChoices(order, self.level)
        if self.services.prompts.fill_in(choices):
            self.start_puzzle(choices)

    def start_puzzle(self, choices: PuzzleChoices, *, takes_focus: bool = True) -> None:
        self.services.settings.level = choices.level
        self.document.loading.start(
            lambda progress: make_puzzle(choices.order, choices.level, choices.seed, progress),
            lambda puzzle: self.document.once_saved(lambda: self._begin(puzzle, takes_focus)),
        )
        self._coming = choices
        self.changed.emit()

    def open_file(self, path: Path) -> bool:
        def begin(game: Game, file: KnownFile) -> None:
            self.document.start(game, Origin(path.name, file))
            self.welcome()

        if path.suffix.lower() != game_file.SUFFIX:
            return False
        self.document.open(path, lambda path, _: game_file.read_game(path), begin)
        return True

    def paste_square(self, text: str) -> None:
        self.sibling(MySquareState).paste_square(text)

    def with_values(self, values: Values, written: NumberStyle | None) -> Game:
        return self.game.with_entries(values)

    def refuse_typing(self, cell: Cell) -> None:
        self.complain(
            tr(
                "The number at {position} is a clue, and can't be changed.",
                position=position_text(cell),
            )
        )

    def clear_selection(self) -> None:
        if self.selection:
            cells = set(product(*self.selection)) - self.clues
            self.enter_values(dict.fromkeys(cells), CLEARING)

    def restart(self) -> None:
        if self.game.entries:
            self.document.change(self.game.restarted(), _RESTARTING)

    def give_hint(self) -> None:
        game = self.game

        def work(progress: Progress) -> Deduction:
            require_no_slip(game, progress)
            return hint(game.square, game.numbers, game.total, progress)

        def show(deduction: Deduction) -> None:
            hinted = game.with_entries({deduction.cell: deduction.value})
            self.document.change(replace(hinted, hints=game.hints + 1), HINTING)
            self.message = Message(sentences(deduction.explanation, self.message.text))
            self.go_to(deduction.cell)

        self.hinting.start(work, show)

    def show_solution(self) -> None:
        game = self.game

        def work(progress: Progress) -> Square:
            outcome = solve(game.clues, game.numbers, game.total, progress=progress)
            if not outcome.solutions:
                raise InputError(outcome.summary())
            return outcome.solutions[0]

        def show(solution: Square) -> None:
            values = {cell: solution.value(cell) for cell in game.clues.blanks()}
            self.document.change(game.with_entries(values), SOLVING)
            self.message = Message(tr("This is the solution. Undo takes it back."))
            self.changed.emit()

        self.hinting.start(work, show)

    def find_target(self) -> Number | None:
        return self.game.line_sum

    def dismiss(self) -> None:
        if self.message.is_error:
            self.message = Message()
        super().dismiss()

    def restore_work(self) -> int:
        games = claim_kept_games()
        for _, slot in games[1:]:
            slot.close()
        if games:
            self._resume(*games[0])
        return sum(kept.was_cut_off for kept, _ in games)

    def before_closing(self, go_on: Action) -> None:
        # There is nothing to ask about a game that is kept, but a save must get to finish.
        self.document.once_saved(go_on, lambda game: bool(game.entries) and not self._is_kept)

    def close(self) -> None:
        self._keep(was_closed=True)

    def _begin(self, puzzle: Puzzle, takes_focus: bool) -> None:
        level = translate(LEVELS[puzzle.level].title)
        title = tr("Puzzle {seed} ({level})", level=level, seed=puzzle.seed)
        self.document.start(Game.of(puzzle), Origin(title))
        self.welcome(takes_focus=takes_focus)

    def _resume(self, kept: KeptGame, slot: RecoverySlot) -> None:
        self._slot.close()
        slot.setParent(self)
        self._use_slot(slot)
        self.document.start(kept.game, kept.origin, is_saved=kept.is_saved)
        if kept.was_shown or kept.was_cut_off:
            self.welcome(tr("This is your game from last time."))

    def _use_slot(self, slot: RecoverySlot) -> None:
        self._slot = slot
        slot.failed.connect(self._note_not_kept)

    def _note_not_kept(self, problem: str) -> None:
        self._is_kept = False
        self.complain(problem)

    def _keep(self, *, was_closed: bool = False) -> None:
        if not self.is_under_way:
            self._slot.discard()
            return
        origin, is_saved = replace(self.document.origin), not self.document.is_modified
        self._slot.keep(KeptGame(self.game, origin, is_saved, self.is_shown, was_closed).snapshot)

    def _follow_loading(self) -> None:
        if self._coming and not self.document.loading.busy:
            self._coming = None
            self.changed.emit()

    def _follow_document(self) -> None:
        if self.grid is not self.game.square:
            self.hinting.drop()
            self.notice, self.message = Message(), Message(self._praise())
        self.show_square(self.game.square)
        self._keep()

    def _praise(self) -> str:
        if not self.game.is_solved:
            return ""
        if not self.game.hints:
            return tr("Solved!")
        return trn("Solved, with {count} hint!", "Solved, with {count} hints!", self.game.hints)

    def _show_failure(self, text: str) -> None:
        self.message = Message.error(text)
        self.changed.emit()
