"""Wording shared by the window and the command line."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Route `tr` through `translate`, so that core can use Qt's translations without Qt."""
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate a visible string, then fill in its named fields.

    >>> tr("Order {order:,}", order=1701)
    'Order 1,701'
    """
    translated = _translate(template)
    return translated.format(**values) if values else translated


def shorten(text: str, length: int = 30) -> str:
    """Cut the middle out of a text too long to quote in a message.

    >>> shorten("1234567890", 7)
    '123…890'
    """
    kept = (length - 1) // 2
    return text if len(text) <= length else f"{text[:kept]}…{text[-kept:]}"


def counted(count: int, one: str, many: str) -> str:
    """Put a count before its noun.

    >>> counted(1, tr("move"), tr("moves")), counted(1316, tr("move"), tr("moves"))
    ('1 move', '1,316 moves')
    """
    return f"{count:,} {one if count == 1 else many}"


def size_text(byte_count: float) -> str:
    """Return a file size in the unit that suits it.

    >>> size_text(12_888_888_888_896)
    '12.9 TB'
    """
    if byte_count < 1000:
        return tr("{count:.0f} bytes", count=byte_count)
    for unit in ("kB", "MB", "GB"):
        byte_count /= 1000
        if byte_count < 1000:
            return f"{byte_count:.1f} {unit}"
    return f"{byte_count / 1000:,.1f} TB"


def duration_text(seconds: float) -> str:
    """Return a rough duration.

    >>> duration_text(0.2), duration_text(200), duration_text(9000)
    ('1 s', '3 min', '2.5 h')
    """
    if seconds < 90:
        return tr("{count} s", count=max(1, round(seconds)))
    if seconds < 90 * 60:
        return tr("{count} min", count=round(seconds / 60))
    return tr("{count:,.1f} h", count=seconds / 3600)
