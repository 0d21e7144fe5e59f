"""What My square shows of an empty, a part-filled, a full and a birthday square."""

import re
from itertools import product

from PySide6.QtCore import QDate, QRectF

from magicknight.core.magic.gallery import famous_squares
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.state.handovers import OpenFamousSquare, PasteSquare
from support.drawing import drawn
from support.driver import on_dialog, settle
from support.pane import crosses_in, place_of, ticks_in, words_in

GALLERY = {famous.name: famous for famous in famous_squares()}


def texts(widget):
    return drawn(widget).texts_in(QRectF(widget.rect()))


def marked(page):
    picture, geometry = drawn(page.view.viewport()), page.view.cell_geometry()
    cells = [(row, column) for row in geometry.region.rows for column in geometry.region.columns]
    inside = {cell: geometry.rect(cell).adjusted(2, 2, -2, -2) for cell in cells}
    return {cell for cell in cells if picture.has_colour(MARKER, inside[cell])}


def paste(window, own, text):
    own.state.session.hand_over(PasteSquare(text))
    settle(window)


def test_a_repair_is_framed_until_it_is_made(window, own):
    assert not own.repair.isVisible()
    paste(window, own, "4,3,2\n9,5,7\n8,1,6")
    assert own.repair.advice.isVisible()
    assert marked(own) == {(0, 1), (1, 0)}
    own.repair.apply_button.click()
    settle(window)
    assert not own.repair.isVisible()
    assert marked(own) == set()


def test_a_multiplication_square_shows_its_product_and_no_crosses(window, own):
    paste(window, own, "2,9,12\n36,6,1\n3,4,18")
    assert "23" in texts(own.area.sums)
    assert not any("✗" in text for text in texts(own.area.sums))
    assert ticks_in(own) == ["Distinct", "Multiplicative"]
    own.properties.buttons["multiplicative"].click()
    settle(window)
    assert sum(text.endswith("216") for text in texts(own.area.sums)) == 8


def test_franklins_lines_and_a_tours_path_are_drawn_when_chosen(window, own):
    own.state.session.hand_over(OpenFamousSquare(GALLERY["Franklin"]))
    own.state.shown.go_to((7, 7))  # The frame of the current cell would cover a mark.
    own.properties.buttons["franklin"].click()
    settle(window)
    assert marked(own) == {(min(column, 7 - column), column) for column in range(8)}
    for title, cells, total in [
        ("Half rows", {(0, column) for column in range(4)}, 130),
        ("Half columns", {(row, 0) for row in range(4)}, 130),
        ("2 × 2 blocks", {(1, 1), (1, 2), (2, 1), (2, 2)}, 130),
    ]:
        own.properties.patterns.buttons[title].click()
        assert marked(own) == cells
        assert sum(map(own.state.draft.square.value, cells)) == total
        assert own.properties.evidence.text().endswith(f"totals {total}.")
    own.state.session.hand_over(OpenFamousSquare(GALLERY["Beverley's tour"]))
    settle(window)
    assert marked(own) == set()
    own.properties.buttons["knight_tour"].click()
    settle(window)
    assert len(marked(own)) > 32


def test_an_empty_square_says_what_to_do_first(own):
    assert words_in(own) == [
        "My square",
        "Lines should total 65",
        "Click a cell and type a number, or pick a famous square from the Gallery.",
        "Hint",
        "Solve",
        "Count",
        "Make a birthday square…",
        "Solver options",
    ]
    assert texts(own) == []


def test_a_part_filled_square_has_no_properties_and_a_full_one_no_solver(window, own):
    paste(window, own, "4,9,2\n3,5,7\n8,1,?")
    assert {"1 cell to fill.", "Hint", "Solve", "Play it as a puzzle"} < set(words_in(own))
    assert texts(own) == []
    paste(window, own, "4,9,2\n3,5,7\n8,1,6")
    words = words_in(own)
    assert words[1:3] == ["Magic sum 15", "A magic square of the numbers 1 to 9."]
    assert not {"Hint", "Solve", "Count", "Solver options", "Play it as a puzzle"} & set(words)
    assert ("Magic" in ticks_in(own), crosses_in(own)) == (True, [])


def test_no_answer_moves_the_solvers_buttons(window, own):
    window.resize(1024, 640)
    own.state.set_size(3)
    solver = own.solver
    buttons = solver.hint_button, solver.solve_button, solver.count_button
    before = [place_of(button) for button in buttons]
    for _ in range(3):
        solver.hint_button.click()
        settle(window)
        assert [place_of(button) for button in buttons] == before
    for button in buttons[1:]:
        button.click()
        settle(window)
        assert place_of(solver.count_button) == before[-1]
        assert not {"Hint", "Solve"} & set(words_in(own))


def test_a_birthday_square_is_a_present(window, own):
    def answer(dialog):
        dialog.month_first.choose(False)
        dialog.day.setDate(QDate(1887, 12, 22))
        dialog.accept()

    on_dialog(answer)
    own.birthday_button.click()
    settle(window)
    words, present = words_in(own), own.present_panel
    assert (words[0], words[-2:]) == ("Happy birthday!", ["Print it…", "Another date…"])
    assert "22/12/1887" in words[2]
    assert (ticks_in(own)[:2], crosses_in(own)) == (["Every row", "Every column"], [])
    picture, geometry = drawn(own.view.viewport()), own.view.cell_geometry()
    assert sorted(picture.texts_in(geometry.rect((0, 0)))) == ["22", "day"]
    date, other = (picture.main_colour(geometry.rect((row, 1))) for row in (0, 1))
    assert date != other
    present.ways.buttons["The corners"].click()
    picture, cells = drawn(own.view.viewport()), list(product(range(4), repeat=2))
    lit = [c for c in cells if picture.main_colour(geometry.rect(c)) not in (date, other)]
    assert (lit, marked(own)) == ([(0, 0), (0, 3), (3, 0), (3, 3)], set())
    assert re.fullmatch(r"22 \+ 87 \+ \d+ \+ \d+ = 139", present.addition.text())
    own.state.editing.type_in((3, 3), "1000")
    assert "Happy birthday!" not in words_in(own)


def test_the_gallery_says_what_is_special(own):
    menu = own.gallery.menu()
    menu.aboutToShow.emit()
    titles = [action.text() for action in menu.actions()]
    assert "Dürer: its year, 1514, is in the bottom row" in titles
    assert [title.split(": ")[0] for title in titles] == list(GALLERY) != titles
