"""Compare with mine: getting the user's grid, and stepping through where it differs."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeAlias, TypeVar

from PySide6.QtCore import QObject, Signal

from magicknight.core.differences import Differences
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, tr
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.clipboard import clipboard_text
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.jobs import PYTHON_CELL_COST

T = TypeVar("T")
Source: TypeAlias = str | Path  # Pasted text, or a file.


class Comparing(QObject):
    """A part of a mode's state. A subclass says in `start` how its kind of grid is compared."""

    changed = Signal()  # The mode's look should follow `found`.

    def __init__(self, shown: ShownGrid) -> None:
        super().__init__(shown)
        self._mode, self._shown = shown.mode, shown
        self._source: Source = ""
        self.found: Differences | None = None
        self.jobs = self._mode.session.long_job_runner(self)
        self.jobs.failed.connect(self._fail)
        self.jobs.cancelled.connect(self._cancel)
        self._mode.rewording.connect(self._reword)

    @property
    def invitation(self) -> str:
        raise NotImplementedError

    def start(self, source: Source) -> None:
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return self.jobs.busy

    @property
    def is_active(self) -> bool:
        return self.is_busy or self.found is not None

    @property
    def verdict(self) -> str:
        if self.is_busy:
            return tr("Comparing…")
        return self.found.verdict if self.found else ""

    @property
    def notes(self) -> str:
        return sentences(*self.found.notes) if self.found else ""

    @property
    def can_step(self) -> bool:
        return bool(self.found and self.found.count)

    @property
    def cell_text(self) -> str:
        """Both values of the current cell, if they differ."""
        found, cell = self.found, self._shown.current
        return found.describe(cell) if found and cell and found.mask[cell] else ""

    @property
    def place_text(self) -> str:
        found, cell = self.found, self._shown.current
        if not (found and cell and found.mask[cell]):
            return ""
        return tr("{place:,} of {total:,}", place=found.rank(cell) + 1, total=found.count)

    def ask(self) -> None:
        titles = [tr("&Paste"), tr("&Open a file…")]
        choice = self._mode.session.prompts.choose(self.invitation, titles)
        if choice is not None:
            (self.paste, self.open)[choice]()

    def paste(self) -> None:
        if (text := clipboard_text()).strip():
            self.start(text)
        else:
            self._mode.show_error(tr("There is nothing to compare yet. Copy your numbers first."))

    def open(self) -> None:
        if path := self._mode.session.prompts.choose_file_to_open():
            self.start(path)

    @one_change()
    def step(self, *, backwards: bool = False) -> None:
        if self.found and self.found.count:
            self._shown.go_to(self.found.beside(self._shown.current, backwards=backwards))

    def end(self) -> None:
        self.forget()
        self.changed.emit()

    def forget(self) -> bool:
        """End without announcing it, and return whether there was anything to end."""
        was_active, self.found = self.is_active, None
        self.jobs.drop()
        return was_active

    @one_change()
    def _read(
        self,
        source: Source,
        read: Callable[[BinaryIO, Progress, int], T],
        deliver: Callable[[T], None],
    ) -> None:
        """Run `read` on the source's bytes and their number."""

        def work(progress: Progress) -> T:
            from magicknight.core.formats.reading.source import opened  # Not at the start.

            if isinstance(source, Path):
                with opened(source) as stream:
                    return read(stream, progress, source.stat().st_size)
            data = source.encode("utf-8", "replace")
            return read(io.BytesIO(data), progress, len(data))

        self.end()  # An old verdict must not be taken for the new input's.
        self._mode.dismiss()
        self._source = source
        cost = None if isinstance(source, Path) else len(source) * PYTHON_CELL_COST
        self.jobs.start(work, deliver, cost=cost)
        self._mode.changed.emit()

    def _show(self, found: Differences) -> None:
        self.found = found
        self.changed.emit()
        current = self._shown.current
        if found.count and not (current and found.mask[current]):
            self._shown.go_to(found.cell(0))

    def _reword(self) -> None:
        if self.is_active:  # The notes come from reading it.
            self.start(self._source)

    def _fail(self, message: str) -> None:
        self.end()
        self._mode.show_error(message)

    def _cancel(self) -> None:
        self.end()
        self._mode.show_notice(tr("The comparison was cancelled."))
