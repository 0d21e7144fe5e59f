"""Work that can be undone, saved and recovered, and is never given up without a question."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileChanged, stamp_of
from magicknight.core.text import tr, translate
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import Callback, Command, Commands, CommandTitles
from magicknight.gui.state.document_kind import DocumentKind, Edit
from magicknight.gui.state.history import NEW_PUZZLE, History, KnownFile, Origin, Step
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.prompts import Answer
from magicknight.gui.state.recovery import Recovery
from magicknight.gui.state.settings import remember_file

T = TypeVar("T")
Read = TypeVar("Read")


class Document(QObject, Generic[T]):
    changed = Signal()  # There is other content.
    restored = Signal(object)  # From a recovery copy, whose details these are.

    def __init__(self, mode: ModeState, kind: DocumentKind[T], content: T) -> None:
        super().__init__(mode)
        self._mode, self._session, self._kind = mode, mode.session, kind
        self._history = History(kind, content)
        self._recovery = Recovery(self, mode, kind, self._history, self.start)
        self._recovery.restored.connect(self.restored)
        self._after_saving: list[Callback] = []
        self.loading = self._session.long_job_runner(self)  # For whatever makes the next content.
        self.saving = self._session.long_job_runner(self)
        self.restoring = self._recovery.jobs
        self.loading.failed.connect(self._on_load_failed)
        self.saving.failed.connect(self._on_save_failed)
        self.saving.cancelled.connect(self._on_save_cancelled)

    @property
    def content(self) -> T:
        return self._history.current.content

    @property
    def origin(self) -> Origin:
        return self._history.current.origin

    @property
    def title(self) -> str:
        return translate(self.origin.title)

    @property
    def is_modified(self) -> bool:
        return self._history.current.is_modified

    def commands(self) -> Commands:
        offered: Commands = {Command.SAVE: self.save, Command.SAVE_AS: self.save_as}
        if self._history.edit_to_undo:
            offered[Command.UNDO] = self.undo
        if self._history.edit_to_redo:
            offered[Command.REDO] = self.redo
        return offered

    def command_titles(self) -> CommandTitles:
        titles: CommandTitles = {}
        if edit := self._history.edit_to_undo:
            titles[Command.UNDO] = translate(edit.undo)
        if edit := self._history.edit_to_redo:
            titles[Command.REDO] = translate(edit.redo)
        return titles

    # Changing, undo and redo.

    def start(
        self,
        content: T,
        origin: Origin | None = None,
        *,
        is_saved: bool = True,
        set_aside: Sequence[tuple[T, Origin]] = (),
    ) -> None:
        """Replace the document, history and all. Call this through `confirm_discard`."""
        origin = origin or Origin(self._kind.title)
        origin.saved = content if is_saved else None
        self._history.start(content, origin, set_aside)
        self._announce(may_drop_copy=True)

    def change(
        self, content: T, edit: Edit, *, origin: Origin | None = None, continues: bool = False
    ) -> None:
        """Add a step to undo. One that `continues` a step of its kind is undone along with it."""
        if content is self.content:
            return
        was_needed = self._recovery.needs_copy
        self._history.add(Step(content, origin or self.origin, edit), continues=continues)
        self._announce(may_drop_copy=was_needed and not edit.keeps_copy)

    def begin_puzzle(self, content: T, origin: Origin | None = None) -> None:
        """Go on to another game without a question, for a kind whose content is just details.

        Undo brings the last game back. If that is unsaved work, it does so after a restart too.
        """
        origin = origin or Origin(self._kind.title)
        origin.saved = content
        self.change(content, NEW_PUZZLE, origin=origin)

    @property
    def has_unsaved_work(self) -> bool:
        return self.is_modified and self._kind.has_work(self.content)

    def undo(self) -> None:
        if self._history.edit_to_undo:
            self._go_to(self._history.index - 1, may_drop_copy=self._recovery.needs_copy)

    def redo(self) -> None:
        if edit := self._history.edit_to_redo:
            may_drop_copy = self._recovery.needs_copy and not edit.keeps_copy
            self._go_to(self._history.index + 1, may_drop_copy=may_drop_copy)

    def _go_to(self, index: int, *, may_drop_copy: bool) -> None:
        self._history.index = index
        self._announce(may_drop_copy=may_drop_copy)

    @one_change()
    def _announce(self, *, may_drop_copy: bool) -> None:
        self._recovery.update(may_drop=may_drop_copy)
        self.changed.emit()

    # Opening and saving.

    def confirm_discard(
        self, action: Callback, has_work: Callable[[T], bool] | None = None
    ) -> None:
        """Do `action`, now or after saving, unless the user would rather keep the unsaved work.

        `has_work` replaces the kind's own test of what is worth the question.
        """
        self._session.typing_interrupted.emit()

        def again() -> None:  # Saving takes time, in which there may be more changes.
            self.confirm_discard(action, has_work)

        if self.saving.busy:
            self._after_saving.append(again)
            return
        answer = Answer.DISCARD
        if self.is_modified and (has_work or self._kind.has_work)(self.content):
            self._mode.come_to_front()  # The user should see what the question is about.
            question = translate(self._kind.question)
            answer = self._session.prompts.ask(question, Answer.SAVE, Answer.DISCARD)
        if answer is Answer.SAVE:
            self.save(then=again)
        elif answer is Answer.DISCARD:
            with one_change():
                action()

    def open(
        self,
        path: Path,
        read: Callable[[Path, Progress], Read],
        begin: Callable[[Read, KnownFile], object],
        *,
        is_usable: Callable[[Read], bool] = lambda _: True,
        may_read_again: bool = True,
    ) -> None:
        """Read `path` on a worker, and hand the result to `begin` once the old work is safe.

        A result that `is_usable` turns down is dropped, and nothing is asked.
        """

        def work(progress: Progress) -> tuple[Read, KnownFile]:
            file = KnownFile(path.absolute(), stamp_of(path))
            try:
                return read(path, progress), file
            except InputError as error:
                message = tr("{name}: {problem}", name=path.name, problem=error)
                raise InputError(message) from error

        def finish(result: Read, file: KnownFile) -> None:
            if may_read_again and stamp_of(path) != file.stamp:  # It may just have been saved to.
                self.open(path, read, begin, is_usable=is_usable, may_read_again=False)
                return
            remember_file(path)
            begin(result, file)

        def take(outcome: tuple[Read, KnownFile]) -> None:
            if is_usable(outcome[0]):
                self.confirm_discard(lambda: finish(*outcome))

        self.loading.start(work, take)

    def save(self, then: Callback | None = None) -> None:
        if self.saving.busy:
            self._after_saving.append(lambda: self.save(then))
        elif self.origin.file:
            self._write(self.origin.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callback | None = None) -> None:
        if self.saving.busy:
            self._after_saving.append(lambda: self.save_as(then))
            return
        kind = self._kind
        kinds = {kind.suffix: translate(kind.description)}
        if path := self._session.prompts.choose_file_to_save(kind.file_name(self.content), kinds):
            self._write(KnownFile(path, None), then)

    def _write(self, file: KnownFile, then: Callback | None) -> None:
        content, origin, path = self.content, self.origin, file.path

        def work(progress: Progress) -> KnownFile | None:
            try:
                self._kind.write(content, path, file.stamp, progress)
            except FileChanged:
                return None
            return KnownFile(path, stamp_of(path))

        def finish(written: KnownFile | None) -> None:
            waiting, self._after_saving = self._after_saving, []
            if not written:
                self._settle_conflict(path, then)
                return
            was_needed = self._recovery.needs_copy
            origin.title, origin.file, origin.saved = path.name, written, content
            remember_file(path)
            self._recovery.update(may_drop=was_needed)
            self._mode.changed.emit()
            self._session.reported.emit(tr("Saved {name}", name=path.name))
            for action in filter(None, [then, *waiting]):
                action()

        self.saving.start(work, finish)

    def _settle_conflict(self, path: Path, then: Callback | None) -> None:
        found = KnownFile(path, stamp_of(path))
        question = tr(
            "Another program or window has changed {name}. "
            "If you replace it, those changes will be lost.",
            name=path.name,
        )
        answer = self._session.prompts.ask(question, Answer.SAVE_AS, Answer.REPLACE)
        if answer is Answer.SAVE_AS:
            self.save_as(then)
        elif answer is Answer.REPLACE:
            self._write(found, then)

    def _on_load_failed(self, problem: str) -> None:
        self._mode.come_to_front()
        self._mode.show_error(problem)

    def _on_save_failed(self, problem: str) -> None:
        self._after_saving.clear()
        self._session.prompts.warn(problem)

    def _on_save_cancelled(self) -> None:
        self._after_saving.clear()
        self._session.reported.emit(tr("Cancelled. No file was changed."))

    # The recovery copy, and closing.

    def keep_details(self, details: dict[str, Any]) -> None:
        self._recovery.keep_details(details)

    def restore(self) -> int:
        return self._recovery.restore()

    def before_closing(self, go_on: Callback) -> None:
        """Call `go_on`, now or later, unless the user wants the window to stay open."""

        def ask_about_earlier() -> None:
            if places := self._history.set_aside():
                self._go_to(places[-1], may_drop_copy=False)
                self.before_closing(go_on)
            else:
                go_on()

        if self._recovery.outlasts_closing:
            self.confirm_discard(go_on, lambda _: False)
        else:
            self.confirm_discard(ask_about_earlier)

    def close(self, *, is_agreed: bool) -> None:
        self._recovery.close(is_agreed=is_agreed)
