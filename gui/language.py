"""Putting a language into effect, for our own text and for Qt's."""

import gettext

from PySide6.QtCore import QCoreApplication, QTranslator

from magicknight.core.text import N_, set_catalogue, translate

# Qt has no catalogue of its own for some languages, so ours carries what Qt shows for us.
QT_TEXTS = {
    # Standard buttons. Some desktops have their own wording.
    N_("OK"),
    N_("&OK"),
    N_("Cancel"),
    N_("&Cancel"),
    N_("Close"),
    N_("&Close"),
    N_("Save"),
    N_("&Save"),
    N_("Save All"),
    N_("Discard"),
    N_("Don't Save"),
    N_("Close without Saving"),
    N_("Open"),
    N_("&Yes"),
    N_("Yes to &All"),
    N_("&No"),
    N_("N&o to All"),
    N_("Abort"),
    N_("Retry"),
    N_("Ignore"),
    N_("Apply"),
    N_("Reset"),
    N_("Restore Defaults"),
    N_("Help"),
    N_("Show Details..."),
    N_("Hide Details..."),
    # The menus of text fields and number fields.
    N_("&Undo"),
    N_("&Redo"),
    N_("Cu&t"),
    N_("&Copy"),
    N_("Copy &Link Location"),
    N_("&Paste"),
    N_("Delete"),
    N_("Select All"),
    N_("&Select All"),
    N_("&Step up"),
    N_("Step &down"),
    # The actions of an undo stack.
    N_("Undo"),
    N_("Redo"),
    N_("Undo %1"),
    N_("Redo %1"),
    # The menus of scroll bars, and the buttons of a crowded tab bar.
    N_("Scroll here"),
    N_("Top"),
    N_("Bottom"),
    N_("Left edge"),
    N_("Right edge"),
    N_("Page up"),
    N_("Page down"),
    N_("Page left"),
    N_("Page right"),
    N_("Scroll up"),
    N_("Scroll down"),
    N_("Scroll left"),
    N_("Scroll right"),
    N_("Scroll Left"),
    N_("Scroll Right"),
    # Keys, as menus name them.
    N_("Ctrl"),
    N_("Shift"),
    N_("Alt"),
    N_("Del"),
    N_("Esc"),
}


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
