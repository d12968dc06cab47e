"""A part inside another, as a gap or a lettered part is. web/several/ has the script that runs them."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from markupsafe import Markup, escape

from coursebank.model.scores import json_number
from coursebank.model.text import Text
from coursebank.parts.widget import Drawing, Widget


def held_key(type_word: str, body: Widget, points: Decimal) -> dict[str, Any]:
    """Its entry among the `parts` of its holder's answer key."""
    entry = {"type": type_word, "key": body.answer_key}
    return entry if points == 1 else entry | {"points": json_number(points)}


def template_values(body: Widget, page: Drawing) -> dict[str, Any]:
    """For the `widget.html` of a whole question or a lettered part."""
    question, text = page.question, page.text
    remarks = {"explanation": question.explanation, "right": question.if_right, "wrong": question.if_wrong}
    return {
        "part": question.part,
        "question": question,
        "anchor": escape(page.anchor),
        "stem": body.stem or text.html(question.text, inline=False),
        "held_back": rendered(remarks | dict(body.held_back), page),
        **body.values,
    }


def rendered(held_back: Mapping[str, Text | None], page: Drawing) -> dict[str, Markup]:
    return {name: page.text.html(held, inline=name != "explanation") for name, held in held_back.items() if held}
