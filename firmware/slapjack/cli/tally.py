"""`slapjack tally`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from slapjack.app.log import warn
from slapjack.cli.flags import tells_problems
from slapjack.storage.files import home
from slapjack.storage.text import naming

AsCsv = Annotated[bool, typer.Option("--csv", help="Print every match, as CSV.")]
Output = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write every match to a CSV file for Excel.")
]


@tells_problems
def tally(as_csv: AsCsv = False, output: Output = None) -> None:
    """Print the games of this match, and each player's wins."""
    from slapjack.cli import tally_report
    from slapjack.storage.tally import NAME, Tally

    path = home() / NAME
    _, rows, damaged = contents = Tally(path, patience=1).read()
    for number in damaged:
        warn(f"{path}: row {number} is damaged, and is left out")
    if output:
        with naming(output):  # Without a byte order mark, Excel reads UTF-8 as ANSI.
            output.write_bytes(tally_report.as_csv(rows).encode("utf-8-sig"))
    if as_csv:
        sys.stdout.buffer.write(tally_report.as_csv(rows).encode())
    elif output:
        print(f"Wrote {output}")
    else:
        tally_report.print_match(contents)
