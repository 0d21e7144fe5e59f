"""The Markdown pages of the help, cut into the paragraphs that a translator is given."""

import re
from typing import NamedTuple

from magicknight.core.text import translate

_BREAK = re.compile(r"\n\s*\n|\n(?=- )")
_MARKER = re.compile(r"(?:#+ |- )?")
_LIST_ITEM = "- "


class Paragraph(NamedTuple):
    marker: str  # What makes it a heading or a list item, or nothing.
    text: str


def paragraphs(markdown: str) -> list[Paragraph]:
    r"""Cut a page of headings, plain paragraphs and flat lists. Other blocks aren't supported.

    Each text is one line, so that wrapping a page anew keeps its translations.

    >>> [tuple(paragraph) for paragraph in paragraphs("# Keys\n\n- One\n  more\n- Two\n")]
    [('# ', 'Keys'), ('- ', 'One more'), ('- ', 'Two')]
    """
    found = []
    for block in _BREAK.split(markdown.strip()):
        text = _MARKER.sub("", block, count=1)
        found.append(Paragraph(block.removesuffix(text), " ".join(text.split())))
    return found


def translate_page(markdown: str) -> str:
    """Return the page with each paragraph translated. One with no translation stays English."""
    page = previous = ""
    for marker, text in paragraphs(markdown):
        # An empty line between its items would space a list out.
        page += ("\n" if marker == previous == _LIST_ITEM else "\n\n") + marker + translate(text)
        previous = marker
    return page.lstrip()
