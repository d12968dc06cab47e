"""The `coursebank` command. Each module that is listed here holds the command of its name."""

import sys
from importlib import import_module
from io import TextIOWrapper

import click

from coursebank import garbage
from coursebank.model.problems import Problem, Severity, Unreadable

_COMMANDS = ("new", "serve", "check", "convert", "offline", "pages", "schema", "strings")


class _Commands(click.Group):
    """Imports only the command that is run, so that each starts quickly, and reports what stops it."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Unreadable as reason:
            click.echo(Problem(reason.location, Severity.ERROR, reason.message, reason.code), err=True)
            sys.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mkdocs-coursebank")
def main() -> None:
    """Publish a question bank and its lessons as a self-check site."""
    # On Windows, output to a file or pipe has a code page, which may lack the letters of a file's name.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    garbage.collect_rarely()
