"""The steps of a document that Undo and Redo go through, and the file that each belongs to."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from magicknight.core.safe_file import FileStamp
from magicknight.core.text import N_
from magicknight.gui.state.document_kind import DocumentKind, Edit

T = TypeVar("T")

MOST_SET_ASIDE = 20  # How many replaced pieces of work a recovery copy holds.
NEW_PUZZLE = Edit(N_("&Undo new puzzle"), N_("&Redo new puzzle"))


class KnownFile(NamedTuple):
    """A file, as it was when this window last read or wrote it."""

    path: Path
    stamp: FileStamp | None


@dataclass
class Origin:
    """Shared by some content and its edits. What is pasted over it gets another, with no file."""

    title: str  # A file's name, or a text marked with N_.
    file: KnownFile | None = None
    saved: object = None  # The content that needs no saving.

    def to_json(self) -> dict[str, Any]:
        path, stamp = self.file or (None, None)
        return {"title": self.title, "path": path and str(path), "stamp": stamp and list(stamp)}

    @classmethod
    def from_json(cls, data: Any, default_title: str) -> "Origin":  # noqa: ANN401
        """The work is what matters: if `data` is damaged, it comes back without its file."""
        with suppress(KeyError, TypeError, ValueError):
            stamp = FileStamp(*data["stamp"]) if data["stamp"] else None
            file = KnownFile(Path(data["path"]), stamp) if data["path"] else None
            return cls(str(data["title"]), file)
        return cls(default_title)


class Step(NamedTuple, Generic[T]):
    content: T
    origin: Origin
    edit: Edit | None = None  # What led here.

    @property
    def is_modified(self) -> bool:
        return self.content is not self.origin.saved


class History(Generic[T]):
    def __init__(self, kind: DocumentKind[T], content: T) -> None:
        self._kind = kind
        self.steps = [Step(content, Origin(kind.title, saved=content))]
        self.index = 0

    @property
    def current(self) -> Step[T]:
        return self.steps[self.index]

    @property
    def edit_to_undo(self) -> Edit | None:
        return self.current.edit

    @property
    def edit_to_redo(self) -> Edit | None:
        return self.steps[self.index + 1].edit if self.index + 1 < len(self.steps) else None

    def start(self, content: T, origin: Origin, set_aside: Sequence[tuple[T, Origin]]) -> None:
        """Begin anew. Behind `content` lie the stages that it tells of, and then `set_aside`."""
        self.steps, last_edit = [], None
        for earlier, its_origin in set_aside:
            self.steps.append(Step(earlier, its_origin, last_edit))
            last_edit = NEW_PUZZLE
        for earlier, edit in self._kind.history(content):
            self.steps.append(Step(earlier, origin, last_edit))
            last_edit = edit
        self.steps.append(Step(content, origin, last_edit))
        self.index = len(self.steps) - 1

    def add(self, step: Step[T], *, continues: bool) -> None:
        """Go on to `step`. If it `continues` a step of its kind, it takes the place of that."""
        if not (continues and self.edit_to_undo == step.edit):
            self.index += 1
        self.steps[self.index :] = [step]

    def set_aside(self) -> list[int]:
        """Return the places of the steps with unsaved work that a new puzzle followed."""
        places = [
            place
            for place, (step, after) in enumerate(pairwise(self.steps[: self.index + 1]))
            if after.edit is NEW_PUZZLE and step.is_modified and self._kind.has_work(step.content)
        ]
        return places[-MOST_SET_ASIDE:]
