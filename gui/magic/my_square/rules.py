"""The solver's options, as the user gave them."""

import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import Enum
from typing import Any

from magicknight.core.formats.reading.pieces import read_value
from magicknight.core.numbers import Number, NumberStyle, readable, style_shown
from magicknight.core.solver.constraints import REQUIREMENTS, requirement_titles
from magicknight.core.solver.pools import (
    NAMED_CHOICES,
    Choice,
    parse_steps_or_list,
)
from magicknight.core.solver.solve import DEFAULT_SECONDS
from magicknight.core.text import N_, tr

MAX_SECONDS = 3600


class Fill(Enum):
    """Which numbers may fill the blanks. The value is the title."""

    AUTOMATIC = N_("Automatic")
    NORMAL = N_("1, 2, 3, …, each once")
    POSITIVE = N_("Different whole numbers above 0")
    POSITIVE_BLANKS = N_("Above 0, but mine may repeat")
    PRIMES = N_("Prime numbers")
    LISTED = N_("Numbers from my list")
    ANY = N_("Any numbers")


# Keys of NAMED_CHOICES, which the command line takes too.
CHOICE_NAMES = {
    Fill.AUTOMATIC: "automatic",
    Fill.NORMAL: "normal",
    Fill.POSITIVE: "positive",
    Fill.POSITIVE_BLANKS: "positive-blanks",
    Fill.PRIMES: "primes",
    Fill.ANY: "any",
}


@dataclass(frozen=True)
class Rules:
    fill: Fill = Fill.AUTOMATIC
    numbers: str = ""  # Counts only with Fill.LISTED.
    total: str = ""
    seconds: int = int(DEFAULT_SECONDS)
    require: frozenset[str] = frozenset()  # Keys of REQUIREMENTS.
    up_to_symmetry: bool = False  # Whether to browse and export one of each turned or mirrored set.

    @property
    def are_special(self) -> bool:
        return self.fill is not Fill.AUTOMATIC or bool(self.total or self.require)

    @property
    def required_titles(self) -> list[str]:
        return requirement_titles(self.require)

    @property
    def style(self) -> NumberStyle | None:
        """How the numbers and the sum were written, unless all are whole."""
        listed = re.split(r"[\s;:]+", self.numbers) if self.fill is Fill.LISTED else []
        return style_shown([*listed, self.total])

    def parse(self) -> tuple[Choice | None, Number | None]:
        """Return the numbers and the sum as the solver takes them. Raises InputError."""
        total = read_value(self.total)
        if self.fill is Fill.LISTED:
            return parse_steps_or_list(self.numbers), total
        return NAMED_CHOICES[CHOICE_NAMES[self.fill]], total

    def instruction(self) -> str:
        """Word the rules for a pupil, where a game can't. Raises InputError."""
        numbers, total = self.parse()
        if numbers != NAMED_CHOICES["primes"]:
            return ""
        if total is None:
            return tr(
                "Use different primes, so that all rows, columns and diagonals total the same."
            )
        return tr(
            "Use different primes, so that every row, column and diagonal totals {sum}.",
            sum=readable(total),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"fill": self.fill.name, "require": sorted(self.require)}

    @classmethod
    def from_json(cls, data: Any) -> "Rules":  # noqa: ANN401
        """The square is what matters: if `data` is damaged, it comes back with no rules."""
        with suppress(KeyError, TypeError, ValueError):
            return cls(
                Fill[data["fill"]],
                str(data["numbers"]),
                str(data["total"]),
                int(data["seconds"]),
                frozenset(REQUIREMENTS).intersection(data.get("require", ())),
                bool(data.get("up_to_symmetry")),
            )
        return cls()
