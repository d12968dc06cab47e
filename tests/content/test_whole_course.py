from collections import Counter

from givens import CONTENT, course
from scipy.stats import chisquare

from coursebank.parts.choice.part import options_of
from coursebank.parts.registry import TYPE_WORDS


def test_it_uses_every_type_and_each_lesson_has_five_questions():
    assert {question.type for question in course().questions} == set(TYPE_WORDS)
    lessons = [page for page in course().root.walk() if page.body and page.kind != "deep-dive" and "/" in page.path]
    assert [lesson.path for lesson in lessons if len(lesson.questions) < 5] == []


def test_every_option_has_feedback():
    asked = [held for question in course().questions for held in question.with_inner() if options_of(held)]
    assert [option.text.value for question in asked for option in question.part.options if not option.feedback] == []


def test_the_length_of_an_option_says_nothing_of_whether_it_is_right():
    ranks = Counter()
    for question in course().questions:
        if question.type == "choice" and len(question.part.options) == 4:
            lengths = sorted(len(option.text.value) for option in question.part.options)
            right = next(len(option.text.value) for option in question.part.options if option.weight == 100)
            ranks.update({rank: 1 / lengths.count(right) for rank in range(4) if lengths[rank] == right})
    assert chisquare([ranks[rank] for rank in range(4)]).pvalue > 0.2


def test_each_module_with_numbers_has_its_tests():
    modules = {q.location.path.relative_to(CONTENT).parts[0] for q in course().questions if q.type == "numeric"}
    tests = {name: CONTENT.parent / f"tests/content/test_{name[3:].replace('-', '_')}.py" for name in modules}
    assert [name for name, path in tests.items() if "check_numeric" not in path.read_text("utf-8")] == []
