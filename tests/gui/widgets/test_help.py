"""The help keeps up with the real menus, in every language."""

import re

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser

from magicknight.core import __version__
from magicknight.core.text import translate_page, without_access_key
from magicknight.gui.state import language
from magicknight.resources import FOLDER
from support import driver


def paths_in(parent):
    """Yield the ways to name each item. The submenu that it is in may be left out."""
    for item in parent.menu().actions():
        yield f"{parent.text()} > {item.text()}", item
        for path, inner in paths_in(item) if item.menu() else ():
            yield f"{parent.text()} > {path}", inner
            yield f"{parent.text()} > {inner.text()}", inner


@pytest.fixture(params=language.languages())
def items(request, window):
    """The items of the menu bar's menus, by a path such as "File > Open"."""
    window.set_language(request.param)
    driver.catch_up()
    yield {
        " > ".join(map(without_access_key, path.split(" > "))).rstrip("…"): item
        for menu in window.menuBar().actions()
        for path, item in paths_in(menu)
    }
    language.use_language("en")


def bold_in(pattern):
    pages = (translate_page(path.read_text("utf-8")) for path in FOLDER.glob(pattern))
    return {text for page in pages for text in re.findall(r"\*\*(.+?)\*\*", page)}


def test_every_shortcut_of_the_menus_is_in_the_list_of_keys(items):
    shortcuts = {
        keys.toString(QKeySequence.SequenceFormat.PortableText)
        for item in items.values()
        for keys in item.shortcuts()
    }
    assert "Ctrl+Y" in shortcuts
    assert shortcuts - bold_in("help-keys.md") == set()


def test_every_menu_item_that_the_help_names_exists(items):
    named = {text for text in bold_in("help-*.md") if re.search("[>→]", text)}
    assert len(named) >= 5
    assert named - items.keys() == set()


def test_help_and_about(window):
    driver.menu(window, "Magic Knight help")
    driver.menu(window, "About Magic Knight")
    pages = " ".join(page.toPlainText() for page in window.findChildren(QTextBrowser))
    for words in ("Rule (c)", "O(n²)", "(a, b) knight", __version__, "LESSER GENERAL PUBLIC"):
        assert words in pages
