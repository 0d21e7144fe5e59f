"""The `check` command."""

import json
from argparse import ArgumentParser, Namespace

from magicknight.core.cli.exits import Exit
from magicknight.core.cli.input import read_square
from magicknight.core.cli.output import write_line
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import PROPERTIES
from magicknight.core.progress import Progress

SUMMARY = "report a square's properties"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a square, or - for standard input")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(arguments: Namespace, progress: Progress) -> Exit:
    report = check(read_square(arguments.file, progress), progress)
    lines = [f"Order {report.order:,}. {report.verdict}"] + [
        f"{PROPERTIES[name]:<13} {'yes' if finding.holds else 'no':<4} {finding.evidence}"
        for name, finding in report.findings.items()
    ]
    write_line(json.dumps(report.as_json()) if arguments.json else "\n".join(lines), arguments)
    return Exit.DONE if report.holds("magic") else Exit.NO
