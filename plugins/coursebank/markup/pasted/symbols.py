"""Fonts that draw a letter as some other sign, and the Unicode character for each sign."""

import re

# Word and LibreOffice also write a sign as its code plus this.
_PRIVATE = 0xF000
PRIVATE_SIGN = re.compile("[\uf020-\uf0ff]")
_PICTURE_FONT = re.compile(r"symbol(?: ?mt)?|(?:wing|web)dings.*|.*dingbats|mt extra|monotype sorts|marlett")


def _runs(runs: dict[int, str]) -> dict[int, str]:
    return {code: sign for first, signs in runs.items() for code, sign in enumerate(signs, first)}


_SYMBOL = _runs(
    {
        0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?",
        0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
        0x60: "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵",
        0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
        0xE0: "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪",
        0xF1: "⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
    }
)
# Only the signs that common fonts can draw.
_WINGDINGS = _runs(
    {
        0x20: " ✏✂✁",
        0x26: "📖",
        0x28: "☎✆✉",
        0x36: "⌛⌨",
        0x3F: "✍",
        0x41: "✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐",
        0x51: "✈☼💧❄",
        0x58: "✠✡☪☯ॐ☸♈♉♊♋♌♍♎♏♐♑♒♓",
        0x6C: "●❍■□◻❑❒⬧⧫◆❖⬥⌧",
        0x7A: "⌘❀✿❝❞",
        0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
        0x9E: "·•▪○",
        0xA4: "◉◎",
        0xA7: "▪◻",
        0xAA: "✦★✶✴✹✵",
        0xD5: "⌫⌦",
        0xD8: "➢",
        0xDF: "←→↑↓↖↗↙↘⬅➔⬆⬇",
        0xEF: "⇦⇨⇧⇩⬄⇳",
        0xFB: "✗✓☒☑",
    }
)
_SIGNS = {
    **dict.fromkeys(("symbol", "symbolmt", "symbol mt"), _SYMBOL),
    "wingdings": _WINGDINGS,
    "wingdings 2": _runs({0x20: " ", 0x4F: "✗✓☒☑☒☒", 0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0xA3: "☐"}),
}


def is_picture_font(font: str) -> bool:
    return _PICTURE_FONT.fullmatch(font) is not None


def in_unicode(character: str, font: str) -> str | None:
    """None if the sign that a picture font draws for it is not known."""
    if character.isspace():
        return character
    if PRIVATE_SIGN.match(character):
        code = ord(character) - _PRIVATE
    elif ord(character) < 256:
        code = ord(character)
    elif "dings" in font and (in_windows := character.encode("cp1252", "ignore")):
        code = in_windows[0]
    else:
        return character
    return _SIGNS.get(font, {}).get(code)
