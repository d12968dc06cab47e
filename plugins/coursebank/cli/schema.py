"""`coursebank schema`."""

from pathlib import Path

import click

from coursebank.cli.common import OUTPUT, save_or_print
from coursebank.course.json_schema import DOCUMENTS, json_schema


@click.command()
@click.argument("document", default="bank", type=click.Choice(list(DOCUMENTS), False))
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="Write here, and not to standard output.")
def schema(document: str, output: Path | None) -> None:
    """Print a JSON Schema for editors: of banks and decks (the default), or of course.yml."""
    save_or_print(output, json_schema(document).encode())
