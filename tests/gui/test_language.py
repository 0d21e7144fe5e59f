import gettext

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QTabWidget,
    QTextBrowser,
    QWidget,
)

from magicknight.core.progress import Progress
from magicknight.core.text import translate_page
from magicknight.gui.magic.worksheet import WorksheetChoices
from magicknight.gui.printing.type_setting import Words
from magicknight.gui.state.commands import Command
from magicknight.gui.state.language import install_language
from magicknight.gui.widgets.help import show_about, show_help
from magicknight.resources import FOLDER
from support import driver
from support.drawing import drawn
from support.pseudo_language import english_in, pseudo_catalogue


@pytest.fixture
def pseudo(qapp):
    install_language(pseudo_catalogue())
    yield
    install_language(gettext.NullTranslations())


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def standard_buttons(parent):
    box = QDialogButtonBox(parent)
    for button in QDialogButtonBox.StandardButton:
        box.addButton(button)
    return [button.text() for button in box.buttons()]


def test_qt_takes_its_buttons_from_the_catalogue_until_that_is_removed(pseudo, parent):
    assert english_in(" ".join(standard_buttons(parent))) == []
    install_language(gettext.NullTranslations())
    assert "Cancel" in standard_buttons(parent)


@pytest.mark.parametrize("kind", [QLineEdit, QTextBrowser])
def test_the_menus_of_text_fields_are_translated(pseudo, parent, kind):
    texts = [action.text() for action in kind(parent).createStandardContextMenu().actions()]
    assert len(list(filter(None, texts))) > 1
    assert english_in(" ".join(texts)) == []


def test_other_texts_of_qt_and_shortcuts_are_unharmed(pseudo):
    assert QCoreApplication.translate("QPageSetupWidget", "Didot (DD)") == "Didot (DD)"
    assert QKeySequence("Ctrl+Shift+E").toString() == "Ctrl+Shift+E"


@pytest.mark.parametrize("show", [lambda parent: show_help(parent, "magic"), show_about])
def test_the_help_has_no_english_left(pseudo, parent, show):
    show(parent)
    tabs = parent.findChild(QTabWidget)
    pages = range(1 if show is show_about else tabs.count())  # Licences stay as they were granted.
    texts = [tabs.widget(page).toPlainText() for page in pages]
    assert min(map(len, texts)) > 300
    texts += [tabs.window().windowTitle(), *map(tabs.tabText, range(tabs.count()))]
    assert english_in(" ".join(texts)) == []


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.md")), ids=lambda path: path.name)
def test_cutting_a_page_into_paragraphs_keeps_its_layout(path):
    def rendered(markdown):
        document = QTextDocument()
        document.setMarkdown(markdown)
        return document.toHtml()

    page = path.read_text(encoding="utf-8")
    assert rendered(translate_page(page)) == rendered(page)


def test_a_worksheet_has_no_english_left(pseudo, monkeypatch, tmp_path):
    texts = []

    monkeypatch.setattr(Words, "paint", lambda words, *_: texts.append(words.text))
    WorksheetChoices(count=13, shows_level=True).save(tmp_path / "sheet.pdf", Progress())
    assert "Áñšŵéŕ ķéý" in texts
    assert english_in(" ".join(texts)) == []


def texts_of(widget):
    texts = [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
    if isinstance(widget, QAbstractButton | QLabel):
        texts.append(widget.text())
    elif isinstance(widget, QLineEdit):
        texts.append(widget.placeholderText())
    elif isinstance(widget, QComboBox):
        texts += map(widget.itemText, range(widget.count()))
    return texts


def test_the_window_has_no_english_left(pseudo, window):
    texts = [action.text() for action in window.findChildren(QAction)]
    for widgets in driver.each_view(window):
        texts += [text for widget in widgets for text in texts_of(widget)]
        texts += [text.text for text in drawn(window).texts]
    assert len(set(texts)) > 150
    assert {text for text in texts if english_in(text)} == {"English"}  # In View > Language.


@pytest.mark.parametrize("name", ["NEW_PUZZLE", "PRINT", "WORKSHEET", "EXPORT_OPTIONS", "GO_TO"])
def test_dialogs_have_no_english_left(pseudo, window, name):
    def read(dialog):
        texts.append(dialog.windowTitle())
        texts.extend(text for widget in dialog.findChildren(QWidget) for text in texts_of(widget))
        dialog.reject()

    texts = []
    driver.on_dialog(read)
    window.command_actions[Command[name]].trigger()
    assert len(set(texts)) > 4
    assert english_in(" ".join(texts)) == []
