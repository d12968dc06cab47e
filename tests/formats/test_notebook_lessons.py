import base64
import json

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from coursebank.course.lesson import read_lesson
from coursebank.language import Language
from coursebank.model.problems import Problems, Unreadable
from notebooks import PNG, WITH_NOTEBOOKS, code, markdown, notebook, printed, shown
from support import build, coursebank, everything_in, make_site, page, questions_in, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>HARM</script></svg>'
TABLE = '<style>HARM</style><table border="1" class="dataframe" onclick="HARM"><tr><td>$5_a_ to $*b*$</td></tr></table>'
QUESTIONS = """\
```question
type: true-false
text: Is this ![a dot](attachment:dot.png) a dot?
answer: true  # SECRET remark
```

~~~ Question
Draft: yes
type: note
text: SECRET draft
~~~

- In a list:

  ```question
  type: explain
  text: Explain it.
  Grader-Notes: |
    SECRET for graders
  ```

<!--
```question
type: note
text: SECRET in a comment
```
-->

````{exercise}
```question
draft: true
text: SECRET in an exercise
```
````

::: {question}
draft: true
text: SECRET between colons
:::

```gift
// SECRET remark
Water is wet.{T}
```
"""
LESSON = notebook(
    {"cell_type": "raw", "metadata": {}, "source": "---\ntitle: From a raw cell\n---\nSECRET raw"},
    markdown("Steps:\n1. one\n   - inner\n2. two\n\nIt costs $5 or $6, and $ x^2 $ is $\\text{a_b $c_d$}$."),
    markdown(
        "![a dot](attachment:dot.png)", attachments={"dot.png": {"image/png": PNG}, "old": {"text/plain": "SECRET"}}
    ),
    markdown('<script>HARM</script>\n\n<b onclick="HARM">bold</b> [x](javascript:HARM) *y*{onclick=HARM} List<String>'),
    markdown('<div class="alert">\n`<img src=x: onerror=HARM>`\n\n**inside**\n\n</div>'),
    markdown("</div></div>\n\n<blockquote><font color=red><b>never closed"),
    markdown("```python\nnever_closed = 1"),
    markdown('## After the open fence\n[a](#After-the-open-fence) <a href="#Own">b</a> <a name="Own"></a>'),
    code("print('```')", printed("10%\r"), printed("\x1b[31m100%\x1b[0m\n<b>$a$ *b*</b>\n\n# end\n")),
    code("frame", shown({"text/html": TABLE, "text/plain": "plain frame"})),
    code("formula", shown({"text/latex": "$\\displaystyle y^3$", "image/png": PNG, "text/plain": "y**3"})),
    code("plot()", shown({"image/png": PNG, "text/plain": "<Figure>"}), shown({"image/svg+xml": SVG}), alt="A $dot$"),
    code("1 / 0", {"output_type": "error", "ename": "E", "evalue": "", "traceback": ["\x1b[1mZeroDivisionError"]}),
    code("SECRET cell", printed("SECRET"), tags=["remove-cell"]),
    code("SECRET input", printed("kept output"), tags=["Remove_Input"]),
    code("kept_input", printed("SECRET"), tags=["remove-output"]),
    code("noisy", printed("SECRET", "stderr"), printed("kept stdout"), tags=["remove-stderr"]),
    code("#| include: false\nSECRET", printed("SECRET")),
    markdown("SECRET words\n```question\nuse: kept-back\n```", "remove_cell"),
    code("folded_input", printed("open output"), tags=["hide-input"]),
    code("open_input", printed("folded *output*"), jupyter={"outputs_hidden": True}),
    markdown(QUESTIONS, attachments={"dot.png": {"image/png": PNG}}),
    widgets={"state": "SECRET"},
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    closed = notebook(markdown("# Closed"), code("x"))
    files = {
        "mkdocs.yml": WITH_NOTEBOOKS,
        "content/course.yml": "credit: {author: The open project}",
        "content/01 My lesson.ipynb": LESSON,
        "content/bank.yml": "questions: [{id: kept-back, type: note, text: SECRET in a bank}]",
        "content/links.md": "[the lesson](01%20My%20lesson.ipynb)",
        "content/draft.ipynb": notebook(markdown("---\ntitle: A\n---\nSECRET"), coursebank={"draft": True}),
        "content/own.ipynb": notebook(markdown("---\ndownloads: false\n---\n# Own", "remove-cell"), code("x")),
        "content/exam/README.md": "---\ndownloads: false\n---\n# Exam",
        "content/exam/inner/closed.ipynb": closed,
    }
    return build(make_site(tmp_path_factory.mktemp("notebooks"), files))


@pytest.fixture(scope="module")
def article(site):
    return LexborHTMLParser(page(site, "my-lesson")).css_first("article")


def texts(article, selector):
    return [element.text().strip() for element in article.css(selector)]


def test_markdown_reads_as_in_jupyter(article):
    assert texts(article, "article > :is(h1, h2)") == ["From a raw cell", "After the open fence"]
    assert texts(article, "ol > li > ul > li") == ["inner"]
    assert texts(article, "div.alert strong") == ["inside"]
    assert texts(article, "annotation") == ["x^2", r"\text{a\_b $c_d$}", r"\displaystyle y^3"]
    assert [link.attrs["href"] for link in article.css("p > a[href^='#']")][1:] == ["#after-the-open-fence", "#own"]
    assert article.css("#after-the-open-fence") and article.css("#own")
    assert "It costs $5 or $6" in article.text()
    assert "List<String>" in article.text()


def test_outputs_appear_as_they_were_printed(article):
    assert texts(article, ".cb-output-text")[0] == "100%\n<b>$a$ *b*</b>\n\n# end"
    assert texts(article, ".cb-output td") == ["$5_a_ to $*b*$"]
    assert texts(article, ".cb-output-error") == ["ZeroDivisionError"]
    assert texts(article, ".highlight")[1] == "print('```')"


def test_images_are_files_but_for_drawings_and_those_in_questions(site, article):
    attached, plot, drawing, asked = article.css("img[alt]")
    for image in (attached, plot):
        assert (site / "my-lesson" / image.attrs["src"]).read_bytes() == base64.b64decode(PNG)
    assert plot.attrs["alt"] == "A $dot$"
    assert drawing.attrs["src"].startswith("data:image/svg+xml;base64,")
    assert asked.attrs["src"] == f"data:image/png;base64,{PNG}"


def test_nothing_can_run(article):
    assert not [element.html for element in article.css("script, style") if "HARM" in element.text()]
    assert not [element.html for element in article.css("*") if "HARM" in str(element.attributes)]
    assert "bold" in texts(article, "b")


def test_hidden_parts_are_folded_and_removed_parts_are_nowhere(site, article):
    assert texts(article, "details.quote :is(.highlight, .cb-output)") == ["folded_input", "folded *output*"]
    assert all(words in article.text() for words in ("kept output", "kept_input", "kept stdout", "open output"))
    assert "SECRET" not in everything_in(site)


def test_the_download_is_a_valid_notebook_with_its_questions_and_credit(site, article):
    link = article.css_first("a[download][href$='.ipynb']")
    file = site / "my-lesson" / link.attrs["href"].replace("%20", " ")
    nbformat.validate(download := json.loads(file.read_text("utf-8")))
    assert all(words in str(download) for words in ("Explain it.", "Water is wet.", "kept output", "The open project"))
    assert len(questions_in(file)) == len(article.css("cb-question")) == 3


def test_downloads_false_withholds_it_and_a_link_opens_the_page(site):
    assert [file.name for file in site.rglob("*.ipynb")] == ["01 My lesson.ipynb"]
    assert 'href="../my-lesson/">the lesson' in page(site, "links")


FAULTS = {
    "question": (
        notebook(code("x"), markdown("# A\n\n```question\ntype: nosuch\ntext: A\n```")),
        "a.ipynb:cell 2:4: error: ",
    ),
    "formula": (notebook(markdown("# A"), markdown("- a\n  - b\n\n    $\\nosuch$")), "a.ipynb:cell 2:4: error: KaTeX"),
    "formula in an output": (notebook(code("x", shown({"text/latex": "$\\nosuch$"}))), "cell 1:1: warning: KaTeX"),
    "attachment": (notebook(markdown("\n![a](attachment:none.png)")), "cell 1:2: warning: this cell has no attached"),
    "script": (notebook(code("x", shown({"application/javascript": "f()"}))), "warning: this cell's output needs a"),
    "image": (notebook(code("x", shown({"image/png": "!"}))), "warning: this cell's output is damaged"),
    "long output": (notebook(code("x", printed("a\n" * 2001))), "has over 2,000 lines"),
    "merge conflict": (b'{\n"cells": [\n<<<<<<< HEAD\n', "a.ipynb:3: error: this notebook is not valid JSON"),
    "cell": (notebook(code("x"), {"source": "x"}), "a.ipynb:cell 2:1: error: this is not a notebook as Jupyter"),
    "deep": (b"[" * 100_000, "nested too deeply"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_its_cell_and_line(name, tmp_path):
    content, said = FAULTS[name]
    assert said in coursebank(write(tmp_path, {"a.ipynb": content}), "check", "a.ipynb").stderr


def test_an_old_notebook_and_an_untidy_one_read_the_same(tmp_path):
    source = "# A\n\n```gift\nWater is wet.{T}\n```"
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [markdown(source)]}]}
    untidy = b"\xef\xbb\xbf" + notebook(markdown(source.replace("\n", "\r\n"))).replace(b"\n", b"\r\n")
    write(tmp_path, {"a.ipynb": notebook(markdown(source)), "b.ipynb": json.dumps(old), "c.IPYNB": untidy})
    clean, *others = (questions_in(tmp_path / name) for name in ("a.ipynb", "b.ipynb", "c.IPYNB"))
    assert len(clean) == 1
    assert others == [clean, clean]


def leaves(value):
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, list | dict):
            yield from leaves(inner)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from([None, 7, "", "\ud800\ufdd3", [], [3], {}, {"a": None}, True]))
def test_a_damaged_notebook_is_read_or_refused(tmp_path_factory, place, value):
    damaged = json.loads(LESSON)
    places = list(leaves(damaged))
    holder, key = places[place % len(places)]
    holder[key] = value
    try:
        lesson = read_lesson(json.dumps(damaged), tmp_path_factory.getbasetemp() / "a.ipynb", Problems(), Language())
    except Unreadable as reason:
        assert reason.code.name == "damaged-notebook"
    else:
        assert lesson.body.value.encode().count("\ufdd3".encode()) == len(lesson.placed)
        assert json.loads(lesson.notebook.download(None, Language()))["cells"]
