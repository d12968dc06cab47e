from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from coursebank.formats.myst.blocks import Translator
from coursebank.formats.myst.lines import lines_of
from coursebank.formats.myst.signs import Dialect, dialect_of
from coursebank.language import Language
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from support import build, coursebank, everything_in, make_site, page, write

MYST = r"""
---
kernelspec: {name: python3}
---
(start)=
# Roots

A stray ` is no code.

% SECRET comment
See {eq}`square`, {numref}`Fig. %s <dot>`, {ref}`later`, [](later), {doc}`b` and {func}`~math.sqrt`.[^note]
H{sub}`2`O is {math}`w_1`, and `{ref}` is a role.

```{math}
  :label: square
  a &= b \\

  - c &= d
```

+++

```{code-cell} ipython3
:tags: [hide-input]

x = "{ref}`nothing`"
```

```{code-cell}
---
tags:
  - remove-cell
---
SECRET = 1
```

::::{admonition} A *title*
:class: tip
1. First
   ```{figure} dot one.svg
   :name: dot
   :alt: A dot
   :width: 50%
   A $z$ caption
   ```
   :::{warning} Inner
   Careful.
   :::
::::

```{exercise-start} Count
:label: count
```
Count them.
```question
type: true-false
text: Is it one?
answer: true
```
```{exercise-end}
```

```{solution} count
Same length fences:
```python
one = 1
```
```

:::: {index} roots
:::

```{list-table}
:header-rows: 1
* - Name
  - Size
* - a | b
  - 2
```

## The end

[^note]: A footnote.
"""
README = """
# Week one

> [!IMPORTANT]
> Read this:
> - twice

> A quotation

Steps:
1) Install
   ```sh
   pip install it
   ```
2) Run
  - [x] ~~now~~ at https://example.org

A table:
| a | b |
|---|---|
| 1 | 2 |

3. Third

<details>
<summary>More</summary>

**Bold**

</details>

```math
e^x
```

!!! takeaways
    - Still works, with $ ls and $ cd.
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "content/a.md": MYST,
        "content/b.md": "# Second\n\n(later)=\n## Later on\n\n{ref}`start`",
        "content/dot one.svg": "<svg/>",
        "content/week/README.md": README,
        "content/week/day.md": "Steps:\n- one\n  - inner",
    }
    return build(make_site(tmp_path_factory.mktemp("myst"), files))


SHOWN = [
    ("a", "article > :is(h1, h2)", ["Roots", "The end"]),
    ("a", "article > p > a", ["(1)", "Fig. 1", "Later on", "Later on", "Second"]),
    ("a", "article > p > a[href='../b/#ref-later']", ["Later on", "Later on"]),
    ("a", "article > p > code", ["sqrt", "{ref}"]),
    ("a", "article > p > sub", ["2"]),
    ("a", ".cb-equation annotation", [r"\begin{aligned} a &= b \\ - c &= d \end{aligned}"]),
    ("a", "details.quote code", ['x = "{ref}`nothing`"']),
    ("a", ".admonition.tip > .admonition-title em", ["title"]),
    ("a", ".tip li figure:has(img[alt='A dot'][style='width: 50%']) figcaption strong", ["Figure 1."]),
    ("a", ".tip li .warning > p", ["Inner", "Careful."]),
    ("a", ".admonition.question:has(cb-question) > p", ["Exercise 1: Count", "Count them."]),
    ("a", "article > details.success:not([open]) :is(summary, code)", ["Solution: Exercise 1", "one = 1"]),
    ("a", "article > table :is(th, td)", ["Name", "Size", "a | b", "2"]),
    ("a", ".footnote li", ["A footnote. ↩"]),
    ("b", "article > p > a[href='../a/#ref-start']", ["Roots"]),
    ("week", ".admonition.info :is(p, li)", ["Important", "Read this:", "twice"]),
    ("week/day", "article li li", ["inner"]),
    ("week", "blockquote", ["A quotation"]),
    ("week", "ol > li .highlight", ["pip install it"]),
    ("week", "ol .task-list-item :is(del, a)", ["now", "https://example.org"]),
    ("week", "td", ["1", "2"]),
    ("week", "ol[start='3']", ["Third"]),
    ("week", "details strong", ["Bold"]),
    ("week", "annotation", ["e^x"]),
    ("week", ".takeaways li", ["Still works, with $ ls and $ cd."]),
]


@pytest.mark.parametrize(("path", "selector", "expected"), SHOWN)
def test_it_appears_as_meant(site, path, selector, expected):
    found = LexborHTMLParser(page(site, path)).css(selector)
    assert [" ".join(element.text().split()) for element in found] == expected


def test_comments_and_removed_cells_are_not_published(site):
    assert "SECRET" not in everything_in(site)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# A\n\n```{only} teachers\nB\n```", "a.md:3: warning: the MyST block {only} is not supported"),
        ("```{warnign}\nB\n```", 'did you mean "warning"?'),
        ("One\ntwo {cite}`smith`", "a.md:2: warning: the MyST role {cite} is not supported"),
        ("- a\n  - b\n\n    {ref}`none`", 'a.md:4: warning: no published lesson has the label "none"'),
        ("\n:::{note}\nB", "a.md:1: warning: this {note} block is never closed"),
        ("```{exercise-start}\n```\nB", "a.md:1: warning: this block is never closed"),
        ("```{exercise-end}\n```", "a.md:1: warning: this {exercise-end} has no start"),
        ("````{note}\n:class: a\n\n```question\ntype: no\n```\n````", "a.md:5: error: "),
        ("```{questions}\ntype: short\nanswer: a\n```", "a.md:1: error: a questions block would be shown as code"),
        (
            "> [!NOTE]\n" + ">" * 40 + " deep",
            "a.md:2: error: lists, quotations and blocks are nested more than 30 deep",
        ),
    ],
)
def test_what_cannot_be_shown_is_reported_at_its_line(text, said, tmp_path):
    assert said in coursebank(write(tmp_path, {"a.md": text}), "check", "a.md").stderr


@pytest.mark.parametrize(
    "text",
    [
        "Steps:\n- one",
        "````markdown\n```{note}\n```\n> [!NOTE]\n````",
        "```{.python}\n```\n\n```{question}\n```",
        "::: package.module\n\n`{a}` and `b`, as in ``{ref}`c` ``\n\n$x_{a}$`b`",
    ],
)
def test_a_lesson_written_for_mkdocs_is_left_alone(text):
    assert dialect_of(text, beside_readme=False) is None


PIECES = [
    *("", "", "- ", "  ", "\t", "1. ", "> ", "```", "````", ":::", "{note}", "{math}", "{figure} a", "{list-table}"),
    *("{exercise-start}", "{exercise-end}", "$", "$$", "`", "{sub}`a`", "<b", ">", "<!--", "-->", "<script>", "---"),
    *("</script>", r"\begin{a}", r"\end{a}", "* - ", "|", "(a)=", "# ", "[!TIP]", "!!! a", ":a:", "word", "](", "\\"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join), max_size=12), st.sampled_from(Dialect))
def test_any_text_is_rewritten_with_lines_that_exist_and_its_opening_kept(lines, dialect):
    translator = Translator(dialect, Language(), Problems())
    translator.add(lines_of("\n".join(["Opening", "", *lines]), Location(Path("a.md"))))
    first, *rest = translator.finish()
    assert (first.text, first.location.line) == ("Opening", 1)
    assert all("\n" not in line.text and 2 < line.location.line <= len(lines) + 2 for line in rest)
