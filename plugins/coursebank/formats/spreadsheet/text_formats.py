"""Whether a cell is plain text, Markdown or HTML, where the table does not say.

Most cells are plain, and an option such as `*`, `__init__` or `<p>` must appear as it was typed.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from coursebank.markup.scan import scan
from coursebank.model.text import Format

_MAY_BE_MARKUP = re.compile(r"[<`$\\*&]|\]\(")
_MARKDOWN = re.compile(r"`[^`\n]+`|^```|(?<![\w*])\*\*\w[^*\n]*(?<=\S)\*\*(?![\w*])|!\[[^][]*\]\(|\]\(https?:", re.M)
_SAME_IN_ANY_FORMAT = re.compile(r"(?!\d+[.)] )[^\W_](?:[^\W_]++|[ ,.?!;'-]++)*+")
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d{2,5});")
_ABOUT_HTML = re.compile(r"(?<![./])\b(?:x?html5?|xml|jsx|tags?|balises?|etiquetas?)\b", re.IGNORECASE)
_UNPAIRED_TAGS = ("br", "hr", "img")
_PROSE = (
    "text",
    "explanation",
    "if_right",
    "if_wrong",
    "hints",
    "feedback",
    "left",
    "right",
    "steps",
    "distractors",
    "model_answer",
)


def is_html(text: str) -> bool:
    """Whether it has tags around some content, and closes them all or else several."""
    tags = [span.content for span in scan(text, Format.HTML) if span.kind == "tag"]
    depths: Counter[str] = Counter()
    for tag in tags:
        depths[tag.strip("</>").split()[0].lower()] += -1 if tag.startswith("</") else 1
    if not tags:
        return "</code>" in text or "</pre>" in text or bool(_ENTITY.search(text) and not _ENTITY.fullmatch(text))
    has_content = sum(map(len, tags)) < len(text) or any("src=" in tag for tag in tags)
    is_closed = not any(depth for name, depth in depths.items() if name not in _UNPAIRED_TAGS)
    return has_content and (is_closed or sum(tag.startswith("</") for tag in tags) > 1)


def _format_of(text: str, allows_html: bool) -> Format:
    # A snippet would pull one of the site's files in.
    if not _MAY_BE_MARKUP.search(text) or "--8<--" in text:
        return Format.PLAIN
    if _MARKDOWN.search(text) and not (text.startswith("<") and text.endswith(">")):
        return Format.MARKDOWN
    if allows_html and ("<" in text or "&" in text) and is_html(text):
        return Format.HTML if text.startswith("<") or "\n" not in text else Format.MOODLE
    spans = scan(text, Format.MARKDOWN) if "$" in text or "\\" in text else ()
    # In "$HOME/$USER", the second dollar closes no formula.
    has_math = any(span.is_formula and not text[span.end : span.end + 1].isalnum() for span in spans)
    return Format.MARKDOWN if has_math else Format.PLAIN


def add_formats(entry: dict[str, Any], cells: list[str], allows_html: bool = False) -> None:
    """Gives a question, and each of its options, the `format` and `formats` of a YAML bank."""
    entry["format"] = Format.PLAIN
    if not _MAY_BE_MARKUP.search(" ".join(cells)):
        return
    text = entry.get("text", "")
    allows_html = allows_html or text.startswith(("<p>", "<p ", "<div ")) or not _ABOUT_HTML.search(text)
    fields = []
    for holder, name, texts in _prose_in(entry):
        # A list of texts has one format.
        own = max((_format_of(text, allows_html) for text in texts), key=lambda each: each is not Format.PLAIN)
        if own is not Format.PLAIN or not all(map(_SAME_IN_ANY_FORMAT.fullmatch, texts)):
            fields.append((holder, name, own))
    entry["format"] = fields[0][2] if fields else Format.PLAIN
    for holder, name, own in fields:
        if own is not entry["format"]:
            holder.setdefault("formats", {})[name] = own


def _prose_in(holder: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, list[str]]]:
    for name, value in holder.items():
        items = value if isinstance(value, list) else [value]
        if name in _PROSE and items:
            yield holder, name, items
        elif name in ("options", "answers", "pairs", "gaps"):
            for item in value.values() if name == "gaps" else items:
                yield from _prose_in(item) if isinstance(item, dict) else ()


def add_image(entry: dict[str, Any], url: str, alt: str) -> None:
    text_format = entry.get("formats", {}).get("text", entry["format"])
    if text_format == Format.PLAIN:
        entry["text"] = html.escape(entry["text"], quote=False).replace("$", "&#36;")
        entry.setdefault("formats", {})["text"] = Format.MOODLE
    gap = "\n\n" if text_format == Format.MARKDOWN else ""
    entry["text"] += f'{gap}<p><img src="{html.escape(url)}" alt="{html.escape(alt)}"></p>'
