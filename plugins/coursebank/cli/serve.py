"""`coursebank serve`."""

import os
import signal
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import click

from coursebank.cli.common import STOP_SIGNALS, config_here


def _host_and_port(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[str, int] | None:
    if typed is None:
        return None
    host, _, port = typed.rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise click.BadParameter("write a host and a port, such as 127.0.0.1:8001")
    return host.strip("[]") or "127.0.0.1", int(port)


@click.command()
@click.option(
    "-a",
    "--dev-addr",
    "address",
    metavar="HOST:PORT",
    callback=_host_and_port,
    help="Default: dev_addr in mkdocs.yml, or 127.0.0.1:8000.",
)
def serve(address: tuple[str, int] | None) -> None:
    """Preview the site, and reload it as you edit. Run it beside mkdocs.yml."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from coursebank.plugin.preview.current import CurrentSite
    from coursebank.plugin.preview.server import PreviewServer

    config = config_here()
    # However it is stopped, it removes its builds.
    for number in STOP_SIGNALS:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="coursebank-", ignore_cleanup_errors=True) as work,
        closing(CurrentSite(config, Path(work))) as site,
    ):
        host, port = address or site.address
        try:
            server = PreviewServer(site, host, port)
        except OSError as error:
            raise click.ClickException(
                f"cannot serve on {host}:{port} ({error.strerror}); choose another with -a, such as -a 127.0.0.1:8001"
            ) from None
        with server:
            click.echo(f"Serving on {server.url} (press Ctrl+C to stop)", err=True)
            server.serve_forever()
