"""Questions as a learner gets them, whatever format they were written in."""

import re
from dataclasses import fields, is_dataclass

from coursebank.api.loading import load
from coursebank.markup.fragments import FragmentRenderer, words
from coursebank.markup.markdown import Extensions
from coursebank.model.problems import Problems
from coursebank.model.text import Text

RENDERER = FragmentRenderer(Extensions(), Problems())


def as_seen(value):
    """Each text becomes its words, its bold type, its images and its formulas."""
    if isinstance(value, Text):
        markup, spans, _ = RENDERER.render(value)
        is_bold = "<strong>" in markup or "<b>" in markup
        return words(markup), is_bold, re.findall('src="(.*?)"', markup), [(s.kind, s.content) for s in spans]
    if is_dataclass(value):
        return type(value), {f.name: as_seen(getattr(value, f.name)) for f in fields(value) if f.compare}
    return [as_seen(item) for item in value] if isinstance(value, tuple | list) else value


def seen_in(path):
    return as_seen(load(path, Problems())[1].questions)
