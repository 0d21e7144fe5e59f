"""The solver's options and ready-made questions, with no window."""

import re
from datetime import date

import pytest
from PySide6.QtCore import QLocale

from magicknight.core.formats.recovery import Snapshot
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress
from magicknight.core.solver.pools import NAMED_CHOICES
from magicknight.core.solver.solve import solve
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.presets import BirthdayChoices
from magicknight.gui.magic.my_square.rules import CHOICE_NAMES, Fill, Rules
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.state.commands import Command
from magicknight.gui.state.handovers import PasteSquare
from magicknight.gui.state.prompts import Answer
from support.scripted import do, finish_jobs, leave_copy

PRIMES = [n for n in range(2, 114) if all(n % d for d in range(2, n))]


@pytest.fixture
def own(session):
    own = session.mode(MySquareState)
    session.show(own)
    own.set_size(4)
    return own


def numbers_of(own):
    return [value for row in own.draft.square.rows() for value in row]


def line_sums(own):
    rows = own.draft.square.rows()
    diagonals = [[row[i] for i, row in enumerate(way)] for way in (rows, rows[::-1])]
    return {sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)}


def birthday(session, script, day, *answers, month_first=False):
    script.expect({"day": day, "month_first": month_first}, *answers)
    do(session, Command.NEW_BIRTHDAY_SQUARE)
    return session.mode(MySquareState)


@pytest.mark.parametrize(
    ("day", "month_first", "top", "written"),
    [
        (date(1887, 12, 22), False, [22, 12, 18, 87], "22/12/1887"),
        (date(1887, 12, 22), True, [12, 22, 18, 87], "12/22/1887"),
        (date(1990, 12, 12), False, [12, 12, 19, 90], "12/12/1990"),
        (date(2000, 11, 28), False, [28, 11, 20, 0], "28/11/2000"),
    ],
)
def test_a_birthday_square(session, script, day, month_first, top, written):
    own = birthday(session, script, day, month_first=month_first)
    numbers = numbers_of(own)
    assert session.current is own
    assert (numbers[:4], line_sums(own)) == (top, {sum(top)})
    assert min(numbers[4:]) > 0
    assert len(set(numbers[4:]) - set(top)) == 12
    assert written in own.summary


def test_a_date_with_no_square_gets_one_with_repeats(session, script):
    own = birthday(session, script, date(2001, 3, 3))
    numbers = numbers_of(own)
    assert (numbers[:4], line_sums(own)) == ([3, 3, 20, 1], {27})
    assert min(numbers) > 0
    assert len(set(numbers)) >= 11
    assert "Some numbers repeat" in own.notice.text


def test_a_birthday_square_is_still_one_after_a_crash(session, script, start):
    numbers = numbers_of(birthday(session, script, date(1887, 12, 22), month_first=True))
    for _ in range(2):
        session.shut_down()
        session = start()
        own = session.mode(MySquareState)
        assert (numbers_of(own), own.heading) == (numbers, "Happy birthday!")
        assert own.shown.look.captions()[0, 0] == "month"


@pytest.mark.parametrize("press", ["count", "solve", "give_hint"])
@pytest.mark.parametrize("is_saved_first", [False, True])
def test_what_the_solver_fills_in_is_no_reason_to_ask(
    session, script, own, tmp_path, press, is_saved_first
):
    own.set_size(3)
    if is_saved_first:
        own.editing.type_in((1, 1), "5")
        script.expect(tmp_path / "mine.csv")
        do(session, Command.SAVE)
    getattr(own.solving, press)()
    finish_jobs(session)
    assert own.draft.added
    assert "•" not in own.heading
    session.hand_over(PasteSquare("1,2\n3,4"))  # The script fails on any question.
    finish_jobs(session)
    do(session, Command.UNDO)
    own.set_size(5)
    assert own.size.value == 5


