import hashlib
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicknight.gui.state.commands import Command
from magicknight.gui.state.prompts import Answer
from support import driver, reference
from support.driver import CTRL, Key, enter, on_dialog, press, settle


def test_ctrl_e_works_from_a_text_field(window, construct, save_as):
    path = save_as("square")
    enter(window.tab.size_box, 3)
    QTest.keyClick(window.tab.size_box, Key.Key_E, CTRL)
    settle(window)
    assert path.with_suffix(".csv").read_bytes() == b"2,7,6\n9,5,1\n4,3,8\n"


def test_a_selection_is_copied_or_exported(window, construct, save_as):
    def choose(dialog):
        dialog.delimiter.setCurrentIndex(1)
        dialog.headers.setChecked(True)
        dialog.accept()

    driver.click_cell(construct.view, (1, 1))
    driver.click_cell(construct.view, (2, 3), Qt.KeyboardModifier.ShiftModifier)
    assert window.status_bar.status.text() == "2 × 3 cells: total 94"
    QTest.keyClick(construct.view, Key.Key_C, CTRL)
    assert QApplication.clipboard().text() == "21\t20\t14\n19\t13\t7\n"
    driver.menu(window, "Copy as LaTeX")
    assert "21 & 20 & 14" in QApplication.clipboard().text()
    path = save_as("part.csv")
    on_dialog(choose)
    driver.menu(window, "Export options…")
    driver.menu(window, "Export the selected cells…")
    settle(window)
    assert path.read_text() == "row\\column;1;2;3\n1;21;20;14\n2;19;13;7\n"
    construct.export_button.click()  # The options stay, but the selection cuts nothing.
    settle(window)
    assert [line.count(";") for line in path.read_text().splitlines()] == [5] * 6


@pytest.mark.parametrize(
    ("tab", "size", "said"),
    [
        (0, 20_000, ["about 3.9 GB", "cut it off after 16,384"]),
        (1, 3000, ["MB", "cells will be computed first"]),
    ],
)
def test_a_huge_export_says_its_size_first(session, script, tab, size, said):
    session.show_tab(tab)
    session.current.set_size(size)
    script.expect(Answer.CANCEL)  # And so no file is asked for.
    session.commands()[Command.EXPORT]()
    assert [words for words in said if words not in script.questions[0]] == []
    assert not session.exporter.jobs.busy


@pytest.mark.slow
def test_the_exporter_and_its_dialogs_load_neither_writers_nor_drawing():
    code = "import sys, magicknight.gui.state.exporter, magicknight.gui.views.export_dialogs\n"
    code += "print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "magicknight.gui.state.export_choices" in loaded
    heavy = ("writers", "csv_kernel", "pictures", "figure_page", "QtSvg")
    assert [name for name in loaded if name.endswith(heavy)] == []


def test_the_grid_asked_for_is_exported_whole(window, knight, save_as):
    path = save_as("table.csv")
    enter(window.tab.size_box, 300)
    knight.state.filler.jobs.cancel()
    knight.export_button.click()
    enter(window.tab.size_box, 6)
    settle(window)
    assert (
        hashlib.sha256(path.read_bytes()).hexdigest() == reference.load("knight_sha256.json")["300"]
    )


def test_too_much_to_copy_offers_an_export_that_is_refused_in_turn(window, construct, save_as):
    path, questions = save_as("huge.csv"), []
    enter(window.tab.size_box, 1_000_000)
    construct.view.selectAll()
    on_dialog(lambda box: (questions.append(box.text()), press(Answer.EXPORT)(box)))
    driver.menu(window, "Copy")
    assert "TB, and the disk has" in driver.warning(window)
    assert all(words in questions[0] for words in ("too many to copy", "TB", "16,384"))
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_stopping_an_export_leaves_the_old_file(window, knight, save_as, stop):
    path = save_as("old.csv")
    path.write_text("precious")
    enter(window.tab.size_box, 3000)
    on_dialog(press(Answer.EXPORT))
    knight.export_button.click()
    indicator = driver.job_indicator(window, window.session.exporter.jobs)
    if stop == "close":
        on_dialog(press(Answer.STOP))
        assert window.close()
    else:
        indicator.cancel.click()
        driver.wait_until(lambda: "No file was changed" in window.statusBar().currentMessage())
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "precious")


@pytest.mark.parametrize("order", [4, 100, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_pictures(window, construct, save_as, order):
    enter(window.tab.size_box, order)
    construct.path_box.click()
    paths = [save_as(f"square.{suffix}") for suffix in ("png", "svg", "pdf")]
    for path in paths:
        save_as(path.name)
        on_dialog(driver.accept)
        driver.menu(window, "Export picture…")
        driver.wait_until(lambda: not window.session.exporter.jobs.busy)
    image = QImage(str(paths[0]))
    assert min(image.width(), image.height()) >= 900
    assert f">Magic square of order {order:,}</text>" in paths[1].read_text()
    assert (">16</text>" in paths[1].read_text()) == (order == 4)
    assert paths[2].read_bytes().startswith(b"%PDF")


def test_the_preview_follows_the_choices_and_moves_nothing(window, construct):
    def look(dialog):
        driver.catch_up()
        size = dialog.size()
        driver.wait_until(lambda: not dialog.preview.pixmap().isNull())
        assert not dialog.preview.pixmap().toImage().allGray()
        dialog.style_box.choose("black-and-white")
        driver.wait_until(lambda: dialog.preview.pixmap().toImage().allGray())
        assert ("1,417 ×" in dialog.note.text(), dialog.size()) == (True, size)
        dialog.reject()

    on_dialog(look)
    driver.menu(window, "Export picture…")
