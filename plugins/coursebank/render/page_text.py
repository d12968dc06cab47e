"""Authors' text as it appears on one page, with its math typeset and its links pointing into the site."""

import html
import re
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from markupsafe import Markup

from coursebank.cache import Cache
from coursebank.codes import REPEATED_ID, UNKNOWN_REFERENCE
from coursebank.markup.codes import BAD_MATH
from coursebank.markup.direction import in_own_direction
from coursebank.markup.engine import Engine
from coursebank.markup.fragments import Fragment, FragmentRenderer, words
from coursebank.markup.katex import BadFormula, Katex, Typeset
from coursebank.markup.links import Links, Target, rewrite_links
from coursebank.markup.media.diagrams import with_diagrams
from coursebank.markup.media.players import Captions, cues_in, with_players
from coursebank.markup.scan import EQUATION_LABEL, Span
from coursebank.markup.tokens import TOKEN, fill, number_of
from coursebank.model.course import Attachment, Course
from coursebank.model.problems import Problems, Unreadable, quoted, suggestion
from coursebank.model.text import Text
from coursebank.rebuild_cache import RebuildCache
from coursebank.render.page import address_of
from coursebank.render.settings import Settings
from coursebank.render.templating import Templates
from coursebank.templates.escaping import trusted
from coursebank.text_files import read_text

if TYPE_CHECKING:
    from coursebank.markup.tex.scopes import Scopes
    from coursebank.running.runner import Runner

_REFERENCE = re.compile(r"\\(eq)?ref\{([^{}]*)\}")


class Toolkit:
    """`other_uris` are the pages, besides the course's and the docs folder's, that a text may link to."""

    def __init__(
        self,
        course: Course,
        settings: Settings,
        problems: Problems,
        other_uris: Iterable[str] = (),
        rebuilds: RebuildCache | None = None,
        only_checks: bool = False,
    ) -> None:
        # If so, only the problems are wanted, and no widget or download is finished.
        self.only_checks = only_checks
        self.settings = settings
        self.problems = problems
        self._cache = Cache(settings.cache_dir)
        self.fragments = FragmentRenderer(settings.extensions, problems, settings.language, rebuilds)
        self.links = Links(course, settings.docs_dir, [*settings.docs, *other_uris], problems)
        self.templates = Templates(settings.language)
        self.engine = Engine()
        self.katex = Katex(self.engine, self._cache)
        from coursebank.parts.formula.examining import formula_memo

        self.formulas = formula_memo(self._cache)
        self._is_rebuilt = rebuilds is not None
        self._follow_macros()

    @cached_property
    def macros(self) -> "Scopes":
        from coursebank.markup.tex.scopes import Scopes

        return Scopes(self.links.course, self.problems)

    def _follow_macros(self) -> None:
        vars(self).pop("macros", None)
        if self._is_rebuilt:
            self.fragments.macros_version = self.macros.version

    @property
    def runner(self) -> "Runner":
        from coursebank.running.runner import Runner

        return Runner(self._cache, (self.settings.content_dir, self.settings.config_file.parent))

    def move_to(self, course: Course, problems: Problems) -> None:
        """For the same course after an edit within one lesson."""
        self.links.course = course
        self.problems = self.fragments.problems = problems
        self._follow_macros()

    def close(self) -> None:
        """Python cannot exit until this is called. The toolkit can still be used afterwards, and closed again."""
        self.engine.close()
        self._cache.save_memos()


def equation_anchor(label: str) -> str:
    return "eq-" + re.sub(r"[^\w-]+", "-", label.removeprefix("eq:"))


