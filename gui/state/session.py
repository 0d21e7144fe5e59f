"""Everything that one window is doing: its modes, and the jobs, settings and exports they share."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from magicknight.core.formats.recovery import folders_with_copies
from magicknight.core.progress import Progress
from magicknight.core.text import count_lines_from
from magicknight.gui.state.changes import after_change, one_change
from magicknight.gui.state.commands import BACK, NEXT, Callback, Command, Commands, CommandSpec
from magicknight.gui.state.document import Document
from magicknight.gui.state.handovers import OpenFile, PasteSquare
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import Mode, ModeState, load_class
from magicknight.gui.state.prompts import Prompts
from magicknight.gui.state.settings import Setting, Settings, recovery_folder

if TYPE_CHECKING:
    from magicknight.gui.state.exporter import Exporter

State = TypeVar("State", bound=ModeState)
TAB = Setting("tab", 0, range(2))
COUNT_FROM_ONE = Setting("count_from_one", False)


class Session(QObject):
    changed = Signal(int)  # The tab whose mode has changed, or which shows another mode.
    reported = Signal(str)  # News for the status bar.
    jobs_changed = Signal()
    exporting = Signal()  # Regularly during an export, which may be computing a grid's cells.
    typing_interrupted = Signal()  # What is half typed in a cell must be handed in now.
    shutting_down = Signal()  # All jobs are about to be stopped and waited for.

    def __init__(
        self,
        tabs: Sequence[Sequence[Mode]],
        prompts: Prompts,
        settings: Settings,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        count_lines_from(int(settings[COUNT_FROM_ONE]))
        self.tabs, self.prompts, self.settings = tabs, prompts, settings
        self.entries = [entry for entries in tabs for entry in entries]
        self.chosen = [entries[0] for entries in tabs]  # The mode that each tab shows.
        self.tab_index = settings[TAB]
        self.is_presenting = False  # In full screen, for a class.
        self.states: dict[Mode, ModeState] = {}  # Those that have been needed so far.
        self._long_jobs: list[JobRunner] = []
        self._announcers = [partial(self._announce, index) for index in range(len(tabs))]
        self.current.enter()

    @property
    def current_entry(self) -> Mode:
        return self.chosen[self.tab_index]

    @property
    def current(self) -> ModeState:
        return self.state_of(self.current_entry)

    def state_of(self, entry: Mode) -> ModeState:
        if entry not in self.states:
            self.states[entry] = load_class(entry.state)(self)
            self.states[entry].changed.connect(partial(self._follow, entry))
        return self.states[entry]

    def entry_of(self, kind: type[ModeState]) -> Mode:
        name = f".{kind.__module__}:{kind.__name__}"
        return next(entry for entry in self.entries if name.endswith(f".{entry.state}"))

    def mode(self, kind: type[State]) -> State:
        state = self.state_of(self.entry_of(kind))
        assert isinstance(state, kind)
        return state

    @one_change()
    def show(self, state: ModeState) -> None:
        if state.is_current:
            return
        self.typing_interrupted.emit()
        self.current.leave()
        self.tab_index = next(i for i, entries in enumerate(self.tabs) if state.entry in entries)
        self.settings[TAB] = self.tab_index
        self.chosen[self.tab_index] = state.entry
        self._follow(state.entry)
        state.enter()

    def show_tab(self, index: int) -> None:
        self.show(self.state_of(self.chosen[index]))

    @cached_property
    def exporter(self) -> "Exporter":
        from magicknight.gui.state.exporter import Exporter  # With every writer, so only if needed.

        exporter = Exporter(self, self.prompts, self.settings, self.long_job_runner)
        exporter.reported.connect(self.reported)
        exporter.ticked.connect(self.exporting)
        return exporter

    def long_job_runner(self, parent: QObject) -> JobRunner:
        """Return a runner whose jobs the status bar shows, and Esc cancels."""
        runner = JobRunner(parent)
        runner.ticked.connect(self.jobs_changed)
        self._long_jobs.append(runner)
        return runner

    @property
    def long_jobs(self) -> list[Progress]:
        """Those that are running, oldest first."""
        running = filter(None, (runner.progress for runner in self._long_jobs))
        return sorted(running, key=lambda progress: -progress.age)

    def escape(self) -> None:
        """Do what Esc does: take back an error if one is on show, and else cancel a job."""
        if (running := self.long_jobs) and not self.current.notice.is_error:
            running[-1].cancel()
        self.current.dismiss()

    def commands(self) -> Commands:
        offered: Commands = {Command.OPEN: self.choose_file}
        for entry in self.entries:
            offered |= {command: partial(self._run, entry, command) for command in entry.commands}
        if (current := self.current).has_steps:
            offered |= {BACK: partial(current.take_steps, -1), NEXT: partial(current.take_steps, 1)}
        offered |= current.commands()
        if Command.EXPORT in offered:
            offered[Command.EXPORT_OPTIONS] = self._ask_for_export_options
        if BACK in current.whiteboard_commands and Command.UNDO in offered:
            offered[BACK] = offered[Command.UNDO]
        return offered

    @one_change()
    def hand_over(self, handover: object) -> None:
        """Give one of `handovers` to the mode that takes its kind."""
        entry = next(entry for entry in self.entries if isinstance(handover, entry.takes))
        self.state_of(entry).take(handover)

    def choose_file(self) -> None:
        if path := self.prompts.choose_file_to_open():
            self.open_file(path)

    @one_change()
    def open_file(self, path: Path, *, is_dropped: bool = False) -> None:
        owner = next((e for e in self.entries if path.suffix.lower() in e.suffixes), None)
        if owner:
            self.state_of(owner).take(OpenFile(path))
        elif not self.current.take_file(path, is_dropped=is_dropped):
            self.hand_over(OpenFile(path))

    @one_change()
    def take_dropped_text(self, text: str) -> None:
        if not self.current.take_dropped_text(text):
            self.hand_over(PasteSquare(text))

    def count_from_one(self, is_on: bool) -> None:
        """Number rows and columns from 1, or from 0. Files always count from 0."""
        self.settings[COUNT_FROM_ONE] = is_on
        count_lines_from(int(is_on))
        self.reword()

    @one_change()
    def reword(self) -> None:
        """Have every mode word anew the texts that it keeps."""
        for state in self.states.values():
            state.rewording.emit()
            state.dismiss()

    def restore_work(self) -> int:
        """Bring back work from an earlier run. Return how many windows what was cut off needs."""
        counts = [
            document.restore()
            for entry in self.entries
            if entry.recovery_kind and folders_with_copies(recovery_folder(), entry.recovery_kind)
            for document in self.state_of(entry).findChildren(Document)
        ]
        return max(counts, default=0)

    def ask_to_close(self, agreed: Callback) -> None:
        """Call `agreed`, now or after saving, if no work would be lost against the user's will."""

        def ask_from(index: int) -> None:
            documents = list(self.findChildren(Document))
            if index < len(documents):
                documents[index].before_closing(lambda: ask_from(index + 1))
            else:
                self.exporter.before_closing(agreed, try_again=lambda: ask_from(0))

        self.typing_interrupted.emit()
        ask_from(0)

    def shut_down(self, *, is_agreed: bool = False) -> None:
        """Stop all work. Unless the user has agreed, what is unsaved comes back next time."""
        self.settings.save()
        for document in self.findChildren(Document):
            document.close(is_agreed=is_agreed)
        self.shutting_down.emit()
        JobRunner.shut_down(self)

    def _run(self, entry: Mode, command: CommandSpec) -> None:
        state = self.state_of(entry)
        state.commands().get(command, state.come_to_front)()  # Its page says why it can't.

    def _ask_for_export_options(self) -> None:
        self.exporter.ask_for_options()

    def _follow(self, entry: Mode) -> None:
        if entry in self.chosen:
            after_change(self._announcers[self.chosen.index(entry)])

    def _announce(self, tab_index: int) -> None:
        self.changed.emit(tab_index)
