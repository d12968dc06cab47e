"""Each text runs in its own direction."""

import pytest

from coursebank.language import Language
from coursebank.markup.direction import in_own_direction, with_block_directions

HEBREW = "האם Python היא שפה?"


@pytest.mark.parametrize(
    ("language", "markup", "direction"),
    [
        *(("he", text, "ltr") for text in ("7 - 2", "-3", "C++", "2 &lt; 5", "(1, 4]", "What does שלום mean?")),
        *(("he", text, None) for text in (HEBREW, "Support Vector Machine הוא מודל", r"\(a + b\)", "")),
        ("ar", "٧ - ٢", None),
        ("fa", "۷ - ۲", "ltr"),
        *(("en", text, "rtl") for text in (HEBREW, "Python היא שפה?", "מהו Support Vector Machine?")),
        ("en", r"<code>for a in b</code> \(x + y + z\) מה זה?", "rtl"),
        *(("en", text, None) for text in ("7 - 2", "What does שלום mean?", "שלום means what in English?")),
    ],
)
def test_a_text_is_marked_only_if_it_runs_against_the_site(language, markup, direction):
    assert in_own_direction(markup, Language(language)) == (
        f'<span dir="{direction}">{markup}</span>' if direction else markup
    )


def test_each_paragraph_and_item_has_its_own_unless_the_author_gave_one():
    page = '<p>Say this in English:</p><p{}>{text}</p><ul><li>{}</li></ul><p dir="ltr">{text}</p><pre>\n\nא</pre>'
    marked = page.format(' dir="rtl"', '<span dir="rtl">כן!</span>', text=HEBREW)
    assert with_block_directions(page.format("", "כן!", text=HEBREW), "ltr") == marked
