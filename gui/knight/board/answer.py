"""What the Board needs of the answer to any of its tasks."""

from PySide6.QtCore import QObject, Signal

from magicknight.core.grid import Cell, Grid
from magicknight.core.text import Message, sentences, trn
from magicknight.gui.knight.board.replay import Replay
from magicknight.gui.knight.board.scenario import Scenario
from magicknight.gui.knight.scene import Scene, SquareNames
from magicknight.gui.state.mode import ModeState


class TaskAnswer(QObject):
    """It works out the answer, gives `replay` the moves, and says what is to be seen."""

    changed = Signal()

    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode)
        self.replay = replay

    def follow(self, scenario: Scenario) -> None:
        """Answer `scenario`, unless that has been done."""
        raise NotImplementedError

    def stop(self) -> None:
        """Another task has been chosen, and will use the replay."""
        raise NotImplementedError

    @property
    def has_moves(self) -> bool:
        """Whether there is something to play, or may be in a moment."""
        return True

    @property
    def has_failed(self) -> bool:
        return False

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def facts(self, names: SquareNames) -> Message:
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        """The picture, without the user's choice of labels and colours."""
        raise NotImplementedError

    @property
    def grid(self) -> Grid | None:
        """A number for each square of the board, to export."""
        return None

    def describe(self, square: Cell, name: str) -> str:
        """Say what is known of a free `square`."""
        raise NotImplementedError


def with_legal_moves(sentence: str, count: int) -> str:
    return sentences(
        sentence,
        trn(
            "From there the piece has {count} move.",
            "From there the piece has {count} moves.",
            count,
        ),
    )
