"""Shows the Construct mode."""

from PySide6.QtCore import Qt

from magicknight.core.magic.methods import METHODS
from magicknight.core.text import tr, translate
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.compare_section import CompareSection
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.construct.variation_panel import VariationPanel
from magicknight.gui.magic.construct.walk_panel import WalkPanel
from magicknight.gui.magic.my_square.gallery_button import gallery_button
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.square_page import SquarePage
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.labels import label_for
from magicknight.gui.widgets.section import Section


class ConstructPage(SquarePage[ConstructState]):
    def __init__(self, state: ConstructState, area: GridArea) -> None:
        super().__init__(state, area)
        titles: dict[str | None, str] = {None: state.automatic_title}
        titles |= {name: translate(method.title) for name, method in METHODS.items()}
        self.method_box = ChoiceBox(titles)
        self.method_box.setMinimumContentsLength(21)
        terms.explain(terms.METHOD, self.method_box)
        for place, method in enumerate(METHODS.values(), start=1):
            tip = terms.wrapping(translate(method.explanation))
            self.method_box.setItemData(place, tip, Qt.ItemDataRole.ToolTipRole)
        self.method_box.chosen.connect(state.set_method)
        self.gallery = gallery_button(state.sibling(MySquareState))
        self._was_walking = False
        self.walk_panel = WalkPanel(state)
        self.variations = VariationPanel(state)
        self.variation_section = Section(tr("Variations and other numbers"), self.variations)
        self.compare = CompareSection(state.comparing)
        self.arrange_around(
            [label_for(tr("&Method"), self.method_box), self.method_box, self.gallery],
            [
                Section(tr("How it is built"), self.walk_panel, expanded=True),
                self.variation_section,
            ],
            first=[self.compare],
        )

    def refresh(self) -> None:
        super().refresh()
        self.method_box.setItemText(0, self.state.automatic_title)
        self.method_box.show_value(self.state.method)
        self.walk_panel.refresh()
        if (is_walking := self.state.walk is not None) != self._was_walking:
            self._was_walking = is_walking
            self.properties_section.expand(not is_walking)  # The rules need the room.
        self.variations.refresh()
        self.compare.refresh()
