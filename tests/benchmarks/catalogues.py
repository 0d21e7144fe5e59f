"""Reading a large catalogue, and input that is made to be slow."""

from contextlib import suppress

from benchmarks.measuring import median_seconds, report, timed
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import read_text
from magicknight.core.magic.constructed import ConstructedSquare
from support.reference import cells

CATALOGUE = 7040
OPENINGS = ("", "[[1,2],", "<table><tr><td>", "{|\n|", "\\begin{array}", "[1,] 1\n", "1,2\n3,")
REPEATED = (
    *"- \t1,.;|&[]{(<\"'\\%=a─",
    *("-- ", "1 ", "1,", "1,1 ", ", ", "<a ", "<!--", "<td>", "&#1", "<style", "{{frac|1", '"a'),
    *("\\frac", "\\frac12", "\\begin{array}{", "\\phantom{", "[1]", "1 / ", "\n", "a\n", "1\n\n"),
)


def run(_folder):
    squares = [cells(ConstructedSquare(4, seed=seed)).tolist() for seed in range(CATALOGUE)]
    lines = [[",".join(map(str, row)) for row in rows] for rows in squares]
    layouts = {
        "one on each line": "\n".join(",".join(rows) for rows in lines),
        "with titles": "\n".join(f"No. {i}\n" + "\n".join(r) + "\n" for i, r in enumerate(lines)),
        "as JSON": str(squares),
    }
    for name, text in layouts.items():
        assert [square.rows() for square in read_text(text).squares] == squares
        seconds = median_seconds(lambda text=text: read_text(text))
        report(f"Reading {CATALOGUE:,} squares, {name}", f"{seconds:.2f} s", "5 s", seconds < 5)

    seconds, opening, piece = max(
        (_seconds(opening + piece * (20_000 // len(piece)) + "x"), opening, piece)
        for opening in OPENINGS
        for piece in REPEATED
    )
    figures = f"{seconds:.2f} s ({opening!r}, then {piece!r})"
    report("The slowest 20 kB of one repeated piece", figures, "1 s", seconds < 1)


def _seconds(text):
    def read():
        with suppress(InputError):
            read_text(text)

    return timed(read)[0]
