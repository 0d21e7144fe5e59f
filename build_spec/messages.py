"""Gathering every translatable text, and keeping the catalogues in line with it.

python -m build_spec.messages                     prints the .pot template
python -m build_spec.messages update [CODE ...]   updates these catalogues or all, and lists faults
python -m build_spec.messages check [CODE ...]    only lists the faults
python -m build_spec.messages missing             prints a TOML form of all that is untranslated
python -m build_spec.messages add FILE            updates, with the translations in such a form
"""

import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from build_spec import catalogues
from build_spec.linux import menu_entry
from build_spec.tools import ROOT
from magicknight.core import __version__
from magicknight.core.text import paragraphs

# The arguments of each function that are texts, counted from 1.
MARKERS = {"tr": (1,), "trn": (1, 2), "N_": (1,)}


def extract_messages() -> Catalog:
    """Return the English texts of the code, the gallery, the help and the menu entry."""
    catalogue = Catalog(project="Magic Knight", version=__version__, charset="utf-8")
    _add_code(catalogue)
    _add_gallery(catalogue)
    _add_pages(catalogue)
    _add_menu_entry(catalogue)
    return catalogue


def _add_code(catalogue: Catalog) -> None:
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("gui/**/*.py")]):
        for line, text, comments, _ in extract_from_file("python", path, MARKERS, ["Translators:"]):
            place = (path.relative_to(ROOT).as_posix(), line)
            catalogue.add(text, locations=[place], auto_comments=comments)


def _add_gallery(catalogue: Catalog) -> None:
    name = "resources/gallery.toml"
    for square in tomllib.loads((ROOT / name).read_text(encoding="utf-8"))["square"]:
        for text in (square["name"], square["title"], square["history"]):
            catalogue.add(text, locations=[(name, 0)])


def _add_pages(catalogue: Catalog) -> None:
    for path in sorted(ROOT.glob("resources/*.md")):
        place = (path.relative_to(ROOT).as_posix(), 0)
        for paragraph in paragraphs(path.read_text(encoding="utf-8")):
            catalogue.add(paragraph.text, locations=[place], auto_comments=["Markdown"])


def _add_menu_entry(catalogue: Catalog) -> None:
    for text, note in menu_entry.texts().items():
        catalogue.add(text, locations=[("build_spec/linux", 0)], auto_comments=[note])


def missing_form(template: Catalog) -> Iterator[str]:
    """Yield the lines of a TOML table for each message that some language lacks."""
    by_code = {path.stem: catalogues.read(path) for path in catalogues.paths()}
    for message in filter(lambda message: message.id, template):
        blanks = [
            f"{code} = {json.dumps([''] * catalogue.num_plurals if message.pluralizable else '')}"
            for code, catalogue in by_code.items()
            if not catalogues.translation_of(message, catalogue)
        ]
        if blanks:
            english = message.id[0] if message.pluralizable else message.id
            yield from (f"[{json.dumps(english, ensure_ascii=False)}]", *blanks, "")


def add_translations(form: Path, template: Catalog) -> None:
    filled = tomllib.loads(form.read_text(encoding="utf-8"))
    if unknown := [english for english in filled if english not in template]:
        sys.exit(f"The source has no such messages: {unknown}")
    for path in catalogues.paths():
        added = {english: texts.get(path.stem, "") for english, texts in filled.items()}
        catalogues.update(path, template, added)


def list_faults(paths: list[Path], template: Catalog) -> int:
    """Print them, and return how many there are."""
    count = 0
    for path in paths:
        faults = catalogues.faults(catalogues.read(path), template)
        for fault in faults:
            print(f"{path.name}: {fault}")
        print(f"{path.name}: {len(template)} messages, {len(faults)} faults")
        count += len(faults)
    return count


def main(*arguments: str) -> int:
    template, paths = extract_messages(), catalogues.paths()
    match arguments:
        case []:
            write_po(sys.stdout.buffer, template)
            return 0
        case ["missing"]:
            sys.stdout.buffer.write("\n".join(missing_form(template)).encode())
            return 0
        case ["add", form]:
            add_translations(Path(form), template)
        case ["update" | "check" as task, *codes]:
            paths = [catalogues.FOLDER / f"{code}.po" for code in codes] or paths
            if task == "update":
                for path in paths:
                    catalogues.update(path, template)
        case _:
            sys.exit(__doc__)
    return 1 if list_faults(paths, template) else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
