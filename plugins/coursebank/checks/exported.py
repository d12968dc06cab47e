"""Takes out of another system's export the items that no learner could read or answer."""

from dataclasses import replace

from coursebank.checks.answers import check_answers
from coursebank.formats.model_values import texts_in
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.markdown import Extensions
from coursebank.model.items import Bank, Item
from coursebank.model.location import Location
from coursebank.model.problems import ProblemCode, Problems, Unreadable

# A text with fewer marks than this is far below what the renderer refuses, and is spared a second rendering.
_MANY_MARKS = 500


class _FirstFault(Problems):
    def error(self, location: Location, message: str, code: ProblemCode) -> None:
        raise Unreadable(location, message, code)


def without_faulty_items(bank: Bank, extensions: Extensions, problems: Problems) -> Bank:
    kept: list[Item] = []
    names = list(bank.written_ids)
    for item in bank.questions:
        try:
            if item.location.is_exported:
                _try_out(item, extensions)
            kept.append(item)
        except Unreadable as reason:
            problems.leave_out(reason)
            names += filter(None, (item.id, item.title))
    return replace(bank, questions=tuple(kept), written_ids=tuple(names))


def _try_out(item: Item, extensions: Extensions) -> None:
    trial = _FirstFault()
    check_answers([item], trial)
    for text in texts_in(item):
        if len(text.value) > _MANY_MARKS and sum(map(text.value.count, "[\\`*_<>")) > _MANY_MARKS:
            FragmentRenderer(extensions, trial).render(text)
