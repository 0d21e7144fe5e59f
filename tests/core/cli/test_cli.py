import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from magicknight.core.cli.main import main

CLI = str(Path(sys.executable).with_name("magicknight-cli"))
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals")


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, text=None):
        if text is not None:
            Path("in.csv").write_text(text)
        return main(command.split()), *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "code", "output"),
    [
        ("magic 3", 0, "2,7,6\n9,5,1\n4,3,8\n"),
        ("magic 3 --method matlab --delimiter ;", 0, "8;1;6\n3;5;7\n4;9;2\n"),
        ("magic 3 --mirror --rotate 90 --complement", 0, "2,9,4\n7,5,3\n6,1,8\n"),
        ("magic 3 --first -16 --step 4", 0, "-12,8,4\n16,0,-16\n-4,-8,12\n"),
        ("magic 3 --sum 0", 0, "-3,2,1\n4,0,-4\n-1,-2,3\n"),
        ("knight 3 --headers --delimiter tab", 0, "a\\b\t1\t2\n1\t2\t4\n2\t4\t1\n"),
        ("knight 8 --move 1,2", 0, "6\n"),
        ("knight 8 --move 2,2", 1, "-1\n"),
        ("knight 8 --move 1,2 --to 1,1", 0, "4\n"),
        ("knight 3 --move 1,1 --route", 0, "0,0\n1,1\n2,2\n"),
        (
            "knight 8 --move 1,2 --from 3,3 --to 3,3 --route --headers",
            0,
            "move\\square,row,column\n0,3,3\n",
        ),
        ("knight 8 --move 2,2 --route", 1, ""),
    ],
)
def test_output(run, command, code, output):
    assert run(command)[:2] == (code, output)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "required"),
        ("magic 0", "from 1 to 1,000,000"),
        ("magic -3", "from 1 to 1,000,000"),
        ("magic 1000001", "from 1 to 1,000,000"),
        ("magic 2", "no magic square of order 2"),
        ("magic seven", "'seven' is not a number"),
        ("magic 3.5", "not a whole number"),
        ("magic 8 --method lux", "only for orders 6, 10, 14"),
        ("magic 3 --method odd", "Choose from siamese"),
        ("magic 3 --sum 16", "nearest to 16 are 15 and 18"),
        ("magic 3 -o missing/out.csv", "folder doesn't exist"),
        ("knight 1", "from 2 to 5,000"),
        ("knight 5001", "from 2 to 5,000"),
        ("knight 8 --move 8,1", "a must be from 1 to 7"),
        ("knight 8 --move 1", "two numbers"),
        ("knight 8 --move 1,2 --to 0,8", "goal's column"),
        ("knight 8 --route", "add --move"),
        ("check missing.csv", "Can't read missing.csv"),
        ("puzzle 7", "from 3 to 6"),
    ],
)
def test_bad_input_gets_one_line(run, command, words):
    code, output, message = run(command)
    assert (code, output, message.count("\n")) == (2, "", 1)
    assert words in message


def test_check(run):
    assert run("magic 4 --headers -o in.csv")[0] == 0
    code, output, note = run("check in.csv --json")
    report = json.loads(output)
    assert (code, report["magic_sum"], report["magic"], report["bimagic"]) == (0, "34", True, False)
    assert note == "Only cells B2:E5 were read. To read others, use --cells.\n"
    code, output, _ = run("check in.csv", "4,3,8\n9,5,3\n2,7,6")
    assert code == 1
    assert "3 is repeated" in output


def test_solve(run):
    assert run("solve in.csv", ",,6\n,5,\n,,8")[:2] == (0, "2,7,6\n9,5,1\n4,3,8\n")
    assert run("solve in.csv --count", ",,\n,4,\n,,")[:2] == (1, "0\n")
    assert run("solve in.csv --count --numbers any")[:2] == (0, "infinite\n")
    assert run("solve in.csv --count --numbers -16:4", ",,\n,,\n,,")[:2] == (0, "8\n")
    assert run("solve in.csv --count --time-limit 0.05", ",,,,\n" * 5)[:2] == (3, "")


def test_a_puzzle_can_be_solved(run):
    assert run("puzzle 5 --seed 3 --level hard -o in.csv")[0] == 0
    assert run("solve in.csv --count")[:2] == (0, "1\n")


def test_standard_input_and_no_qt():
    done = subprocess.run(
        [CLI, "check", "-"],
        input=b"8 1 6\n3 5 7\n4 9 2",
        capture_output=True,
        env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert done.returncode == 0
    assert b"numpy" in done.stderr
    assert b"PySide6" not in done.stderr


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [CLI, "magic", "99999"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as cli:
        cli.stdout.read(10)
        cli.stdout.close()
        assert (cli.stderr.read(), cli.wait()) == (b"", 0)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("command", ["magic 10001", "knight 3000"])
def test_an_interrupted_export_leaves_the_old_file(tmp_path, command, name):
    target = tmp_path / "out.csv"
    target.write_text("precious")
    with subprocess.Popen(
        [CLI, *command.split(), "-o", target],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: [
            signal.signal(s, signal.SIG_DFL) for s in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as cli:
        while len(list(tmp_path.iterdir())) < 2 and cli.poll() is None:
            time.sleep(0.01)
        cli.send_signal(getattr(signal, name))
        assert cli.stderr.read() == b""
    assert target.read_text() == "precious"
    assert name == "SIGKILL" or (cli.returncode, list(tmp_path.iterdir())) == (130, [target])
