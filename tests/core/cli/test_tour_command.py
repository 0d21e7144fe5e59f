import io
import shutil
from pathlib import Path

import pytest

from magicknight.core.cli.main import main
from support.tours import TOURS, answers, question_of


@pytest.fixture
def cli(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(TOURS, tmp_path / "tours"))
    Path("ring").write_text("...\n.#.\n...\n")
    Path("cut").write_text("#####\n#....\n#....\n#....\n#####\n")
    Path("marked").write_text("..S\n.X.\n...\n")
    return lambda words: (main(words.split()), *capfd.readouterr())


def route_in(csv):
    rows = [line.split(",") for line in csv.splitlines()]
    places = {int(n): (r, c) for r, row in enumerate(rows) for c, n in enumerate(row) if n}
    return [places[place] for place in range(1, len(places) + 1)]


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("1", question_of(1, 1)),
        ("8", question_of(8, 8)),
        ("5x6 --closed --from b2", question_of(5, 6, closed=True, start=(3, 1))),
        ("10 --move zebra --closed", question_of(10, 10, (2, 3), closed=True)),
        ("3x4 --move 0,1 --from 0,0", question_of(3, 4, (0, 1), start=(0, 0))),
        ("3 --blocked ring", question_of(3, 3, blocked=[(1, 1)])),
        ("--blocked marked", question_of(3, 3, start=(0, 2), blocked=[(1, 1)])),
        ("--blocked marked --from a1", question_of(3, 3, start=(2, 0), blocked=[(1, 1)])),
    ],
)
def test_the_board_is_numbered_with_a_tour(cli, words, question):
    code, output, _ = cli(f"tour {words}")
    assert code == 0
    assert answers(question, route_in(output))


def test_a_blocked_square_is_an_empty_field_even_along_the_edges(cli):
    assert cli("tour --blocked cut")[1].startswith(",,,,\n,")


def test_routes_list_the_same_tour(cli):
    route = route_in(cli("tour 5 --seed 3")[1])
    assert cli("tour 5 --seed 3 --route")[1] == "".join(f"{r},{c}\n" for r, c in route)
    names = [f"{'abcde'[c]}{5 - r}" for r, c in route]
    assert cli("tour 5 --seed 3 --route --chess")[1].split() == names
    assert route_in(cli("tour 5 --seed 4")[1]) != route


@pytest.mark.parametrize(
    "options",
    [
        *("", "--headers", "--delimiter space", "--delimiter tab --headers", "-o tour.xlsx"),
        *("--route", "--route --headers", "--route --chess", "--route --chess --headers"),
        *("--route --headers -o tour.xlsx", "--headers -o tour.xlsx"),
    ],
)
@pytest.mark.parametrize("board", ["5x6", "3 --blocked ring"])
def test_whatever_is_written_passes_the_check(cli, board, options):
    name = "tour.xlsx" if "xlsx" in options else "tour.txt"
    assert cli(f"tour {board} --closed {options} -o {name}")[0] == 0
    code, output, _ = cli(f"tour {board} --check {name}")
    assert (code, output[:22]) == (0, "This is a closed tour ")


@pytest.mark.parametrize(
    ("words", "code", "output"),
    [
        ("tour 5 --count", 0, "1728\n"),
        ("tour 5 --count --from a1", 0, "304\n"),
        ("tour 5x6 --count --closed", 0, "8\n"),
        ("tour 4 --count", 1, "0\n"),
        ("tour --check tour-as-moves.txt", 0, "This is an open tour of 5 × 5.\n"),
        ("tour --check tour-with-ranks.txt --from c3", 0, "This is an open tour of 5 × 5.\n"),
        ("knight 8 --move knight --from e2 --to g3 --route --chess", 0, "e2\ng3\n"),
        ("knight 2x3 --move 1,2 --route --chess --headers", 0, "move,square\n0,a2\n1,c1\n"),
        ("knight 6x7 --move knight --blocked map-with-ends.txt", 0, "5\n"),
        ("knight 6x7 --move knight --blocked map-with-ends.txt --to 4,1", 0, "0\n"),
        ("knight 6x7 --move knight --blocked map-of-0-and-1.txt", 1, "-1\n"),
    ],
)
def test_answers(cli, words, code, output):
    assert cli(words)[:2] == (code, output)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("tour-with-a-slip.txt", "knight can't jump from 11 at (3, 1) to 12 at (2, 0)"),
        ("tour-with-a-slip.txt --chess", "11 at b2 to 12 at a3"),
        ("tour-with-ranks.txt --closed", "doesn't end one move from its start"),
        ("tour-with-ranks.txt --from 4,0", "It starts at (2, 2)"),
        ("tour-with-ranks.txt --from a1", "It starts at c3"),
        ("tour-with-ranks.txt --move zebra", "This piece can't jump"),
        ("tour-as-moves.txt 6", "(0, 0) is never visited"),
    ],
)
def test_a_check_that_fails(cli, words, said):
    code, output, _ = cli(f"tour --check {words}")
    assert code == 1
    assert said in output


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        ("tour 5 --closed", 1, "13 of one colour and 12"),
        ("tour 8 --move giraffe --time-limit 0.000001", 3, "Time ran out"),
        ("tour 8 --count --time-limit 0.01", 3, "not finished"),
        ("tour 5 --from b1", 1, "b1 has the other colour"),
        ("tour", 2, "Give the board"),
        ("tour 0", 2, "from 1 to 5,000"),
        ("tour 5 --from 5,0", 2, "from 0 to 4"),
        ("tour 5 --move 0,0", 2, "never move"),
        ("tour 2000 --move zebra", 2, "up to 1,000,000 squares"),
        ("tour 5 --chess", 2, "--chess goes with"),
        ("tour 5 --count --route", 2, "not allowed with"),
        ("tour 4 --blocked ring", 2, "map is 3x3"),
        ("tour --check absent", 2, "no such file"),
        ("tour --check - --blocked -", 2, "Only one"),
        ("knight 8 --move knight --chess", 2, "--chess goes with"),
        ("knight endless --move knight --to 1,2 --route --chess", 2, "no chess names"),
    ],
)
def test_no_result(cli, words, code, said):
    found, output, errors = cli(words)
    assert (found, output) == (code, "")
    assert said in errors


def test_a_map_says_how_it_was_read(cli):
    assert "read as blocked squares: 'X'" in cli("tour --blocked marked")[2]
    assert cli("tour --blocked ring")[2] == ""


def test_a_tour_on_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1,4,7\n6,,2\n3,8,5\n")))
    assert cli("tour --check -")[:2] == (0, "This is a closed tour of 3 × 3.\n")
