"""Stand-ins that carry math and widgets through Markdown and the sanitiser untouched.

They are made of Unicode's noncharacters, which are set aside for a program's own use, and which the
readers remove from what authors write. All are listed here, but for the model's SLOT.
"""

import re
from collections.abc import Callable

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
HOLD, HOLD_MIDDLE, HOLD_END = "\ufdd8", "\ufddf", "\ufdd9"
OPENING_TAG = r"""<[A-Za-z](?:[^<>"']|"[^"]*"|'[^']*')*+>"""

TOKEN_START = "\ufdd0"
TOKEN = re.compile(TOKEN_START + "[A-Za-z0-9]*([\ufde0-\ufde9]{1,9})\ufdd1")
_DIGITS = "".join(chr(0xFDE0 + digit) for digit in range(10))
_HIDE = str.maketrans("0123456789", _DIGITS)
_REVEAL = str.maketrans(_DIGITS, "0123456789")
_TAG_OR_TOKEN = re.compile(f"{OPENING_TAG}|{TOKEN.pattern}")
_ATTRIBUTE = re.compile(r'(?<![\w-])([\w-]++)="[^"]*"')


def token(number: int, label: str = "") -> str:
    """The label's letters and digits show through, so that a heading with math gets a steady anchor."""
    return f"{TOKEN_START}{re.sub('[^A-Za-z0-9]', '', label)[:40]}{str(number).translate(_HIDE)}\ufdd1"


def number_of(match: re.Match[str], group: int = 1) -> int:
    return int(match[group].translate(_REVEAL))


def fill(html: str, as_markup: Callable[[int], str], as_words: Callable[[int], str]) -> str:
    """Replace each token in HTML. `as_words` gives escaped text, for an image's description or a title."""

    def in_attribute(attribute: re.Match[str]) -> str:
        if attribute[1] in ("alt", "title"):
            return TOKEN.sub(lambda found: as_words(number_of(found)), attribute[0])
        # Words put into an address would not have been seen by the sanitiser.
        return TOKEN.sub("_", attribute[0])

    def replace(match: re.Match[str]) -> str:
        if match[1]:
            return as_markup(number_of(match))
        return _ATTRIBUTE.sub(in_attribute, match[0]) if TOKEN_START in match[0] else match[0]

    return _TAG_OR_TOKEN.sub(replace, html) if TOKEN_START in html else html
