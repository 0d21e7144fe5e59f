"""Finding the squares on some sheets: one, a flat list, or several."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from magicknight.core.errors import InputError
from magicknight.core.formats.captions import has_number, is_caption, is_title, skipped_text
from magicknight.core.formats.decoding import MAX_ROWS, too_large
from magicknight.core.formats.framing import Frame, find_square
from magicknight.core.formats.letters import with_letters_as_blanks
from magicknight.core.formats.lists import listed_squares
from magicknight.core.formats.sheets import Record, Sheet
from magicknight.core.progress import Progress
from magicknight.core.text import shorten, tr

_MOST_NOTES = 6
_SIZE = re.compile(r"(\d++) ?[x×] ?\1")


def find_on_sheets(sheets: Sequence[Sheet], progress: Progress) -> tuple[list[Frame], list[str]]:
    """Return the squares of all the sheets, and sentences on what was left out.

    Raises InputError if there is none, with the cause on the sheet that has the most numbers.
    """
    frames: list[Frame] = []
    failures: list[tuple[int, str, InputError]] = []
    for number, sheet in enumerate(sheets, start=1):
        progress.check()
        rows = sheet.rows()
        if len(sheets) > 1 and all(map(_is_empty, rows)):
            continue
        try:
            frames += find_squares(rows, progress)
        except InputError as error:
            failures.append((sum(map(has_number, rows)), shorten(sheet.name) or str(number), error))
    failures.sort(key=lambda failure: -failure[0])
    if not frames:
        raise failures[0][2] if failures else InputError(tr("There are no numbers in it."))
    notes = [
        tr("Skipped sheet {name} ({cause}).", name=name, cause=str(error).removesuffix("."))
        for rows_of_numbers, name, error in failures[:3]
        if rows_of_numbers
    ]
    # A lone number on a sheet of remarks is no square.
    frames = [frame for frame in frames if len(frame.columns) > 1] or frames
    skipped = dict.fromkeys(note for frame in frames for note in frame.skipped)
    return frames, [*notes, *list(skipped)[:_MOST_NOTES]]


def find_squares(records: Sequence[Record], progress: Progress) -> list[Frame]:
    """Return at least one frame. What is one square as it stands is never taken for several.

    Raises InputError, with the cause, if the records hold anything but squares and text.
    """
    try:
        return _squares_in_block(list(records))
    except InputError as error:
        failure = error
    # An empty row of cells may be a puzzle's own, so it parts squares only as a last resort.
    for is_gap in (_is_gap, lambda record: _is_gap(record) or _is_empty(record)):
        frames, errors = _squares_between(records, is_gap, progress)
        if frames and not errors:
            return frames
        failure = errors[0] if frames else failure
    for count, record in enumerate(filter(lambda record: len(record.fields), records)):
        if max(count, len(record.fields)) > MAX_ROWS and not frames:
            raise too_large(record.line)
    raise failure


def _squares_between(
    records: Sequence[Record], is_gap: Callable[[Record], bool], progress: Progress
) -> tuple[list[Frame], list[InputError]]:
    """Return the squares between the gaps, and why the first block that is none isn't."""
    blocks: list[list[Record]] = []
    titles: list[int] = []
    for gap, group in groupby(records, key=is_gap):
        if gap:
            titles += [record.line for record in group if not _is_empty(record)]
        elif not all(map(_is_empty, block := list(group))):
            blocks.append(block)
    frames: list[Frame] = []
    errors: list[InputError] = []
    for block in blocks if len(blocks) > 1 else []:
        progress.check()
        try:
            frames += _squares_in_block(block)
        except InputError as error:
            message = tr(
                "The square from line {line}: {message}", line=block[0].line, message=error
            )
            errors.append(InputError(message))
        if errors and (frames or len(errors) > 2):
            break
    if frames and titles:
        frames[0] = _noted(frames[0], skipped_text(titles))
    return frames, errors


def _squares_in_block(records: list[Record]) -> list[Frame]:
    if lettered := with_letters_as_blanks(records):
        with suppress(InputError):
            return [_noted(find_square(lettered), tr("Read the letters as blanks."))]
    try:
        return [find_square(records)]
    except InputError:
        body, titles = _without_titles(records)
        frames, titled = [], set(titles)
        if any(record.line in titled and not is_caption(record) for record in records):
            with suppress(InputError):
                frames = [find_square(with_letters_as_blanks(body) or body)]
        if not (frames := frames or listed_squares(body)):
            raise
        return [_noted(frames[0], skipped_text(titles)), *frames[1:]] if titles else frames


def _without_titles(records: list[Record]) -> tuple[list[Record], list[int]]:
    """Drop the text above and below, even if it has numbers. Also return the lines dropped."""
    rows = [i for i, record in enumerate(records) if len(record.fields) and not is_title(record)]
    if (
        rows
        and len(first := records[rows[0]].fields) <= 3
        and _SIZE.fullmatch(" ".join(map(str, first)))
    ):
        del rows[0]
    if not rows:
        return [], []
    start, stop = rows[0], rows[-1] + 1
    dropped = records[:start] + records[stop:]
    return records[start:stop], [record.line for record in dropped if len(record.fields)]


def _is_gap(record: Record) -> bool:
    """Return whether a line is empty, a title, or a lone number such as the next order."""
    return len(record.fields) <= 1 or is_title(record)


def _is_empty(record: Record) -> bool:
    return isinstance(record.fields, list) and not any(record.fields)


def _noted(frame: Frame, note: str) -> Frame:
    return replace(frame, skipped=(note, *frame.skipped))