def test_unsaved_work_is_asked_about(session, script, own):
    own.editing.type_in((0, 0), "1")
    own.solving.solve()
    finish_jobs(session)
    before = numbers_of(own)
    birthday(session, script, date(1887, 12, 22), Answer.CANCEL)
    script.expect(Answer.CANCEL)
    own.presets.find_positive(4, 75)
    assert (numbers_of(own), own.solving.rules) == (before, Rules())


@pytest.mark.parametrize(("locale", "month_first"), [("en_US", True), ("en_GB", False)])
def test_the_order_of_a_date_follows_the_locale(locale, month_first):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert BirthdayChoices().month_first is month_first
    finally:
        QLocale.setDefault(before)


@pytest.mark.parametrize("total", [40, 75])
def test_construct_hands_a_sum_to_the_solver(session, total):
    construct, own = session.mode(ConstructState), session.mode(MySquareState)
    construct.set_size(4)
    construct.variation.set_total(str(total))
    construct.solve_for_sum()
    finish_jobs(session)
    assert session.current is own
    assert (line_sums(own), len(set(numbers_of(own)))) == ({total}, 16)
    assert min(numbers_of(own)) > 0


@pytest.mark.parametrize("text", ["38", "33", "0", "40.5", "x"])
def test_construct_offers_the_solver_only_where_it_helps(session, text):
    construct = session.mode(ConstructState)
    construct.set_size(4)
    construct.variation.set_total("75")
    construct.variation.set_total(text)
    assert construct.variation.sum_for_solver is None


def test_a_square_is_chosen_from_a_longer_list(session, own):
    own.set_size(3)
    own.solving.set_rules(fill=Fill.LISTED, numbers=", ".join(map(str, PRIMES)), total="177")
    own.solving.solve()
    finish_jobs(session)
    assert sorted(numbers_of(own)) == [5, 17, 29, 47, 59, 71, 89, 101, 113]


def test_hints_obey_what_is_required(session, own):
    own.solving.set_required("associative", True)
    for _ in range(16):
        own.solving.give_hint()
        finish_jobs(session)
    numbers = numbers_of(own)
    assert {a + b for a, b in zip(numbers, reversed(numbers), strict=True)} == {17}


@pytest.mark.parametrize(("up_to_symmetry", "count"), [(False, 384), (True, 48)])
def test_all_solutions_are_exported_and_open_again(
    session, script, own, tmp_path, up_to_symmetry, count
):
    own.solving.set_rules(require=frozenset({"pandiagonal"}), up_to_symmetry=up_to_symmetry)
    own.solving.count()
    finish_jobs(session)
    assert len(own.solving.solved.outcome.solutions) == count
    script.expect(path := tmp_path / "all.csv")
    own.solving.export_all()
    finish_jobs(session)
    assert len(set(path.read_text().strip().split("\n\n"))) == count
    session.open_file(path)
    finish_jobs(session)
    assert own.importer.count == count
    assert solve(own.draft.square, require=frozenset({"pandiagonal"})).count == 1


@pytest.mark.parametrize(
    ("text", "up_to_symmetry", "count_all"),
    [
        ("?,?,?,?\n" * 4, True, True),
        ("1,?,?,?\n" + "?,?,?,?\n" * 3, False, True),
        ("1,2,15,16\n?,14,3,?\n?,7,10,?\n8,11,6,9", False, False),
    ],
)
def test_solutions_are_shown_in_the_order_of_the_file(
    session, script, own, tmp_path, text, up_to_symmetry, count_all
):
    session.hand_over(PasteSquare(text))
    finish_jobs(session)
    own.solving.set_rules(up_to_symmetry=up_to_symmetry)
    own.solving.solve(count_all=count_all)
    finish_jobs(session)
    script.expect(path := tmp_path / "all.csv")
    own.solving.export_all()
    finish_jobs(session)
    squares = path.read_text("utf-8-sig").strip().split("\n\n")
    for number in (1, 2, len(squares)):
        own.solving.show_solution(number)
        assert numbers_of(own) == list(map(int, re.findall(r"\d+", squares[number - 1])))
        assert not up_to_symmetry or f"number {number} of the 880" in own.check.verdict.text


