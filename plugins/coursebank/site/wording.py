"""A site's language, from its theme and its own `strings`."""

from collections.abc import Mapping
from typing import Any

from coursebank.text.language import Language, known_tag


def site_language(theme: Mapping[str, Any], strings: Mapping[str, Any]) -> Language:
    """Material calls it `language`, and MkDocs's own themes `locale`."""
    tag = known_tag(str(theme.get("language") or theme.get("locale") or "en"))
    forms = {message: own if isinstance(own, dict) else {"other": own} for message, own in strings.items()}
    return Language(tag, tuple((message, tuple(own.items())) for message, own in forms.items()))
