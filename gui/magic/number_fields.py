"""The fields that New puzzle and the worksheet share. Each shows only if it applies."""

from collections.abc import Iterable, Sequence
from itertools import product

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from magicknight.core.puzzles.making import PuzzleRequest
from magicknight.core.puzzles.offers import (
    DENOMINATORS,
    TIMES_TABLES,
    offered_clues,
    offered_limits,
)
from magicknight.core.text import tr
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import ChoiceBox
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import panel, row, show_row


class NumberFields(QObject):
    """In each list, 0 leaves the choice to the program."""

    changed = Signal()

    def __init__(self, parent: QWidget, asked: PuzzleRequest, total: str, is_mixed: bool) -> None:
        """Start from the options of `asked`, but with the sum as the text `total`."""
        super().__init__(parent)
        self.times = _numbers_box(tr("Any"), TIMES_TABLES, asked.times)
        self.denominator = named(
            _numbers_box(tr("Any"), DENOMINATORS, asked.denominator), tr("Denominator")
        )
        self.denominator.setToolTip(tr("Fractions are simplified, so 4/8 is written as 1/2"))
        styles = {False: tr("Improper fractions (3/2)"), True: tr("Mixed numbers (1 1/2)")}
        self.is_mixed = named(ChoiceBox(styles), tr("Fractions above 1"), tip=True)
        self.is_mixed.show_value(is_mixed)
        self._fractions = panel(row(self.denominator, self.is_mixed))
        self._fractions.setFocusProxy(self.denominator)
        self.up_to = _numbers_box("", (), asked.up_to)  # `follow` fills this, and the clues.
        self.up_to.setToolTip(tr("No number in the square is further from zero than this"))
        self.clues = _numbers_box("", (), asked.clues)
        self.total = QLineEdit(total, placeholderText=tr("Each puzzle has its own"))
        totals = {False: tr("Given to the pupil"), True: tr("The pupil finds it from a full line")}
        self.finds_total = ChoiceBox(totals)
        self.finds_total.show_value(asked.finds_total)
        terms.explain(terms.MAGIC_SUM, self.total)
        terms.explain(terms.CLUE, self.clues)
        for box in (
            self.times,
            self.denominator,
            self.is_mixed,
            self.up_to,
            self.clues,
            self.finds_total,
        ):
            box.chosen.connect(self.changed)
        self.total.textChanged.connect(self.changed)

    def common_rows(self) -> dict[str, QWidget]:
        """Return the fields that a kind of numbers asks for at once, by their labels."""
        return {tr("Ti&mes table"): self.times, tr("&Denominator"): self._fractions}

    def rare_rows(self) -> dict[str, QWidget]:
        return {
            tr("Largest num&ber"): self.up_to,
            tr("Fixed s&um"): self.total,
            tr("Clu&es"): self.clues,
            tr("Total o&f a line"): self.finds_total,
        }

    def request(self, order: int, level: str, kind: str) -> PuzzleRequest:
        """Return what the fields ask of this kind, apart from the sum."""
        return PuzzleRequest(
            order,
            level,
            clues=self.clues.value or None,
            times=self.times.value or None,
            up_to=self.up_to.value or None,
            denominator=self.denominator.value or None,
            finds_total=self.finds_total.value,
        ).for_kind(kind)

    def follow(self, order: int, levels: Sequence[str], kinds: Sequence[str]) -> None:
        """Show the rows that apply to these puzzles, and offer only what works."""
        requests = [self.request(order, level, kind) for level, kind in product(levels, kinds)]
        if not requests:
            return
        limits = {limit: f"{limit:,}" for limit in offered_limits(requests)}
        _offer(self.up_to, {0: tr("Automatic"), **limits})
        counts = {count: tr("At least {count}", count=count) for count in offered_clues(requests)}
        _offer(self.clues, {0: tr("As few as the level allows"), **counts})
        can_find_total = any(request.can_give_a_line for request in requests)
        if not can_find_total:
            self.finds_total.show_value(False)
        has_own_numbers = any(kind != "normal" for kind in kinds)
        show_row(self.times, "multiples" in kinds)
        show_row(self._fractions, "fractions" in kinds)
        show_row(self.up_to, has_own_numbers)
        show_row(self.total, has_own_numbers)
        show_row(self.clues, bool(counts))
        show_row(self.finds_total, can_find_total)


def normal_title(order: int) -> str:
    """Name the first kind of numbers more plainly than "1 to n²"."""
    return tr("1 to {last}", last=order**2)


def _numbers_box(automatic: str, numbers: Iterable[int], chosen: int | None) -> ChoiceBox[int]:
    box = ChoiceBox({n: str(n) if n else automatic for n in sorted({0, *numbers, chosen or 0})})
    box.show_value(chosen or 0)
    return box


def _offer(box: ChoiceBox[int], titles: dict[int, str]) -> None:
    """Replace the choices. One that is gone gives way to the nearest that is left."""
    chosen = box.value
    if chosen not in titles:
        chosen = min(filter(None, titles), key=lambda number: abs(number - chosen), default=0)
    box.offer(titles, chosen)
