"""What a mode tells its document: how its content is stored, and what its changes are called."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from magicknight.core.formats.recovery import Snapshot
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileStamp

T = TypeVar("T")


class Edit(NamedTuple):
    """A kind of change, by its two titles in the Edit menu. Both are marked with N_."""

    undo: str
    redo: str
    keeps_copy: bool = False  # If this leaves nothing worth a recovery copy, the last one stays.


@dataclass(frozen=True, kw_only=True)
class DocumentKind(Generic[T]):
    """Texts are marked with N_, and content never changes."""

    title: str  # Of work that has no file.
    file_name: Callable[[T], str]  # To suggest, without the suffix.
    suffix: str
    description: str
    question: str  # Asked before unsaved work is given up.
    restored_notice: str
    write: Callable[[T, Path, FileStamp | None, Progress], None]
    encode: Callable[[T], Snapshot]  # For the recovery copy, on a worker.
    decode: Callable[[Snapshot], T]  # Raises LookupError, TypeError or ValueError on damage.
    has_work: Callable[[T], bool] = lambda _: True  # Whether it is worth the question.
    # With this, closing asks nothing: content that passes comes back at the next start.
    is_resumed: Callable[[T], bool] | None = None
    # For content that tells how it came about: each earlier stage, with the edit that followed it.
    history: Callable[[T], list[tuple[T, Edit]]] = lambda _: []
