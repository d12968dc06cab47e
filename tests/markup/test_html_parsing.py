"""Links, tokens and dollars are found where a browser would find them."""

import pytest
from markupsafe import Markup

from coursebank.markup.links import rewrite_links, rewrite_tag
from coursebank.markup.tokens import fill, token
from coursebank.targets.guards import with_lone_dollars
from coursebank.targets.static_html import with_answers_held
from support import build, make_site, page


def moved(_, url):
    return None if url == "gone" else f"to/{url}"


@pytest.mark.parametrize(
    ("rewrite", "markup", "expected"),
    [
        (rewrite_links, '<a title="a > b" href="x&amp;y">z</a>', '<a title="a &gt; b" href="to/x&amp;y">z</a>'),
        (rewrite_links, '<img src="gone" alt="a">', '<img alt="a">'),
        (rewrite_links, '<!-- <img src="a"> --><code>src="b"</code><a href="https://example.org">c</a>', None),
        (rewrite_tag, "<A\nHREF = x title='href=y'>", '<A href="to/x" title="href=y">'),
        (rewrite_tag, '<image href="a.png"/>', '<image href="to/a.png"/>'),
        (rewrite_tag, "<td title='src=a'>", None),
    ],
)
def test_relative_links_are_rewritten_and_nothing_else(rewrite, markup, expected):
    assert rewrite(markup, moved) == (expected or markup)


def test_a_token_becomes_markup_only_in_text():
    markup = '{0} title="{0}" <img alt="> {0}" src="{0}"><template><a title="{0}">{0}</a></template>'.format(token(0))
    expected = 'M title="M" <img alt="> W" src="_"><template><a title="W">M</a></template>'
    assert fill(markup, lambda _: "M", lambda _: "W") == expected


def test_only_dollars_that_a_math_script_would_read_are_set_apart():
    markup = "{0}<P title='> $'>{0}<CODE><b>$</b></CODE><!-- $ --><template>{0}<pre><code>$</code></pre></template>"
    once = with_lone_dollars(Markup(markup.format("$")))
    assert once == with_lone_dollars(once) == markup.format("<span>$</span>")


def test_each_outermost_answer_is_held():
    held = with_answers_held(
        '<template id="a"><template>1</template></template><b class="cb-hidden"><i class="cb-hidden">2</i></b>3'
    )
    assert held == (
        '<template id="a" data-cb-held="&lt;template&gt;1&lt;/template&gt;"></template>'
        '<b class="cb-hidden" data-cb-held="&lt;i class=&quot;cb-hidden&quot;&gt;2&lt;/i&gt;"></b>3'
    )


def test_a_question_shows_an_image_with_signs_in_its_name(tmp_path):
    files = {"content/a.gift": "[markdown]![A](<Ohm's & co.svg>){T}", "content/Ohm's & co.svg": "<svg/>"}
    assert 'src="../Ohm%27s%20%26%20co.svg"' in page(build(make_site(tmp_path, files)), "a")
