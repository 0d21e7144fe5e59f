import ast
import gettext
import re
from pathlib import Path
from string import Formatter

import pytest

from build_spec.messages import MARKERS, extract_messages
from magicknight.core import text
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import read_file, read_text
from magicknight.core.formats.writing.options import DELIMITER_TITLES
from magicknight.core.grid import SQUARE_AXES
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import ROUTE_AXES, Trip, explore
from magicknight.core.knight.board.search_steps import QueueSteps, Waves
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.methods import METHODS
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import PROPERTIES
from magicknight.core.magic.square import Square
from magicknight.core.puzzles.game import Game
from magicknight.core.puzzles.levels import LEVELS
from magicknight.core.puzzles.making import PuzzleRequest, make_puzzle
from magicknight.core.solver.hints import hint
from magicknight.core.solver.pools import AnyNumbers, Progression
from magicknight.core.solver.solve import solve
from magicknight.core.text import duration_text, set_catalogue, size_text, translate, trn
from support.pseudo_language import english_in, pseudo_catalogue

ROOT = Path(__file__).parents[2]
FOLDERS = ("core", "gui")


@pytest.fixture
def pseudo():
    set_catalogue(pseudo_catalogue())
    yield
    set_catalogue(gettext.NullTranslations())


def marked_calls(folder):
    """Yield each call's place, the call, and the arguments that are texts."""
    for path in sorted((ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in MARKERS:
                place = f"{path.relative_to(ROOT)}:{node.lineno}"
                yield place, node, node.args[: len(MARKERS[node.func.id])]


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@pytest.mark.parametrize("folder", FOLDERS)
def test_marked_texts_are_literals(folder):
    calls = list(marked_calls(folder))
    assert len(calls) > 100
    assert [place for place, _, texts in calls if not all(map(is_literal, texts))] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_extractor_sees_every_marked_text(folder):
    """Babel misses a call inside an f-string, or deep within another marked call."""
    extracted = extract_messages()
    literal = [(place, texts[0]) for place, _, texts in marked_calls(folder)]
    assert [at for at, node in literal if is_literal(node) and node.value not in extracted] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_field_is_given_a_value(folder):
    for place, call, texts in marked_calls(folder):
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id == "N_" or None in given:
            continue
        if call.func.id == "trn":
            given.add("count")
        for node in filter(is_literal, texts):
            assert {field for _, field, _, _ in Formatter().parse(node.value) if field} <= given, (
                place
            )


def test_english_is_noticed(pseudo):
    assert english_in(text.tr("Not in the catalogue")) == ["Not", "in", "the", "catalogue"]
    assert english_in(text.tr("Reading")) == []


def test_a_language_may_have_three_plural_forms(pseudo):
    forms = [trn("{count} byte", "{count} bytes", count) for count in (1, 2, 5, 22)]
    assert forms == ["1 ƀýţé", "2 ƀýţéš", "5 ƁÝŢÉŠ", "22 ƀýţéš"]


def square(rows):
    return read_text(rows.replace("/", "\n")).square


def complaint(function, *arguments, **options):
    with pytest.raises(InputError) as caught:
        function(*arguments, **options)
    return str(caught.value)


def tables():
    for method in METHODS.values():
        yield from map(translate, (method.title, method.explanation))
    for level in LEVELS.values():
        yield from map(translate, (level.title, level.reasoning))
    for famous in famous_squares():
        yield from map(translate, (famous.name, famous.history))
    yield from map(translate, (*SQUARE_AXES[:2], *ROUTE_AXES[:2], *ROUTE_AXES.column_names))
    yield from map(translate, (*PROPERTIES.values(), *DELIMITER_TITLES.values()))


def quantities():
    yield from (size_text(10**power) for power in range(0, 15, 3))
    yield from map(duration_text, (1, 200, 9000))


def limits():
    yield from (complaint(ConstructedSquare, order) for order in (0, 2))
    yield from (complaint(ConstructedSquare, 7, name) for name in ("lux", "most-perfect"))
    yield complaint(ConstructedSquare, 3, first=10**400)
    yield complaint(ConstructedSquare(3).with_sum, 16)
    yield complaint(Square.blank, 0)
    yield complaint(make_puzzle, PuzzleRequest(9, "easy"), 1)
    yield complaint(Trip.across, 1, 1, 1)
    yield complaint(Trip, Board.open(5, 5), 1, 2, (0, 0), (0, 9))
    yield complaint(solve, Square.blank(3), [1, 2])


def reader_messages():
    # What a message quotes from the input is never translated, so these have no English words.
    bad = [
        "",
        "1,2\n3",
        "1,2,3\n4,5,6",
        "1,2\n3,S",
        "1/0",
        "1e999",
        "[[1, 2]",
        "1;1,234\n2;3",
        "\0\1",
    ]
    yield from (complaint(read_text, content) for content in bad)
    yield from (complaint(read_file, Path(name)) for name in (".", "404"))
    framed = ["Ж\nЯ\n1,2\n3,4", "2\n1 2\n3 4", ",A,B\nC,1,2\nD,3,4", "1,2,\n3,4,"]
    yield from (read_text(content).note for content in framed)


def reports():
    squares = [famous.square for famous in famous_squares()]
    squares += [ConstructedSquare(8, name) for name in ("most-perfect", "bordered")]
    squares += map(square, ["1,2,3/4,5,6/7,8,10", "1,2,3/4,5,6/7,8,?"])
    for report in map(check, squares):
        yield report.verdict
        yield from (finding.evidence for finding in report.findings.values())


def solver_summaries():
    yield solve(Square.blank(3), count_all=True).summary()
    yield solve(Square.blank(2), Progression()).summary()
    for rows in (
        "?,?,6/?,5,?/?,?,8",
        "1,?,?/?,?,?/?,?,?",
        "1,2,?/?,?,?/?,?,?",
        "1,2,3/?,?,?/?,?,?",
        "5,5,?/?,?,?/?,?,?",
        "?,?,?/?,4,?/?,?,?",
        "?,?,?/?,?,?/?,?,?",
    ):
        for numbers in (None, AnyNumbers(), Progression(), Progression(1, 2), list(range(1, 10))):
            yield solve(square(rows), numbers).summary()
    yield solve(Square.blank(3), Progression(), 16).summary()


def hints():
    yield hint(Square.blank(3)).explanation
    for level in LEVELS:
        puzzle = make_puzzle(PuzzleRequest(4, level), 1)
        yield Game.of(puzzle).instructions
        attempt = puzzle.clues
        while attempt.blanks():
            cell, value, explanation, *_ = hint(attempt)
            attempt = attempt.with_cells({cell: value})
            yield explanation
        yield complaint(hint, attempt)


def walk_throughs():
    for name, order in (("siamese", 5), ("doubly-even", 4), ("lux", 6)):
        walk = ConstructedSquare(order, name).walkthrough()
        yield from (walk.step(index).sentence for index in range(1, walk.length + 1))


def obstacles():
    for size, a, b in ((8, 2, 2), (8, 1, 3), (6, 3, 4)):
        yield explore(Trip(Board.open(size, size), a, b, (0, 0), (0, 1))).obstacle()


def searches():
    for squares in ("...", "#..", "..#", ".#.", "."):
        board = Board.open(1, len(squares)).with_blocked([(0, squares.find("#"))], True)
        for b in (1, 5):
            found = explore(Trip(board, 0, b, (0, 0), board.last_square))
            yield from [found.obstacle()] if found.moves < 0 else []
            for steps in (Waves(found), QueueSteps(found)):
                yield from (steps.step(index).sentence() for index in range(steps.length))


@pytest.mark.parametrize(
    "messages",
    [
        tables,
        quantities,
        limits,
        reader_messages,
        reports,
        solver_summaries,
        hints,
        walk_throughs,
        obstacles,
        searches,
    ],
)
def test_no_english_is_left(pseudo, messages):
    texts = list(messages())
    assert texts
    assert all(texts)
    assert [message for message in texts if english_in(message)] == []


@pytest.mark.parametrize("messages", [reports, solver_summaries, hints, walk_throughs])
def test_every_position_follows_line_number(monkeypatch, messages):
    for module in ("text", "magic.lines"):
        monkeypatch.setattr(f"magicknight.core.{module}.line_number", lambda index: index + 700)
    positions = r"\((\d+), (\d+)\)|(?:[Rr]ow|[Cc]olumn) (\d+)"
    found = [n for match in re.findall(positions, " ".join(messages())) for n in match if n]
    assert found
    assert min(map(int, found)) >= 700
