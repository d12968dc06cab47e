"""`coursebank offline`."""

import os
from pathlib import Path

import click

from coursebank.api.loading import site_settings
from coursebank.cli.common import OUTPUT, config_here, replacing
from coursebank.model.location import shown
from coursebank.model.names import slug


@click.command()
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="Default: the site's name, and .zip.")
def offline(output: Path | None) -> None:
    """Build the site as a zip that works from file://. Run it beside mkdocs.yml."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from coursebank.plugin.offline import write_offline_zip

    config = config_here()
    name = slug(site_settings(config).site_name) or "site"
    output = output or Path(f"{name}.zip")
    with replacing(output) as file:
        write_offline_zip(config, name, file)
    click.echo(f"Wrote {shown(output)}. Unzip it, and open {name}/index.html.")
