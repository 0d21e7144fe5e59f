"""Any sequence of typing, pasting, solving, undoing, saving and reopening, against a model."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from magicknight.core.formats.reading.read import read_file
from magicknight.gui.magic.my_square.rules import Fill
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import PasteSquare
from magicknight.gui.state.prompts import Answer
from support import driver
from support.scripted import Script, do, finish_jobs, start_session

LO_SHU = (2, 7, 6, 9, 5, 1, 4, 3, 8)


def turned(cells):
    return tuple(cells[3 * (2 - place % 3) + place // 3] for place in range(9))


def all_magic_squares():
    turns = [LO_SHU]
    for _ in range(3):
        turns.append(turned(turns[-1]))
    return turns + [cells[6:] + cells[3:6] + cells[:3] for cells in turns]


def flat(square):
    return tuple(value for row in square.rows() for value in row)


class Version(NamedTuple):
    cells: tuple
    question: tuple | None = None  # The cells that these are a solution of.


class AlwaysSaves(Script):
    def __init__(self, path):
        super().__init__()
        self.path = path

    def ask(self, question, *answers):
        assert Answer.SAVE in answers, question
        return Answer.SAVE

    def choose_file_to_save(self, name, kinds):
        return self.path.with_name(f"{len(list(self.path.parent.iterdir()))}.csv")


class Editing(RuleBasedStateMachine):
    """The model is a list of versions, and a place in it."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        driver.keep_settings_in(self.folder.name)
        self.script = AlwaysSaves(Path(self.folder.name) / "a.csv")
        self.script.path.write_text(",,6\n,5,\n,,\n")
        self.start()
        self.session.open_file(self.script.path)
        finish_jobs(self.session)
        self.begin((None, None, 6, None, 5, None, None, None, None))

    def start(self):
        self.session = start_session(self.script)
        self.own = self.session.mode(MySquareState)

    def teardown(self):
        self.session.shut_down()
        self.folder.cleanup()

    def begin(self, cells):
        self.versions, self.place = [Version(cells)], 0

    def push(self, version):
        self.versions[self.place + 1 :] = [version]
        self.place += 1

    @property
    def now(self):
        return self.versions[self.place]

    @rule(place=st.integers(0, 8), value=st.none() | st.integers(1, 9))
    def type_in(self, place, value):
        self.own.editing.type_in(divmod(place, 3), str(value or ""))
        if self.now.cells[place] != value:
            self.push(Version((*self.now.cells[:place], value, *self.now.cells[place + 1 :])))

    @rule(kept=st.sets(st.integers(0, 8), min_size=1, max_size=3))
    def paste(self, kept):
        cells = tuple(value if place in kept else None for place, value in enumerate(LO_SHU))
        rows = (",".join(str(value or "?") for value in cells[at : at + 3]) for at in (0, 3, 6))
        self.session.hand_over(PasteSquare("\n".join(rows)))
        finish_jobs(self.session)
        self.push(Version(cells))

    @rule(totals=st.lists(st.sampled_from(["", "16"]), min_size=1, max_size=3), count=st.booleans())
    def solve_for_each(self, totals, count):
        for total in totals:
            self.solve(total, count)

    def solve(self, total, count_all):
        self.own.solving.set_rules(fill=Fill.NORMAL, total=total)
        self.own.solving.solve(count_all=count_all)
        finish_jobs(self.session)
        question = self.now.question or self.now.cells
        solutions = [
            cells
            for cells in all_magic_squares()
            if all(given in (None, value) for given, value in zip(question, cells, strict=True))
        ]
        if solutions and total != "16" and None in question:
            found = flat(self.own.draft.square)
            assert found in solutions
            self.place -= self.now.question is not None  # It takes the last solution's place.
            self.push(Version(found, question))
        elif self.now.question:
            self.push(Version(question))

    @rule(step=st.sampled_from([-1, 1]))
    def undo_or_redo(self, step):
        command = Command.UNDO if step < 0 else Command.REDO
        if command in self.session.commands():
            do(self.session, command)
            self.place += step

    @rule()
    def save(self):
        do(self.session, Command.SAVE)
        assert not self.own.document.is_modified

    @rule()
    def reopen(self):
        if file := self.own.document.origin.file:
            self.session.open_file(file.path)
            finish_jobs(self.session)
            cells = flat(self.own.shown.grid)
            assert cells in (self.now.cells, self.now.question)  # A solution is no work to save.
            self.begin(cells)

    @rule()
    def get_cut_off(self):
        if self.own.document.is_modified:
            self.session.shut_down()
            self.start()
            self.begin(self.now.cells)

    @invariant()
    def shows_the_models_cells(self):
        assert flat(self.own.shown.grid) == self.now.cells

    @invariant()
    def has_the_models_undo_steps(self):
        offered = self.session.commands()
        assert (Command.UNDO in offered) == (self.place > 0)
        assert (Command.REDO in offered) == (self.place + 1 < len(self.versions))

    @invariant()
    def what_counts_as_saved_is_on_disk(self):
        if not self.own.document.is_modified:
            assert flat(read_file(self.own.document.origin.file.path).square) == self.now.cells


@pytest.mark.parametrize("examples", [4, pytest.param(60, marks=pytest.mark.slow)])
def test_any_sequence_follows_the_model(qtbot, examples):
    run_state_machine_as_test(
        Editing, settings=settings(max_examples=examples, stateful_step_count=30)
    )
