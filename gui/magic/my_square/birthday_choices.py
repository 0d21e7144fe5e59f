"""What the user chooses for a birthday square."""

from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import QLocale


def is_month_first_here() -> bool:
    """Return whether this user's short dates have the month before the day."""
    pattern = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
    return pattern.find("M") < pattern.find("d")


@dataclass
class BirthdayChoices:
    day: date = field(default_factory=date.today)
    month_first: bool = field(default_factory=is_month_first_here)
