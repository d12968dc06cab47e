"""A bank as the data of its JSON, read without the command line."""

import json

from coursebank.formats.registry import FORMATS, read_bank
from coursebank.language import Language
from coursebank.model.problems import Problems, Unreadable


def read(path):
    """Its questions, and its problems."""
    problems = Problems()
    try:
        bank = read_bank(path, problems, Language())
    except Unreadable as reason:
        problems.refuse(reason)
        bank = None
    questions = json.loads(FORMATS["json"].write_bank(bank.questions))["questions"] if bank and bank.questions else []
    return questions, list(problems)


def options_of(question):
    """Each option's text, with a star before the right ones."""
    options = ({"text": option} if isinstance(option, str) else option for option in question["options"])
    return [
        "*" * bool(option.get("correct") or float(option.get("weight", 0)) > 0) + option["text"] for option in options
    ]
