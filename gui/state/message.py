"""A sentence for the user."""

from typing import NamedTuple


class Message(NamedTuple):
    text: str = ""
    is_error: bool = False

    @classmethod
    def error(cls, cause: object) -> "Message":
        return cls(str(cause), is_error=True)
