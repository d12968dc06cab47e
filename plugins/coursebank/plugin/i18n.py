"""Works beside mkdocs-static-i18n, which builds a site once for each language, all but the default in a folder."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from mkdocs.structure.files import File

from coursebank.course.choice import Locales


def locales_of(config: Any, options: Mapping[str, Any], wanted: str | None) -> Locales | None:
    """`options` are that plugin's. Once MkDocs has loaded it, it knows which language is being built."""
    languages = [each for each in options.get("languages") or () if each["locale"] != "null"]
    if not languages:
        return None
    default = next((each for each in languages if each.get("default")), languages[0])["locale"]
    loaded = config["plugins"].get("i18n") if isinstance(config["plugins"], Mapping) else None
    current = wanted or getattr(loaded, "current_language", None) or default
    return Locales(current, default, tuple(each["locale"] for each in languages))


def options_in(locales: Locales, options: Mapping[str, Any]) -> dict[str, Any]:
    """Our own options for one language. `strings` may hold a set for each."""
    strings = options.get("strings")
    if isinstance(strings, dict) and set(strings) <= set(locales.every):
        strings = strings.get(locales.current)
    return {**options, "language": locales.current, "strings": strings}


def docs_in(locales: Locales, docs: Mapping[str, Path]) -> dict[str, Path | None]:
    """The files that the plugin would pick, for the commands, which do not run it."""
    ranks = {"": 1, locales.default: 2, locales.current: 3}
    ranked = []
    for uri, path in docs.items():
        name = PurePosixPath(uri)
        if (locale := name.parts[0]) in locales.every:
            name = name.relative_to(locale)
        elif locale := locales.of_file(name):
            name = name.with_stem(PurePosixPath(name.stem).stem)
        if locale in ranks:
            ranked.append((ranks[locale], str(name), path))
    return dict.fromkeys(docs) | {name: path for _, name, path in sorted(ranked)}


def uri_of(file: File) -> str:
    """Without the language of about.fr.md or fr/about.md."""
    return str(getattr(file, "norm_src_uri", file.src_uri))


def localise(file: File, locales: Locales, uris: Mapping[str, set[str]]) -> None:
    """Moves one of our files into its language's folder, and tells the language switcher where else it appears.

    `uris` holds the pages of each other language.
    """
    file.dest_uri = locales.prefix + file.dest_uri
    alternates = {locales.current: file}
    for locale in (locale for locale, its in uris.items() if file.src_uri in its):
        alternates[locale] = File(file.src_uri, None, file.dest_dir, file.use_directory_urls)
        alternates[locale].dest_uri = locales.switched_to(locale).prefix + alternates[locale].dest_uri
    vars(file).update(
        alternates=alternates, locale=locales.current, locale_alternate_of=locales.current, norm_src_uri=file.src_uri
    )
