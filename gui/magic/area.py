"""The magic square tab's table, with line sums along its edges."""

from magicknight.gui.grid.area import GridArea
from magicknight.gui.magic.square_state import SquareState
from magicknight.gui.magic.sums import SumBorder
from magicknight.gui.state.grid_mode import GridState


class SquareArea(GridArea):
    def __init__(self) -> None:
        super().__init__()
        self.sums = SumBorder(self.view)
        self.pane.set_border(self.sums)
        self._summed: object = None

    def show_state(self, state: GridState) -> None:
        assert isinstance(state, SquareState)
        grid = state.grid if state.has_line_sums else None
        product = state.inspection.product
        if (id(grid), state.target, state.style, product) != self._summed:
            # The border keeps the grid, and so its id.
            self._summed = id(grid), state.target, state.style, product
            self.sums.show_sums(grid, state.target, state.style, product)
        super().show_state(state)
