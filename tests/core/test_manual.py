"""The README and docs/: their links lead somewhere, and their examples are true."""

import io
import re
import shlex
from pathlib import Path

import pytest

from magicknight.core.cli.main import main

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """Return the anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Yield the file and the anchor of each link or image, except those on the web."""
    without_code = re.sub(r"`[^`]*`", "", prose(page))
    for address in re.findall(r"\]\(([^)]*)\)", without_code):
        if "://" not in address:
            name, _, anchor = address.partition("#")
            yield (page.parent / name).resolve() if name else page, anchor


def broken_links(page):
    return [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)
def test_links_resolve(page):
    assert broken_links(page) == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's `here`\n[a](#its-here) [b](page.md#gone) ![c](gone.png) `[d](code)`")
    assert broken_links(page) == [("page.md", "gone"), ("gone.png", "")]


def test_the_readme_lists_every_page():
    assert set(DOCS) <= {target for target, _ in links(README)}


def test_every_image_is_shown():
    shown = {target for page in [README, *DOCS] for target, _ in links(page)}
    assert set((ROOT / "docs" / "images").glob("*.png")) <= shown


def test_the_pages_that_the_source_names_exist():
    patterns = ["core/**/*.py", "gui/**/*.py", "build_spec/**/*.py", "resources/*.md"]
    source = "".join(path.read_text("utf-8") for name in patterns for path in ROOT.glob(name))
    named = {ROOT / name for name in re.findall(r"docs/[\w-]+\.md", source)}
    assert named
    assert named <= set(DOCS)


def test_the_commands_print_what_is_shown(capfd, monkeypatch):
    page = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    examples = re.findall(r"^\$ (?:echo '(.*)' \| )?magicknight-cli (.*)\n([^$`]*)", page, re.M)
    assert len(examples) == page.count("\n$ ") > 0
    for piped, arguments, shown in examples:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        main(shlex.split(arguments))
        printed = capfd.readouterr()
        assert printed.err + printed.out == shown
