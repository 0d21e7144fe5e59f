import gettext
import io
import tomllib

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from build_spec import catalogues
from build_spec.linux import menu_entry
from build_spec.messages import add_translations, extract_messages, missing_form

each_file = pytest.mark.parametrize("path", catalogues.paths(), ids=lambda path: path.name)


@each_file
def test_every_message_has_a_matching_translation(path):
    """Run `python3 dev.py translations`, and translate what it lists."""
    assert catalogues.faults(catalogues.read(path), extract_messages()) == []


def compiled(catalogue):
    return gettext.GNUTranslations(io.BytesIO(catalogues.compile_catalogue(catalogue)))


@pytest.mark.parametrize(("code", "moves"), [("th", ["ตาเดิน", "ตาเดิน"]), ("hi", ["चाल", "चालें"])])
def test_the_compiled_catalogue_has_its_languages_plural_forms(code, moves):
    catalogue = gettext.translation("magicknight", catalogues.FOLDER, [code])
    forms = [catalogue.ngettext("{piece}: {count:,} move", "", n) for n in (1, 2)]
    assert [form.split()[-1] for form in forms] == moves


@pytest.mark.parametrize(
    ("english", "translation", "shown"),
    [
        ("&File", "ไฟล์", "ไฟล์(&F)"),
        ("Save &as…", "บันทึกเป็น…", "บันทึกเป็น(&A)…"),
        ("&Join 1, 2, …", "1, 2, … को जोड़ें", "1, 2, … को जोड़ें(&J)"),
        ("&Look in:", "ดูใน:", "ดูใน(&L):"),
        ("&Options >>", "ตัวเลือก >>", "ตัวเลือก(&O) >>"),
        ("Lon&gest: {n:,}", "ยาว: {n:,}", "ยาว(&G): {n:,}"),
        ("&Add {n:,}", "เพิ่ม {n:,}", "เพิ่ม {n:,}(&A)"),
        ("This && that", "ก && ข", "ก && ข"),
    ],
)
def test_a_translation_gains_the_english_access_key(english, translation, shown):
    catalogue = Catalog(locale="th")
    catalogue.add(english, translation)
    assert compiled(catalogue).gettext(english) == shown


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
def test_faults_are_found_and_only_a_long_phrase_is_compiled(english, translation, fault):
    template, catalogue = Catalog(), Catalog(locale="hi")
    template.add(english)
    catalogue.add(english, translation)
    (found,) = catalogues.faults(catalogue, template)
    assert found.startswith(fault)
    singular = english if isinstance(english, str) else english[0]
    assert (compiled(catalogue).gettext(singular) != singular) == fault.startswith("too long")


def test_updating_adds_drops_and_keeps(tmp_path):
    path = tmp_path / "de.po"
    path.write_text('msgid "Sum"\nmsgstr "Summe"\n\nmsgid "Dead"\nmsgstr "Tot"\n')
    catalogues.update(
        path, read_po(io.StringIO('msgid "Sums"\nmsgstr ""\n\nmsgid "Sum"\nmsgstr ""'))
    )
    found = [(message.id, message.string) for message in catalogues.read(path) if message.id]
    assert found == [("Sum", "Summe"), ("Sums", "")]


def test_a_label_keeps_its_translation_when_its_access_key_moves(tmp_path):
    path, template = tmp_path / "de.po", Catalog()
    path.write_text('msgid "&Sum"\nmsgstr "Summe"\n')
    template.add("S&um")
    catalogues.update(path, template)
    assert compiled(catalogues.read(path)).gettext("S&um") == "Summe(&U)"


def test_a_filled_in_form_adds_what_was_missing(tmp_path, monkeypatch):
    path, form, template = tmp_path / "hi.po", tmp_path / "form.toml", Catalog()
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    template.add("Sum")
    catalogues.update(path, template, {"Sum": "x"})
    template.add('A "row"')
    template.add(("Cell", "Cells"))
    blank = "\n".join(missing_form(template))
    assert tomllib.loads(blank) == {'A "row"': {"hi": ""}, "Cell": {"hi": ["", ""]}}
    form.write_text(blank.replace('= ""', '= "y"').replace('["", ""]', '["z", "zz"]'))
    add_translations(form, template)
    assert catalogues.faults(catalogues.read(path), template) == []
    form.write_text('[Misspelt]\nhi = "x"')
    with pytest.raises(SystemExit, match="Misspelt"):
        add_translations(form, template)


def test_a_fuzzy_translation_is_not_used():
    catalogue = Catalog(locale="de")
    catalogue.add("Sum", "Summe", flags=["fuzzy"])
    assert compiled(catalogue).gettext("Sum") == "Sum"


def test_compiling_follows_an_edited_and_a_deleted_file(tmp_path):
    source, target = tmp_path / "de.po", tmp_path / "de/LC_MESSAGES/magicknight.mo"
    for word in ("Summe", "Betrag"):
        source.write_text(f'msgid "Sum"\nmsgstr "{word}"\n')
        catalogues.compile_all(tmp_path)
        assert word.encode() in target.read_bytes()
    source.unlink()
    catalogues.compile_all(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("code", ["th", "hi"])
def test_the_menu_entry_and_the_file_type_are_translated(code):
    for key in ("GenericName", "Comment", "Keywords"):
        assert f"\n{key}[{code}]=" in menu_entry.desktop_file()
    assert f'<comment xml:lang="{code}">' in menu_entry.mime_file()
