import zipfile
from fractions import Fraction

import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from magicknight.core.formats.reading.read import read_file
from magicknight.core.grid import Region
from magicknight.core.magic.square import Square
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.state.commands import Command
from magicknight.gui.widgets.dialogs import plain_questions
from support import driver
from support.driver import enter, on_dialog, settle

HALVES = Square.of([[Fraction(3, 2), None], [Fraction(1, 3), 4]])


@pytest.fixture
def german():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(before)


def test_a_workbook_with_heat_colours(window, construct, save_as):
    path = save_as("square.xlsx")
    enter(window.tab.size_box, 3)
    on_dialog(lambda dialog: (dialog.heat_colours.click(), dialog.accept()))
    driver.menu(window, "Export options…")
    construct.export_button.click()
    settle(window)
    assert read_file(path).square.rows()[0] == [2, 7, 6]
    with zipfile.ZipFile(path) as book:
        assert b"FDF6D3" in book.read("xl/styles.xml").upper()


def test_the_type_in_the_file_dialog_is_the_format_and_comes_first_next_time(
    window, construct, monkeypatch, tmp_path
):
    def export(name, kind=None):
        def choose(_parent, _title, _suggestion, filters):
            kinds = filters.split(";;")
            return str(tmp_path / name), next(k for k in kinds if not kind or kind in k)

        monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
        window.command_actions[Command.EXPORT].trigger()
        settle(window)

    export("first")
    export("chosen", "Excel")
    export("remembered")
    driver.show_mode(window, AcrossState)
    settle(window)
    export("across")
    driver.show_mode(window, type(construct.state)).state.set_size(1001)
    export("too large for Excel")
    assert {path.name: zipfile.is_zipfile(path) for path in tmp_path.iterdir()} == {
        "first.csv": False,
        "chosen.xlsx": True,
        "remembered.xlsx": True,
        "across.xlsx": True,
        "too large for Excel.csv": False,
    }


def test_a_german_export_has_commas_semicolons_and_its_suffix(window, german, save_as):
    path = save_as("Homework 3.1")
    window.session.exporter.export_grid("halves", HALVES)
    settle(window)
    assert path.with_name("Homework 3.1.csv").read_text() == "1,5;\n1/3;4\n"
    assert "into dates" in window.statusBar().currentMessage()


def test_copy_follows_the_locale_and_brings_a_table(window, german):
    window.session.exporter.copy("halves", HALVES, Region.whole(HALVES))
    copied = QApplication.clipboard().mimeData()
    assert copied.text() == "1,5\t\n1/3\t4\n"
    assert copied.html().count("border:1px solid") == 4
    assert ">1,5<" in copied.html()


def test_copy_as_picture_takes_the_style_last_exported(window, construct, save_as):
    def copied():
        QApplication.clipboard().clear()
        driver.menu(window, "Copy as picture")
        driver.wait_until(lambda: not QApplication.clipboard().image().isNull())
        return QApplication.clipboard().image()

    assert not copied().allGray()
    path = save_as("plain.png")
    on_dialog(lambda dialog: (dialog.style_box.choose("black-and-white"), dialog.accept()))
    driver.menu(window, "Export picture…")
    settle(window)
    for image in (QImage(str(path)), copied()):
        assert image.allGray()
        assert image.pixelColor(image.width() // 5, image.height() // 5).name() == "#ffffff"


def test_the_file_dialog_s_own_questions_are_plain_text(window):
    def look():
        formats.append(QApplication.activeModalWidget().textFormat())
        QApplication.activeModalWidget().close()

    formats = []
    QTimer.singleShot(0, look)
    with plain_questions():
        QMessageBox.warning(window, "", "<b>old.csv already exists.")
    assert formats == [Qt.TextFormat.PlainText]
