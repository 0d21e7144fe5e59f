"""What an installed copy must have produced."""

import hashlib
import json
import sys
from pathlib import Path

from build_spec.tools import ROOT

_DATA = ROOT / "tests" / "data"


def expect(condition: bool, claim: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def expect_reference_exports(folder: Path) -> None:
    """Compare magic.csv and knight.csv, of whatever size, with the reference data."""
    magic = [
        list(map(int, line.split(","))) for line in (folder / "magic.csv").read_text().splitlines()
    ]
    squares = json.loads((_DATA / "siamese.json").read_text())
    expect(magic == squares[str(len(magic))], "the exported square is the reference one")
    knight = (folder / "knight.csv").read_bytes()
    digests = json.loads((_DATA / "knight_sha256.json").read_text())
    digest = digests[str(knight.count(b"\n") + 1)]
    expect(hashlib.sha256(knight).hexdigest() == digest, "the exported table is the reference one")
