"""The options of the mkdocs-quiz plugin, so that a site moves over by changing the plugin's name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import yaml
from mkdocs.config import base, config_options

from coursebank.model.course import Course, Lesson, Section
from coursebank.model.items import Item, Key
from coursebank.model.location import shown

_SHUFFLE = "shuffle_answers"
_FOLLOWED = (_SHUFFLE, "language")


def _accepted() -> Any:
    return config_options.Optional(config_options.Type(object))


class QuizOptions(base.Config):
    shuffle_answers = config_options.Type(bool, default=True)
    auto_number = _accepted()
    auto_submit = _accepted()
    confetti = _accepted()
    custom_translations = _accepted()
    disable_after_submit = _accepted()
    embed_source = _accepted()
    enabled_by_default = _accepted()
    language = _accepted()
    language_patterns = _accepted()
    progress_sidebar_position = _accepted()
    show_correct = _accepted()
    show_progress = _accepted()


def follow_quiz_options(course: Course, options: Mapping[str, Any], tell: Callable[[str], None]) -> Course:
    """Keeps the docs pages' options in order where `shuffle_answers` is off, and tells what has no effect."""
    if idle := [name for name in vars(QuizOptions) if name not in _FOLLOWED and options.get(name) is not None]:
        tell(_no_effect(idle, "the plugin's options"))
    fixed: dict[Key, Item] = {}
    idle_on_pages: dict[str, Lesson] = {}
    for page in course.docs_pages:
        own = _page_options(page)
        idle_on_pages |= {str(name): page for name in own if name != _SHUFFLE}
        if not own.get(_SHUFFLE, options.get(_SHUFFLE, True)):
            written_here = (item for item in page.items if item.location.path == page.location.path)
            fixed |= {item.key: item.unshuffled() for item in written_here}
    if idle_on_pages:
        example = shown(next(iter(idle_on_pages.values())).location.path)
        tell(_no_effect(idle_on_pages, f'"quiz" in front matter, as in {example}'))
    if not fixed:
        return course

    def in_order(items: Iterable[Item]) -> tuple[Any, ...]:
        return tuple(fixed.get(item.key, item) for item in items)

    def with_order(page: Any) -> Any:
        below = {"children": tuple(map(with_order, page.children))} if isinstance(page, Section) else {}
        return replace(page, items=in_order(page.items), **below)

    # A lesson may place a docs page's question with `use`.
    docs_pages = tuple(map(with_order, course.docs_pages))
    return replace(course, root=with_order(course.root), docs_pages=docs_pages, questions=in_order(course.questions))


def _no_effect(names: Iterable[str], place: str) -> str:
    return f"coursebank: these settings of mkdocs-quiz have no effect: {', '.join(names)}; remove them from {place}"


def _page_options(page: Lesson) -> Mapping[Any, Any]:
    if "quiz" not in page.front_matter:
        return {}
    try:
        options = yaml.safe_load(page.front_matter)["quiz"]
    # The lesson's reader reports faulty front matter.
    except (yaml.YAMLError, ValueError, KeyError, TypeError):
        return {}
    return options if isinstance(options, dict) else {}
