"""What a check found out about a square."""

from dataclasses import dataclass

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import Line
from magicknight.core.numbers import Number, number_text
from magicknight.core.text import N_

# Keys as in the JSON report. Show the titles through `translate`.
PROPERTIES = {
    "normal": N_("Normal"),
    "distinct": N_("Distinct"),
    "semimagic": N_("Semi-magic"),
    "magic": N_("Magic"),
    "associative": N_("Associative"),
    "pandiagonal": N_("Pandiagonal"),
    "most_perfect": N_("Most-perfect"),
    "bimagic": N_("Bimagic"),
}


@dataclass(frozen=True)
class Finding:
    """Whether a property holds, with an example or else the first counter-example."""

    holds: bool
    evidence: str
    cells: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Report:
    """The result of `check`. `findings` has an entry for each key of PROPERTIES."""

    order: int
    blanks: int
    usual_sum: Number | None  # The commonest total among the lines that have no blank.
    extremes: tuple[Number, ...]  # The smallest and largest number, if there are any.
    repeated: frozenset[Number]  # In a large square, only the first that was found.
    verdict: str
    findings: dict[str, Finding]

    def holds(self, name: str) -> bool:
        return self.findings[name].holds

    @property
    def magic_sum(self) -> Number | None:
        """The total that all rows and columns share, if they do."""
        return self.usual_sum if self.holds("semimagic") else None

    def as_json(self) -> dict[str, object]:
        return {
            "order": self.order,
            "magic_sum": None if self.magic_sum is None else number_text(self.magic_sum),
            **{name: self.holds(name) for name in PROPERTIES},
            "blanks": self.blanks,
            "verdict": self.verdict,
        }
