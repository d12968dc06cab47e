"""The scripts, styles and data that pages need around their markup."""

import json
import re
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any

from markupsafe import Markup

from coursebank.markup.tex.fonts import FOR_TYPING, faces_in
from coursebank.render import assets
from coursebank.render.settings import Settings
from coursebank.targets.standalone.lessons import Article

_RICH_PROSE = re.compile(r'<(?:pre|details|dl)\b|class="(?:admonition|footnote|tabbed-set|task-list|twemoji)')
_ENDS_RAW_TEXT = re.compile(r"<(?=/script|!--)", re.IGNORECASE)


class Contents:
    def __init__(self, articles: Sequence[Article], settings: Settings) -> None:
        self._settings = settings
        self._needs = needs = reduce(or_, (article.page.needs for article in articles))
        names = ["main", *sorted(needs.widgets)]
        prose = ["prose"] * any(_RICH_PROSE.search(article.markup) for article in articles)
        self.scripts = [assets.script(name, settings.language) for name in names]
        self.styles = list(map(assets.styles, ["standalone", *prose, "main", *needs.style_names]))
        # Paths in web/vendor/.
        self.libraries = sorted({path for name in names for path in assets.script_facts()[name]["libraries"]})
        self.faces: set[str] = set()
        if needs.math:
            self.faces = {face for article in articles for face in faces_in(article.markup)}
            self.faces |= FOR_TYPING if "katex/katex.min.js" in self.libraries else set()

    def for_python(self) -> dict[str, Any]:
        """Python itself is too large to hold, so a page loads it from where the site does."""
        if "code" not in self._needs.widgets:
            return {}
        from coursebank.render.python_runtime import OWN_RUNTIME, PUBLIC_RUNTIME, worker

        site = self._settings.site_url.rstrip("/")
        return {"workers": dict([worker()]), "urls": {OWN_RUNTIME: f"{site}/{OWN_RUNTIME}" if site else PUBLIC_RUNTIME}}


def licence_of(library: str) -> str:
    return (assets.WEB / "vendor" / library.partition("/")[0] / "LICENSE").read_text("utf-8")


def inline_script(code: str) -> Markup:
    """Ours have these marks only inside strings, where an escape means the same."""
    return Markup("<script>" + _ENDS_RAW_TEXT.sub(r"\\x3C", code) + "</script>")


def page_data(**values: object) -> Markup:
    """web/standalone/one-file.standalone.js describes it."""
    return inline_script(f"globalThis.coursebankPage={json.dumps(values, separators=(',', ':'))}")
