import io

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from build_spec import catalogues
from build_spec.linux import menu_entry
from build_spec.messages import extract_messages
from magicknight.core.catalogue import Catalogue

each_file = pytest.mark.parametrize("path", catalogues.paths(), ids=lambda path: path.name)


@each_file
def test_every_message_has_a_matching_translation(path):
    """Run `python3 dev.py translations`, and translate what it lists."""
    assert catalogues.faults(catalogues.read(path), extract_messages()) == []


@each_file
def test_the_program_reads_what_babel_reads(path):
    expected = {
        (m.id[0] if m.pluralizable else m.id): list(m.string) if m.pluralizable else [m.string]
        for m in catalogues.read(path)
        if m.id and m.string and all(m.string) and not m.fuzzy
    }
    assert Catalogue(path.read_text(encoding="utf-8")).messages == expected


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Sum", "", "missing"),
        ("{n:,} rows", "{n} x", "mismatched"),
        ("{n} rows", "{m} x", "mismatched"),
        ("{n} rows", "{n x", "mismatched"),
        ("Undo %1", "x", "mismatched"),
        ("[a](https://a.example)", "[x](https://b.example)", "mismatched"),
        ("&File", "x (&F)", "an access key"),
        ("Sum", "ผลรวม" * 7, "too long without a space"),
        (("{count} row", "{count} rows"), ("{count} x", ""), "wrong number"),
        (("One row", "{count} rows"), ("x", "y"), "mismatched"),
    ],
)
def test_faults_are_found(english, translation, fault):
    template, catalogue = Catalog(), Catalog(locale="hi")
    template.add(english)
    catalogue.add(english, translation)
    (found,) = catalogues.faults(catalogue, template)
    assert found.startswith(fault)


def test_updating_adds_drops_and_keeps(tmp_path):
    path = tmp_path / "de.po"
    path.write_text('msgid "Sum"\nmsgstr "Summe"\n\nmsgid "Dead"\nmsgstr "Tot"\n')
    catalogues.update(
        path, read_po(io.StringIO('msgid "Sums"\nmsgstr ""\n\nmsgid "Sum"\nmsgstr ""'))
    )
    found = [(message.id, message.string) for message in catalogues.read(path) if message.id]
    assert found == [("Sum", "Summe"), ("Sums", "")]


def test_a_fuzzy_translation_is_not_used():
    catalogue = Catalogue('#, fuzzy\nmsgid "A"\nmsgstr "x"\n\nmsgid "B"\nmsgstr ""\n"y\\n"\n"z"')
    assert catalogue.messages == {"B": ["y\nz"]}


@pytest.mark.parametrize("code", ["th", "hi"])
def test_the_menu_entry_and_the_file_type_are_translated(code):
    for key in ("GenericName", "Comment", "Keywords"):
        assert f"\n{key}[{code}]=" in menu_entry.desktop_file()
    assert f'<comment xml:lang="{code}">' in menu_entry.mime_file()
