"""A Markdown lesson with Quarto's blocks between colons."""

from selectolax.lexbor import LexborHTMLParser

from support import build, make_site, page

LESSON = """# Tides

% of the coast floods.

{opening}
## Spring tides
They come twice a month.
:::
"""
OPENINGS = ["::: {.callout-tip}", ":::{#tip-a .callout-tip}", "::: callout-tip"]


def test_each_way_to_open_a_callout_gives_one(tmp_path):
    lessons = {f"content/t{at}.md": LESSON.format(opening=opening) for at, opening in enumerate(OPENINGS)}
    site = build(make_site(tmp_path, lessons))
    for at in range(len(OPENINGS)):
        article = LexborHTMLParser(page(site, f"t{at}")).css_first("article")
        assert [each.text() for each in article.css(".admonition.tip > p")] == [
            "Spring tides",
            "They come twice a month.",
        ]
        # In MyST, that line would be a comment.
        assert ":::" not in article.text() and "% of the coast" in article.text()
