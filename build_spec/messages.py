"""Gathering every translatable text. `python -m build_spec.messages` prints the .pot template."""

import sys
import tomllib

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from build_spec.tools import ROOT
from magicknight.core import __version__
from magicknight.core.pages import paragraphs

# The arguments of each function that are texts, counted from 1.
MARKERS = {"tr": (1,), "trn": (1, 2), "N_": (1,)}


def extract_messages() -> Catalog:
    """Return the English texts of the code, the gallery and the help, with no translations."""
    catalogue = Catalog(project="Magic Knight", version=__version__, charset="utf-8")
    _add_code(catalogue)
    _add_gallery(catalogue)
    _add_pages(catalogue)
    return catalogue


def _add_code(catalogue: Catalog) -> None:
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("gui/**/*.py")]):
        for line, text, comments, _ in extract_from_file("python", path, MARKERS, ["Translators:"]):
            place = (path.relative_to(ROOT).as_posix(), line)
            catalogue.add(text, locations=[place], auto_comments=comments)


def _add_gallery(catalogue: Catalog) -> None:
    name = "resources/gallery.toml"
    for square in tomllib.loads((ROOT / name).read_text(encoding="utf-8"))["square"]:
        for text in (square["name"], square["history"]):
            catalogue.add(text, locations=[(name, 0)])


def _add_pages(catalogue: Catalog) -> None:
    for path in sorted(ROOT.glob("resources/*.md")):
        place = (path.relative_to(ROOT).as_posix(), 0)
        for paragraph in paragraphs(path.read_text(encoding="utf-8")):
            catalogue.add(paragraph.text, locations=[place], auto_comments=["Markdown"])


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract_messages())
