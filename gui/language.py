"""Putting a language into effect, for our own text and for Qt's."""

import gettext

from PySide6.QtCore import QCoreApplication, QTranslator

from magicknight.core.text import N_, set_catalogue, translate
from magicknight.gui.qt_texts import QT_TEXTS

# Translators: the menu's title. It is shown with the English word beside it.
MENU_TITLE = N_("&Language")
SYSTEM_TITLE = N_("&Same as the system")


class _CatalogueTranslator(QTranslator):
    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, /, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        # None leaves the text to Qt. An empty string would count as its translation.
        return translate(source) if source in QT_TEXTS else None


def install_language(catalogue: gettext.NullTranslations) -> None:
    """Take all text from `catalogue`. A plain `gettext.NullTranslations()` restores English.

    Call it after the application is made and before the window: widgets keep the text they have.
    """
    application = QCoreApplication.instance()
    assert application is not None
    set_catalogue(catalogue)
    for old in application.findChildren(_CatalogueTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    # In English, Qt is spared a call into Python for each of its texts.
    if type(catalogue) is not gettext.NullTranslations:
        application.installTranslator(_CatalogueTranslator(application))
