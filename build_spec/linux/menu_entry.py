"""The desktop's menu entry and the file type, in every language."""

import re
from pathlib import Path

_DESKTOP = Path(__file__).with_name("magicknight.desktop")
_MIME = Path(__file__).with_name("mime.xml")
_DESKTOP_TEXT = re.compile(r"^(Name|GenericName|Comment|Keywords)=(.+)$", re.MULTILINE)
_MIME_TEXT = re.compile(r"^( *)<comment>(.+)</comment>$", re.MULTILINE)


def texts() -> dict[str, str]:
    """Return each English text, with a note for its translator."""
    entry = _DESKTOP_TEXT.findall(_DESKTOP.read_text(encoding="utf-8"))
    kinds = _MIME_TEXT.findall(_MIME.read_text(encoding="utf-8"))
    notes = {text: f"The desktop's menu entry: {key}" for key, text in entry}
    return notes | {text: "The file type of saved games" for _, text in kinds}
