"""`coursebank strings`."""

from pathlib import Path

import click
import yaml

from coursebank.api.loading import site_settings
from coursebank.language import Language, english_messages, known_tag
from coursebank.project import find_config
from coursebank.wording import plural_categories


@click.command()
@click.argument("words", nargs=-1)
@click.option("--language", "code", metavar="CODE", help="Show this language's wording, and not the site's.")
def strings(words: tuple[str, ...], code: str | None) -> None:
    """Print the interface's messages, to reword them. With WORDS, print only those that contain them all."""
    language = _language(code)
    entries = {}
    for message, one in english_messages().items():
        forms = language.translations.get(message) or {"one": one or message, "other": message}
        if all(word.casefold() in " ".join([message, *forms.values()]).casefold() for word in words):
            by_category = {name: forms.get(name, forms["other"]) for name in plural_categories(language)}
            is_plural = len(by_category) > 1 and (one or len(set(forms.values())) > 1)
            entries[message] = by_category if is_plural else forms["other"]
    if not entries:
        raise click.ClickException('no message has those words; try fewer, or run "coursebank strings" to see all')
    lines = ["strings:"]
    for message, wording in entries.items():
        if isinstance(wording, str):
            lines.append(f"  {_quoted(message)}: {_quoted(wording)}")
        else:
            lines += [f"  {_quoted(message)}:", *(f"    {name}: {_quoted(form)}" for name, form in wording.items())]
    # Indented to stand under "- coursebank:".
    click.echo("".join(f"      {line}\n" for line in lines).encode(), nl=False)


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=float("inf")).rstrip("\n")


def _language(code: str | None) -> Language:
    if code:
        if known_tag(code) == "en" and not code.lower().startswith("en"):
            raise click.BadParameter(f'"{code}" is not a language code; give a code such as it or pt-BR')
        return Language(known_tag(code))
    config = find_config(Path.cwd())
    return site_settings(config).language if config else Language()
