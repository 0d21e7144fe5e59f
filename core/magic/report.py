"""What a check found out about a square."""

from dataclasses import dataclass, field

from magicknight.core.grid import Cell
from magicknight.core.magic.frenicle import FRENICLE_COUNT, place_in_list
from magicknight.core.magic.lines import Line
from magicknight.core.numbers import Number, number_text
from magicknight.core.text import N_, tr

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
# Likewise, but these are mentioned only when they hold.
KINDS = {
    "franklin": N_("Franklin"),
    "knight_tour": N_("Knight's tour"),
    "multiplicative": N_("Multiplicative"),
}
MAX_STANDARD_FORM_ORDER = 12  # The largest whose standard form a report holds.


@dataclass(frozen=True)
class Finding:
    """Whether a property holds, with an example or else the first counter-example."""

    holds: bool
    evidence: str
    cells: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()
    is_path: bool = False  # Whether the line through the numbers, in order, shows it.
    product: Number | None = None  # What every line multiplies to, if that is the point.
    # Examples that are best seen one at a time, by titles that are marked with `N_`.
    patterns: dict[str, "Finding"] = field(default_factory=dict)


@dataclass(frozen=True)
class Repair:
    """The new value of one cell, or of two that change places, which makes a square magic."""

    changes: dict[Cell, Number]
    advice: str


@dataclass(frozen=True)
class Report:
    """The result of `check`. `findings` has an entry for each key of PROPERTIES."""

    order: int
    blanks: int
    usual_sum: Number | None  # What the lines should total, or else the commonest total.
    extremes: tuple[Number, ...]  # The smallest and largest number, if there are any.
    repeated: frozenset[Number]  # In a large square, only the first that was found.
    verdict: str
    findings: dict[str, Finding]
    kinds: dict[str, Finding] = field(default_factory=dict)  # Those of KINDS that hold.
    obstacles: dict[str, Finding] = field(default_factory=dict)  # To filling in the blanks.
    repair: Repair | None = None
    standard_form: list[list[Number]] | None = None
    faults: str = ""  # The part of the verdict that names wrong lines and a repeated number.

    def holds(self, name: str) -> bool:
        """Return whether the square, as it stands, has this key of PROPERTIES or KINDS."""
        return name in self.kinds if name in KINDS else self.findings[name].holds

    def is_open(self, name: str) -> bool:
        """Return whether the property depends on how the blanks are filled."""
        return bool(self.blanks) and name in PROPERTIES and name not in self.obstacles

    def explain(self, name: str) -> Finding | None:
        """Return why a property holds, can't hold or is open. None for a kind that doesn't hold."""
        if name in KINDS:
            return self.kinds.get(name)
        if self.is_open(name):
            return Finding(False, tr("Not known yet: it depends on how the blanks are filled."))
        return self.obstacles.get(name) or self.findings[name]

    @property
    def is_about_sums(self) -> bool:
        """False for a tour or multiplication square whose sums were never meant to agree."""
        return self.holds("semimagic") or not self.kinds

    @property
    def magic_sum(self) -> Number | None:
        """The total that all rows and columns share, if they do."""
        return self.usual_sum if self.holds("semimagic") else None

    @property
    def frenicle_index(self) -> int | None:
        """Its place among the 880 normal magic squares of order 4, if it is one of them."""
        is_listed = self.order == 4 and self.holds("normal") and self.holds("magic")
        return place_in_list(self.standard_form) if is_listed and self.standard_form else None

    @property
    def place_text(self) -> str:
        if self.frenicle_index is None:
            return ""
        return tr(
            "In standard form, it is number {place} of the {total} magic squares of order 4.",
            place=self.frenicle_index,
            total=FRENICLE_COUNT,
        )

    def text(self) -> str:
        """Return the verdict, and a line for each property with its evidence. Always in English."""
        titles = PROPERTIES | KINDS | {"multiplicative": "Multiplies"}  # To fit the column.
        lines = [f"Order {self.order:,}. {self.verdict}"] + [
            f"{titles[name]:<13} {'yes' if finding.holds else 'no':<4} {finding.evidence}"
            for name, finding in (self.findings | self.kinds).items()
        ]
        if self.repair:
            lines.append(self.repair.advice)
        if self.place_text:
            lines.append(self.place_text)
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        form, repair = self.standard_form, self.repair
        return {
            "order": self.order,
            "magic_sum": None if self.magic_sum is None else number_text(self.magic_sum),
            **{name: self.holds(name) for name in PROPERTIES},
            "blanks": self.blanks,
            "verdict": self.verdict,
            **{name: self.holds(name) for name in KINDS},
            "standard_form": form and [[number_text(value) for value in row] for row in form],
            "repair": repair
            and [[*cell, number_text(value)] for cell, value in repair.changes.items()],
            "frenicle_index": self.frenicle_index,
        }
