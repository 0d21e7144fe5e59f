"""Translations, read straight from .po files, so that there is no compiled copy to go stale."""

import gettext
import json
import re
from collections.abc import Iterator
from string import Formatter

_STRING = re.compile(r'^[ \t]*(msg[\w\[\]]+)?[ \t]*(".*")[ \t]*$|^#,.*\b(fuzzy)\b', re.MULTILINE)
_PLURAL_RULE = re.compile(r"plural=([^;\n]+)")
_Entry = dict[str, str]  # By keyword, such as "msgid" or "msgstr[1]".


class Catalogue(gettext.NullTranslations):
    r"""The messages in the text of a .po file. Raises ValueError if that is damaged.

    A message stays English if its translation is empty, fuzzy or has fields that can't be filled.

    >>> catalogue = Catalogue('msgid "Row {n}"\nmsgstr "แถว {n}"\nmsgid "Sum"\nmsgstr "{oops}"')
    >>> catalogue.gettext("Row {n}"), catalogue.gettext("Sum")
    ('แถว {n}', 'Sum')
    """

    def __init__(self, po_text: str) -> None:
        super().__init__()
        self.messages: dict[str, list[str]] = {}  # The translated forms, by English singular.
        rule = "n != 1"
        for entry in _entries(po_text):
            english = entry["msgid"]
            forms = [text for keyword, text in entry.items() if keyword.startswith("msgstr")]
            if not english:
                rule = next(iter(_PLURAL_RULE.findall("".join(forms))), rule)
            elif forms and "fuzzy" not in entry:
                source = english + entry.get("msgid_plural", "")
                if all(form and _can_be_filled(form, source) for form in forms):
                    self.messages[english] = forms
        self._form_for = gettext.c2py(rule)

    def gettext(self, message: str) -> str:
        return self.messages.get(message, [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, index = self.messages.get(msgid1, []), self._form_for(int(n))
        return forms[index] if index < len(forms) else super().ngettext(msgid1, msgid2, n)


def _entries(po_text: str) -> Iterator[_Entry]:
    entry: _Entry = {}
    keyword, is_next_fuzzy = "", False
    for new_keyword, quoted, fuzzy in _STRING.findall(po_text):
        if fuzzy:
            is_next_fuzzy = True
            continue
        if new_keyword == "msgid":
            if "msgid" in entry:
                yield entry
            entry, is_next_fuzzy = {"fuzzy": ""} if is_next_fuzzy else {}, False
        keyword = new_keyword or keyword
        text = json.loads(quoted, strict=False) if "\\" in quoted else quoted[1:-1]
        entry[keyword] = entry.get(keyword, "") + text
    if "msgid" in entry:
        yield entry


def _can_be_filled(translation: str, english: str) -> bool:
    try:
        return _fields(translation) <= _fields(english)
    except ValueError:
        return False


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
