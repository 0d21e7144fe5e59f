"""The reader of text: it tells the syntax from the first lines, and hands over to that."""

import io
from itertools import chain

from magicknight.core.formats.reading.decoding import decode, sample, text_lines
from magicknight.core.formats.reading.sheets import Sheet
from magicknight.core.formats.reading.splitting import declared_delimiter, split
from magicknight.core.formats.reading.syntaxes.latex import is_latex, latex_sheets
from magicknight.core.formats.reading.syntaxes.literals import is_literal, literal_sheets
from magicknight.core.formats.reading.syntaxes.r_matrix import is_r_matrix, r_matrix_sheets
from magicknight.core.formats.reading.syntaxes.web import html_sheets, is_html
from magicknight.core.formats.reading.syntaxes.wiki import is_wiki, wiki_sheets
from magicknight.core.progress import Progress

# A test of the first lines, and a reader of all of them. The first that fits is used.
_SYNTAXES = (
    (is_html, html_sheets),
    (is_wiki, wiki_sheets),
    (is_r_matrix, r_matrix_sheets),
    (is_latex, latex_sheets),
    (is_literal, literal_sheets),
)


def text_sheets(stream: io.BufferedReader, _progress: Progress) -> list[Sheet]:
    with decode(stream) as text:
        rest = text_lines(text)
        head = sample(rest)
        lines, texts = chain(head, rest), [line.text for line in head]
        for recognises, read in _SYNTAXES:
            if not declared_delimiter(head) and recognises(texts):
                return read(lines)
        return [split(lines)]