def test_primes_are_solved_and_played(session, own):
    own.set_size(3)
    own.solving.set_rules(fill=Fill.PRIMES)
    own.solving.solve()
    finish_jobs(session)
    assert line_sums(own) == {177}
    assert "The smallest magic sum is 177." in own.solving.message.text
    assert "different primes" in own.solving.rules.instruction()
    do(session, Command.PLAY_SQUARE)
    tiles = [tile.value for tile in session.current.document.content.stock]
    assert tiles == [5, 17, 29, 47, 59, 71, 89, 101, 113]


def test_the_command_line_has_a_name_for_every_choice():
    names = [CHOICE_NAMES[fill] for fill in Fill if fill is not Fill.LISTED]
    assert names == list(NAMED_CHOICES)


def test_a_cancelled_export_leaves_no_file(session, script, own, tmp_path):
    own.solving.solve()
    finish_jobs(session)
    assert not own.solving.can_list  # Uncounted, they might fill the disk.
    own.solving.count()
    finish_jobs(session)
    script.expect(tmp_path / "all.csv")
    own.solving.export_all()
    assert session.exporter.jobs.busy
    session.escape()
    finish_jobs(session)
    assert list(tmp_path.iterdir()) == []


def test_play_names_the_requirement_that_it_cannot_keep(session, own):
    own.solving.set_required("pandiagonal", True)
    do(session, Command.PLAY_SQUARE)
    assert session.current is own
    assert "Pandiagonal" in own.solving.message.text


@pytest.mark.parametrize(
    "rules",
    [{"fill": Fill.POSITIVE}, {"fill": Fill.LISTED, "numbers": " ".join(map(str, PRIMES))}],
)
def test_the_choice_of_numbers_carries_into_play(session, own, rules):
    own.set_size(3)
    own.solving.set_rules(total="177", **rules)
    do(session, Command.PLAY_SQUARE)
    game = session.current.game
    assert (game.numbers, game.total) == own.solving.rules.parse()


def test_the_options_survive_in_the_recovery_copy(session, start, own):
    own.solving.set_rules(
        fill=Fill.POSITIVE, total="40", require=frozenset({"associative"}), up_to_symmetry=True
    )
    session.hand_over(PasteSquare("1,,,\n,,,\n,,,\n,,,2"))
    finish_jobs(session)
    session.shut_down()
    assert start().mode(MySquareState).solving.rules == own.solving.rules


def test_a_recovery_copy_from_before_those_options_loads(start):
    rules = {"fill": "LISTED", "numbers": "2:2", "total": "", "seconds": 5}
    leave_copy("square", Snapshot(Square.blank(3), {"rules": rules}))
    assert start().current.solving.rules == Rules(Fill.LISTED, "2:2", "", 5)


@pytest.mark.parametrize("is_birthday", [True, False])
def test_ready_made_rules_come_and_go_with_their_square(session, script, own, is_birthday):
    own.solving.set_rules(total="34")
    if is_birthday:
        birthday(session, script, date(1887, 12, 22))
    else:
        own.presets.find_positive(4, 75)
    finish_jobs(session)
    ready_made = own.solving.rules
    assert ready_made.fill is Fill.POSITIVE
    session.hand_over(PasteSquare("8,,\n,5,\n4,,"))
    finish_jobs(session)
    assert own.solving.rules == Rules(total="34")
    do(session, Command.UNDO)
    assert own.solving.rules == ready_made
    own.set_size(5)
    assert own.solving.rules == Rules(total="34")


def test_the_printed_key_has_the_required_properties(session, script, own):
    own.solving.set_required("pandiagonal", True)
    script.expect(None)
    do(session, Command.PRINT)
    (exercise,) = script.dialogs[0].sheet(Progress()).exercises
    rows = exercise.solution.rows()
    for way in (1, -1):
        assert {sum(rows[i][(at + way * i) % 4] for i in range(4)) for at in range(4)} == {34}
    assert exercise.rule.endswith("The square must also be: Pandiagonal.")
