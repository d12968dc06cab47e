"""`coursebank offline`."""

import os
from pathlib import Path

import click

from coursebank.cli.common import OUTPUT, replacing, site_settings, stop
from coursebank.model.names import slug
from coursebank.model.problems import Unreadable, shown
from coursebank.project import find_config


@click.command()
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="Default: the site's name, and .zip.")
def offline(output: Path | None) -> None:
    """Build the site as a zip that works from file://. Run it beside mkdocs.yml."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from coursebank.plugin.offline import write_offline_zip

    config = find_config(Path.cwd()) or stop(Path("mkdocs.yml"), "there is no such file; run this in a site's folder")
    try:
        name = slug(site_settings(config).site_name) or "site"
    except Unreadable as reason:
        stop(reason.source, reason.message)
    output = output or Path(f"{name}.zip")
    with replacing(output) as file:
        write_offline_zip(config, name, file)
    click.echo(f"Wrote {shown(output)}. Unzip it, and open {name}/index.html.")
