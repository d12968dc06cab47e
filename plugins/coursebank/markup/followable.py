"""Finds the links of a lesson that reach its page as links. Only those may publish a file."""

import re
from collections.abc import Callable, Sequence

from coursebank.markup.dom import parse
from coursebank.markup.links import LINK_ATTRIBUTES, is_relative, rewrite_tag
from coursebank.markup.scan import Span
from coursebank.markup.splice import splice

# Raw HTML, a link's definition, an escaped bracket and a critic's comment can each hide what looks like a link.
_MAY_HIDE = re.compile(r"<[A-Za-z!?]|\]:|\\[][]|\{(?:>>|--|~~)")
_MARKER = "cb-link-"
_UNSEEN = '[hidden]:not([hidden=until-found]), [style*="display:none" i], [style*="display: none" i]'


def unfollowable(source: str, spans: Sequence[Span], to_html: Callable[[str], str]) -> set[Span]:
    """`spans` are all those of the source. It is rendered only where something could hide a link."""
    links = {f"{_MARKER}{span.start}": span for span in spans if _is_local_link(span)}
    if not links:
        return set()
    trial = splice(source, ((span.start, span.end, _in_trial(span, links, source)) for span in spans))
    if not _MAY_HIDE.search(trial):
        return set()
    root = parse(to_html(trial))
    # A script may show a hidden image, or play a hidden recording.
    unseen = {link.mem_id for hidden in root.css(_UNSEEN) for link in hidden.css("[href]")}
    elements = (element for element in root.css("[href], [src], [poster]") if element.mem_id not in unseen)
    reached = {element.attributes.get(name) for element in elements for name in LINK_ATTRIBUTES}
    return {span for marker, span in links.items() if marker not in reached}


def _is_local_link(span: Span) -> bool:
    if span.kind == "tag":
        return rewrite_tag(span.content, lambda *_: None) != span.content
    return span.kind == "link" and is_relative(span.content)


def _in_trial(span: Span, links: dict[str, Span], source: str) -> str:
    marker = f"{_MARKER}{span.start}"
    if marker in links:
        return rewrite_tag(span.content, lambda *_: marker) if span.kind == "tag" else marker
    return source[span.start : span.end] if span.kind in ("link", "tag") else "x"
