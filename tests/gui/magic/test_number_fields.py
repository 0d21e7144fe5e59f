"""New puzzle and the worksheet show only what applies, and offer only what works."""

from itertools import pairwise

import pytest

from magicknight.core.numbers import NumberStyle
from magicknight.gui.magic.play.dialog import PuzzleDialog
from magicknight.gui.magic.play.puzzle_maker import PuzzleChoices
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.magic.print_dialogs import WorksheetDialog
from magicknight.gui.magic.worksheet import WorksheetChoices
from support import driver
from support.scripted import finish_jobs


@pytest.fixture
def opened(qtbot):
    dialogs = []

    def open_dialog(kind, choices):
        dialogs.append(kind(None, choices))
        qtbot.addWidget(dialogs[-1])
        dialogs[-1].show()
        assert not dialogs[-1].seed.isVisible()
        dialogs[-1].more_section.expand()
        return dialogs[-1]

    yield open_dialog
    for dialog in dialogs:
        dialog.reject()


def items(box):
    return [box.itemText(index) for index in range(box.count())]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("normal", ""),
        ("whole", "up_to total"),
        ("multiples", "times up_to total"),
        ("fractions", "denominator is_mixed up_to total"),
    ],
)
def test_only_the_fields_of_the_kind_are_shown(opened, kind, expected):
    dialog = opened(PuzzleDialog, PuzzleChoices(3, "easy"))
    dialog.kind.choose(kind)
    names = ("times", "denominator", "is_mixed", "up_to", "total")
    assert [name for name in names if getattr(dialog.numbers, name).isVisible()] == expected.split()


def test_the_clues_end_where_the_hardest_ticked_level_allows(opened):
    dialog = opened(WorksheetDialog, WorksheetChoices(clues=8))
    assert items(dialog.numbers.clues)[-1] == "At least 8"
    dialog.levels.boxes["medium"].click()
    assert items(dialog.numbers.clues)[-1] == dialog.numbers.clues.currentText() == "At least 5"


def test_the_largest_number_rises_to_leave_room(opened):
    choices = PuzzleChoices(3, "easy", kind="multiples", up_to=20)
    dialog = opened(PuzzleDialog, choices)
    dialog.numbers.times.choose(7)
    assert items(dialog.numbers.up_to)[:2] == ["Automatic", "70"]
    dialog.accept()
    assert (choices.times, choices.up_to) == (7, 70)


def test_the_pupil_finds_the_total_only_where_a_line_can_be_full(opened):
    choices = PuzzleChoices(3, "easy", finds_total=True)
    dialog = opened(PuzzleDialog, choices)
    assert dialog.numbers.finds_total.isVisible()
    dialog.level.choose("hard")
    assert not dialog.numbers.finds_total.isVisible()
    dialog.accept()
    assert (choices.level, choices.finds_total) == ("hard", False)


def test_the_worksheet_takes_every_choice_and_fits_a_small_screen(opened):
    choices = WorksheetChoices(kinds=("multiples", "fractions"), levels=("easy", "hard"))
    dialog = opened(WorksheetDialog, choices)
    wanted = {"times": 3, "denominator": 5, "up_to": 50, "is_mixed": True, "finds_total": True}
    for name, value in wanted.items():
        getattr(dialog.numbers, name).choose(value)
    assert dialog.height() <= 600
    dialog.accept()
    assert {name: getattr(choices, name) for name in wanted} == wanted


def test_next_keeps_the_choices_and_another_order_those_that_still_work(session):
    play = session.mode(PlayState)
    options = {"denominator": 5, "up_to": 2, "finds_total": True, "is_mixed": True}
    first = PuzzleChoices(3, "easy", 1, "fractions", **options)
    play.maker.start_puzzle(first)
    finish_jobs(session)
    play.maker.next_puzzle()
    finish_jobs(session)
    assert play.game.seed != 1
    assert (play.game.request("easy"), play.style) == (first.request, NumberStyle.MIXED)
    play.set_size(4)
    finish_jobs(session)
    assert play.game.request("easy") == first.request._replace(order=4, up_to=None)


@pytest.mark.parametrize(
    ("kind", "choices"),
    [
        (PuzzleDialog, PuzzleChoices(3, "easy", kind="fractions")),
        (WorksheetDialog, WorksheetChoices(kinds=("fractions",), levels=("easy", "hard"))),
    ],
)
def test_tab_goes_through_the_fields_in_reading_order(opened, kind, choices):
    dialog, stops = opened(kind, choices), []
    driver.pause(5)
    stop = dialog.order
    while stop not in stops and not dialog.buttons.isAncestorOf(stop):
        stops.append(stop)
        dialog.focusNextChild()
        stop = dialog.focusWidget()
    assert dialog.numbers.is_mixed in stops
    places = [stop.mapTo(dialog, stop.rect().center()) for stop in stops]
    assert all(
        b.y() > a.y() + 5 or (abs(b.y() - a.y()) <= 5 and b.x() > a.x())
        for a, b in pairwise(places)
    )
