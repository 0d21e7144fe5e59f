"""The base of every mode's page."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.mode import ModeState
from magicknight.gui.widgets.layouts import LARGE, MEDIUM, SMALL, STRETCH, column, panel, row
from magicknight.gui.widgets.legend import Legend
from magicknight.gui.widgets.text_size import scale_text, text_scale

State = TypeVar("State", bound=ModeState, covariant=True)


class Page(QFrame, Generic[State]):
    """Shows one state, passes commands to it, and decides nothing.

    The page itself is the side pane. The tab puts `controls` above, and `subject` beside it.
    """

    keeps_side_pane: ClassVar[bool] = False  # In full screen, as for a keypad.

    def __init__(self, state: State, subject: QWidget) -> None:
        super().__init__()
        self.state, self.subject = state, subject
        self.controls = QWidget()
        self.scroller = _Scroller()
        state.focus_requested.connect(self._focus_subject)

    def arrange(
        self,
        controls: Sequence[QWidget | None],
        side: Sequence[QWidget | QLayout | None],
        answer: Sequence[QWidget | QLayout] = (),
    ) -> None:
        """`answer` stays in view at the top of the side pane, and `side` scrolls below it."""
        self.controls = panel(row(*controls))
        scrolling = column(*side) if STRETCH in side else column(*side, STRETCH)
        self.scroller.setWidget(panel(scrolling))
        pinned = column(*answer)
        pinned.setSpacing(SMALL)
        pinned.setContentsMargins(0, 0, LARGE - SMALL, 0)
        layout = column(pinned, self.scroller)
        layout.setStretchFactor(self.scroller, 1)
        layout.setContentsMargins(
            LARGE, MEDIUM + SMALL, SMALL, MEDIUM
        )  # The scroll bar is a margin.
        self.setLayout(layout)

    def scroll_to_top(self) -> None:
        self.scroller.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        """Show the state as it is now. This is called after every change, so it must be cheap."""
        raise NotImplementedError

    def commands(self) -> Commands:
        """Return the commands that change only how things are seen."""
        return {Command.FOCUS_SUBJECT: self.subject.setFocus}

    def finish_typing(self) -> None:
        """Hand in what is half typed."""

    def present(self, is_on: bool) -> None:
        """Leave out, or bring back, what would distract a class in full screen."""
        for legend in self.subject.findChildren(Legend):
            legend.setVisible(not is_on)

    def fit(self, width: int, height: int) -> None:
        """Suit the size of the tab."""
        scale_text(self, text_scale(width, height))

    def _focus_subject(self) -> None:
        self.subject.setFocus()


class _Scroller(QScrollArea):
    """Its bar always has room, so that no line breaks anew when there is more to scroll to."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAutoFillBackground(True)
        for widget in (self, self.viewport()):
            widget.setBackgroundRole(QPalette.ColorRole.Base)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        self._follow_range(0, 0)

    def _follow_range(self, low: int, high: int) -> None:
        self.verticalScrollBar().setEnabled(high > low)  # The style draws no disabled bar.
