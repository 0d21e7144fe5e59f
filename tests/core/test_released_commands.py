"""What a release printed, every later one prints: seeds stand on people's worksheets."""

import io
import json
from pathlib import Path

import pytest

from magicknight.core.cli.main import main

COMMANDS = json.loads((Path(__file__).parents[1] / "data/commands.json").read_text("utf-8"))


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: " ".join(command["args"]))
def test_a_released_command_keeps_its_output(command, capfd, monkeypatch):
    typed = io.BytesIO(command.get("stdin", "").encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(typed)))
    assert main(command["args"]) == command["exit"]
    printed = capfd.readouterr().out
    if "json" in command:
        assert json.loads(printed).items() >= command["json"].items()
    else:
        assert printed == command["stdout"]
