"""What the modes of one window share."""

from PySide6.QtCore import QObject, Signal

from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.prompts import Prompts
from magicknight.gui.state.settings import Settings


class Services(QObject):
    reported = Signal(str)  # News for the status bar.
    open_requested = Signal()  # The file may be for any mode.
    typing_interrupted = Signal()  # What is half typed in a cell must be handed in now.

    def __init__(self, parent: QObject, prompts: Prompts, settings: Settings) -> None:
        super().__init__(parent)
        self.prompts, self.settings = prompts, settings
        self.exporter = Exporter(self, prompts, settings)
        self.exporter.reported.connect(self.reported)
