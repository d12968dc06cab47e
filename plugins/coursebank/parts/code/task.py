"""What a code question's widget needs."""

import re
from typing import Any
from urllib.parse import urlsplit

from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.names import digest
from coursebank.model.problems import Unreadable
from coursebank.model.text import Format, Text
from coursebank.parts.code.part import Code
from coursebank.render.page_text import Toolkit
from coursebank.render.python_runtime import runtime_address, worker
from coursebank.running.tasks import TIME_LIMIT, builtins_asked_for, confirm_task, labels_of_tests


def as_listing(code: str, location: Location) -> Text:
    """Python as a code block, for the site's own extensions to highlight."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return Text(f"{fence}python\n{code.rstrip()}\n{fence}", Format.MARKDOWN, location)


def check_task(forms: list[Code], question: Question, toolkit: Toolkit) -> None:
    try:
        for form in forms:
            labels_of_tests(form)
        if toolkit.settings.run_python:
            confirm_task(forms, question, toolkit.runner)
    except Unreadable as reason:
        toolkit.problems.refuse(reason)


def task_key(task: Code, toolkit: Toolkit) -> dict[str, Any]:
    """grade.js describes it."""
    try:
        labels, asks_for = labels_of_tests(task), builtins_asked_for(task)
    except Unreadable:
        labels = asks_for = []
    return {
        "tests": task.tests,
        "version": digest(task.tests, 8),
        "labels": labels,
        "asksFor": asks_for,
        "runtime": runtime_address(toolkit.settings),
        "worker": worker().uri,
        "seconds": TIME_LIMIT,
    }


def runtime_host(toolkit: Toolkit) -> str:
    """Empty if Python comes from the site itself."""
    host = urlsplit(runtime_address(toolkit.settings)).netloc
    return "" if host == urlsplit(toolkit.settings.site_url).netloc else host
