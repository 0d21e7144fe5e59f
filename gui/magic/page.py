"""What the pages of Construct and My square share: the answer and the properties."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import GridPage, OverviewSection
from magicknight.gui.magic.check import SquareCheck
from magicknight.gui.magic.properties_panel import PropertiesPanel
from magicknight.gui.state.mode import ModeState
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Heading, Paragraph, Result
from magicknight.gui.widgets.layouts import check_box

State = TypeVar("State", bound=ModeState, covariant=True)


class SquarePage(GridPage[State]):
    def __init__(
        self,
        state: State,
        check: SquareCheck,
        choose_property: Callable[[str | None], None],
        area: GridArea,
    ) -> None:
        super().__init__(state, check.shown, area)
        self._check = check
        self._square_key: object = None
        self.heading, self.summary, self.subheading = Heading(), Result(), Paragraph(role=MUTED)
        terms.explain(terms.MAGIC_SUM, self.subheading)
        self.properties = PropertiesPanel(check, choose_property)
        self.path_box = check_box(tr("Draw a &line through 1, 2, 3, …"), check.show_path)
        self.overview_section = OverviewSection(check.shown, area)

    def arrange_around(
        self, controls: list[QWidget | None], above: Sequence[QWidget], below: Sequence[QWidget]
    ) -> None:
        """Lay out a mode's own controls, and its own parts above and below the properties."""
        self.summary.keep_lines(2)
        self.subheading.keep_lines(1)
        self.arrange(
            controls,
            [*above, self.properties, self.path_box, *below, self.overview_section],
            answer=[self.heading, self.subheading, self.summary],
        )

    def show_answer(self, heading: str, summary: str, subheading: str) -> None:
        self.heading.show_text(heading)
        self.summary.show_text(summary)
        self.subheading.show_text(subheading)

    def show_properties(self, do_apply: bool) -> None:
        check = self._check
        self.properties.setVisible(do_apply)
        self.properties.refresh()
        self.path_box.setVisible(do_apply and check.can_show_path)
        self.path_box.setChecked(check.shows_path)

    def scroll_back_for(self, square_key: object) -> None:
        """Scroll to the top if `square_key` is new. An edit or a variation keeps its key."""
        if square_key != self._square_key:
            self._square_key = square_key
            self.scroll_to_top()
