import io
from pathlib import Path

import pytest

from magicknight.core.cli.main import main


@pytest.fixture
def knight(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("gap").write_text("..#.\n....\n")
    Path("wall").write_text(".#.\n.#.\n.#.\n")
    Path("stray").write_text("...\n.o.\n")
    return lambda words: (main(["knight", *words.split()]), *capfd.readouterr())


@pytest.mark.parametrize(
    ("words", "code", "output"),
    [
        ("2x3 --move 1,2", 0, "1\n"),
        ("3×2 --move 1,2 --route", 0, "0,0\n2,1\n"),
        ("1X1 --move knight", 0, "0\n"),
        ("8x8 --move 0,1", 0, "14\n"),
        ("8x8 --move 1,99999999999999999999", 1, "-1\n"),
        ("8 --move Wazir", 0, "14\n"),
        ("3 --move giraffe", 1, "-1\n"),
        ("8 --move knight", 0, "6\n"),
        ("8 --move knight --from e2 --to E4", 0, "2\n"),
        ("3x8 --move knight --from a1 --to 0,1 --route", 0, "2,0\n0,1\n"),
        ("3 --move 1,2 --distances", 0, "0,3,2\n3,-1,1\n2,1,4\n"),
        ("1x2 --move 0,1 --distances --from b1 --headers", 0, "row\\column,0,1\n0,1,0\n"),
        ("2x4 --move wazir --blocked gap --distances", 0, "0,1,-1,5\n1,2,3,4\n"),
        ("3 --move wazir --blocked wall", 1, "-1\n"),
        ("3 --move 1,1 --blocked wall", 1, "-1\n"),
        ("3 --move 2,2 --blocked wall", 0, "1\n"),
        ("2..5 --move dabbaba", 0, "n,moves\n2,-1\n3,2\n4,-1\n5,4\n"),
        ("2..4 --move knight", 0, "n,moves\n2,-1\n3,4\n4,2\n"),
    ],
)
def test_answers(knight, words, code, output):
    assert knight(words) == (code, output, "")


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("3 --move wazir --blocked wall --route", 1, "blocked squares cut the way"),
        ("3 --move wazir --blocked wall --route --to b2", 1, "goal is a blocked square"),
        ("8 --move 8,1", 2, "a must be from 1 to 7"),
        ("8x8 --move 0,0", 2, "can't both be 0"),
        ("8x8 --move -1,2", 2, "negative"),
        ("8x0 --move 1,2", 2, "columns must be from 1 to 5,000"),
        ("5001x2 --move 1,2", 2, "rows must be from 1 to 5,000"),
        ("8x --move 1,2", 2, "such as 5x8"),
        ("2x3x4 --move 1,2", 2, "such as 5x8"),
        ("5x8", 2, "needs --move"),
        ("5x8 --move 1,2 --summary", 2, "no --summary"),
        ("8 --distances", 2, "--distances needs a piece"),
        ("3 --blocked wall", 2, "--blocked needs a piece"),
        ("2..5 --move 1,2 --distances", 2, "for one board"),
        ("8 --move 1,2 --route --distances", 2, "not allowed with"),
        ("8 --move rook", 2, "wazir, ferz"),
        ("8 --move 1,2 --to i1", 2, "from a1 to h8"),
        ("8 --move 1,2 --to e", 2, "not a square"),
        ("3x8 --move 1,2 --from 3,0", 2, "start's row must be from 0 to 2"),
        ("8 --move 1,2 --blocked gap", 2, "map is 2x4, but the board is 8x8"),
        ("8 --move 1,2 --blocked missing", 2, "no such file"),
        ("2x3 --move 1,2 --blocked stray", 2, "line 2, column 2"),
    ],
)
def test_refusals(knight, words, code, message):
    status, output, errors = knight(words)
    assert (status, output) == (code, "")
    assert message in errors


def test_a_map_on_standard_input(knight, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b".#.\n...\n")))
    assert knight("2x3 --move wazir --blocked - --to c2") == (0, "4\n", "")
