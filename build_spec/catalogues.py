"""Compiling and updating the .po files, and finding what is wrong in them.

python -m build_spec.catalogues   compiles those that have changed

setup.py runs this before anything is installed, so it imports nothing of the project.
"""

import io
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "translations"
# Qt's placeholders, the targets of Markdown links, and HTML tags.
_KEPT = re.compile(r"%\d|\]\([^)]*\)|</?[a-z]+>")
# Babel fills the header's fields that we don't use with made-up names and addresses.
_UNFILLED_HEADER = re.compile(
    rb'^"[\w-]+: .*(EMAIL@ADDRESS|LL@li\.org|YEAR-MO-DA).*\n', re.MULTILINE
)
_ACCESS_KEY = re.compile(r"&([^&\s])")
# An access key follows this much of a label: all before a colon, dots or arrows, fields aside.
# Dots after a space go on with a list, as in "1, 2, …".
_BEFORE_ACCESS_KEY = re.compile(r"(\{[^}]*\}|.)*?(?=:|(?<! )…|\.\.\.| <<| >>|$)", re.DOTALL)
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


def compile_all(folder: Path = FOLDER) -> None:
    """Bring the compiled catalogues, which lie where gettext seeks them, in line with the .po."""
    for compiled in folder.glob("*/LC_MESSAGES"):
        if not (folder / f"{compiled.parent.name}.po").exists():
            shutil.rmtree(compiled.parent)
    for source in folder.glob("*.po"):
        target = folder / source.stem / "LC_MESSAGES" / "magicknight.mo"
        changed = max(source.stat().st_mtime, Path(__file__).stat().st_mtime)
        if not target.exists() or target.stat().st_mtime <= changed:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(compile_catalogue(read(source)))


def compile_catalogue(catalogue: Catalog) -> bytes:
    """Return a .mo file of the sound translations, each with its English message's access key."""
    sound = Catalog(fuzzy=False, charset="utf-8", creation_date=catalogue.creation_date)
    sound.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    sound.locale, sound.revision_date = catalogue.locale, catalogue.creation_date
    for message in catalogue:
        if not message.id or not _is_translated(message):
            continue
        english = _english(message)[0]
        if fault := next(_breaking_faults(message, catalogue.num_plurals), None):
            print(f"{catalogue.locale}: left in English, for {fault}: {english!r}", file=sys.stderr)
            continue
        forms = [with_access_key(form, english) for form in _forms(message)]
        sound.add(message.id, forms if message.pluralizable else forms[0])
    content = io.BytesIO()
    write_mo(content, sound)
    return content.getvalue()


def with_access_key(translation: str, english: str) -> str:
    """Add the access key of `english`, if it has one: "&Open…" gives "เปิด(&O)…"."""
    key = _access_key(english)
    if not key:
        return translation
    return _BEFORE_ACCESS_KEY.sub(lambda start: f"{start[0]}(&{key})", translation, count=1)


def update(path: Path, template: Catalog, added: Mapping[str, str | list[str]] = {}) -> None:
    """Give the file the template's messages, sorted, keeping translations and their comments.

    `added` holds new translations, by English singular.
    """
    catalogue = read(path)
    old = {_english(message): message for message in catalogue if message.id}
    # A label keeps its translation when only its access key changes.
    by_wording = {_wording(message): message for message in old.values() if _is_translated(message)}
    for english in old:
        catalogue.delete(english[0])
    for message in sorted((message for message in template if message.id), key=_english):
        blank = ("",) * catalogue.num_plurals if message.pluralizable else ""
        new = catalogue.add(message.id, blank, auto_comments=message.auto_comments)
        new.flags.clear()  # Babel's guesses at formats take Qt's "%1 a…" for Python's.
        if translation := added.get(_english(message)[0]):
            new.string = translation
        elif kept := old.get(_english(message)) or by_wording.get(_wording(message)):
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


def translation_of(message: Message, catalogue: Catalog) -> Message | None:
    """Return the catalogue's entry for a message of the template, if it is filled in."""
    found = catalogue.get(message.id)
    is_same = found is not None and _english(found) == _english(message)
    return found if found and is_same and _is_translated(found) else None


def _faults_of(message: Message, catalogue: Catalog) -> Iterator[str]:
    found = translation_of(message, catalogue)
    if not found:
        yield "missing"
        return
    yield from _breaking_faults(found, catalogue.num_plurals)
    longest = _LONGEST_PHRASE_IN_HELP if _is_help(message) else _LONGEST_PHRASE
    for phrase in _THAI_PHRASE.findall(" ".join(_forms(found))):
        if sum(unicodedata.category(character) != "Mn" for character in phrase) > longest:
            yield f"too long without a space ({phrase})"


def _breaking_faults(translated: Message, plural_count: int) -> Iterator[str]:
    """Name what makes a translation unfit to be shown at all."""
    english, forms = _english(translated), _forms(translated)
    if len(forms) != (plural_count if translated.pluralizable else 1) or not all(forms):
        yield "wrong number of plural forms"
        return
    for index, form in enumerate(forms):
        # The first of several forms may follow the English singular, which may lack the count.
        models = english if index == 0 and len(forms) > 1 else english[-1:]
        if _placeholders(form) not in map(_placeholders, models):
            yield "mismatched placeholders"
        if _access_key(form):
            yield "an access key (&) in the translation"
        if _is_help(translated) and (form.count("**") % 2 or form.count("`") % 2):
            yield "unclosed Markdown"


def _is_translated(message: Message) -> bool:
    return any(_forms(message)) and not message.fuzzy


def _is_help(message: Message) -> bool:
    return "Markdown" in message.auto_comments


def _access_key(label: str) -> str:
    marked = _ACCESS_KEY.search(label.replace("&&", ""))
    return marked[1].upper() if marked else ""


def _wording(message: Message) -> tuple[str, ...]:
    return tuple(text.replace("&", "") for text in _english(message))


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


if __name__ == "__main__":
    compile_all()
