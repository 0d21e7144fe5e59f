"""What goes on paper, before it is laid out."""

from dataclasses import dataclass
from functools import cached_property

from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle, number_text


@dataclass(frozen=True)
class Exercise:
    """A square and its rule. `remark` stands over it on the sheet, and `origin` on the key."""

    clues: Square
    rule: str
    style: NumberStyle = NumberStyle.DECIMALS
    solution: Square | None = None
    remark: str = ""
    origin: str = ""

    @cached_property
    def texts(self) -> set[str]:
        """The numbers in its cells, including those that a pupil will write."""
        rows = (self.solution or self.clues).rows()
        return {number_text(n, self.style) for row in rows for n in row if n is not None}


@dataclass(frozen=True)
class Sheet:
    """`notice` tells the teacher what couldn't be as asked, and is never printed."""

    title: str
    instruction: str
    exercises: list[Exercise]
    per_page: int = 1
    notice: str = ""
