"""Everything that one window is doing: its modes, and which of them is shown."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject, Signal

from magicknight.core.text import count_lines_from
from magicknight.gui.state.commands import Action, Command, Commands
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.prompts import Prompts
from magicknight.gui.state.recovery import RecoverySlot
from magicknight.gui.state.services import Services
from magicknight.gui.state.settings import Settings

Mode = TypeVar("Mode", bound=ModeState)


class Session(QObject):
    changed = Signal()  # The mode on show has changed, or another is shown.

    def __init__(
        self,
        tabs: Sequence[Sequence[type[ModeState]]],
        prompts: Prompts,
        settings: Settings,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        count_lines_from(int(settings.count_from_one))
        self.services = Services(self, prompts, settings)
        self.tabs = [[kind(self.services) for kind in kinds] for kinds in tabs]
        self.modes = [mode for modes in self.tabs for mode in modes]
        self.chosen = [modes[0] for modes in self.tabs]  # The mode that each tab shows.
        self.tab_index = settings.tab
        self.is_presenting = False  # In full screen, for a class.
        for mode in self.modes:
            mode.changed.connect(partial(self._follow, mode))
            mode.wants_showing.connect(partial(self.show, mode))
        self.services.open_requested.connect(self.choose_file)
        self.current.enter()

    @property
    def current(self) -> ModeState:
        return self.chosen[self.tab_index]

    @property
    def long_jobs(self) -> list[JobRunner]:
        exporter = self.services.exporter
        of_modes = [runner for mode in self.modes for runner in mode.long_jobs]
        return [*of_modes, exporter.clipboard_jobs, exporter.jobs]

    def mode(self, kind: type[Mode]) -> Mode:
        return self.current.sibling(kind)

    def show(self, mode: ModeState) -> None:
        if mode is self.current:
            return
        self.services.typing_interrupted.emit()
        self.current.leave()
        self.tab_index = next(index for index, modes in enumerate(self.tabs) if mode in modes)
        self.services.settings.tab = self.tab_index
        self.chosen[self.tab_index] = mode
        mode.enter()
        self.changed.emit()

    def show_tab(self, index: int) -> None:
        self.show(self.chosen[index])

    def commands(self) -> Commands:
        offered: Commands = {Command.OPEN: self.choose_file}
        for mode in self.modes:
            offered |= mode.commands_everywhere()
        return offered | self.current.commands()

    def choose_file(self) -> None:
        if path := self.services.prompts.choose_file_to_open():
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        for mode in (self.current, *self.modes):
            if mode.open_file(path):
                return

    def take_dropped_file(self, path: Path) -> None:
        if not self.current.take_dropped_file(path):
            self.open_file(path)

    def take_dropped(self, data: QMimeData) -> None:
        for mode in (self.current, *self.modes):
            if mode.take_dropped(data):
                return

    def count_from_one(self, is_on: bool) -> None:
        """Number rows and columns from 1, or from 0. Files always count from 0."""
        self.services.settings.count_from_one = is_on
        count_lines_from(int(is_on))
        self.reword()

    def reword(self) -> None:
        """Have every mode word anew the texts that it keeps."""
        for mode in self.modes:
            mode.reword()

    def escape(self) -> None:
        """Do what Esc does: take back an error if one is on show, and else cancel a job."""
        busy = [runner for runner in self.long_jobs if runner.busy]
        if busy and not self.current.notice.is_error:
            busy[-1].cancel()
        self.current.dismiss()

    def restore_work(self) -> int:
        """Bring back work from an earlier run. Return how many windows what was cut off needs."""
        return max(mode.restore_work() for mode in self.modes)

    def ask_to_close(self, agreed: Action) -> None:
        """Call `agreed`, now or after saving, if no work would be lost against the user's will."""

        def ask(modes: list[ModeState]) -> None:
            if modes:
                modes[0].before_closing(lambda: ask(modes[1:]))
            else:
                self.services.exporter.before_closing(agreed, lambda: ask(self.modes))

        self.services.typing_interrupted.emit()
        ask(self.modes)

    def close(self) -> None:
        """End with the user's agreement."""
        for mode in self.modes:
            mode.close()
        self.services.settings.save()
        self.shut_down()

    def shut_down(self) -> None:
        """Stop all work. Without `close`, what is unsaved comes back at the next start."""
        for slot in self.findChildren(RecoverySlot):
            slot.close()
        for mode in self.modes:
            mode.shut_down()
        JobRunner.shut_down(self)

    def _follow(self, mode: ModeState) -> None:
        if mode is self.current:
            self.changed.emit()
