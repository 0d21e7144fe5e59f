"""The player, with what is said of each step of a route or of the search."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.knight.board.search_steps import Fate
from magicknight.core.text import tr, trn
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import ACCENT, MUTED
from magicknight.gui.knight.board.replay import Subject
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.views.player import Player
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import check_box, column

_SENTENCE_LINES = 3  # Kept free while the search plays, so that the queue stays in place.
_LINES = 3
_GAP = 4


class ReplayPanel(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.by_squares = check_box(
            tr("Square by square, with the &queue"), state.replay.show_queue
        )
        self.player = Player(state.playback)
        self.sentence = Result()
        self.queue = QueueView()
        terms.explain(terms.QUEUE, self.by_squares, self.queue)
        self.setLayout(column(self.by_squares, self.player, self.sentence, self.queue))

    def refresh(self) -> None:
        state, replay = self._state, self._state.replay
        is_watching = replay.subject is not Subject.ROUTE
        self.setVisible(state.answer.has_moves)
        self.by_squares.setVisible(is_watching and replay.can_show_queue)
        self.by_squares.setChecked(replay.subject is Subject.QUEUE)
        self.player.refresh()
        self.sentence.show_text(state.step_sentence)
        self.sentence.keep_lines(_SENTENCE_LINES if is_watching else 1)
        self.queue.setVisible(replay.subject is Subject.QUEUE)
        if step := replay.search_step:
            new = sum(fate is Fate.NEW for _, fate in step.neighbours)
            self.queue.show_queue(list(map(state.names.square, step.queue)), new)


class QueueView(QWidget):
    """A queue that is too long loses its middle, so that both ends stay in sight."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Queue"))
        self._names: Sequence[str] = ()
        self._new = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_queue(self, names: Sequence[str], new: int) -> None:
        """Show the squares of these `names`, front first. The last `new` have just joined."""
        if (names, new) != (self._names, self._new):
            self._names, self._new = names, new
            self.setAccessibleDescription(", ".join(names))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, (_LINES + 1) * self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours, count = self.fontMetrics(), self.palette(), len(self._names)
        pitch = max(map(metrics.horizontalAdvance, self._names), default=0) + 12 + _GAP
        across = max(1, self.width() // pitch)
        room, places = across * _LINES, list[int | None](range(count))
        if count > room:
            places[room // 2 - 1 : -(room // 2)] = [None]
        title = trn(
            "Queue, front first: {count} square", "Queue, front first: {count} squares", count
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.color(MUTED))
            painter.drawText(0, metrics.ascent() + 3, title if count else tr("The queue is empty."))
            for slot, place in enumerate(places):
                x, y = slot % across * pitch + 1, (slot // across + 1) * self._line + 1
                chip = QRectF(x, y, pitch - _GAP, self._line - _GAP)
                if place is not None:
                    is_new = place >= count - self._new
                    painter.setPen(QPen(MARKER, 2.5) if is_new else QPen(colours.color(ACCENT), 1))
                    painter.setBrush(colours.base())
                    painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
                painter.setPen(colours.text().color())
                painter.drawText(chip, CENTRED, "…" if place is None else self._names[place])

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 5 + _GAP
