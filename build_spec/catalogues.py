"""Updating the .po files, and finding what is wrong in them."""

import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from build_spec.tools import ROOT

FOLDER = ROOT / "resources" / "translations"
# Qt's placeholders, the targets of Markdown links, and HTML tags.
_KEPT = re.compile(r"%\d|\]\([^)]*\)|</?[a-z]+>")
# Babel fills the header's fields that we don't use with made-up names and addresses.
_UNFILLED_HEADER = re.compile(
    rb'^"[\w-]+: .*(EMAIL@ADDRESS|LL@li\.org|YEAR-MO-DA).*\n', re.MULTILINE
)
_ACCESS_KEY = re.compile(r"&[^&\s]")
# Without libthai, as on Windows and macOS, Qt ends a line of Thai only at a space. So a phrase
# must fit the narrowest side pane, or the help's window. Marks take no room, and don't count.
_THAI_PHRASE = re.compile("[\u0e01-\u0e5b]+")
_LONGEST_PHRASE = 30
_LONGEST_PHRASE_IN_HELP = 60


def paths() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def read(path: Path) -> Catalog:
    """Return the catalogue in a file, or an empty one for the language that its name gives."""
    if not path.exists():
        return Catalog(locale=path.stem, project="Magic Knight", charset="utf-8", fuzzy=False)
    with path.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """Give the file the template's messages, sorted, keeping translations and their comments."""
    catalogue = read(path)
    old = {_english(message)[0]: message for message in catalogue if message.id}
    for english in old:
        catalogue.delete(english)
    for message in sorted((message for message in template if message.id), key=_english):
        blank = ("",) * catalogue.num_plurals if message.pluralizable else ""
        new = catalogue.add(message.id, blank, auto_comments=message.auto_comments)
        new.flags.clear()  # Babel's guesses at formats take Qt's "%1 a…" for Python's.
        kept = old.get(_english(message)[0])
        if kept and _english(kept) == _english(message):
            new.string, new.user_comments = kept.string, kept.user_comments
            new.flags |= kept.flags & {"fuzzy"}
    content = io.BytesIO()
    write_po(content, catalogue, width=0, no_location=True, ignore_obsolete=True)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_UNFILLED_HEADER.sub(b"", content.getvalue()).rstrip() + b"\n")


def faults(catalogue: Catalog, template: Catalog) -> list[str]:
    """Name each message of the template that has no translation, or one that doesn't match it."""
    return [
        f"{fault}: {_english(message)[0]!r}"
        for message in template
        if message.id
        for fault in _faults_of(message, catalogue)
    ]


def _faults_of(message: Message, catalogue: Catalog) -> Iterator[str]:
    english, found = _english(message), catalogue.get(message.id)
    if not found or found.fuzzy or _english(found) != english or not any(_forms(found)):
        yield "missing"
        return
    forms = _forms(found)
    if len(forms) != (catalogue.num_plurals if message.pluralizable else 1) or not all(forms):
        yield "wrong number of plural forms"
        return
    is_help = "Markdown" in message.auto_comments
    for index, form in enumerate(forms):
        # The first of several forms may follow the English singular, which may lack the count.
        models = english if index == 0 and len(forms) > 1 else english[-1:]
        if _placeholders(form) not in map(_placeholders, models):
            yield "mismatched placeholders"
        if _ACCESS_KEY.search(form.replace("&&", "")):
            yield "an access key (&) in the translation"
        if is_help and (form.count("**") % 2 or form.count("`") % 2):
            yield "unclosed Markdown"
        for phrase in _THAI_PHRASE.findall(form):
            letters = sum(unicodedata.category(character) != "Mn" for character in phrase)
            if letters > (_LONGEST_PHRASE_IN_HELP if is_help else _LONGEST_PHRASE):
                yield f"too long without a space ({phrase})"


def _placeholders(text: str) -> set[object]:
    try:
        fields = {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return {"a stray brace"}
    return {*fields, *_KEPT.findall(text)}


def _english(message: Message) -> tuple[str, ...]:
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def _forms(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
