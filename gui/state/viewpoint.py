"""From where the user looks at a grid. It outlasts a change of n."""

from dataclasses import dataclass


@dataclass
class Viewpoint:
    side: int | None = None  # Of a cell, in pixels. None is the smallest that can be read, or more.
    fits_window: bool = False  # The whole grid is shown, however small that makes the cells.
    top: float = 0  # In cells. A grid that is too small for it is scrolled as far as it goes.
    left: float = 0
