"""The base of every mode's state: all that the tab, the menus and the session know of a mode."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, QObject, QSignalBlocker, Signal

from magicknight.gui.state.commands import Action, Command, Commands
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.message import Message
from magicknight.gui.state.services import Services

Other = TypeVar("Other", bound="ModeState")


class SizeRange(NamedTuple):
    """The n that a mode shows, and the limits of what can be asked for."""

    value: int
    low: int
    high: int


class ModeState(QObject):
    """Holds what the user is doing in one mode. Every change ends with `changed`."""

    title: ClassVar[str]  # Marked with N_.
    has_slider: ClassVar[bool] = False  # For n. Not where a new n starts new work.
    help_page: ClassVar[str] = ""  # Where F1 opens, if not at the page of the tab.

    changed = Signal()
    wants_showing = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.services = services
        self.notice = Message()
        self.status = ""
        self.is_shown = False
        self.long_jobs: list[JobRunner] = []  # Those that the status bar shows.

    def sibling(self, kind: type[Other]) -> Other:
        """Return another mode of the same window."""
        other = self.services.findChild(kind)
        assert other is not None
        return other

    @property
    def caption(self) -> str:
        """One sentence on what this mode shows, seen while there is no notice."""
        return ""

    @property
    def big_caption(self) -> str:
        """What stands under the subject in full screen."""
        return self.status or self.caption

    @property
    def has_steps(self) -> bool:
        """Whether there is something to step through, in full screen."""
        return False

    def take_steps(self, steps: int) -> None:
        """Go forward or back. Going forward begins the walk-through or search, if need be."""

    def reword(self) -> None:
        """The language or the counting of rows has changed: forget any text that is kept."""
        self.dismiss()

    @property
    def size(self) -> SizeRange | None:
        """What the tab's box for n shows, or None to hide it."""
        return None

    def set_size(self, size: int) -> None:
        raise NotImplementedError

    def commands(self) -> Commands:
        """Return what can be done now, while this mode is shown."""
        return {}

    def commands_everywhere(self) -> Commands:
        """Return what can be done from any mode. These commands lead here."""
        return {}

    def command_titles(self) -> dict[Command, str]:
        """Return the menu titles that depend on the state, such as what Undo would undo."""
        return {}

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        """Emit no signal within the block, and `changed` after it: the page refreshes just once."""
        with QSignalBlocker(self):
            yield
        self.changed.emit()

    def say(self, text: str = "") -> None:
        self.notice = Message(text)
        self.changed.emit()

    def complain(self, text: str) -> None:
        self.notice = Message.error(text)
        self.changed.emit()

    def dismiss(self) -> None:
        """Take back the notice and any error on show."""
        self.say()

    def enter(self) -> None:
        self.is_shown = True

    def leave(self) -> None:
        self.is_shown = False

    def open_file(self, path: Path) -> bool:
        """Open `path` if it is this mode's kind of file, and return whether it is."""
        return False

    def take_dropped_file(self, path: Path) -> bool:
        """Return whether this mode, while on show, uses `path` other than by opening it."""
        return False

    def take_dropped(self, data: QMimeData) -> bool:
        """Take text that was dropped on the window, and return whether this mode does."""
        return False

    def restore_work(self) -> int:
        """Bring back what an earlier run left, and return how many pieces of work were cut off.

        A window takes one piece. Each of the others needs a window of its own.
        """
        return 0

    def before_closing(self, go_on: Action) -> None:
        """Call `go_on`, now or later, unless the user wants the window to stay open."""
        go_on()

    def close(self) -> None:
        """The user has agreed to close the window."""

    def shut_down(self) -> None:
        """All jobs are about to be stopped and waited for, with or without that agreement."""
