"""Makes a player of an image that names a recording, and gives each player its captions."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from coursebank.markup.dom import parse, replace_with_markup, serialise
from coursebank.markup.fences import HTML_COMMENT, blank_out, code_blocks
from coursebank.markup.media.kinds import PLAYERS, player_for
from coursebank.markup.scan import Span

_MAY_PLAY = re.compile(rf"\.(?:{'|'.join(suffix[1:] for suffix in PLAYERS)})\b|data:(?:audio|video)/", re.IGNORECASE)
_LOOK_BACK = 2000
_IMAGE_OPENS = re.compile(r"(?<!\\)!\[(?:[^][]|\[[^][]*+\])*+\]\([ \t]*$")
_IMAGE_CLOSES = re.compile(r"""[ \t]*+(?:"[^"\n]*"|'[^'\n]*')?[ \t]*\)(?:\{[^{}\n]*\})?""")
_DEFINES = re.compile(r"^ {0,3}\[([^][\n]++)\]:[ \t]*+\Z", re.MULTILINE)
_IMAGE_BY_LABEL = re.compile(
    rf"\\.|(`++)[^`]*+\1|{HTML_COMMENT.pattern}"
    r"|!\[(?P<alt>(?:[^][]|\[[^][]*+\])*+)\](?!\()(?: ?\[(?P<label>[^][]*+)\])?(?P<attributes>\{[^{}\n]*\})?",
    re.DOTALL,
)
_CUE = re.compile(r"^.*-->.*\n((?:.+\n?)*)", re.MULTILINE)
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]++)>")
_CUE_TAG = re.compile(r"<[^<>]*+>")


class Captions(NamedTuple):
    url: str
    # HTML that follows a sound, since no browser shows a sound's captions.
    transcript: str = ""


def with_players(markup: str, captions_of: Callable[[str], Captions | None], language_tag: str) -> str:
    """For sanitised HTML, whose links are still as they were written."""
    if "src=" not in markup or not _MAY_PLAY.search(markup):
        return markup
    root = parse(markup)
    for image in root.css("img[src]"):
        if tag := player_for(image.attrs["src"] or ""):
            kept = {"aria-label" if name == "alt" else name: value for name, value in image.attributes.items() if value}
            attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in kept.items())
            replace_with_markup(image, f'<{tag} controls preload="metadata"{attributes}></{tag}>')
    for player in root.css("audio, video"):
        player.attrs["style"] = f"max-width:100%;vertical-align:middle;{player.attrs.get('style') or ''}"
        source = player.css_first("[src]")
        if source and not player.css_first("track") and (captions := captions_of(source.attrs["src"] or "")):
            track = f'<track kind="captions" src="{html.escape(captions.url)}" srclang="{language_tag}" default>'
            player.insert_child(parse(track).css("track")[0])
            if player.tag == "audio" and captions.transcript:
                player.insert_after(parse(captions.transcript).css("details")[0])
    return serialise(root)


def cues_in(webvtt: str) -> Iterator[str]:
    """What is said in each, as plain text."""
    for cue in _CUE.finditer(webvtt):
        yield html.unescape(" ".join(_CUE_TAG.sub("", _VOICE.sub(r"\1: ", cue[1])).split()))


def with_recordings(source: str, spans: Sequence[Span]) -> list[Span]:
    """A lesson's spans, with one for the whole of each image that names a recording. It holds the image's source."""
    merged: list[Span] = []
    for span in sorted([*_recordings_by_label(source, spans), *spans], key=lambda span: span.start):
        if span.kind == "tag" and span.content[:4].lower() == "<img" and _MAY_PLAY.search(span.content):
            if any(player_for(image.attrs["src"] or "") for image in parse(span.content).css("img[src]")):
                span = Span("recording", span.start, span.end, span.content)
        elif span.kind == "link" and player_for(span.content):
            opening = _IMAGE_OPENS.search(source, max(span.start - _LOOK_BACK, 0), span.start)
            if opening and (closing := _IMAGE_CLOSES.match(source, span.end)):
                while merged and merged[-1].end > opening.start():
                    merged.pop()
                span = Span("recording", opening.start(), closing.end(), source[opening.start() : closing.end()])
        if not merged or span.start >= merged[-1].end:
            merged.append(span)
    return merged


def _recordings_by_label(source: str, spans: Sequence[Span]) -> Iterator[Span]:
    """As in ![words][label], which is rendered apart from the line that gives its URL."""
    urls = {
        _label_key(definition[1]): span.content
        for span in spans
        if span.kind == "link" and player_for(span.content)
        if (definition := _DEFINES.search(source, max(span.start - _LOOK_BACK, 0), span.start))
    }
    for image in _IMAGE_BY_LABEL.finditer(blank_out(source, code_blocks(source))) if urls else ():
        if url := urls.get(_label_key(image["label"] or image["alt"] or "")):
            yield Span("recording", *image.span(), f"![{image['alt']}](<{url}>){image['attributes'] or ''}")


def _label_key(label: str) -> str:
    return " ".join(label.lower().split())
