"""Turning the wheel into whole steps."""

from PySide6.QtGui import QWheelEvent

NOTCH = 120  # In the eighths of a degree that Qt reports.


class WheelSteps:
    """Adds up small turns: a trackpad sends many events for what a wheel does in one notch."""

    def __init__(self) -> None:
        self._turned = 0

    def take(self, event: QWheelEvent) -> int:
        """Return how many notches `event` completes. Those towards the user count as negative."""
        turn = event.angleDelta().y()
        if turn * self._turned < 0:  # Turning back shouldn't have to undo a remainder first.
            self._turned = 0
        self._turned += turn
        steps = int(self._turned / NOTCH)
        self._turned -= steps * NOTCH
        return steps