class PageText:
    def __init__(self, toolkit: Toolkit) -> None:
        self.toolkit = toolkit
        self.language = toolkit.settings.language
        self.render = toolkit.templates.render
        self.has_math = False
        self.attachments: dict[Attachment, None] = {}
        self.equation_numbers: dict[str, str] = {}
        self._equation_count = 0
        # The text whose equations those are.
        self._numbered: Text | None = None

    def reused(self, key: Hashable, given: object, work: Callable[[], Markup]) -> Markup:
        """An item's widget from the last build, where that is still right."""

        def with_math() -> tuple[Markup, bool]:
            self.has_math = False
            return work(), self.has_math

        had_math = self.has_math
        markup, has_math = self.toolkit.fragments.reused(("widget", key), given, with_math)
        self.has_math = had_math or has_math
        return markup

    def number_equation(self, span: Span, text: Text) -> None:
        """Numbers are given before anything is typeset, since a reference may come before its equation."""
        if span.kind != "display" or r"\label" not in span.content:
            return
        from coursebank.markup.tex.environments import labelled_rows

        for labels, tag in labelled_rows(span.content):
            self._numbered = text
            self._equation_count += not tag
            for label in labels:
                if label in self.equation_numbers:
                    message = f"another equation on this page has the label {quoted(label)}; rename one"
                    self.toolkit.problems.error(text.location_at(span.start), message, REPEATED_ID)
                self.equation_numbers.setdefault(label, tag or str(self._equation_count))

    def formula(self, span: Span, text: Text) -> Typeset:
        if reference := _REFERENCE.fullmatch(span.content):
            shown = self._reference(reference, span, text)
            link = f'<a class="cb-eqref" href="#{equation_anchor(reference[2])}">{html.escape(shown)}</a>'
            return Typeset(link, shown)
        try:
            return self._typeset(self.toolkit.macros.standard(span, text), span, text)
        except BadFormula as reason:
            from coursebank.markup.tex.faults import unreadable_message

            self.toolkit.problems.error(text.location_at(span.start), unreadable_message(span, text, reason), BAD_MATH)
            return Typeset(f"<code>{html.escape(span.content)}</code>", span.content)

    def _typeset(self, tex: str, span: Span, text: Text) -> Typeset:
        if not tex:
            return Typeset("", "")
        self.has_math = True
        tex = _REFERENCE.sub(lambda found: rf"\text{{{self._reference(found, span, text)}}}", tex)
        is_numbered = span.kind == "display" and text is self._numbered
        number = ""
        if is_numbered:
            from coursebank.markup.tex.environments import numbered

            tex, number = numbered(tex, self.equation_numbers)
        typeset = self.toolkit.katex.typeset(EQUATION_LABEL.sub("", tex), span.kind == "display")
        if not (is_numbered and (labels := EQUATION_LABEL.findall(tex))):
            return typeset
        first, *others = map(equation_anchor, labels)
        anchors = "".join(f'<span class="cb-equation" id="{anchor}"></span>' for anchor in others)
        shown = number and f'<span class="cb-equation-number">({number})</span>'
        return Typeset(f'{anchors}<span class="cb-equation" id="{first}">{typeset.html}{shown}</span>', typeset.words)

    def _reference(self, reference: re.Match[str], span: Span, text: Text) -> str:
        number = self.equation_numbers.get(reference[2])
        if number is None:
            remedy = suggestion(
                reference[2], islice(self.equation_numbers, 100), r"put \label{...} inside its $$ ... $$"
            )
            message = f"no equation in this page's text has the label {quoted(reference[2])}; {remedy}"
            self.toolkit.problems.error(text.location_at(span.start), message, UNKNOWN_REFERENCE)
        return f"({number or '?'})" if reference[1] else str(number or "?")

    def resolve(self, url: str, text: Text, offset: int | None = None) -> Target | None:
        target = self.toolkit.links.resolve(url, text, offset)
        if target and target.attachment:
            self.attachments[target.attachment] = None
        return target

    def address(self, url: str, text: Text, offset: int | None = None) -> str | None:
        target = self.resolve(url, text, offset)
        return address_of(target.uri) + target.suffix if target else None

    def html(self, text: Text, inline: bool = True, blank: Callable[[Span], str] | None = None) -> Markup:
        fragment = self.toolkit.fragments.render(text, inline, blanks=blank is not None)
        markup = fragment.html
        if "=" in markup:
            markup = with_players(with_diagrams(markup), lambda url: self._captions(url, text), self.language.tag)
            markup = rewrite_links(markup, lambda _, url: self.address(url, text))
        markup = in_own_direction(markup, self.language, inline)
        if not fragment.spans:
            return trusted(markup)

        def as_markup(number: int) -> str:
            span = fragment.spans[number]
            return blank(span) if blank and span.kind == "blank" else self.formula(span, text).html

        return Markup(fill(markup, as_markup, lambda number: html.escape(self._in_words(fragment, number, text))))

    def _captions(self, url: str, text: Text) -> Captions | None:
        if not (found := self.toolkit.links.captions_for(url, text)):
            return None
        try:
            cues = list(cues_in(read_text(found[1])))
        except Unreadable as reason:
            self.toolkit.problems.refuse(reason)
            return None
        title, lines = html.escape(self.language.t("Transcript")), "<br>".join(map(html.escape, cues))
        transcript = f'<details class="quote"><summary>{title}</summary><p dir="auto">{lines}</p></details>'
        return Captions(found[0], lines and transcript)

    def is_only_words(self, text: Text) -> bool:
        fragment = self.toolkit.fragments.render(text)
        return not fragment.spans and "<" not in fragment.html

    def words(self, text: Text, inline: bool = True, blanks: bool = False) -> str:
        """The text on one line, without markup. A blank keeps its answer to itself."""
        fragment = self.toolkit.fragments.render(text, inline, blanks)
        said = words(fragment.html, keeps_scripts=True)
        return (
            TOKEN.sub(lambda found: self._in_words(fragment, number_of(found), text), said) if fragment.spans else said
        )

    def _in_words(self, fragment: Fragment, number: int, text: Text) -> str:
        span = fragment.spans[number]
        return "…" if span.kind == "blank" else self.formula(span, text).words
