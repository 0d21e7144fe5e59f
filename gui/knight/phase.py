"""How far a long computation has come, in Table and Across n alike."""

from enum import Enum, auto

from magicknight.core.text import tr


class Phase(Enum):
    NOT_BEGUN = auto()
    COMPUTING = auto()
    WAITING = auto()  # The rest would take too long to start unasked.
    PAUSED = auto()
    DONE = auto()

    @property
    def resume_title(self) -> str:
        """What going on is called in this phase, or nothing if that can't be done."""
        titles = {Phase.PAUSED: tr("&Resume"), Phase.WAITING: tr("Compute the &rest")}
        return titles.get(self, "")
