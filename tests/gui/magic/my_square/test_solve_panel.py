"""The questions that people ask of the solver, put through the window."""

import pytest
from PySide6.QtCore import QDate

from magicknight.gui.magic.my_square.rules import Fill
from support import driver
from support.driver import enter, on_dialog, settle, shown
from support.pane import words_in


def numbers_in(window):
    return [int(text) for row in shown(window.tab.page.area.view) for text in row]


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.fixture(autouse=True)
def small_screen(window):
    window.resize(1024, 640)


def test_a_birthday_square_is_made_from_the_file_menu(window):
    def answer(dialog):
        dialog.month_first.choose(False)
        dialog.day.setDate(QDate(1887, 12, 22))
        previews.append(dialog.top_row.text())
        dialog.accept()

    previews = []
    on_dialog(answer)
    driver.menu(window, "New birthday square…")
    settle(window)
    numbers = numbers_in(window)
    assert previews == ["The top row will be 22, 12, 18, 87, and the magic sum 139."]
    assert (numbers[:4], len(set(numbers))) == ([22, 12, 18, 87], 16)
    assert min(numbers) > 0


def test_a_birthday_with_no_square_is_told_before_it_is_made(window):
    def answer(dialog):
        for day in (QDate(2001, 3, 3), QDate(1887, 12, 22), QDate(2001, 3, 3)):
            dialog.day.setDate(day)
            seen.append((dialog.obstacle.isVisible(), dialog.make_button.text()))
        dialog.make_button.click()

    seen = []
    on_dialog(answer)
    driver.menu(window, "New birthday square…")
    settle(window)
    offer = (True, "Make one with repeats")
    assert seen == [offer, (False, "Make"), offer]
    assert numbers_in(window)[:4] == [3, 3, 20, 1]


@pytest.mark.parametrize("total", [40, 75])
def test_construct_points_to_the_solver(window, construct, total):
    construct.state.set_size(4)
    construct.variation_section.expand()
    offer = construct.variations.solver_button
    assert not offer.isVisible()
    enter(construct.variations.total, total)
    driver.wait_until(lambda: is_in_sight(offer))
    offer.click()
    settle(window)
    numbers = numbers_in(window)
    assert (sum(numbers), len(set(numbers))) == (4 * total, 16)
    assert min(numbers) > 0


def test_a_square_is_chosen_from_thirty_primes(window, own):
    primes = [n for n in range(2, 114) if all(n % d for d in range(2, n))]
    own.state.set_size(3)
    own.options_section.expand()
    own.options.fill.choose(Fill.LISTED)
    enter(own.options.numbers, " ".join(map(str, primes)))
    own.solver.solve_button.click()
    settle(window)
    assert len(set(numbers_in(window)) & set(primes)) == 9


def test_both_counts_are_given_and_either_can_be_browsed(window, own):
    solver = own.solver
    own.state.set_size(4)
    assert not solver.export_button.isVisible()
    assert not solver.up_to_symmetry.isVisible()
    solver.count_button.click()
    settle(window)
    assert "7,040" in solver.message.text()
    assert "880" in solver.message.text()
    assert solver.export_button.isVisible()
    solver.up_to_symmetry.click()
    settle(window)
    assert solver.browser.text() == "1"
    assert len(own.state.solving.solved.outcome.solutions) == 880


def test_a_requirement_is_obeyed_and_named_but_unfolds_nothing(window, own):
    solver = own.solver
    own.state.set_size(4)
    own.options_section.expand()
    own.options.required["pandiagonal"].click()
    own.options_section.expand(False)
    solver.count_button.click()
    settle(window)
    assert solver.message.text().startswith("384 solutions")
    assert "Pandiagonal" in solver.message.text()
    assert "Solver options (changed)" in words_in(own)
    assert not own.options.isVisible()
    assert is_in_sight(solver.message)
