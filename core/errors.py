"""The failures that a user can cause, as opposed to faults in the program."""

from magicknight.core.text import shorten, tr, translate


class UserError(Exception):
    """A failure whose message is written for the user and names the cause."""


class InputError(UserError, ValueError):
    """A value or file that can't be used."""


class NewerFormat(InputError):
    """What a later release wrote, and this one can't read."""


class WriteError(UserError):
    """A file that could not be written."""


def require_within(value: int, low: int, high: int, complaint: str) -> None:
    """Raise an InputError that states the limits unless `value` is from `low` to `high`.

    `complaint` is marked with `N_`, and has the fields {low}, {high} and {value}.
    """
    if not low <= value <= high:
        raise InputError(translate(complaint, low=low, high=high, value=shorten(f"{value:,}")))


def explain(error: BaseException) -> str | None:
    """Return the message for an expected failure, or None for a fault in the program."""
    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this. Close other programs or try a smaller n.")
    return str(error) if isinstance(error, UserError) else None
