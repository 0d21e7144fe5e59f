"""Turning and mirroring the user's square, and putting it in standard form."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject

from magicknight.core.grid import Block, Region
from magicknight.core.magic.square import Square, pack_row
from magicknight.core.magic.totals import bands
from magicknight.core.progress import Progress
from magicknight.core.symmetry import MIRROR, QUARTER_TURN, Symmetry, standard_symmetry
from magicknight.core.text import N_, tr, translate
from magicknight.gui.magic.check import SquareCheck
from magicknight.gui.magic.my_square.draft import Draft
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import Edit
from magicknight.gui.state.jobs import cost_of
from magicknight.gui.state.mode import ModeState

_ROTATING = Edit(N_("&Undo rotation"), N_("&Redo rotation"))
_MIRRORING = Edit(N_("&Undo mirroring"), N_("&Redo mirroring"))
_STANDARDISING = Edit(N_("&Undo standard form"), N_("&Redo standard form"))


class Transforms(QObject):
    """A part of My square's state. Each change is one step to undo."""

    def __init__(self, mode: ModeState, document: Document[Draft], check: SquareCheck) -> None:
        super().__init__(mode)
        self._mode, self._document, self._check = mode, document, check
        self._source: Draft | None = None  # What the running job works on.
        self.jobs = mode.session.long_job_runner(self)
        self.jobs.failed.connect(mode.show_error)
        document.changed.connect(self._drop_if_outdated)

    @property
    def can_standardise(self) -> bool:
        report = self._check.report
        return report is not None and not report.blanks

    def rotate(self) -> None:
        self._move(lambda _: QUARTER_TURN, _ROTATING)

    def mirror(self) -> None:
        self._move(lambda _: MIRROR, _MIRRORING)

    def standardise(self) -> None:
        if self.can_standardise:
            self._move(standard_symmetry, _STANDARDISING)

    def _move(self, choose: Callable[[Block], Symmetry], edit: Edit) -> None:
        draft = self._source = self._document.content

        def work(progress: Progress) -> tuple[Draft, Symmetry]:
            progress.begin(tr("Turning the square"))
            cells = np.concatenate([block for _, block in bands(draft.square, progress)])
            symmetry = choose(cells)
            return _moved(draft, cells, symmetry, progress), symmetry

        def deliver(outcome: tuple[Draft, Symmetry]) -> None:
            moved, symmetry = outcome
            self._source = None
            self._document.change(moved, edit)
            if edit is _STANDARDISING:
                self._mode.show_notice(
                    tr("The square is in standard form already.")
                    if moved is draft
                    else tr(
                        "This is the standard form, after this one change: {symmetry}.",
                        symmetry=translate(symmetry.title),
                    )
                )

        self.jobs.start(work, deliver, cost=cost_of(draft.square, Region.whole(draft.square)))

    def _drop_if_outdated(self) -> None:
        if self._source and self._source is not self._document.content:
            self._source = None
            self.jobs.drop()  # Its result would wipe out the newer edit.


def _moved(draft: Draft, cells: Block, symmetry: Symmetry, progress: Progress) -> Draft:
    image, order = symmetry.apply(cells), len(cells)
    if all(map(np.array_equal, image, cells)):
        return draft
    rows = []
    for index, row in enumerate(image):
        progress.report(index / order)
        rows.append(pack_row(row.tolist()) if row.dtype == object else row.copy())
    added = frozenset(symmetry.move(cell, order) for cell in draft.added)
    return Draft(Square(rows), added, draft.is_typed, style=draft.style)
