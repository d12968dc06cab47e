"""`coursebank schema`."""

from pathlib import Path

import click

from coursebank.cli.common import OUTPUT, save_or_print
from coursebank.course.json_schema import DOCUMENTS, json_schema


@click.command()
@click.argument("document", default="bank", type=click.Choice(list(DOCUMENTS), False))
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="The file to write. Default: standard output.")
def schema(document: str, output: Path | None) -> None:
    """Print a JSON Schema for editors. It is for banks and decks (the default), or for course.yml."""
    save_or_print(output, json_schema(document).encode())
