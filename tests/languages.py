"""Sites in other languages."""

import json
import re

from coursebank.language import english_messages
from support import build, make_site

# Names of formats and products, file endings, keys, units and what the Greek course's own code says.
NOT_INTERFACE = {"GIFT", "QTI", "Anki", "svg", "gift", "txt", "basket", "cdn", "jsdelivr", "net"}


def config(language, **options):
    plugin = {"downloads": ["gift", "moodle-xml", "qti", "anki", "print"], "run_python": True, **options}
    settings = {"site_name": "Τόπος", "theme": {"name": "material", "language": language}}
    return json.dumps({**settings, "plugins": ["search", {"coursebank": plugin}]}, ensure_ascii=False, indent=1)


def greek_site(folder, language, **options):
    offline = config(language, **options).replace('"search"', '"search", "offline"')
    return build(make_site(folder, {"mkdocs.yml": offline, "docs/index.md": "# Αρχή\n"}, "greek"))


def without_latin():
    """`strings` for a made-up language, which writes each letter of the English as a Cyrillic one."""

    def respelt(found):
        return found[0] if len(found[0]) > 1 else chr(0x430 + ord(found[0].lower()) - ord("a"))

    return {message: re.sub(r"\{\w+\}|[A-Za-z]", respelt, message) for message in english_messages()}


def latin_words(text):
    """Single letters are math, or name options."""
    return set(re.findall(r"[A-Za-zÀ-ÖØ-öø-ÿœ]{2,}", text)) - NOT_INTERFACE
