import gc
import re
import subprocess
import sys
from collections import Counter

import pytest
import shiboken6
from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QTabWidget

from build_spec import catalogues
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.formats.writing.writers import export_csv
from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.drawing.fonts import missing_glyphs
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state import language
from magicknight.gui.state.commands import Command
from support import driver
from support.controls import MODES, menus_in
from support.pseudo_language import english_in

CODES = ["th", "hi"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's variables")


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    language.use_language("en")


def switch(window, code):
    window.set_language(code)
    driver.catch_up()


def make_mistake(play):
    play.editing.type_in(play.shown.current, "99")


def menu_bar_items(window):
    return [item for menu in window.menuBar().actions() for item in (menu, *menu.menu().actions())]


def first_menu(window):
    return window.menuBar().actions()[0].text()


@on_linux
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("", "en"),
        ("LANG=th_TH.UTF-8", "th"),
        ("LANG=th_TH LC_MESSAGES=hi_IN", "hi"),
        ("LANG=th_TH LC_ALL=C", "en"),
        ("LANG=th_TH LANGUAGE=fr:hi:en", "hi"),
        ("LANG=th_TH LANGUAGE=en_GB:th", "en"),
        ("LANG=de_DE.UTF-8", "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert language.system_language() == code


def test_a_new_file_is_a_new_language_and_a_damaged_one_is_named(window, monkeypatch, tmp_path):
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    (tmp_path / "de.po").write_text('msgid "&File"\nmsgstr "Datei"\n')
    (tmp_path / "fr.po").write_text('msgid "&File"\nmsgstr "Fichier"\n')
    catalogues.compile_all(tmp_path)
    (tmp_path / "fr/LC_MESSAGES/magicknight.mo").write_bytes(b"\xff\xfe")
    assert language.languages()["de"] == "Deutsch"
    switch(window, "de")
    switch(window, "fr")
    assert first_menu(window) == "Datei(&F)"
    assert str(tmp_path / "fr") in window.tab.notice.label.text()


def test_switching_reaches_every_window_and_keeps_work_history_and_help(window, tmp_path):
    other = driver.open_window()
    (tmp_path / "a.csv").write_text("2,7,6\n9,5,1\n4,3,8\n")
    window.open_file(tmp_path / "a.csv")
    own = window.session.mode(MySquareState)
    driver.wait_until(lambda: own.is_current and own.size.value == 3)
    own.editing.type_in((1, 1), "50")
    own.shown.go_to((2, 1))
    window.show_help()
    window.findChild(QDialog).findChild(QTabWidget).setCurrentIndex(3)
    switch(window, "hi")
    later = driver.open_window()
    assert first_menu(window) == first_menu(other) == first_menu(later) == tr("&File") != "&File"
    assert window.tab.area.model.text((1, 1)) == "50"
    assert window.tab.area.view.current_cell() == (2, 1)
    (pages,) = (d.findChild(QTabWidget) for d in window.findChildren(QDialog) if d.isVisible())
    assert pages.tabText(pages.currentIndex()) == tr("Keys") != "Keys"
    window.command_actions[Command.UNDO].trigger()
    assert window.tab.area.model.text((1, 1)) == "5"
    driver.dispose(other)
    driver.dispose(later)


def test_switching_keeps_the_place_and_a_running_job(window):
    driver.show_mode(window, TableState).overview_section.expand()
    window.tab.size_box.setValue(400)
    table = window.session.mode(TableState)
    table.shown.go_to((300, 200))
    driver.catch_up()
    switch(window, "hi")
    in_sight = window.tab.area.view.cell_geometry().region
    assert 300 in in_sight.rows
    assert 200 in in_sight.columns
    assert window.tab.page.overview.isVisible()
    driver.wait_until(lambda: not table.filler.jobs.busy)
    assert window.tab.area.model.text((398, 398)) == "1"


def test_files_are_the_same_in_every_language(window, tmp_path):
    table, contents = driver.show_mode(window, TableState).state, set()
    for code in ("en", *CODES):
        switch(window, code)
        driver.wait_until(lambda: not table.filler.jobs.busy)
        export_csv(table.shown.grid, tmp_path / code, WriteOptions(headers=True), Progress())
        contents.add(((tmp_path / code).read_bytes(), table.shown.figure.name))
    assert len(contents) == 1


def test_the_reason_for_no_square_is_worded_anew(window):
    construct = window.session.mode(ConstructState)
    construct.set_size(2)
    english = construct.shown.placeholder
    switch(window, "th")
    assert construct.shown.placeholder not in ("", english)


@pytest.mark.parametrize("act", [PlayState.give_hint, PlayState.show_solution, make_mistake])
def test_what_play_has_said_does_not_stay_in_english(window, act):
    play = window.session.mode(PlayState)
    window.session.show(play)
    act(play)
    driver.settle(window)
    assert english_in(play.message.text)
    switch(window, "th")
    assert not english_in(play.message.text)
    assert bool(play.message.text) == (act is not PlayState.give_hint)


@pytest.mark.slow
def test_no_english_stays_behind_in_any_mode(window):
    def labels():
        return {
            widget.text()
            for widgets in driver.each_view(window)
            for widget in widgets
            if isinstance(widget, QLabel) and widget.text().count(" ") > 1
        }

    english = labels()
    switch(window, "hi")
    assert {text for text in english & labels() if english_in(text)} == set()


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_every_control_keeps_its_english_access_key(window, code):
    def keys():
        labels = [item.text() for item in menu_bar_items(window)]
        for widgets in driver.each_view(window):
            labels += [w.text() for w in widgets if isinstance(w, QAbstractButton | QLabel)]
        return sorted(filter(None, (QKeySequence.mnemonic(text).toString() for text in labels)))

    english = keys()
    switch(window, code)
    assert len(english) > 70
    assert keys() == english


def test_no_access_key_strays_into_a_name_a_tip_or_a_plain_label(window):
    switch(window, "th")
    texts = set()
    for widgets in driver.each_view(window):
        for widget in widgets:
            texts |= {widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()}
            if isinstance(widget, QLabel) and not widget.buddy():
                texts.add(widget.text())
    assert window.tab_at(0).size_box.accessibleName() in texts
    assert [text for text in texts if re.search(r"&|\S\([A-Z]\)", text)] == []
    assert language.menu_title() == "ภาษา / &Language"


@pytest.mark.parametrize("code", CODES)
def test_macos_finds_the_roles_of_the_same_items_as_in_english(window, code):
    """This matches titles as Qt's detectMenuRole does."""

    def roles():
        titles = [item.text().replace("&", "").lower() for item in menu_bar_items(window)]
        found = {}
        for word, matches in (
            *((word, str.startswith) for word in ("About", "Quit", "Options")),
            *((word, str.__eq__) for word in ("Copy", "Paste", "Select All")),
        ):
            sought = QCoreApplication.translate("QCocoaMenuItem", word).lower()
            found[word] = [place for place, title in enumerate(titles) if matches(title, sought)]
        return found

    english = roles()
    switch(window, code)
    assert [len(places) for places in english.values()] == [1, 1, 0, 1, 1, 1]
    assert roles() == english


def test_an_english_start_reads_no_catalogue():
    script = """
import gettext, sys
from PySide6.QtGui import QGuiApplication
from magicknight.gui.state.language import use_language
gettext.translation = None
application = QGuiApplication()
use_language("")
print([name for name in sys.modules if name.endswith(("qt_texts", "QtWidgets"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_switching_leaves_no_dead_widgets_or_menus_behind(window):
    def dead_wrappers():
        gc.collect()
        wrappers = (each for each in gc.get_objects() if isinstance(each, QObject))
        return Counter(type(each).__name__ for each in wrappers if not shiboken6.isValid(each))

    before = dead_wrappers()
    for code in ("th", "en"):
        for kind in MODES:
            driver.show_mode(window, kind)
        menus_in(window.menuBar())  # Fills those that wait until they are opened.
        menus_in(window.tab)
        driver.settle(window)
        switch(window, code)
    assert dead_wrappers() - before == Counter()


def test_a_missing_glyph_is_noticed():
    assert missing_glyphs("a\U00013000b\U00018b00\U0001b170") != ""
    assert missing_glyphs("Magic 123") == ""


def test_a_zoomed_board_still_offers_to_fit_after_a_switch(window, board):
    driver.menu(window, "Zoom in")
    switch(window, "th")
    assert window.tab.page.subject.show_all.isVisibleTo(window)
