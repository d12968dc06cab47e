import re

from learner import accessibility_faults
from support import COURSES, converted


def test_the_exam_stands_alone_and_each_part_starts_a_page(page, tmp_path):
    source = tmp_path / "bank.yml"
    source.write_text(r"questions: [{type: true-false, answer: true, text: '$\mathbb{R}, \mathcal{L}, \frac{a}{2}$'}]")
    exam = tmp_path / "exam.html"
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    exam.write_text(converted(source, "print"), "utf-8")
    page.goto(exam.as_uri())
    fonts = page.evaluate(
        "async () => [...await document.fonts.ready].filter(f => f.status == 'loaded').map(f => f.family)"
    )
    assert set(fonts) == {"KaTeX_AMS", "KaTeX_Caligraphic", "KaTeX_Main", "KaTeX_Math"}
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 4

    exam.write_text(converted(COURSES / "every-type", "print"), "utf-8")
    page.set_viewport_size({"width": 375, "height": 700})
    page.reload()
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True, True]
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert accessibility_faults(page, "html") == []
    assert {url for url in requests if not url.startswith("data:")} == {exam.as_uri()}
