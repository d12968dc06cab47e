"""Keeps a one-file page small. Without scripts, it still shows all that it would have."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import tinycss2

_OF_SCRIPTS = re.compile(
    r'(?P<whole><div class="cb-(?:actions|status)"(?:(?!<div).)*?</div>\s*+)'
    r"|(?P<ours><template data-(?:for|variant)=)|<template\b|(?P<end></template>\s*+)",
    re.DOTALL,
)
_OPTION_INPUT = re.compile(r'(?<=cb-option">)<input type="(\w++)" name="([^"]*+)"[^>]*+>')
# Those of our own making, since others may come from a library.
_NAME = re.compile(r"cb-[\w-]++|data-bs-theme")


def set_aside(markup: str, held: list[str]) -> str:
    """Moves what only scripts use to `held`, which can be compressed. Each piece leaves a stand-in with its number."""

    def plain_input(found: re.Match[str]) -> str:
        held.append(found[0])
        return f'<input type={found[1]} name="{found[2][-4:]}" data-held={len(held) - 1}>'

    return _OPTION_INPUT.sub(plain_input, _without_buttons_and_feedback(markup, held))


def _without_buttons_and_feedback(markup: str, held: list[str]) -> str:
    kept: list[str] = []
    position = depth = 0
    for found in _OF_SCRIPTS.finditer(markup):
        if not depth and not (found["whole"] or found["ours"]):
            continue
        if not depth and (found.start() > position or not kept):
            kept += markup[position : found.start()], f"<template data-held={len(held)}></template>"
            held.append("")
            position = found.start()
        depth += 0 if found["whole"] else -1 if found["end"] else 1
        if not depth:
            held[-1] += markup[position : found.end()]
            position = found.end()
    return "".join([*kept, markup[position:]])


def used_styles(styles: str, markup: Iterable[str], scripts: Iterable[str]) -> str:
    """Without the rules for elements and classes that neither the markup nor a script names."""
    names = {name for text in markup for name in _NAME.findall(text)}.union(*map(_names_in, scripts))
    return "".join(rule for rule, needs in _rules(styles) if any(needed <= names for needed in needs))


@cache
def _names_in(script: str) -> frozenset[str]:
    return frozenset(_NAME.findall(script))


@cache
def _rules(styles: str) -> list[tuple[str, list[set[str]]]]:
    """Each with the names that each of its selectors needs."""
    rules = tinycss2.parse_stylesheet(styles, skip_comments=True, skip_whitespace=True)
    return [
        (rule.serialize(), list(_needs(rule.prelude)) if rule.type == "qualified-rule" else [set()]) for rule in rules
    ]


def _needs(selectors: list[Any]) -> Iterator[set[str]]:
    # What is inside :is() or :not() need not be there.
    outer = tinycss2.serialize(token for token in selectors if token.type != "function")
    return (set(_NAME.findall(selector)) for selector in outer.split(","))
