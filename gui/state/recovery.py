"""A document's recovery copy: when it is needed, what it holds, and carrying on from one."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.formats.recovery import RecoveryCopy, Snapshot
from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate
from magicknight.gui.state.autosave import Autosave
from magicknight.gui.state.document_kind import DocumentKind
from magicknight.gui.state.history import History, Origin, Step
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.settings import recovery_folder

T = TypeVar("T")


class Recovery(QObject, Generic[T]):
    restored = Signal(object)  # From a copy, whose details these are.

    def __init__(
        self,
        parent: QObject,
        mode: ModeState,
        kind: DocumentKind[T],
        history: History[T],
        start: Callable[..., None],
    ) -> None:
        """`start` is the document's, and is given what a copy held."""
        super().__init__(parent)
        self._mode, self._session, self._kind = mode, mode.session, kind
        self._history, self._start = history, start
        self._kept: Step[T] | None = None  # What the copy holds.
        self._more_details: dict[str, Any] = {}
        self._autosave = self._autosave_to(
            RecoveryCopy(recovery_folder(), mode.entry.recovery_kind)
        )
        self.jobs = self._session.long_job_runner(self)  # For reading a copy.
        self.jobs.failed.connect(self._warn)

    @property
    def needs_copy(self) -> bool:
        if not self._kind.is_resumed:
            return self._history.current.is_modified
        return self._kind.is_resumed(self._history.current.content) or bool(
            self._history.set_aside()
        )

    @property
    def outlasts_closing(self) -> bool:
        """Whether the work comes back at the next start, even after the user has closed."""
        return self._kind.is_resumed is not None and not self._autosave.is_failing

    def keep_details(self, details: dict[str, Any]) -> None:
        """Have the copy hold `details` too, which are no part of what is undone or saved."""
        self._more_details = details
        self.update(may_drop=False)

    def restore(self) -> int:
        """Carry on from the newest copy that was cut off, or else from the newest of all.

        Return how many were cut off. Each of the others needs a window of its own.
        """
        found = {}
        for copy in RecoveryCopy.claim_abandoned(recovery_folder(), self._mode.entry.recovery_kind):
            try:
                found[copy] = copy.read_details()
            except InputError as error:
                self._warn(str(error))
        copies = sorted(found, key=lambda copy: not _was_cut_off(found[copy]))
        for other in copies[1:]:
            other.release()
        if copies:
            self._carry_on_from(copies[0], found[copies[0]])
        return sum(map(_was_cut_off, found.values()))

    def close(self, *, is_agreed: bool) -> None:
        if self._kind.is_resumed:
            self._write_copy(was_closed=is_agreed)
        elif is_agreed:
            self._autosave.discard()
        self._autosave.close()

    def _autosave_to(self, copy: RecoveryCopy) -> Autosave:
        autosave = Autosave(self, copy)
        autosave.failed.connect(self._mode.show_error)
        return autosave

    def update(self, *, may_drop: bool) -> None:
        if self.needs_copy:
            self._kept = self._history.current
            self._write_copy()
        elif may_drop:
            self._kept = None
            self._autosave.discard()

    def _write_copy(self, *, was_closed: bool = False) -> None:
        if not self._kept:
            return
        content, origin, _ = self._kept
        steps = (self._history.steps[place] for place in self._history.set_aside())
        set_aside = [(step.content, step.origin.to_json()) for step in steps]
        details = self._more_details | {
            "origin": origin.to_json(),
            "is_saved": content is origin.saved,
            "was_shown": self._mode.is_current and content is self._history.current.content,
            "was_closed": was_closed,  # By the user, as opposed to by a crash or a logout.
        }

        def make_snapshot() -> Snapshot:
            square, own_details = self._kind.encode(content)
            earlier = [self._kind.encode(each).details | {"origin": at} for each, at in set_aside]
            more = {"set_aside": earlier} if earlier else {}
            return Snapshot(square, own_details | details | more)

        self._autosave.keep(make_snapshot)

    def _carry_on_from(self, copy: RecoveryCopy, details: dict[str, Any]) -> None:
        in_front = self._session.current_entry

        def decode(snapshot: Snapshot) -> tuple[T, list[tuple[T, Origin]]]:
            kind = self._kind
            return kind.decode(snapshot), [
                (kind.decode(Snapshot(None, each)), Origin.from_json(each["origin"], kind.title))
                for each in snapshot.details.get("set_aside", [])
            ]

        def work(progress: Progress) -> tuple[T, list[tuple[T, Origin]]]:
            progress.begin(tr("Recovering your work"))
            return copy.read(decode, progress)

        def resume(found: tuple[T, list[tuple[T, Origin]]]) -> None:
            content, set_aside = found
            current = self._history.current
            # If other work came first, this can wait.
            if current.is_modified or current.origin.file or self._history.set_aside():
                copy.release()
                return
            self._autosave.discard()
            self._autosave.close()
            self._autosave = self._autosave_to(copy)
            origin = Origin.from_json(details.get("origin"), self._kind.title)
            self._start(
                content, origin, is_saved=bool(details.get("is_saved")), set_aside=set_aside
            )
            is_wanted = _was_cut_off(details) or details.get("was_shown")
            if is_wanted and self._session.current_entry is in_front:  # No other came first.
                self._mode.come_to_front()
            self.restored.emit(details)
            self._mode.show_notice(translate(self._kind.restored_notice))

        self.jobs.start(work, resume)

    def _warn(self, problem: str) -> None:
        self._session.prompts.warn(problem)


def _was_cut_off(details: dict[str, Any]) -> bool:
    """Return whether a crash or a logout ended unsaved work, which is then worth a window."""
    return not details.get("was_closed") and not details.get("is_saved")
