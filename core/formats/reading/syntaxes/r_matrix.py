"""A matrix as R prints it, with labels such as [,1] and [1,]."""

import re
from collections.abc import Iterable

from magicknight.core.formats.reading.decoding import TextLine
from magicknight.core.formats.reading.sheets import Sheet
from magicknight.core.formats.reading.splitting import SPACES, split_at

_LABEL = re.compile(r"\[(?:,(\d++)|(\d++),)\](?=\s++[-\d\[N]|$)")


def is_r_matrix(texts: list[str]) -> bool:
    return any(_LABEL.match(text.lstrip()) for text in texts)


def r_matrix_sheets(lines: Iterable[TextLine]) -> list[Sheet]:
    return [split_at((TextLine(n, _LABEL.sub(r" R\1\2", text)) for n, text in lines), SPACES)]
