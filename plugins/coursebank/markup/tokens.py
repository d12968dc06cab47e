"""Stand-ins that carry math and widgets through Markdown and the sanitiser untouched.

They are made of Unicode's noncharacters, which are set aside for a program's own use, and which the
readers remove from what authors write. All are listed here, but for the model's SLOT.
"""

import re
from collections.abc import Callable

from coursebank.markup.dom import with_attribute_names
from coursebank.markup.splice import splice

RESERVED = re.compile("[\ufdd0-\ufdef]")
# Keeps money from the site's own math extension, if it has one.
DOLLAR = "\ufdd2"
# Keeps the start of a one-line text from being read as a list, quotation or heading.
LINE_GUARD = "\ufdd4"
# Keeps the star in 2*3*4 from being read as emphasis.
TIMES = "\ufdd7"
# Round a place in the site, until the page that links to it is known. web/bank/catalogue.js knows the first.
ADDRESS_START, ADDRESS_END = "\ufdd5", "\ufdd6"
# For a reader's or a writer's own use, such as holding a blank's place. They never leave it.
HOLD, HOLD_MIDDLE, HOLD_END, HOLD_OTHER = "\ufdd8", "\ufddf", "\ufdd9", "\ufdde"
# dom.py uses \ufdda and \ufddb, which never leave it either.

TOKEN_START = "\ufdd0"
TOKEN = re.compile(TOKEN_START + "[A-Za-z0-9]*([\ufde0-\ufde9]{1,9})\ufdd1")
_DIGITS = "".join(chr(0xFDE0 + digit) for digit in range(10))
_HIDE = str.maketrans("0123456789", _DIGITS)
_REVEAL = str.maketrans(_DIGITS, "0123456789")
_MAY_BE_IN_ATTRIBUTE = re.compile(f'="[^"{TOKEN_START}]*+{TOKEN_START}')


def token(number: int, label: str = "") -> str:
    """The label's letters and digits show through, so that a heading with math gets a steady anchor."""
    shown = label and re.sub("[^A-Za-z0-9]", "", label)[:40]
    return f"{TOKEN_START}{shown}{str(number).translate(_HIDE)}\ufdd1"


def number_of(match: re.Match[str]) -> int:
    return int(match[1].translate(_REVEAL))


def fill(html: str, as_markup: Callable[[int], str], as_words: Callable[[int], str]) -> str:
    """Replace each token in HTML. `as_words` gives escaped text, for an image's description or a title."""
    if TOKEN_START not in html:
        return html
    if not _MAY_BE_IN_ATTRIBUTE.search(html):
        return TOKEN.sub(lambda found: as_markup(number_of(found)), html)

    def replacement(number: int, attribute: str | None) -> str:
        if attribute is None:
            return as_markup(number)
        # Words put into a URL would not have been seen by the sanitiser.
        return as_words(number) if attribute in ("alt", "title", "aria-label") else "_"

    found = with_attribute_names(html, TOKEN)
    return splice(html, ((*match.span(), replacement(number_of(match), name)) for match, name in found))
