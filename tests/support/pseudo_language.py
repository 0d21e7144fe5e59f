"""A generated language in which any text that missed the catalogue stands out."""

import gettext
import io
import re
import string
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from build_spec.messages import extract_messages

_SMALL, _CAPITAL = "áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýž", "ÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ"
_LOOK_ALIKES = str.maketrans(string.ascii_letters, _SMALL + _CAPITAL)
_CAPITALS = str.maketrans(string.ascii_letters, _CAPITAL + _CAPITAL)
_FIELD_OR_MNEMONIC = re.compile(r"(\{[^{}]*\}|&[A-Za-z])")


def _disguise(text, letters=_LOOK_ALIKES):
    parts = _FIELD_OR_MNEMONIC.split(text)
    parts[::2] = [part.translate(letters) for part in parts[::2]]
    return "".join(parts)


@cache
def pseudo_catalogue():
    """Compile every message in look-alike letters.

    Plurals follow Polish: one form for 1, one for 2 to 4, and one, in capitals, for 5 and so on.
    """
    catalogue = Catalog(locale="pl", fuzzy=False)
    for message in extract_messages():
        if message.pluralizable:
            one, many = message.id
            catalogue.add(message.id, (_disguise(one), _disguise(many), _disguise(many, _CAPITALS)))
        elif message.id:
            catalogue.add(message.id, _disguise(message.id))
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def english_in(text):
    """Return the words that stayed English. A lone letter is a mnemonic or a symbol."""
    return re.findall(r"[A-Za-z]{2,}", text)
