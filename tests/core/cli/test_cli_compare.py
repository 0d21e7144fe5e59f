import io
import sys

import pytest

from magicknight.core.cli.main import main

HEADER = "a,b,given,right\n"


@pytest.mark.parametrize(
    ("flags", "text", "code", "output", "note"),
    [
        ("4", "3 2 3\n2 -1 -1\n3 -1 1", 0, HEADER, ""),
        ("4", "3 2 3 2 inf inf 3 inf 1", 0, HEADER, "single line"),
        ("4", "3 2 3\n2 4 -1\n3 -1 oops", 1, HEADER + "2,2,4,-1\n3,3,oops,1\n", ""),
        ("4", "3 2 3\n2 -1 -1\n3 -1", 1, HEADER + "3,3,,1\n", "cut short"),
        ("5", "3 2 3\n2 -1 -1\n3 -1 1", 2, "", "for N = 4"),
        ("4 --move 1,2", "1", 2, "", "whole table"),
        ("2..4", "1", 2, "", "whole table"),
    ],
)
@pytest.mark.parametrize("is_piped", [False, True])
def test_compare(capfd, tmp_path, monkeypatch, is_piped, flags, text, code, output, note):
    (path := tmp_path / "mine.txt").write_text(text)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["knight", *flags.split(), "--compare", "-" if is_piped else str(path)]) == code
    printed = capfd.readouterr()
    assert printed.out == output
    assert note in printed.err
