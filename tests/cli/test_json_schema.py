"""The JSON Schema takes what the readers take, and refuses the mistakes that an editor can see."""

import json
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft7Validator

from coursebank.course.json_schema import DOCUMENTS, json_schema
from coursebank.course.key_descriptions import KEYS
from coursebank.formats.registry import read_bank
from coursebank.formats.yaml_bank.reader import read
from coursebank.language import Language
from coursebank.model.problems import Problems
from coursebank.parts.registry import TYPE_WORDS
from coursebank.parts.schema import question_schema
from support import COURSES, ROOT, converted, coursebank, in_memory, make_site

VALIDATORS = {name: Draft7Validator(json.loads(json_schema(name))) for name in DOCUMENTS}


class EditorsLoader(yaml.SafeLoader):
    """Editors read YAML 1.2, which has no dates."""


EditorsLoader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_scalar)


def faults(text, document="bank"):
    return [error.message for error in VALIDATORS[document].iter_errors(yaml.load(text, EditorsLoader))]


def is_read(text):
    problems = Problems()
    read(in_memory("bank.yml", text), problems, Language())
    return not list(problems)


@pytest.mark.parametrize("document", DOCUMENTS)
def test_it_is_a_schema(document):
    Draft7Validator.check_schema(VALIDATORS[document].schema)


def test_every_key_has_a_description_and_every_description_a_key():
    keys = {label: key for validator in VALIDATORS.values() for label, key in validator.schema["definitions"].items()}
    assert [label for label, key in keys.items() if "description" not in key] == []
    assert set(KEYS) <= {*keys, *(label.rpartition(".")[2] for label in keys)}


def test_every_file_of_ours_is_valid():
    folders = ("tests", "content", "plugins/coursebank/starter/content")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.yml")]
    documents = {path: "course" for path in files if path.name == "course.yml"}
    documents |= {path: "bank" for path in files if read_bank(path, Problems(), Language())}
    assert set(documents.values()) == set(DOCUMENTS)
    assert {path: found for path, name in documents.items() if (found := faults(path.read_text("utf-8"), name))} == {}


@pytest.mark.parametrize("to", ["yaml", "json"])
@pytest.mark.parametrize("course", ["every-type", "lab", "cards"])
def test_what_convert_writes_is_valid(course, to):
    assert faults(converted(COURSES / course, to)) == []


@pytest.mark.parametrize(
    "item",
    [
        "{type: choice, text: 1.10, options: [No, 12:30, null, 2024-01-31, {text: 7, correct: yes, weight: 50%}]}",
        "{Type: True_False, TEXT: A, Answer: 'Yes', If-Right: B, Credit: {License: MIT}, format: HTML}",
        "{type: numeric, text: A, answers: [1/3, '3,14', {value: −2, tolerance: ±2%}], tolerance: 1e-3}",
        "{type: numeric, text: A, answer: '{{ m:.2f }}', tolerance: '{{ n }}%', variables: {n: [1, 2], m: 2 * n}}",
        "{type: true-false, text: A, answer: '{{ so }}', variables: {so: [true, false]}}",
        "{type: short, text: A, answer: [1, one], hints: One, tags: 2024, category: A, explanation: , credit: }",
        "{draft: true, type: undecided, txet: A}",
    ],
)
def test_what_the_reader_takes_is_valid(item):
    assert is_read(text := f"questions:\n  - {item}")
    assert faults(text) == []


LEAST = {
    "choice": {"options": "[a, b]"},
    "multiple": {"options": "[a, b]"},
    "match": {"pairs": "[{left: a, right: b}]"},
    "order": {"steps": "[a, b]"},
    "code": {"solution": "a", "tests": "b"},
    "numeric": {"answer": "1", "unit": "m"},
    **{name: {"answer": "1"} for name in ("true-false", "short", "formula")},
}
VALUES = ("", "''", "word", "1", "2.5", "true", "Plain", "[a]", "[1]", "[[a]]", "{a: html}", "{author: a}")


@pytest.mark.parametrize("name", TYPE_WORDS)
def test_the_schema_and_the_reader_agree_on_each_key(name):
    disagreements = []
    own = set(question_schema(name).model_fields) - set(
        question_schema("note").model_fields if name != "note" else ["type"]
    )
    for key in own:
        for value in VALUES:
            fields = {"type": name, "text": "A", **LEAST.get(name, {}), key: value}
            if key == "answers":
                del fields["answer"]
            text = "questions:\n  - " + "\n    ".join(f"{key}: {value}" for key, value in fields.items())
            # An editor cannot tell an empty value from the word "null".
            may_pass = value in ("", "''") and not is_read(text)
            if is_read(text) == bool(faults(text)) and not may_pass:
                disagreements.append((key, value))
    assert disagreements == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("question: []", "'question'"),
        ("questions: [{type: choise, text: A}]", "'choise'"),
        ("questions: [{text: A}]", "'type' is a required"),
        ("questions: [{type: choice, text: A}]", "'options' is a required"),
        ("questions: [{type: note, text: A, options: [a]}]", "'options'"),
        ("questions: [{Type: Note, Txet: A}]", "'Txet'"),
        ("questions: [{type: note, text: A, points: -1}]", "minimum"),
        ("questions: [{type: note, text: A, draft: false, txet: A}]", "'txet'"),
        ("questions: [{type: choice, text: A, options: [a, {text: b, corect: true}]}]", "'corect'"),
        ("questions: [A]", "'object'"),
        ("cards: [{front: A, bakc: B}]", "'bakc'"),
        ("cards: [{front: {a: b}, back: B}]", "{'a': 'b'} is not valid"),
    ],
)
def test_a_mistake_in_a_bank_is_refused(text, fault):
    assert not is_read(text)
    assert fault in " ".join(faults(text))


@pytest.mark.parametrize("text", ["titel: A", "levels: {a: b}", "credit: Me", "credit_for: {'*.png': {autor: A}}"])
def test_a_mistake_in_course_yml_is_refused(text):
    assert faults(text, "course")


def test_the_command_prints_or_writes_it(tmp_path):
    assert coursebank(tmp_path, "schema").stdout == json_schema("bank")
    assert coursebank(tmp_path, "schema", "course", "-o", "new/course.json").stdout == ""
    assert (tmp_path / "new/course.json").read_text() == json_schema("course")


def test_a_new_site_points_the_editor_at_it(tmp_path):
    coursebank(tmp_path, "new", ".")
    named = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert [(tmp_path / path).read_text() for path in named] == [json_schema("bank"), json_schema("course")]
    modeline = (tmp_path / "content/course.yml").read_text().splitlines()[0]
    assert (tmp_path / "content" / modeline.partition("$schema=")[2]).read_text() == json_schema("course")


def test_a_build_imports_neither_it_nor_the_advice_on_quality(tmp_path):
    make_site(tmp_path, course="cards")
    command = [sys.executable, "-v", "-m", "mkdocs", "build"]
    imports = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    modules = ("formats.yaml_bank.reader", "course.json_schema", "course.key_descriptions", "checks.quality")
    assert [name for name in modules if f"import 'coursebank.{name}'" in imports] == ["formats.yaml_bank.reader"]
